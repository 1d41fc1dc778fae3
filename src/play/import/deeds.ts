// Special attacks, as riders and abilities. A namesake fills in what the block leaves out of each.
import { lengthPhrase } from "../../platform/lengths.js";
import { formatSigned, joined, lowered, t } from "../../platform/text.js";
import { RIDERS, attacksNamed, isBarePoison } from "../../reader/powers/deeds.js";
import { TOPICS, type Topic, USUAL } from "../../reader/powers/topics.js";
import type { Deed, Powers } from "../../reader/powers/types.js";
import type { Attack } from "../../reader/types.js";
import type { Effect } from "../../rules/combat/combatant.js";
import { NO_LIMITS } from "../../rules/effects/modifiers.js";
import { type Lent, acts, isSamePower, lentBy, meleeOf } from "./lent.js";
import { type ItemData, type MonsterData, type Part, asHtml, itemId, listed } from "./parts.js";

const ICONS: Partial<Record<Topic, string>> = {
  breath: "systems/five-percent/icons/item/dragon-breath.svg",
  drain: "systems/five-percent/icons/item/life-tap.svg",
  petrification: "systems/five-percent/icons/item/stone-bust.svg",
  poison: "systems/five-percent/icons/item/poison.svg",
  paralysis: "systems/five-percent/icons/item/frozen-body.svg",
  charm: "systems/five-percent/icons/item/charm.svg",
  fear: "systems/five-percent/icons/item/terror.svg",
  gaze: "systems/five-percent/icons/item/gaze.svg",
  stealth: "systems/five-percent/icons/item/hidden.svg",
};
const PLAIN_ICON = "systems/five-percent/icons/item/scroll-quill.svg";
/** The attacks that carry a rider when the block names none, from the likeliest. */
const CARRIERS: Partial<Record<Topic, readonly string[]>> = { poison: ["sting", "bite fang"], drain: ["touch"] };
const LONGEST_NAME = 40;
const LONGEST_LABEL = 70;

const shortened = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function works({ system: { effect = {}, modifiers = [], check } }: ItemData): boolean {
  const { damage, byHitPoints, status, length, drain, eachRound, dispels } = effect;
  // To be poisoned is only a mark, unless it is for a stated time.
  const afflicts = status === "poison" ? length : status;
  const changes = modifiers.length > 0 || Boolean(effect.modifiers?.length);
  return changes || Boolean(damage || byHitPoints || afflicts || drain || eachRound || dispels || check?.dice);
}

/**
 * @param carriers The attacks that it follows, in words.
 * @param topic Its usual status goes without saying.
 */
function labelOf({ name, system: { effect = {}, uses } }: ItemData, carriers: string, topic?: Topic): string {
  const { damage, byHitPoints, damageType, eachRound, drain, status, length, onset, modifier, exceptKinds } = effect;
  const type = damageType ? t(`Type.${damageType}`) : t("Offer.damage");
  const isUsual = topic && topic !== "poison" && USUAL[topic]?.status === status;
  return joined(
    carriers ? t("Offer.rider", { name, attacks: carriers }) : name,
    damage && `${damage} ${type}`,
    byHitPoints && t("Offer.byHitPoints", { type }),
    eachRound && t("Offer.eachRound", { damage: eachRound }),
    drain ? t("Offer.levels", { count: drain }) : "",
    status && !isUsual && (status === "dead" ? t("Offer.kills") : lowered(t(`Status.${status}`))),
    length && lengthPhrase(length),
    onset && t("Offer.onset", { onset: lengthPhrase(onset) }),
    modifier ? t("Offer.save", { modifier: formatSigned(modifier) }) : "",
    exceptKinds?.length ? t("Offer.except", { kinds: listed(exceptKinds.map((kind) => t(`Kind.${kind}`))) }) : "",
    uses?.per === "day" && t("Offer.uses", { count: uses.max }),
  );
}

/** Where the block says what a power does, the namesake adds only the type of its damage. */
function effectOf({ topic, effect, text }: Deed, lent: Partial<Effect> = {}): Partial<Effect> {
  const hasOwn =
    effect.damage ?? effect.byHitPoints ?? effect.eachRound ?? (effect.status && effect.status !== lent.status);
  const filling = hasOwn ? lent.damageType && { damageType: lent.damageType } : lent;
  // By OSRIC's rule a failed save against poison is death, where nothing says otherwise.
  const kills = topic === "poison" && Object.keys(lent).length === 0 && isBarePoison(text);
  return { ...(topic && USUAL[topic]), ...(kills && { status: "dead" }), ...filling, ...effect };
}

function nameOf({ topic, title, text, form }: Deed): string {
  if (title || !topic || !(USUAL[topic] ?? ICONS[topic])) return capitalised(shortened(title || text, LONGEST_NAME));
  return form === "gaze" ? t("Offer.gaze") : t(`Ability.${TOPICS[topic].prices[0]}`);
}

function itemOf(deed: Deed, lent: ItemData | undefined): ItemData {
  const { topic, text, form, usesPerDay, surprise } = deed;
  const ability = lent?.type === "ability" ? lent : undefined;
  const system: ItemData["system"] = { ...ability?.system, effect: effectOf(deed, lent?.system.effect) };
  system.description = (text && asHtml(text)) + (ability?.system.description ?? "");
  if (usesPerDay) system.uses = { per: "day", max: usesPerDay };
  if (surprise) system.modifiers = [{ ...NO_LIMITS, figure: "surprise", amount: String(surprise) }];
  const img = ability?.img ?? (topic && ICONS[form === "gaze" ? "gaze" : topic]) ?? PLAIN_ICON;
  return { _id: "", name: deed.title || !ability ? nameOf(deed) : ability.name, type: "ability", img, system };
}

/** With none, it is an ability with a button of its own. */
function carriersOf(
  { topic, form, attacks: stated }: Deed,
  lent: Lent | undefined,
  attacks: readonly Attack[],
): number[] {
  if (stated.length > 0) return [...stated];
  if (form !== "hit" && form !== "") return [...(lent?.attacks ?? [])];
  if (lent && (lent.attacks.length > 0 || lent.item.type === "ability")) return [...lent.attacks];
  const melee = meleeOf(attacks);
  if (!topic || (topic === "petrification" && form === "")) return [];
  if (topic === "paralysis" || melee.length === 1) return melee;
  return CARRIERS[topic]?.map((name) => attacksNamed(name, attacks)).find(({ length }) => length > 0) ?? [];
}

/** A power before it is given to a monster. */
interface Planned {
  readonly id: string;
  readonly source: Part["source"];
  readonly item: ItemData;
  readonly carriers: readonly number[];
  readonly deed?: Deed;
}

function leftToGM({ id, source, item, deed }: Planned): Part {
  const pricedBy = deed ? deed.topic && TOPICS[deed.topic].prices[0] : item.system.pricedBy;
  const { description, uses } = item.system;
  const note = { ...item, name: t("Offer.leftToGM", { name: item.name }), system: { description, pricedBy, uses } };
  const label = capitalised(shortened(deed?.text || item.name, LONGEST_LABEL));
  return { id, label, source, works: false, addTo: ({ items }) => void items.push(note) };
}

function partOf(planned: Planned, attacks: readonly Attack[]): Part {
  const { id, source, item, carriers, deed } = planned;
  if (!works(item)) return leftToGM(planned);
  const { effect } = item.system;
  const ids = carriers.map((at) => itemId("attack", at));
  const replaced = deed?.replaces === undefined ? undefined : itemId("attack", deed.replaces);
  const addTo = (monster: MonsterData): void => {
    monster.items = monster.items.filter(({ _id }) => _id !== replaced);
    for (const weapon of monster.items) if (ids.includes(weapon._id)) weapon.system.effect = effect;
    if (ids.length === 0) monster.items.push(item);
  };
  const isOnAll = carriers.length > 0 && carriers.length === attacks.length;
  const names = isOnAll ? t("Offer.everyAttack") : listed(carriers.flatMap((at) => attacks[at]?.name ?? []));
  const isLoose = ids.length === 0 && RIDERS.includes(deed?.topic) && deed?.form === "hit";
  const label = joined(
    labelOf(item, names, deed?.form === "gaze" ? undefined : deed?.topic),
    isLoose && t("Offer.byHand"),
  );
  return { id, label, source, works: true, addTo };
}

function borrowed({ item, topics: [topic], attacks }: Lent): Planned {
  const { name, img, system } = item;
  const rider = { name: topic ? t(`Ability.${TOPICS[topic].prices[0]}`) : name, system: { effect: system.effect } };
  const own = item.type === "weapon" ? { ...item, ...rider, type: "ability", img } : item;
  return { id: `namesake-${item._id}`, source: "namesake", item: own, carriers: attacks };
}

export function deedParts(powers: Powers, attacks: readonly Attack[], namesake: MonsterData | undefined): Part[] {
  const lent = lentBy(namesake, attacks);
  const stated = powers.deeds.map((deed, at): Planned => {
    const same = deed.isUnread ? [] : lent.filter((one) => isSamePower(deed, one));
    const filling = same.find(({ item }) => acts(item)) ?? same[0];
    const item = itemOf(deed, filling?.item);
    const source = works(item) && !works(itemOf(deed, undefined)) ? "namesake" : "block";
    return { id: `${deed.topic ?? "note"}-${at}`, source, item, carriers: carriersOf(deed, filling, attacks), deed };
  });
  const isDenied = ({ item }: Lent): boolean => powers.lacks.includes(acts(item) ? "attack" : "defence");
  const unstated = lent.filter((one) => !isDenied(one) && !powers.deeds.some((deed) => isSamePower(deed, one)));
  // An attack carries one rider. A second gets a button of its own.
  const taken = new Set<number>();
  return [...stated, ...unstated.map(borrowed)].map((planned, at) => {
    const carriers = planned.carriers.filter((attack) => !taken.has(attack));
    for (const attack of carriers) taken.add(attack);
    return partOf({ ...planned, carriers, item: { ...planned.item, _id: itemId("power", at) } }, attacks);
  });
}

// The rows of a creature's attacks, powers and belongings.
import { type Creature, isCharacter, isCreature, isMonster } from "../../data/actors/creature.js";
import { combatantOf, levelFor, weaponOf } from "../../data/actors/figures.js";
import { knownCombatant } from "../../data/actors/veiled.js";
import { isUnknown, shownImage, shownName } from "../../data/items/identity.js";
import { type ItemOf, type ItemType, isItem, itemsOf } from "../../data/items/models.js";
import { spellsLeft } from "../../data/items/spells.js";
import { shotsLeft, usesLeft } from "../../data/items/uses.js";
import { tableRules } from "../../platform/settings.js";
import { type KeysUnder, counted, formatNumber, formatSigned, joined, modified, t } from "../../platform/text.js";
import { readyTactics } from "../../play/combat/tactics.js";
import { checkTarget } from "../../play/rolls/check.js";
import { mayThrow, situationAt } from "../../play/rolls/range.js";
import { mayBackstab } from "../../play/rolls/situation.js";
import { strikeOf, rateOfStrike } from "../../play/rolls/volley.js";
import type { Effect } from "../../rules/combat/combatant.js";
import { effectFormula, hasEffect } from "../../rules/combat/effect.js";
import { type Strike, chanceToHit, strikeModifiers } from "../../rules/combat/strike.js";
import { withBonus } from "../../rules/dice.js";
import { fixed } from "../../rules/effects/modifiers.js";
import { type Several, groupBy, totalOf } from "../../rules/lists.js";
import { type Field, systemFields } from "../ui/fields.js";
import { modifierPhrase } from "./effect-text.js";
import { type IdentityView, identityView } from "./identity.js";
import { countdownView, type TrackView } from "./track.js";

interface Particulars {
  readonly detail: string;
  /** What a click on its name does. */
  readonly action?: "use" | "edit";
  readonly fields?: Field[];
  /** Attacks a round, if more than one. */
  readonly times?: number | false;
  readonly chance?: string;
  readonly spent?: boolean;
  readonly uses?: TrackView | false;
  readonly backstabs?: boolean;
  readonly throws?: boolean;
}

export interface ItemRow extends Particulars {
  readonly id: string | null;
  readonly name: string;
  readonly img: string | null;
  readonly hint: string;
  /** The letter that has made it ready. */
  readonly ready?: string;
  readonly inRoutine?: boolean;
  /** It has a button to give it away. */
  readonly gives?: boolean;
  readonly identity?: IdentityView;
}

/** Heads the attacks of a routine, and holds the id of the first. */
interface RoutineRow {
  readonly routine: string | null;
  readonly name: string;
}

export interface ItemList {
  readonly type: ItemType;
  readonly title: string;
  readonly add: string;
  readonly rows: (ItemRow | RoutineRow)[];
  /** Of the spells that it lists. */
  readonly level?: number;
}

/** As in `save vs spell −2`. */
export const versusText = ({ category, modifier }: Pick<Effect, "category" | "modifier">): string =>
  category && modified(t(`Save.${category}.versus`), modifier);

export function effectText(effect: Effect, level = 1): string {
  const { onSave, status, heals, damageType } = effect;
  const formula = effectFormula(effect, level);
  const type =
    damageType && (formula || (damageType === "poison" && status !== "poison")) ? t(`Type.${damageType}`) : "";
  const save = versusText(effect);
  return joined(
    formula && heals ? t("Effect.heals", { formula }) : `${formula} ${type}`.trim(),
    effect.byHitPoints && t("Lasting.byHitPoints"),
    effect.drain > 0 && t("Lasting.drains", { count: effect.drain }),
    status && t(`Status.${status}`),
    ...fixed(effect.modifiers, { level }).slice(0, 2).map(modifierPhrase),
    save && (onSave === "half" && formula ? t("Effect.half", { save }) : save),
  );
}

/** For a GM, the chance to hit the first creature that they have targeted. */
export function chanceText(attacker: Creature, weapon: ItemOf<"weapon">): string {
  const [token] = game.user.isGM ? game.user.targets : [];
  const target = token?.actor;
  if (!isCreature(target) || target === attacker) return "";
  const strike = strikeOf({ attacker, weapon }, situationAt(attacker, weapon, target));
  return `${chanceToHit({ ...strike, target: combatantOf(target) }, tableRules())}%`;
}

/** As far as this user knows it. An unidentified weapon is the common one that it looks like. */
function knownStrike(attacker: Creature, item: ItemOf<"weapon">): Strike {
  const weapon = weaponOf(attacker, item);
  return {
    attacker: knownCombatant(attacker),
    weapon: isUnknown(item) ? { ...weapon, plus: 0, modifiers: [] } : weapon,
  };
}

function weaponText(attacker: Creature, weapon: ItemOf<"weapon">): string {
  const { effect } = weapon.system;
  const strike = knownStrike(attacker, weapon);
  const { damage, damageLarge, missile } = strike.weapon;
  const modifiers = strikeModifiers(strike, tableRules());
  const shots = shotsLeft(attacker, weapon);
  const toHit = totalOf(modifiers.toHit);
  const bonus = totalOf(modifiers.damage);
  return joined(
    toHit !== 0 && t("Sheet.toHitBonus", { bonus: formatSigned(toHit) }),
    damage && withBonus(damage, bonus),
    damageLarge && damageLarge !== damage && t("Sheet.large", { damage: withBonus(damageLarge, bonus) }),
    missile && t("Sheet.missile"),
    shots < Infinity && t("Sheet.left", { left: shots }),
    !isUnknown(weapon) && effectText(effect, levelFor(attacker, weapon)),
  );
}

function abilityText(actor: Creature, item: ItemOf<"ability">): string {
  const { dice, succeeds } = item.system.check;
  const target = checkTarget(actor, item, 0, knownCombatant(actor).modifiers);
  const percent = dice === "1d100" && succeeds === "under";
  const check = target === undefined ? dice : percent ? `${target}%` : t(`Check.${succeeds}`, { dice, target });
  return joined(dice && check, effectText(item.system.effect, levelFor(actor, item)));
}

const rateText = (rate: number): string =>
  rate === 1.5 ? t("Sheet.threeInTwo") : t("Sheet.rate", { rate: formatNumber(rate) });

/** What is used up has its quantity instead of circles. */
function usesOf(item: ItemOf<"weapon" | "gear" | "ability">): Pick<Particulars, "uses" | "spent"> {
  const { per, max } = item.system.uses;
  if (isUnknown(item)) return { spent: per === "consumed" && usesLeft(item) === 0 };
  const left = usesLeft(item);
  const uses = per !== "" && per !== "consumed" && countdownView(left, max, t(`Lasting.uses.${per}`, { left, max }));
  return { uses, spent: left === 0 };
}

function particulars(actor: Creature, item: Item): Particulars {
  const field = systemFields(item, `items.${item.id}.system.`);
  if (isItem(item, "weapon")) {
    // A fraction changes the number from round to round, so the row gives the rate.
    const rate = rateOfStrike({ attacker: actor, weapon: item }, knownStrike(actor, item));
    const varies = !Number.isInteger(rate);
    return {
      action: "use",
      detail: joined(weaponText(actor, item), varies && rateText(rate)),
      times: !varies && rate > 1 && rate,
      chance: chanceText(actor, item),
      backstabs: mayBackstab(actor, item),
      throws: mayThrow(item),
      ...usesOf(item),
    };
  }
  if (isItem(item, "ability")) return { action: "use", detail: abilityText(actor, item), ...usesOf(item) };
  // Anything unknown can be tried, or the row would tell which things have an effect.
  if (isItem(item, "gear") && isUnknown(item)) return { action: "use", detail: "", ...usesOf(item) };
  if (isItem(item, "gear") && hasEffect(item.system.effect))
    return { action: "use", detail: effectText(item.system.effect, levelFor(actor, item)), ...usesOf(item) };
  if (isItem(item, "spell")) {
    const left = spellsLeft(item);
    const detail = joined(effectText(item.system.effect, levelFor(actor, item)), t("Sheet.left", { left }));
    return { action: "use", detail, spent: left === 0 };
  }
  if (!isItem(item, "armor")) return { detail: "" };
  const { kind, armorClass, plus } = item.system;
  if (kind === "protection" && isUnknown(item)) return { action: "use", detail: "", fields: [field("worn")] };
  const magic = isUnknown(item) ? 0 : plus;
  const detail = joined(
    kind === "suit" ? `${t("Field.armorClass")} ${armorClass}` : t(`Armor.${kind}`),
    magic !== 0 && formatSigned(magic),
  );
  return { detail, fields: [field("worn")] };
}

const BLOCK_END = /<\/(p|li|t[dh]|h\d|caption)>|<br\b/g;

/** Its description is the row's tooltip, but only for an owner, since it may hold secrets. */
function rowOf(item: Item): Omit<ItemRow, "detail"> {
  const html = item.isOwner && !isUnknown(item) ? String(foundry.utils.getProperty(item, "system.description")) : "";
  const hint =
    html && new DOMParser().parseFromString(html.replace(BLOCK_END, " $&"), "text/html").body.textContent.trim();
  return { id: item.id, name: shownName(item), img: shownImage(item), action: "edit", hint };
}

export function itemRow(actor: Creature, item: Item): ItemRow {
  const ready = readyTactics(actor).find((tactic) => tactic.item === item)?.letter;
  const identity = identityView(item);
  return {
    ...rowOf(item),
    ready,
    identity: identity?.isUnidentified ? identity : undefined,
    ...particulars(actor, item),
  };
}

/** What it all weighs, and what each is worth if it is a valuable that this user knows. */
export function stackText(item: ItemOf<"weapon" | "armor" | "gear">): string {
  const { weight, quantity, cost } = item.system;
  const pounds = weight * quantity;
  const showsWorth = isItem(item, "gear") && item.system.valuable && cost > 0 && !isUnknown(item);
  return joined(
    showsWorth && t(quantity > 1 ? "Gear.worthEach" : "Gear.coin.gp", { amount: formatNumber(cost) }),
    pounds > 0 && t("Sheet.pounds", { pounds: formatNumber(pounds) }),
  );
}

/** An item as something carried: with its quantity and weight. */
export function carriedRow(actor: Creature, item: ItemOf<"weapon" | "armor" | "gear">): ItemRow {
  const { detail, fields = [], ...use } = particulars(actor, item);
  const field = systemFields(item, `items.${item.id}.system.`);
  const isWearable =
    isItem(item, "gear") && (isUnknown(item) ? item.system.uses.per !== "consumed" : item.system.modifiers.length > 0);
  return {
    ...rowOf(item),
    ...(item.type !== "weapon" && use),
    identity: identityView(item),
    detail: joined(item.type !== "weapon" && detail, stackText(item)),
    fields: [...fields, ...(isWearable ? [field("worn")] : []), field("quantity")],
  };
}

export const itemList = (
  type: ItemType,
  title: KeysUnder<"Add"> & KeysUnder<"Sheet">,
  rows: ItemList["rows"],
): ItemList => ({
  type,
  title: t(`Sheet.${title}`),
  add: t(`Add.${title}`),
  rows,
});

/** A monster's attacks, by routine. A character uses one weapon at a time. */
export const routinesOf = (actor: Creature): Several<ItemOf<"weapon">>[] => [
  ...groupBy(itemsOf(actor, "weapon"), (weapon) => (isMonster(actor) ? weapon.system.routine : weapon)).values(),
];

export const routineName = (weapons: readonly ItemOf<"weapon">[]): string =>
  weapons.map((weapon) => counted(shownName(weapon), weapon.system.count)).join(", ");

export function attackList(actor: Creature): ItemList {
  const rows = routinesOf(actor).flatMap((weapons) => [
    ...(weapons.length > 1 ? [{ routine: weapons[0].id, name: routineName(weapons) }] : []),
    ...weapons.map((weapon) => ({ ...itemRow(actor, weapon), inRoutine: weapons.length > 1 })),
  ]);
  return itemList("weapon", isCharacter(actor) ? "weapons" : "attacks", rows);
}

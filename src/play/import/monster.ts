// Turning a stat block into a monster's data.
import { t } from "../../platform/text.js";
import { readPowers } from "../../reader/powers/index.js";
import { monsterKey } from "../../reader/powers/names.js";
import type { StatBlock } from "../../reader/types.js";
import { namesWeapon } from "../../reader/weapon-names.js";
import { sum } from "../../rules/dice.js";
import { fittingCircles } from "../../rules/damage/endurance.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { formatRank, hitPointFormula, trackDie, withSize } from "../../rules/matrix/rank.js";
import { type Temper, temperFor, writeTactics } from "../../rules/damage/temper.js";
import { newTrack } from "../../rules/damage/track.js";
import { HIT_DICE, type HitDie, type Rank } from "../../rules/types.js";
import type { Counts } from "../../rules/damage/wounds.js";
import { deedParts } from "./deeds.js";
import { natureParts } from "./nature.js";
import { type MonsterData, type Part, asHtml, itemId, payOnce } from "./parts.js";
import type { Sources } from "./sources.js";
import { spellParts } from "./spells.js";

export { type Sources, loadSources } from "./sources.js";

/** A stat block, with what the GM has made of it. */
export interface Draft extends StatBlock {
  count: number;
  /** `fit` counts circles, as many as last like each creature's listed hit points. */
  counts: Counts | "fit";
  /** The size chosen from a range of hit dice. With none, each token rolls its own. */
  dice?: number | null;
  /** With none, it takes the one that suits it. */
  temper?: Temper;
  /** The ids of the offers that the GM has unticked. */
  declined?: string[];
}

/** A power, a priced ability or a figure of its namesake, which the GM may untick. */
export type Offer = Omit<Part, "addTo"> & { readonly ticked: boolean };

export interface Plan {
  readonly data: Actor.CreateData;
  readonly offers: Offer[];
  readonly temper: Temper;
  /** The monster of the bestiary that fills in what the block leaves out. */
  readonly namesake?: string;
}

const MONSTER_ICON = "systems/five-percent/icons/foe/monster-grasp.svg";
const ATTACK_ICON = "systems/five-percent/icons/item/crossed-swords.svg";
/** The offer without which the namesake lends nothing. */
const NAMESAKE = "namesake";

function rankOf({ hitDice = "1", dice }: Draft): Rank {
  return dice ? withSize(parseRank(hitDice), dice) : parseRank(hitDice);
}

/** A classed foe has the die that its hit points are rolled with. */
function hitDieOf(rank: Rank): HitDie {
  const sides = rank.kind === "classes" ? /d(\d+)/.exec(hitPointFormula(rank, 8))?.[1] : undefined;
  return HIT_DICE.find((die) => String(die) === sides) ?? 8;
}

/** With no hit points of its own, a fitted track goes by the mean of those that are listed. */
function lengthOf({ counts, hp: listed }: Draft, rank: Rank, hp: number | undefined): number {
  const points = hp ?? sum(listed) / listed.length;
  const isFitted = counts === "fit" && points > 0;
  return isFitted ? fittingCircles(points, trackDie(rank, hitDieOf(rank))) : newTrack(rank).circles.length;
}

function bareMonster({ name = "", hitDice = "1", size, morale, attacks }: Draft): MonsterData {
  const items = attacks.map(({ name: attack, count, damage, routine, missile, remark }, at) => {
    const form = namesWeapon(attack) ? "carried" : "natural";
    const system = { count, damage, routine, missile, form, description: remark && asHtml(remark) };
    return { _id: itemId("attack", at), name: attack, type: "weapon", img: ATTACK_ICON, system };
  });
  const defences = { immune: [], resistant: [], vulnerable: [] };
  const system = { hitDice, size, morale, kinds: [], undeadType: 0, track: "", tactics: {}, defences };
  return { name, img: MONSTER_ICON, items, system: { ...system, worth: { abilities: [] } } };
}

/** It is added last. A letter is lent only if the monster has what it is bound to. */
function tacticsPart({ items, system }: MonsterData): Part[] {
  const addTo = (monster: MonsterData): void => {
    for (const [letter, binding] of Object.entries(system.tactics)) {
      const [kind, id] = binding.action.split(":");
      const theirs = items.find(({ _id }) => _id === id);
      const own = monster.items.find(({ name }) => theirs && name.toLowerCase().startsWith(theirs.name.toLowerCase()));
      if (theirs && !own) continue;
      monster.system.tactics[letter] = own ? { ...binding, action: `${kind}:${own._id}` } : binding;
      monster.system.track += letter;
    }
  };
  const hasTactics = Object.keys(system.tactics).length > 0;
  return hasTactics
    ? [{ id: "namesake-tactics", label: t("Offer.tactics"), source: "namesake", works: true, addTo }]
    : [];
}

function partsOf(draft: Draft, rank: Rank, sources: Sources, namesake: MonsterData | undefined): Part[] {
  const powers = readPowers(draft);
  const lender = draft.declined?.includes(NAMESAKE) ? undefined : namesake;
  const parts = [
    ...deedParts(powers, draft.attacks, lender),
    ...natureParts(draft, powers, rank.kind === "classes", lender?.system),
    ...spellParts(powers.spellLists, rank, sources, lender),
    ...(lender ? tacticsPart(lender) : []),
  ];
  if (!namesake) return parts;
  const label = t("Offer.namesake");
  const addTo = (monster: MonsterData): void => void (monster.img = namesake.img);
  return [{ id: NAMESAKE, label, source: "namesake", works: true, addTo }, ...parts];
}

function assemble(
  draft: Draft,
  sources: Sources,
  hp: number | undefined,
): Omit<Plan, "data"> & { monster: MonsterData } {
  const rank = rankOf(draft);
  const namesake = sources.monsters.get(monsterKey(draft.name ?? ""));
  const monster = bareMonster(draft);
  const offers = partsOf(draft, rank, sources, namesake).map(({ addTo, ...offer }): Offer => {
    const ticked = !draft.declined?.includes(offer.id);
    if (ticked) addTo(monster);
    return { ...offer, ticked };
  });
  payOnce(monster);
  const { items, system } = monster;
  const temper = draft.temper ?? temperFor(items, system.morale, system.kinds);
  const fighter = { items, tactics: system.tactics, circles: [...system.track] };
  Object.assign(system, writeTactics(temper, lengthOf(draft, rank, hp), fighter));
  offers.sort((a, b) => Number(a.source === "namesake") - Number(b.source === "namesake"));
  return { monster, offers, temper, namesake: namesake?.name };
}

/** @param hp Its hit points. By default it has some only if every creature's are listed, and are alike. */
export function planMonster(
  draft: Draft,
  sources: Sources,
  hp = new Set(draft.hp).size === 1 && !draft.flags.includes("hpCount") ? draft.hp[0] : undefined,
): Plan {
  const { armorClass, movement, savesAs, alignment, appearing, pocket, hoard, counts, dice, text } = draft;
  const { monster, ...plan } = assemble(draft, sources, hp);
  const rank = rankOf(draft);
  const system = {
    ...monster.system,
    armorClass,
    movement,
    savesAs,
    alignment,
    appearing,
    pocket,
    hoard,
    hitDice: dice ? formatRank(rank) : monster.system.hitDice,
    hitDie: hitDieOf(rank),
    hp: { max: hp },
    counts: counts === "hp" ? counts : "circles",
    temper: plan.temper,
    notes: asHtml(text),
  };
  const items = monster.items.map(({ _id, name, type, img, system: own }, sort) => ({
    _id,
    name,
    type,
    img,
    system: own,
    sort,
  }));
  // This drops whatever is undefined, so that it takes its initial value.
  const data = JSON.parse(JSON.stringify({ name: monster.name, type: "monster", img: monster.img, system, items }));
  return { ...plan, data };
}

/** The typed track of one token with these hit points. With none, the token takes its actor's. */
export function trackFor(draft: Draft, sources: Sources, hp: number | undefined): string | undefined {
  return draft.counts === "fit" && hp ? assemble(draft, sources, hp).monster.system.track : undefined;
}

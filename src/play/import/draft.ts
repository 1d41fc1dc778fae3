// What a stat block would be made as, with the GM's changes or with none.
import { setting } from "../../platform/settings.js";
import type { StatBlock } from "../../reader/index.js";
import { singular } from "../../reader/singular.js";
import { FEARLESS } from "../../rules/combat/morale.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import type { Draft } from "./monster.js";

/** What the GM has changed. A figure that was cleared is present, and `undefined`. */
export type Edits = Partial<Draft>;

/** No actor is made without these. */
const NEEDED = ["name", "armorClass", "hitDice"] as const;

export const lackingIn = (draft: Draft): (typeof NEEDED)[number][] => NEEDED.filter((key) => draft[key] === undefined);

export const isComplete = (draft: Draft): boolean => lackingIn(draft).length === 0;

/** The sizes that a range of hit dice, such as `3-8`, allows. */
export function sizesOf(hitDice = "1"): readonly number[] {
  const rank = parseRank(hitDice);
  return (rank.kind === "dice" && rank.sizes) || [];
}

/** The name of one creature, from words that may be in the middle of a sentence and may speak of several. */
export function nameFrom(words: string, count: number): string {
  const name = words.replace(/^./, (initial) => initial.toUpperCase());
  return count > 1 ? singular(name) : name;
}

/** The hit points as they would be typed: one figure, if every creature has the same. */
export function briefHitPoints({ hp, count = hp.length }: StatBlock): number[] {
  return hp.length === count && new Set(hp).size === 1 ? hp.slice(0, 1) : hp;
}

function countsOf(chosen: Edits["counts"], isListed: boolean): Draft["counts"] {
  const counts = chosen ?? (setting("monstersCount") === "hp" ? "hp" : "fit");
  return counts === "fit" && !isListed ? "circles" : counts;
}

export function draftOf(block: StatBlock, edits: Edits = {}): Draft {
  const printedCount = block.count ?? Math.max(1, block.hp.length);
  const count = edits.count ?? block.count ?? Math.max(printedCount, edits.hp?.length ?? 0);
  const listed = edits.hp ?? briefHitPoints(block);
  const hp = listed.length === 1 ? Array.from({ length: count }, () => listed).flat() : listed;
  const flags: Draft["flags"] = block.flags.filter((flag) => flag !== "hpCount");
  if (hp.length > 0 && hp.length !== count) flags.push("hpCount");
  const { morale = 0 } = block;
  const { dice, hitDice = block.hitDice } = edits;
  return {
    ...block,
    name: block.name ? nameFrom(block.name, printedCount) : undefined,
    morale: morale >= 2 && morale <= FEARLESS ? morale : undefined,
    ...edits,
    count,
    hp,
    flags,
    counts: countsOf(edits.counts, hp.length > 0),
    dice: dice && sizesOf(hitDice).includes(dice) ? dice : undefined,
  };
}

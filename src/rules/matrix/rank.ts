import { classRules } from "../characters/classes.js";
import { diceMean, plus, sum } from "../dice.js";
import { checkDie, checkOneOf, checkRank, checkSigned } from "../refuse.js";
import { HIT_DICE, type ClassLevel, type DiceRank, type HitDie, type Rank } from "../types.js";

const bonusOf = (rank: DiceRank): string => (rank.rolledBonus ? `+${rank.rolledBonus}` : plus(rank.bonus));

/** A rank as text that `parseRank` reads back. */
export function formatRank(rank: Rank): string {
  checkRank(rank);
  if (rank.kind === "classes")
    return rank.classes.map(({ name, level }) => `${name.replace("U", "-u")} ${level}`).join("/");
  if (rank.kind === "lesser") return `${rank.hitPoints} hp`;
  if (rank.kind !== "dice") return rank.kind === "zeroLevel" ? "0-level" : "man-at-arms";
  if (rank.hitPoints) return `${rank.hitPoints} hp`;

  // "3-4" would read as a range, so three dice less four are "3d8-4".
  const size = (dice: number): string => `${dice}${-rank.bonus > dice ? "d8" : ""}${bonusOf(rank)}`;
  const { sizes = [rank.dice] } = rank;
  const highest = Math.max(...sizes);
  if (sizes.length === 1) return size(highest);
  if (sizes.length === highest - rank.dice + 1) return `${size(rank.dice)} to ${size(highest)}`;
  return `${sizes.slice(0, -1).map(size).join(", ")} or ${size(highest)}`;
}

/** Dice, plus one for a bonus of +4 or more; or the highest class level. Commoners and less than a full die are 0. */
export function levelOf(rank: Rank): number {
  checkRank(rank);
  if (rank.kind === "classes") return Math.max(...rank.classes.map(({ level }) => level));
  if (rank.kind !== "dice" || (rank.dice === 1 && rank.bonus < 0)) return 0;
  return rank.dice + (rank.bonus >= 4 ? 1 : 0);
}

/** One chosen size of a range. A rank that is not a range has only the size that it has. */
export function withSize(rank: Rank, dice: number): Rank {
  checkRank(rank);
  if (rank.kind !== "dice" || !rank.sizes) return rank;
  const { sizes, ...single } = rank;
  return { ...single, dice: checkOneOf("size", dice, sizes) };
}

/** One class rolls its own dice. Several roll one kind of die, with a constant that brings it to their average. */
function classHitPoints(classes: readonly ClassLevel[]): string {
  const each = classes.map((held) => {
    const { die, diceAtFirst, lastDieLevel, hpAfter } = classRules(held);
    const dice = Math.min(held.level, lastDieLevel) + diceAtFirst - 1;
    return { dice, rolled: (dice * (die + 1)) / 2, fixed: Math.max(0, held.level - lastDieLevel) * hpAfter };
  });
  const average = (key: "dice" | "rolled" | "fixed"): number => sum(each.map((one) => one[key])) / each.length;
  const dice = Math.floor(average("dice"));
  const mean = (die: number): number => (dice * (die + 1)) / 2;
  const die = Math.max(...HIT_DICE.filter((sides) => mean(sides) <= average("rolled")));
  return `${dice}d${die}${plus(Math.round(average("rolled") + average("fixed") - mean(die)))}`;
}

/** What to roll for hit points. A 0-level commoner has 1d6, and a man-at-arms one die. */
export function hitPointFormula(rank: Rank, die: HitDie): string {
  checkRank(rank);
  checkDie(die);
  if (rank.kind === "classes") return classHitPoints(rank.classes);
  if (rank.kind === "lesser") return rank.hitPoints;
  if (rank.kind === "dice") return rank.hitPoints ?? `${rank.dice}d${die}${bonusOf(rank)}`;
  return `1d${trackDie(rank, die)}`;
}

export const rolledHitPoints = (total: number): number => Math.max(1, checkSigned("total", total));

/** The mean, rounded down, and at least 1. */
export const averageHitPoints = (rank: Rank, die: HitDie): number =>
  rolledHitPoints(Math.floor(diceMean(hitPointFormula(rank, die))));

/** The die that blows are converted by: a d4 for at most 4 hit points, and a d6 for at most 6. */
export function trackDie(rank: Rank, die: HitDie): HitDie {
  checkRank(rank);
  checkDie(die);
  if (rank.kind === "lesser") return rank.highest <= 4 ? 4 : 6;
  return rank.kind === "zeroLevel" ? 6 : die;
}

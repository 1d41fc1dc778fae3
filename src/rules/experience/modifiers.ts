import { levelOf } from "../matrix/rank.js";
import { checkDie, checkList, checkRank, checkInteger } from "../refuse.js";
import type { HitDie, Line, Rank } from "../types.js";
import { priced, type Price } from "./hit-dice.js";

const MAX_MODIFIER = 100;

/** 0, 5, 15, 30, 50 and so on. */
const levelValue = (level: number): number => (level < 1 ? 0 : (5 * level * (level - 1)) / 2);

/** Prices named modifiers. Each is taken from the foe's level by itself, and its line's `count` is the modifier. */
export function priceModifiers(
  rank: Rank,
  die: HitDie,
  modifiers: readonly { term: string; count: number; name?: string }[],
): Price {
  checkRank(rank);
  const level = rank.kind === "dice" ? rank.dice + (rank.bonus > 0 ? 1 : 0) : Math.max(1, levelOf(rank));
  const least = checkDie(die) / 2 - 1;
  const lines: Line[] = [
    { term: "die", value: least },
    { term: "level", value: levelValue(level), count: level },
    ...modifiers.map((line) => {
      const modifier = checkInteger("modifier", line.count, -MAX_MODIFIER, MAX_MODIFIER);
      return { ...line, value: levelValue(level + modifier) - levelValue(level) };
    }),
  ];
  const short = least - priced(lines).total;
  return priced(short > 0 ? [...lines, { term: "minimum", value: short }] : lines);
}

/** Experience by ability modifiers. It is never less than the die's value. */
export function modifierXp(foe: { rank: Rank; die: HitDie; modifiers: readonly number[] }): Price {
  const modifiers = checkList("modifiers", foe?.modifiers).map((count) => ({ term: "modifier", count }));
  return priceModifiers(foe.rank, foe.die, modifiers);
}

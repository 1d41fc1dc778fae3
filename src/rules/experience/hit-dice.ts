import { totalOf } from "../lists.js";
import { levelOf } from "../matrix/rank.js";
import { cell, checkInteger, tablesOf } from "../refuse.js";
import type { Line, Rank, TableOptions } from "../types.js";
import { CLASSIC_ROWS, EXPERIENCE } from "./table.js";

/** Experience with its working. The lines add up to the total. */
export interface Price {
  readonly total: number;
  readonly lines: Line[];
}

export const priced = (lines: Line[]): Price => ({ total: totalOf(lines), lines });

export const times = (term: string, count: number, each: number): Line => ({ term, value: count * each, count, each });

function unifiedRow(rank: Rank, level: number): number {
  if (rank.kind === "lesser") return 0;
  if (rank.kind === "manAtArms" || (rank.kind === "dice" && level === 1 && rank.bonus === 0)) return 2;
  return level ? Math.min(level, 21) + 2 : 1;
}

function classicRow(rank: Rank, level: number): number {
  if (rank.kind === "lesser" || rank.kind === "zeroLevel") return 0;
  if (!level) return 1;
  const [dice, bonus] = rank.kind === "dice" ? [rank.dice, rank.bonus] : [level, 1];
  return dice > 10 ? Math.min(16, 11 + Math.floor((dice - 11) / 2)) : Math.min(10, dice + (bonus > 0 ? 1 : 0));
}

/** What a rank's row pays for the foe itself, for each hit point, and for each kind of ability. */
export function experienceRow(
  rank: Rank,
  options?: TableOptions,
): { base: number; hitPoint: number; special: number; exceptional: number } {
  const level = levelOf(rank);
  const index = tablesOf(options) === "classic" ? cell(CLASSIC_ROWS, classicRow(rank, level)) : unifiedRow(rank, level);
  const [base, hitPoint, special, exceptional] = cell(EXPERIENCE, index);
  return { base, hitPoint, special, exceptional };
}

/** Experience by hit dice. `special` and `exceptional` are numbers of abilities, and have no line when 0. */
export function hitDiceXp(
  foe: { rank: Rank; hp: number; special?: number; exceptional?: number },
  options?: TableOptions,
): Price {
  const row = experienceRow(foe?.rank, options);
  const abilities = (["special", "exceptional"] as const).map((kind) =>
    times(kind, checkInteger(kind, foe[kind] ?? 0), row[kind]),
  );
  return priced([
    { term: "base", value: row.base },
    times("hitPoints", checkInteger("hp", foe.hp), row.hitPoint),
    ...abilities.filter(({ count }) => count),
  ]);
}

import type { ClassGroup } from "../characters/classes.js";
import { cell } from "../refuse.js";

export type AttackGroup = ClassGroup | "monster";

/** A column: its heading, the lowest level that reads it, and the number that hits AC 10. */
export type Column = readonly [label: string, from: number, needed: number];

/** The ranks below level 2 are told apart by these stand-ins for a level. */
export const STEP = { tiny: -3, lesser: -2, zeroLevel: -2, manAtArms: -1, underOne: -1, one: 0, onePlus: 1 } as const;

/** Columns for class levels, each given by its lowest level. The last is open. */
function bands(from: number[], needed: (index: number) => number): Column[] {
  return from.map((low, index) => {
    const next = from[index + 1];
    return [next ? (next > low + 1 ? `${low}-${next - 1}` : `${low}`) : `${low}+`, low, needed(index)];
  });
}

const falling = (first: number, from: number[]): Column[] => bands(from, (index) => first - index);
const stepped = (from: number[], needed: number[]): Column[] => bands(from, (index) => cell(needed, index));

// prettier-ignore
export const UNIFIED_ATTACKS: Record<AttackGroup, Column[]> = {
  monster: [
    ["1-2 hp",     STEP.tiny,     12], ["1-4 hp",        STEP.lesser, 11],
    ["1-1",        STEP.underOne, 10], ["1",             STEP.one,     9],
    ["1+1 to 1+3", STEP.onePlus,   8], ["1+4 to 2+3",    2,            7],
    ["2+4 to 3+3",    3,           6], ["3+4 to 4+3",    4,            5],
    ["4+4 to 6+3",    5,           4], ["6+4 to 7+3",    7,            3],
    ["7+4 to 8+3",    8,           2], ["8+4 to 9+3",    9,            1],
    ["9+4 to 11+3",  10,           0], ["11+4 to 13+3", 12,           -1],
    ["13+4 to 15+3", 14,          -2], ["15+4 and up",  16,           -3],
  ],
  fighter: [
    ["0", STEP.zeroLevel, 12], ["M@A", STEP.manAtArms, 11],
          ...falling(10, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]),
  ],
  cleric:    falling(10, [1, 3, 4, 6, 7,  9, 10, 12, 13, 15, 16, 18, 19]),
  thief:     falling(11, [1, 3, 5, 6, 8,  9, 11, 13, 15, 17, 19, 21]),
  magicUser: falling(12, [1, 2, 4, 6, 8, 10, 11, 13, 14, 16, 18, 21]),
};

// prettier-ignore
export const CLASSIC_ATTACKS: Record<AttackGroup, Column[]> = {
  monster: [
    ["up to 1-1", STEP.tiny, 11], ["1-1", STEP.underOne, 10], ["1", STEP.one, 9], ["1+", STEP.onePlus, 8],
    ["2-3+",    2, 6], ["4-5+",    4,  5], ["6-7+",    6,  3], ["8-9+", 8,  2],
    ["10-11+", 10, 0], ["12-13+", 12, -1], ["14-15+", 14, -2], ["16+", 16, -3],
  ],
  fighter: [
    ["0", STEP.zeroLevel, 11],
          ...stepped([1, 3,  5,  7,  9, 11, 13, 15, 17], [10, 8, 6, 4, 2, 0, -2, -4, -6]),
  ],
  cleric:    stepped([1, 4,  7, 10, 13, 16, 19],         [10, 8, 6, 4, 2, 0, -1]),
  thief:     stepped([1, 5,  9, 13, 17, 21],             [11, 9, 6, 4, 2, 0]),
  magicUser: stepped([1, 6, 11, 16, 21],                 [11, 9, 6, 3, 1]),
};

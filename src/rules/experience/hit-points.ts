// A character's maximum hit points are never stored. They are the rolls of its levels, and an adjustment.
import { CLASSES } from "../characters/classes.js";
import { sum } from "../dice.js";
import type { ClassLevel } from "../types.js";

/** What a new character has until any level is rolled for. */
export const UNROLLED = 4;

export interface LevelRoll {
  /** Empty for a level past its class's last die. */
  readonly faces: number[];
  /** How many classes shared it. */
  readonly classes: number;
}

/** By `levelKey`. A level that is lost keeps its roll, and has it again when it is regained. */
export type LevelRolls = Readonly<Record<string, LevelRoll>>;

/** What a character's rolls are counted by. */
export interface Build {
  readonly classes: readonly ClassLevel[];
  /** What constitution adds to each die. */
  readonly perDie: number;
  /** What it has while it holds no level with a roll. */
  readonly unrolled?: number;
}

export const levelKey = ({ name, level }: ClassLevel): string => `${name}${level}`;

/** Each level of each class, from the first. */
export const levelsHeld = (classes: readonly ClassLevel[]): ClassLevel[] =>
  classes.flatMap(({ name, level }) => Array.from({ length: level }, (_, below) => ({ name, level: below + 1 })));

function diceOfLevel({ name, level }: ClassLevel): number {
  const { diceAtFirst, lastDieLevel } = CLASSES[name];
  if (level === 1) return diceAtFirst;
  return level <= lastDieLevel ? 1 : 0;
}

/** What to roll on reaching a level: dice, or past the last die, a constant. */
export function levelFormula(held: ClassLevel): string {
  const { die, hpAfter } = CLASSES[held.name];
  const dice = diceOfLevel(held);
  return dice > 0 ? `${dice}d${die}` : String(hpAfter);
}

/** In place of a level's dice. The mean of a die is a half, so they are rounded up and down by turns. */
export function averageFaces(held: ClassLevel): number[] {
  const half = CLASSES[held.name].die / 2;
  return Array.from({ length: diceOfLevel(held) }, (_, index) => half + ((held.level + index) % 2));
}

/** The hit points that a level adds. Each die gives at least 1, and several classes divide the sum, to the nearest. */
export function levelGain({ name }: ClassLevel, { faces, classes }: LevelRoll, build: Build): number {
  const gain = faces.length > 0 ? sum(faces.map((face) => Math.max(1, face + build.perDie))) : CLASSES[name].hpAfter;
  return gain && Math.max(1, Math.round(gain / Math.min(classes, build.classes.length)));
}

function gainsOf(rolls: LevelRolls, build: Build): number[] {
  return levelsHeld(build.classes).flatMap((held) => {
    const roll = rolls[levelKey(held)];
    return roll ? [levelGain(held, roll, build)] : [];
  });
}

/** The maximum before its adjustment. A level with no roll adds nothing. */
export function hitPointsOfLevels(rolls: LevelRolls, build: Build): number {
  const gains = gainsOf(rolls, build);
  return gains.length > 0 ? sum(gains) : (build.unrolled ?? UNROLLED);
}

/**
 * The entries that give a maximum that was typed or imported. Levels with no roll are given ones that share it evenly,
 * as far as their dice allow, and the adjustment is what is left.
 */
export function entriesForMaximum(
  max: number,
  rolls: LevelRolls,
  build: Build,
): { levels: Record<string, LevelRoll>; adjustment: number } {
  const classes = build.classes.length;
  const levels: Record<string, LevelRoll> = {};
  const missing = levelsHeld(build.classes).filter((held) => !rolls[levelKey(held)]);
  let points = max - sum(gainsOf(rolls, build));
  let dice = sum(missing.map(diceOfLevel));
  // The constants come first, so that the dice share only what those leave.
  for (const held of missing.toSorted((a, b) => diceOfLevel(a) - diceOfLevel(b))) {
    const share = Math.round((points * classes) / dice) - build.perDie;
    const face = Math.max(1, Math.min(CLASSES[held.name].die, share));
    const roll = { faces: Array<number>(diceOfLevel(held)).fill(face), classes };
    levels[levelKey(held)] = roll;
    points -= levelGain(held, roll, build);
    dice -= roll.faces.length;
  }
  return { levels, adjustment: max - hitPointsOfLevels({ ...rolls, ...levels }, build) };
}

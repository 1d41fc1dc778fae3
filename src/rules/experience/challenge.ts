// Experience by challenge level: what an encounter pays depends on how hard it is for each character.
import { sum } from "../dice.js";
import { levelOf } from "../matrix/rank.js";
import { checkList, checkNumber, checkObject, checkInteger } from "../refuse.js";
import type { Rank } from "../types.js";

export const DIFFICULTIES = ["trivial", "easy", "standard", "difficult", "extraordinary", "vicious"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Multipliers = Readonly<Record<Difficulty, number>>;

export const MULTIPLIERS: Multipliers = {
  trivial: 0,
  easy: 0.5,
  standard: 1,
  difficult: 1.5,
  extraordinary: 2,
  vicious: 4,
};

const EACH = 75;
const GROUP = 300;

/** A foe of a higher challenge level weighs as this one, so that weights can always be added. */
const HEAVIEST = 1000;

/** Rounds down, forgiving the error of a float that should be whole. */
export const roundDown = (value: number): number => Math.floor(value + 1e-7);

function levelStep(challengeLevel: number, level: number): number {
  if (challengeLevel < level / 2) return -1;
  if (challengeLevel <= level) return 0;
  if (challengeLevel >= level + 5) return 3;
  return challengeLevel > level + 2 ? 2 : 1;
}

const partyStep = (heads: number): number => (heads >= 8 ? -1 : Math.max(0, 4 - heads));

export interface Encounter {
  readonly challengeLevel: number;
  readonly heads: number;
  /** A group award is divided among the heads, so the party's size makes it no harder or easier. */
  readonly group: boolean;
  /** How many steps harder it is than the rules make it. */
  readonly shift?: number;
}

/** Its place among the difficulties, before any shift. */
function placeOf({ challengeLevel, heads, group }: Encounter, level: number): number {
  if (challengeLevel < level / 4) return 0;
  const step = levelStep(challengeLevel, level) + (group ? 0 : partyStep(heads));
  return Math.min(Math.max(-1, step) + 2, DIFFICULTIES.length - 1);
}

export function difficultyOf(encounter: Encounter, characterLevel: number): Difficulty {
  const place = placeOf(encounter, Math.max(1, characterLevel)) + (encounter.shift ?? 0);
  return DIFFICULTIES[Math.max(0, place)] ?? "vicious";
}

/** One character's pay at standard difficulty, before rounding. */
export const standardPay = ({ challengeLevel, heads, group }: Encounter): number =>
  challengeLevel * (group ? GROUP / heads : EACH);

export function challengeXp(award: {
  challengeLevel: number;
  levels: readonly number[];
  group?: boolean;
  multipliers?: Multipliers;
}): { difficulty: Difficulty; xp: number }[] {
  const { group = false, multipliers = MULTIPLIERS } = checkObject("award", award);
  checkObject("multipliers", multipliers);
  const levels = checkList("levels", award.levels);
  const encounter = {
    challengeLevel: checkNumber("challengeLevel", award.challengeLevel),
    heads: levels.length,
    group,
  };
  return levels.map((level) => {
    const difficulty = difficultyOf(encounter, checkInteger("level", level));
    return { difficulty, xp: roundDown(standardPay(encounter) * checkNumber(difficulty, multipliers[difficulty])) };
  });
}

export function challengeOf(rank: Rank): number {
  const level = levelOf(rank);
  if (rank.kind === "manAtArms" || (rank.kind === "dice" && rank.dice === 1 && rank.bonus === 0)) return 0.5;
  return level || 0.25;
}

export const challengeWeight = (level: number): number => (level <= 2 ? level : 2 ** (Math.min(level, HEAVIEST) / 2));

/** The challenge level of several foes together, to two decimals. */
export function combineChallenges(levels: readonly number[]): number {
  const weight = sum(levels.map(challengeWeight));
  return Math.round(100 * (weight <= 2 ? weight : 2 * Math.log2(weight))) / 100;
}

export const suggestChallengeLevel = (foes: readonly Rank[]): number =>
  combineChallenges(checkList("foes", foes).map(challengeOf));

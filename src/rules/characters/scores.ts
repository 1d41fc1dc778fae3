// What a character's ability scores give. A score above 18 counts as 18, and a strength above 18 as 18/00.
import { sum } from "../dice.js";
import { refuse } from "../refuse.js";
import { tidy } from "../text.js";
import type { ClassName } from "../types.js";

export const SCORES = ["str", "int", "wis", "dex", "con", "cha"] as const;
export type Score = (typeof SCORES)[number];
/** `percentile` is exceptional strength, from 1 to 100, or 0. */
export type Scores = Readonly<Record<Score | "percentile", number>>;

// prettier-ignore
const BY_SCORE = {
  //            3   4   5   6   7  8  9 10 11 12 13 14  15  16  17  18
  hit:        [-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0,  0,  0,  1,  1],
  damage:     [-1, -1, -1,  0,  0, 0, 0, 0, 0, 0, 0, 0,  0,  1,  1,  2],
  missile:    [-3, -2, -1,  0,  0, 0, 0, 0, 0, 0, 0, 0,  0,  1,  2,  3],
  armor:      [ 4,  3,  2,  1,  0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4],
  hitPoints:  [-2, -1, -1, -1,  0, 0, 0, 0, 0, 0, 0, 0,  1,  2,  2,  2],
  fighterHp:  [-2, -1, -1, -1,  0, 0, 0, 0, 0, 0, 0, 0,  1,  2,  3,  4],
  doors:      [ 1,  1,  1,  1,  1, 2, 2, 2, 2, 2, 2, 2,  2,  3,  3,  3],
  bars:       [ 0,  0,  0,  0,  0, 1, 1, 2, 2, 4, 4, 7,  7, 10, 13, 16],
  mentalSave: [-3, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0,  1,  2,  3,  4],
};

// prettier-ignore
const EXCEPTIONAL = [
  { upTo:  50, hit: 1, damage: 3, doors: 3, bars: 20 },
  { upTo:  75, hit: 2, damage: 3, doors: 4, bars: 25 },
  { upTo:  90, hit: 2, damage: 4, doors: 4, bars: 30 },
  { upTo:  99, hit: 2, damage: 5, doors: 4, bars: 35 },
  { upTo: 100, hit: 3, damage: 6, doors: 5, bars: 40 },
];

const PRIME_REQUISITES: Readonly<Record<ClassName, readonly Score[]>> = {
  fighter: ["str"],
  paladin: ["str", "wis"],
  ranger: ["str", "int", "wis"],
  cleric: ["wis"],
  druid: ["wis", "cha"],
  magicUser: ["int"],
  illusionist: [],
  thief: ["dex"],
  assassin: [],
  monk: [],
};

export const FEATS = ["doors", "bars"] as const;
type Feat = (typeof FEATS)[number];

export type Bonuses = Readonly<Record<Exclude<keyof typeof BY_SCORE, "fighterHp" | Feat> | "experience", number>>;

export const isWarrior = (name: ClassName): boolean => name === "fighter" || name === "paladin" || name === "ranger";

const lookUp = (row: keyof typeof BY_SCORE, score: number): number => BY_SCORE[row][Math.min(18, score) - 3] ?? 0;

function exceptionalRow(scores: Scores): (typeof EXCEPTIONAL)[number] | undefined {
  const percentile = scores.str > 18 ? 100 : scores.percentile;
  return scores.str >= 18 && percentile > 0 ? EXCEPTIONAL.find((row) => percentile <= row.upTo) : undefined;
}

/** `experience` is a percentage, earned when every prime requisite of every class is 16 or more. */
export function scoreBonuses(scores: Scores, classes: readonly ClassName[]): Bonuses {
  const read = (row: keyof typeof BY_SCORE, score: Score): number => lookUp(row, scores[score]);
  const exceptional = exceptionalRow(scores);
  const isFighter = classes.some(isWarrior);
  const earns = (name: ClassName): boolean =>
    PRIME_REQUISITES[name].length > 0 && PRIME_REQUISITES[name].every((score) => scores[score] >= 16);
  return {
    hit: exceptional ? exceptional.hit : read("hit", "str"),
    damage: exceptional ? exceptional.damage : read("damage", "str"),
    missile: read("missile", "dex"),
    armor: read("armor", "dex"),
    hitPoints: read(isFighter ? "fighterHp" : "hitPoints", "con"),
    mentalSave: read("mentalSave", "wis"),
    experience: classes.length > 0 && classes.every(earns) ? 10 : 0,
  };
}

/** Reads `15`, `18/76`, `18 (00)` or `18/51%`. */
export function parseStrength(text: string): { str: number; percentile: number } {
  const [, score, part] = /^(\d{1,2})(?:\s*[/(\\.]\s*(\d{1,3})\s*%?\)?)?$/.exec(tidy(text)) ?? [];
  const str = Number(score);
  const percentile = part === "00" ? 100 : Number(part ?? 0);
  const isKnown = part ? str === 18 && percentile >= 1 && percentile <= 100 : str >= 3 && str <= 25;
  return isKnown ? { str, percentile } : refuse("strength", { text: text.slice(0, 40) });
}

export const formatStrength = ({ str, percentile }: Scores): string =>
  str === 18 && percentile > 0 ? `18/${String(percentile % 100).padStart(2, "0")}` : String(str);

export const SCORE_CHECKS = [...SCORES, ...FEATS] as const;
export type ScoreCheck = (typeof SCORE_CHECKS)[number];

/** A check succeeds at or under its target. That of a score is a ruling; doors and bars are OSRIC's. */
export function scoreCheck(scores: Scores, check: ScoreCheck): { formula: string; target: number } {
  if (check !== "doors" && check !== "bars") return { formula: "1d20", target: scores[check] };
  const target = exceptionalRow(scores)?.[check] ?? lookUp(check, scores.str);
  return { formula: check === "doors" ? "1d6" : "1d100", target };
}

/** What a new character has for each score. */
export const USUAL_SCORE = 10;

export const isUnrolled = (scores: Scores): boolean => SCORES.every((score) => scores[score] === USUAL_SCORE);

export const SCORE_DICE = ["3d6", "4d6"] as const;

/** The best three dice. */
export const scoreFrom = (faces: readonly number[]): number => sum(faces.toSorted((a, b) => b - a).slice(0, 3));

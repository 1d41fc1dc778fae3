// What an award pays, and to whom.
import { sum } from "../dice.js";
import { totalOf } from "../lists.js";
import { MAX_AMOUNT, refuse } from "../refuse.js";
import type { Outcome } from "../combat/roster.js";
import type { Line, Tables } from "../types.js";
import type { Award, AwardFoe, Participant } from "./award.js";
import {
  type Difficulty,
  type Multipliers,
  challengeOf,
  challengeWeight,
  combineChallenges,
  difficultyOf,
  roundDown,
  standardPay,
} from "./challenge.js";
import type { Price } from "./hit-dice.js";
import { priceByHitDice, priceByModifiers } from "./price.js";
import { type Split, divide, withPercent } from "./shares.js";

/** The world's settings. */
export interface Policy {
  readonly tables: Tables;
  readonly split: Split;
  readonly treasureRate: number;
  /** Percentages. */
  readonly outcomes: Readonly<Record<Outcome, number>>;
  readonly multipliers: Multipliers;
}

export interface Pay {
  readonly participant: Participant;
  readonly amount: number;
  readonly lines: Line[];
  /** What the rules make it, whether or not the GM has overruled that. */
  readonly difficulty: Difficulty;
}

export interface Settlement {
  /** The terms of what is divided. */
  readonly lines: Line[];
  readonly pool: number;
  /** The whole points of the pool that nobody gets. */
  readonly remainder: number;
  /** In the order of the participants. */
  readonly pay: Pay[];
  readonly total: number;
  readonly suggestedLevel: number;
}

export const byChallenge = ({ method }: Pick<Award, "method">): boolean =>
  method === "challenge" || method === "challengeGroup";

export const priceOf = (
  { foe }: Pick<AwardFoe, "foe">,
  { method, dark }: Pick<Award, "method" | "dark">,
  { tables }: Policy,
): Price => (method === "modifiers" ? priceByModifiers(foe, { dark }) : priceByHitDice(foe, { tables }));

export const challengeOfFoe = ({ foe }: Pick<AwardFoe, "foe">): number => foe.challengeLevel ?? challengeOf(foe.rank);

/** The part of its value that a foe pays, from 0 to 1. */
export const partPaid = (foe: Pick<AwardFoe, "ticked" | "outcome">, policy: Policy): number =>
  foe.ticked ? policy.outcomes[foe.outcome] / 100 : 0;

/** Whether what it pays depends on a measure. */
export const isMeasured = (award: Pick<Award, "method" | "basis">): boolean =>
  byChallenge(award) && award.basis === "measured";

/** Whether what it pays is not known yet. `settle` counts its foes as nothing meanwhile. */
export const awaitsMeasure = (award: Award): boolean => isMeasured(award) && !award.measures;

/** The guards, or the other foes, as one encounter. Where outcomes pay in part, each counts by its weight. */
function encounterOf(award: Award, group: "main" | "guards", policy: Policy): { level: number; part: number } {
  const counted = award.foes.filter((foe) => (foe.guard ? "guards" : "main") === group && partPaid(foe, policy) > 0);
  const weight = (foe: AwardFoe): number => challengeWeight(challengeOfFoe(foe));
  const whole = sum(counted.map(weight));
  const part = whole ? sum(counted.map((foe) => weight(foe) * partPaid(foe, policy))) / whole : 1;
  if (award.basis === "measured") return { level: award.measures?.[group].level ?? 0, part };
  return { level: combineChallenges(counted.map(challengeOfFoe)), part };
}

/** By its basis, whatever level the GM has typed for the whole. */
export const encounterLevels = (award: Award, policy: Policy): Record<"main" | "guards", number> => ({
  main: encounterOf(award, "main", policy).level,
  guards: encounterOf(award, "guards", policy).level,
});

/** The pool keeps its fractions, so that a share is rounded down only once. This drops the error of a float. */
const exact = (value: number): number => Math.round(value * 1e4) / 1e4;

const present = (lines: Line[]): Line[] => lines.filter(({ value }) => value !== 0);

const withinLimit = (amount: number): number =>
  amount <= MAX_AMOUNT ? amount : refuse("awardTooBig", { limit: MAX_AMOUNT.toLocaleString("en") });

export function settle(award: Award, policy: Policy): Settlement {
  const priced = byChallenge(award) ? [] : award.foes;
  const lines = present([
    {
      term: "foes",
      value: exact(sum(priced.map((foe) => priceOf(foe, award, policy).total * partPaid(foe, policy)))),
    },
    { term: "treasure", value: exact((award.treasure + (award.found ?? 0)) * policy.treasureRate) },
    { term: "extra", value: award.extra },
  ]);
  const pool = withinLimit(exact(totalOf(lines)));
  const shares = award.participants.map(({ ticked, share }) => (ticked ? share : 0));
  const { amounts, remainder } = divide({ pool, shares, split: policy.split });

  const main = encounterOf(award, "main", policy);
  const guards = encounterOf(award, "guards", policy);
  const party = { heads: shares.filter(Boolean).length, group: award.method === "challengeGroup", shift: award.shift };
  const encounter = { ...party, challengeLevel: award.challengeLevel ?? main.level };
  const second = { ...party, challengeLevel: guards.level };

  const pay = award.participants.map((participant, index): Pay => {
    const { level, percent, share, ticked, missing } = participant;
    const difficulty = difficultyOf(encounter, level);
    if (!ticked || missing) return { participant, amount: 0, lines: [], difficulty };
    const challengePay = (value: number, by: Difficulty): number =>
      byChallenge(award) && share > 0 ? roundDown(value * policy.multipliers[by] * share) : 0;
    const earned = present([
      {
        term: "challenge",
        value: challengePay(standardPay(encounter) * main.part, participant.difficulty || difficulty),
      },
      { term: "guards", value: challengePay(2 * standardPay(second) * guards.part, difficultyOf(second, level)) },
      { term: "share", value: amounts[index] ?? 0 },
      { term: "story", value: participant.story ? award.storyRate * Math.max(1, level) : 0 },
    ]);
    const amount = withPercent(withinLimit(totalOf(earned)), percent);
    return {
      participant,
      amount,
      difficulty,
      lines: present([...earned, { term: "percent", value: amount - totalOf(earned) }]),
    };
  });

  const total = withinLimit(sum(pay.map(({ amount }) => amount)));
  return { lines, pool, remainder: Math.floor(remainder), pay, total, suggestedLevel: main.level };
}

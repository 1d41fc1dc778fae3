import type { Member } from "./roster.js";

export const DEFAULT_MORALE = 7;
export const FEARLESS = 12;

export const MORALE_TRIGGERS = ["first", "half", "leader"] as const;
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number];

export const moraleHolds = (roll: number, score: number, modifier: number): boolean =>
  score >= FEARLESS || roll <= score + modifier;

/** The checks that a side's losses have called for so far. Those who were down before the fight are left out. */
export function moraleTriggers(side: readonly Pick<Member, "joined" | "state" | "leader">[]): MoraleTrigger[] {
  const fighters = side.filter(({ joined }) => joined === "fit");
  const casualties = fighters.filter(({ state }) => state !== "standing");
  const isReached = {
    first: true,
    half: 2 * casualties.length >= fighters.length,
    leader: casualties.some(({ leader }) => leader),
  };
  return casualties.length > 0 ? MORALE_TRIGGERS.filter((trigger) => isReached[trigger]) : [];
}

/** The chance in 6, with nothing to change it. */
export const SURPRISE = 2;

export const isSurprised = (d6: number, chance = SURPRISE): boolean => d6 <= chance;

export function reactionTo(roll: number): "attacks" | "hostile" | "uncertain" | "indifferent" | "friendly" {
  if (roll <= 2) return "attacks";
  if (roll <= 5) return "hostile";
  if (roll <= 8) return "uncertain";
  return roll <= 11 ? "indifferent" : "friendly";
}

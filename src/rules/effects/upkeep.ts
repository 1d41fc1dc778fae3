// What happens to a creature's wounds by itself, at the start of each round. Each figure is for all the rounds that have
// begun since its wounds were last kept up, so none is lost or counted twice, however the clock moves.
import type { Body, Health } from "../damage/wounds.js";
import { NIGHT, SECONDS_IN_ROUND } from "./time.js";

export interface Regeneration {
  /** Points a round. */
  readonly rate: number;
  /** Rounds from the first wound. */
  readonly delay: number;
}

const roundsIn = (from: number, to: number): number => Math.max(0, Math.floor((to - from) / SECONDS_IN_ROUND));

/**
 * When something that began at `start` was last dealt with. A round that was gone back over, but not taken back, does not
 * come again. Upkeep that is a night or more ahead is from before the date was put back.
 */
const dealtWith = ({ course: { upkept } }: Health, start: number, now: number): number =>
  upkept !== null && upkept < now + NIGHT * SECONDS_IN_ROUND ? Math.max(start, upkept) : start;

/** The rounds that are due, of something that runs from `start` to `end`. */
export const roundsDue = (health: Health, start: number, now: number, end = now): number =>
  health.condition === "dead" ? 0 : roundsIn(dealtWith(health, start, now), Math.min(now, end));

/** The hit points that it loses. It bleeds only during a fight; after one, it is taken to have been aided. */
export function bled(body: Body, health: Health, fightBegan: number, now: number): number {
  const { bleedsSince } = health.course;
  if (bleedsSince === null) return 0;
  return Math.min(roundsDue(health, Math.max(bleedsSince, fightBegan), now), health.value + body.margin);
}

/** What it regains, in slashes if it counts circles. Points are carried over, and each half a hit clears a slash. */
export function regained({ rate, delay }: Regeneration, body: Body, health: Health, now: number): number {
  const { hurtSince, scar } = health.course;
  if (health.condition === "dead") return 0;
  const totalAt = (time: number): number => {
    const points = rate * Math.max(0, roundsIn(hurtSince, time) - Math.max(1, delay) + 1);
    return body.counts === "hp" ? points : Math.floor((2 * points) / (body.die - 1));
  };
  return Math.max(0, Math.min(totalAt(now) - totalAt(dealtWith(health, hurtSince, now)), health.lost - scar));
}

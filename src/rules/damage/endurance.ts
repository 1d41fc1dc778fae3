// How many blows a creature should last, computed exactly.
import { diceDistribution, sum } from "../dice.js";
import { cell, checkDie, checkNumber, checkInteger } from "../refuse.js";
import { MAX_CIRCLES, slashesFor } from "./track.js";
import type { HitDie } from "../types.js";

/** By this many hit points, each one more adds the same part of a blow, to the last digit that a number holds. */
const STEADY = 500;

/** The blow that both figures are measured against: one roll of the creature's own hit die. */
const faces = (die: HitDie): number[] => Array.from({ length: checkDie(die) }, (_, face) => face + 1);

/** The mean number of blows that it takes to use up each amount from 0 to `most`, when each cost is equally likely. */
function blowsToUseUp(most: number, costs: readonly number[]): number[] {
  const telling = costs.filter((cost) => cost > 0);
  const blows = [0];
  for (let left = 1; left <= most; left++) {
    blows.push(telling.reduce((total, cost) => total + (blows[left - cost] ?? 0), costs.length) / telling.length);
  }
  return blows;
}

const onTracks = (circles: number, die: HitDie): number[] =>
  blowsToUseUp(
    2 * circles,
    faces(die).map((face) => slashesFor(face, die)),
  ).filter((_, slashes) => slashes % 2 === 0);

export const blowsOnTrack = (circles: number, die: HitDie): number =>
  cell(onTracks(checkInteger("circles", circles, 1, MAX_CIRCLES), die), circles);

/** @param hitPoints A number, or the formula that rolls it. */
export function blowsOnHitPoints(hitPoints: number | string, die: HitDie): number {
  const blows = blowsToUseUp(STEADY, faces(die));
  const lasts = (total: number): number =>
    cell(blows, Math.max(1, Math.min(total, STEADY))) + (2 * Math.max(0, total - STEADY)) / (die + 1);
  if (typeof hitPoints !== "string") return lasts(Math.floor(checkNumber("hitPoints", hitPoints)));
  return sum([...diceDistribution(hitPoints)].map(([total, chance]) => chance * lasts(total)));
}

/** The length of track that lasts most nearly as long as these hit points. */
export function fittingCircles(hitPoints: number | string, die: HitDie): number {
  const wanted = blowsOnHitPoints(hitPoints, die);
  const gaps = onTracks(MAX_CIRCLES, die).map((blows) => Math.abs(blows - wanted));
  return Math.max(1, gaps.indexOf(Math.min(...gaps)));
}

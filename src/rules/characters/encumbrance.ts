// How the weight that a character carries slows it, by OSRIC. Weights are in pounds, and rates in feet a round.
import type { Scores } from "./scores.js";

/** The rate that the table of loads is written for. */
export const USUAL_RATE = 120;

/** A load that can be carried at all leaves at least this. */
const SLOWEST_RATE = 30;

// prettier-ignore
const LOADS = [
  { upTo:  35, rate: 120 },
  { upTo:  70, rate:  90 },
  { upTo: 105, rate:  60 },
  { upTo: 150, rate:  30 },
];

// prettier-ignore
//                    3    4    5    6    7  8  9 10 11  12  13  14  15  16  17  18
const ALLOWANCES = [-35, -25, -25, -15, -15, 0, 0, 0, 0, 10, 10, 20, 20, 35, 50, 75];

// prettier-ignore
const EXCEPTIONAL = [
  { upTo:  50, allowance: 100 },
  { upTo:  75, allowance: 125 },
  { upTo:  90, allowance: 150 },
  { upTo:  99, allowance: 200 },
  { upTo: 100, allowance: 300 },
];

/** What strength adds to each load of the table. A strength above 18 counts as 18/00. */
export function allowanceOf({ str, percentile }: Pick<Scores, "str" | "percentile">): number {
  const part = str > 18 ? 100 : percentile;
  const exceptional = str >= 18 && part > 0 ? EXCEPTIONAL.find(({ upTo }) => part <= upTo) : undefined;
  return exceptional?.allowance ?? ALLOWANCES[Math.max(0, str - 3)] ?? 0;
}

/** Each step of the table takes as much from any other rate as from the usual one. A part of a pound is not counted. */
export function rateUnder(rate: number, pounds: number, allowance: number): number {
  const load = LOADS.find(({ upTo }) => Math.floor(pounds) <= upTo + allowance);
  if (!load) return 0;
  return Math.max(Math.min(rate, SLOWEST_RATE), rate - (USUAL_RATE - load.rate));
}

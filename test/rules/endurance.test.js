import { expect, test } from "vitest";
import { blowsOnHitPoints, blowsOnTrack, fittingCircles } from "../../src/rules/damage/endurance.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { hitPointFormula } from "../../src/rules/matrix/rank.js";
import { refusal } from "./refusal.js";

test("3 HD last 5.5 blows on a track and 3.5 on hit points; 8 HD last 14.4 and 8.5", () => {
  const blows = [blowsOnTrack(3, 8), blowsOnHitPoints("3d8", 8), blowsOnTrack(8, 8), blowsOnHitPoints("8d8", 8)];
  expect(blows.map((mean) => mean.toFixed(1))).toEqual(["5.5", "3.5", "14.4", "8.5"]);
});

test("small cases match their closed forms", () => {
  // Of eight faces, one does nothing, five give a slash and two a cross.
  expect(blowsOnTrack(1, 8)).toBeCloseTo((8 / 7) * (1 + 5 / 7), 12);
  for (const hp of [1, 2, 6]) expect(blowsOnHitPoints(hp, 6)).toBeCloseTo((7 / 6) ** (hp - 1), 12);
  expect(blowsOnHitPoints("1d2-1", 8)).toBe(1);
});

test.each([4, 6, 8, 10, 12])("any hit points on a d%i follow the renewal theorem", (die) => {
  // The last blow overshoots by (die - 1) / 3 on average.
  for (const hp of [499, 500, 501, 1300, 999_999_999])
    expect(blowsOnHitPoints(hp, die) / ((hp + (die - 1) / 3) / ((die + 1) / 2))).toBeCloseTo(1, 12);
});

test("the largest ranks can be measured, and a bonus too big to roll is refused when it is typed", () => {
  expect(blowsOnHitPoints(hitPointFormula(parseRank("100+1d100"), 12), 12)).toBeCloseTo((700.5 + 11 / 3) / 6.5, 6);
  for (const text of ["100+9d100-800", "100+150d2-200"]) expect(refusal(() => parseRank(text))).toBe("rankTooHigh");
});

test("a track is fitted to the nearest length, from 1 to 100", () => {
  expect([1, "3d8", "8d8", 999_999_999].map((hp) => fittingCircles(hp, 8))).toEqual([1, 2, 5, 100]);
});

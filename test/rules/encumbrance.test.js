import { expect, test } from "vitest";
import { allowanceOf, rateUnder } from "../../src/rules/characters/encumbrance.js";
import { feetOnFoot } from "../../src/rules/characters/movement.js";

test("each strength has OSRIC's allowance", () => {
  const plain = Array.from({ length: 17 }, (_, index) => allowanceOf({ str: index + 3, percentile: 0 }));
  expect(plain).toEqual([-35, -25, -25, -15, -15, 0, 0, 0, 0, 10, 10, 20, 20, 35, 50, 75, 300]);
  const exceptional = [1, 50, 51, 75, 76, 90, 91, 99, 100].map((percentile) => allowanceOf({ str: 18, percentile }));
  expect(exceptional).toEqual([100, 100, 125, 125, 150, 150, 200, 200, 300]);
  expect(allowanceOf({ str: 17, percentile: 50 })).toBe(50);
});

test("a load slows by steps, and stops whoever it is too much for", () => {
  const loads = [0, 35, 35.9, 36, 70, 71, 105, 106, 150, 151];
  expect(loads.map((pounds) => rateUnder(120, pounds, 0))).toEqual([120, 120, 120, 90, 90, 60, 60, 30, 30, 0]);
  expect(loads.map((pounds) => rateUnder(90, pounds, 0))).toEqual([90, 90, 90, 60, 60, 30, 30, 30, 30, 0]);
  expect(rateUnder(20, 100, 0)).toBe(20);
});

test("strength moves every step, as in OSRIC's example", () => {
  expect([85, 86, 120, 121, 200, 201].map((pounds) => rateUnder(120, pounds, 50))).toEqual([120, 90, 90, 60, 30, 0]);
  expect([0, 1].map((pounds) => rateUnder(120, pounds, -35))).toEqual([120, 90]);
});

test("the rate on foot is the first, if it is in feet", () => {
  const rates = ["120 ft", "90 ft, flies 240 ft", "60'; swims 30'", "swims 180 ft", "12", ""].map(feetOnFoot);
  expect(rates).toEqual([120, 90, 60, undefined, undefined, undefined]);
});

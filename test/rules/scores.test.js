/** Checks of scores, average hit points, movement, and when a declared spell is spoiled. */
import { expect, test } from "vitest";
import { isSpoiled } from "../../src/rules/combat/declaration.js";
import { averageFaces, levelsHeld } from "../../src/rules/experience/hit-points.js";
import { feetAfter } from "../../src/rules/characters/movement.js";
import { parseStrength, scoreCheck, scoreFrom } from "../../src/rules/characters/scores.js";

test.each([
  ["3", 1, 0],
  ["7", 1, 0],
  ["8", 2, 1],
  ["11", 2, 2],
  ["12", 2, 4],
  ["15", 2, 7],
  ["16", 3, 10],
  ["17", 3, 13],
  ["18", 3, 16],
  ["18/50", 3, 20],
  ["18/51", 4, 25],
  ["18/90", 4, 30],
  ["18/99", 4, 35],
  ["18/00", 5, 40],
  ["19", 5, 40],
])("a strength of %s forces doors on %i in 6 and bends bars on %i in 100", (text, doors, bars) => {
  expect(scoreCheck(parseStrength(text), "doors")).toEqual({ formula: "1d6", target: doors });
  expect(scoreCheck(parseStrength(text), "bars")).toEqual({ formula: "1d100", target: bars });
});

test("a score is its best three dice", () => {
  expect([scoreFrom([2, 6, 1, 5]), scoreFrom([1, 2, 3])]).toEqual([13, 6]);
});

test.each([
  ["fighter", 4, [6, 5, 6, 5]],
  ["ranger", 3, [5, 4, 4, 5]],
  ["cleric", 10, [5, 4, 5, 4, 5, 4, 5, 4, 5]],
])("the average dice of a %s of level %i", (name, level, faces) => {
  expect(levelsHeld([{ name, level }]).flatMap(averageFaces)).toEqual(faces);
});

test.each([
  ["120 ft", 30, 2, 300],
  [" 90’ ", 0, 0.5, 45],
  ["60 Feet", -90, 1, 0],
  ["120-ft.", 10, 1, 130],
  ["12", 30, 1, undefined],
  ['12"', 30, 1, undefined],
  ["120 ft, flies 180 ft", 0, 2, undefined],
])("a movement of %j with %i feet more, at a pace of %d", (text, added, pace, feet) => {
  expect(feetAfter(text, added, pace)).toBe(feet);
});

test.each([
  ["a blow in its round", {}, true],
  ["a blow from before it", { order: 4 }, false],
  ["a blow in the next round", { clock: 660 }, false],
  ["a blow that was undone", { factor: 0 }, false],
  ["one point, halved", { amount: 1, factor: 0.5 }, false],
  ["healing", { amount: -3 }, false],
])("whether a declared spell is spoiled by %s", (_name, changes, expected) => {
  const blow = { amount: 3, factor: 1, order: 5, clock: 600, ...changes };
  expect(isSpoiled({ round: 1, clock: 600, after: 4 }, { blows: { blow } })).toBe(expected);
});

import { expect, test } from "vitest";
import { areNeighbours, inFeet, nearestPoints, nearestTargets, rangeSteps } from "../../src/rules/combat/distance.js";

const SPACE = { sizeX: 100, sizeY: 100, distance: 5 };
const at = (across, down, size = 1, elevation = 0) => ({
  x: 100 * across,
  y: 100 * down,
  width: 100 * size,
  height: 100 * size,
  elevation,
});

test.each([
  [70, "ft", 70],
  [70, " Feet ", 70],
  [70, "ft.", 70],
  [70, "", 70],
  [70, "’", 70],
  [21, "m", 70],
  [21, "Mètres", 70],
  [10, "yards", 30],
  [0, "m", 0],
  [6, "mi", undefined],
  [6, "km", undefined],
  [6, "squares", undefined],
])("%d in units of '%s' is %s feet", (length, units, feet) => {
  expect(inFeet(length, units)).toBe(feet);
});

test("each increment after the first is a step, and a weapon with no increment has none", () => {
  expect([0, 5, 70, 75, 140, 145].map((feet) => rangeSteps(feet, 70))).toEqual([0, 0, 0, 1, 1, 2]);
  expect([rangeSteps(500, 0), rangeSteps(5000, 10)]).toEqual([0, 20]);
});

test.each([
  ["two small tokens", at(0, 0), at(3, 1), [300, 100, 0]],
  ["a huge one, from its near edge", at(0, 0, 3), at(5, 1), [300, 0, 0]],
  ["two large ones, corner to corner", at(0, 0, 2), at(2, 2, 2), [100, 100, 0]],
  ["one within another", at(0, 0, 3), at(1, 1), [0, 0, 0]],
  ["a tiny one, from its middle", at(0, 0, 0.5), at(1, 0), [125, 25, 0]],
  ["one that flies", at(0, 0), at(0, 0, 1, 30), [0, 0, 30]],
  ["one that flies over a giant's head", at(0, 0, 3), at(0, 0, 1, 30), [0, 0, 20]],
])("%s are as far apart from either end", (_, one, other, gaps) => {
  for (const [from, to] of [nearestPoints(one, other, SPACE), nearestPoints(other, one, SPACE)])
    expect(["x", "y", "elevation"].map((axis) => Math.abs(from[axis] - to[axis]))).toEqual(gaps);
});

test("neighbours touch at a side or a corner, on one level or the next", () => {
  const others = [at(1, 0), at(1, 1), at(1, 1, 1, 5), at(2, 0), at(0, 2), at(1, 0, 1, 10)];
  const touching = others.map((other) => areNeighbours(nearestPoints(at(0, 0), other, SPACE), SPACE));
  expect(touching).toEqual([true, true, true, false, false, false]);
});

test("on hexes, a huge token ends at the middle of its last row", () => {
  const hex = { sizeX: 100, sizeY: 116, distance: 5 };
  const inRow = (row) => ({ x: 100, y: 87 * row, width: 100, height: 116, elevation: 0 });
  const giant = { x: 0, y: 0, width: 300, height: 290, elevation: 0 };
  expect(nearestPoints(giant, inRow(6), hex).map(({ y }) => y)).toEqual([58 + 87 * 2, 58 + 87 * 6]);
  expect([3, 4].map((row) => areNeighbours(nearestPoints(giant, inRow(row), hex), hex))).toEqual([true, false]);
});

test("each attacker takes the nearest, and equals are shared out", () => {
  // prettier-ignore
  const lengths = [
    [30, 10, 20],
    [10, 10, 20],
    [10, 10, 10],
    [10, 10, 10],
    [30, 10, 20],
  ];
  expect(nearestTargets(lengths)).toEqual([1, 0, 2, 0, 1]);
});

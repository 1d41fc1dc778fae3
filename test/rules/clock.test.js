import { expect, test } from "vitest";
import {
  clockAfter,
  endsDelve,
  isRunningOut,
  letterAt,
  noteLetters,
  turnsBetween,
  turnsReached,
} from "../../src/rules/delve/clock.js";
import { NO_EFFECT, hasEffect } from "../../src/rules/combat/effect.js";
import { kitOf } from "../../src/rules/forecast/kit.js";

test.each([
  // Minutes, slashes on 00W00W, and turns reached.
  [-10, 0, 0],
  [0, 0, 0],
  [4, 0, 0],
  [5, 1, 1],
  [10, 2, 1],
  [25, 5, 3],
  [60, 12, 6],
  [65, 1, 7],
  [70, 2, 7],
])("%i minutes are %i slashes, and reach turn %i", (minutes, marked, reached) => {
  expect(clockAfter("00W00W", 60 * minutes).marked).toBe(marked);
  expect(turnsReached(60 * minutes)).toBe(reached);
});

test("every third turn has a W, lap after lap", () => {
  expect(turnsBetween(0, 13).filter((turn) => letterAt("00w 00w", turn) === "W")).toEqual([3, 6, 9, 12]);
  expect([letterAt("00W", 1), turnsBetween(2, 4), turnsBetween(4, 2)]).toEqual(["", [3, 4], []]);
});

test("each letter but W has one note", () => expect(noteLetters("0GW 0gA")).toEqual(["G", "A"]));

test("a night at once ends a delve, and so does a time before it", () => {
  expect([49, 50, 0, -1].map((turns) => endsDelve(600 * turns, 2))).toEqual([false, true, false, true]);
});

test("what lasts more than a turn runs out in its last", () => {
  const torch = { rounds: 60, endsAt: 3600 };
  expect([2940, 3000, 3540, 3600].map((now) => isRunningOut(torch, now))).toEqual([false, true, true, false]);
  expect(isRunningOut({ rounds: 10, endsAt: 600 }, 0)).toBe(false);
  expect(isRunningOut({ rounds: null, endsAt: 600 }, 0)).toBe(false);
  expect(isRunningOut({ rounds: null, endsAt: null }, 0)).toBe(false);
});

test("a light is an effect, but is baggage in a forecast unless it does more", () => {
  const glow = { ...NO_EFFECT, light: 40, length: "6 turns" };
  const gear = (name, effect) => ({ id: name, name, type: "gear", effect, uses: 1, modifiers: [], kinds: [] });
  const { powers, leftOut } = kitOf([gear("Torch", glow), gear("Flare", { ...glow, damage: "1d6" })], {}, false);
  expect(hasEffect({ ...NO_EFFECT, light: 60 })).toBe(true);
  expect([powers.map(({ name }) => name), leftOut]).toEqual([["Flare"], []]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSES } from "../../src/rules/characters/classes.js";
import {
  entriesForMaximum,
  hitPointsOfLevels,
  levelFormula,
  levelGain,
} from "../../src/rules/experience/hit-points.js";
import { withOpening } from "../../src/rules/experience/ledger.js";
import { earnedLevels } from "../../src/rules/experience/progression.js";
import { CLASS_NAMES } from "../../src/rules/types.js";
import { SEEDED } from "./refusal.js";

const held = (name, level) => ({ name, level });
const fighter = (level, perDie = 0) => ({ classes: [held("fighter", level)], perDie });
const roll = (...faces) => ({ faces, classes: 1 });

test("a level rolls its class's die, two for a first-level ranger, and a constant past the last", () => {
  expect(
    [held("fighter", 9), held("fighter", 10), held("ranger", 1), held("ranger", 2), held("druid", 15)].map(
      levelFormula,
    ),
  ).toEqual(["1d10", "3", "2d8", "1d8", "0"]);
});

test("each die gives at least 1, and several classes divide a level, to the nearest", () => {
  const two = { classes: [held("fighter", 1), held("thief", 1)], perDie: 0 };
  expect(levelGain(held("ranger", 1), roll(1, 6), fighter(1, -2))).toBe(5);
  expect(levelGain(held("fighter", 10), roll(), fighter(10, 4))).toBe(3);
  expect(levelGain(held("druid", 15), roll(), fighter(1, 2))).toBe(0);
  expect([7, 1].map((face) => levelGain(held("fighter", 1), { faces: [face], classes: 2 }, two))).toEqual([4, 1]);
  expect(levelGain(held("fighter", 1), { faces: [7], classes: 2 }, fighter(1))).toBe(7);
});

test("8 at level 1 and 7 at level 2 are 15, 8 when the level is lost, and follow constitution", () => {
  const rolls = { fighter1: roll(8), fighter2: roll(7) };
  expect([fighter(2), fighter(1), fighter(3), fighter(2, 2)].map((build) => hitPointsOfLevels(rolls, build))).toEqual([
    15, 8, 15, 19,
  ]);
  expect(hitPointsOfLevels({}, fighter(2))).toBe(4);
});

test("a typed maximum is shared evenly among the levels that have no roll", () => {
  expect(entriesForMaximum(20, { fighter1: roll(10) }, fighter(3))).toEqual({
    levels: { fighter2: roll(5), fighter3: roll(5) },
    adjustment: 0,
  });
  expect(entriesForMaximum(30, {}, fighter(1))).toEqual({ levels: { fighter1: roll(10) }, adjustment: 20 });
});

test("the entries for any maximum give that maximum, with faces that the dice can show", () => {
  const classes = fc.uniqueArray(
    fc.record({ name: fc.constantFrom(...CLASS_NAMES), level: fc.integer({ min: 1, max: 20 }) }),
    { maxLength: 3, selector: ({ name }) => name },
  );
  fc.assert(
    fc.property(classes, fc.integer({ min: -2, max: 4 }), fc.integer({ min: 1, max: 300 }), (classes, perDie, max) => {
      const { levels, adjustment } = entriesForMaximum(max, {}, { classes, perDie });
      expect(hitPointsOfLevels(levels, { classes, perDie }) + adjustment).toBe(max);
      for (const [key, { faces }] of Object.entries(levels)) {
        const { die } = CLASSES[key.replace(/\d+/, "")];
        expect(faces.filter((face) => !(Number.isInteger(face) && face >= 1 && face <= die))).toEqual([]);
      }
    }),
    SEEDED,
  );
});

test("an opening balance stands for levels: it follows the progression, and only an unused one rises with the level", () => {
  const opening = { kind: "opening", amount: 4001, factor: 1, time: 0, reason: "", levels: [held("fighter", 3)] };
  const award = { ...opening, kind: "award", amount: 10, levels: [] };
  const amount = (ledger, level, progression = "class") =>
    withOpening(ledger, [held("fighter", level)], progression).opening?.amount;
  expect([2, 3, 4].map((level) => amount({ opening }, level))).toEqual([4001, 4001, 8001]);
  expect([amount({ opening }, 3, "encounters"), amount({ opening, award }, 4)]).toEqual([2700, 4001]);
  expect([amount({}, 1), amount({}, 2), amount({ award }, 2)]).toEqual([undefined, 2001, undefined]);
  expect(amount({ opening: { ...opening, amount: 77, levels: [] }, award }, 3, "encounters")).toBe(77);
});

test("a total earns every level that it has passed, up to a class's last", () => {
  const levels = (classes, total) => earnedLevels(classes, total, "class").map(({ level }) => level);
  expect([
    levels([held("fighter", 1)], 8001),
    levels([held("fighter", 5)], 0),
    levels([held("druid", 1)], 1e8),
  ]).toEqual([[4], [5], [14]]);
  expect(levels([held("fighter", 1), held("thief", 1)], 2600)).toEqual([1, 2]);
});

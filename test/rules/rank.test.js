import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diceMean } from "../../src/rules/dice.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import {
  averageHitPoints,
  formatRank,
  hitPointFormula,
  levelOf,
  rolledHitPoints,
  trackDie,
  withSize,
} from "../../src/rules/matrix/rank.js";
import { CLASS_NAMES } from "../../src/rules/types.js";
import { refusal, SEEDED } from "./refusal.js";

describe("reading a rank", () => {
  // prettier-ignore
  test.each([
    ["4", "4", 4], ["4 + 3", "4+3", 4], ["3+4", "3+4", 4], ["7+14", "7+14", 8], ["2-1", "2-1", 2], ["1–1", "1-1", 0],
    ["3**", "3", 3], ["4+3 HD", "4+3", 4], ["HD: 4", "4", 4], ["4 HD + 3", "4+3", 4], ["1 hit die", "1", 1],
    ["3d8+1", "3+1", 3], ["1d8", "1", 1], ["1d6+1", "1+1", 1], ["3d8-4", "3d8-4", 3], ["2 (1)", "2", 2],
    ["３\u00a0−\u200b１", "3-1", 3], ["3-8", "3 to 8", 3], ["3 to 6 hit dice", "3 to 6", 3], ["8 or 9", "8 to 9", 8],
    ["8, 12, or 16", "8, 12 or 16", 8], ["16 or 8", "8 or 16", 8], ["4 to 6, see below", "4 to 6", 4],
    ["12 or more", "12 to 24", 12], ["6+6 and higher", "6+6 to 20+6", 7], ["½", "1d4 hp", 0], ["1⁄4", "1d2 hp", 0],
    ["1d6", "1d6 hp", 0], ["1 hit point", "1 hp", 0], ["1 to 2 hp", "1d2 hp", 0], ["1d4+1hp", "1d4+1 hp", 0],
    ["1d6+1 hp", "1d6+1 hp", 0], ["50 hp", "50 hp", 11], ["45-75 hp", "6d6+39 hp", 13], ["2d6 hp", "2d6 hp", 2],
    ["8+1d2", "8+1d2", 8], ["12+1d6+1", "12+1d6+1", 13], ["12 + 2-7 hit points", "12+1d6+1", 13],
    ["F5", "fighter 5", 5], ["MU 7", "magic-user 7", 7], ["Magic User 7", "magic-user 7", 7], ["Pal8", "paladin 8", 8],
    ["C2/A2", "cleric 2/assassin 2", 2], ["fighter 4 / thief 5", "fighter 4/thief 5", 5], ["Mk3", "monk 3", 3],
    ["0-level", "0-level", 0], ["F0", "0-level", 0], ["NM", "0-level", 0], ["Man at Arms", "man-at-arms", 0],
  ])("%s is %s, of level %i", (text, formatted, level) => {
    const rank = parseRank(text);
    expect([formatRank(rank), levelOf(rank)]).toEqual([formatted, level]);
    expect(parseRank(formatted)).toEqual(rank);
  });

  test("a highest of 7 hit points is 1-1, and a rolled bonus is read at its mean", () => {
    expect(parseRank("1d6+1 hp")).toMatchObject({ dice: 1, bonus: -1 });
    expect(parseRank("8+1d2")).toEqual({ kind: "dice", dice: 8, bonus: 1, rolledBonus: "1d2" });
  });

  // prettier-ignore
  test.each([
    "", "banana", "4+", "-3", "0", "4 3", "4²", "1½", "4.5", "0 hp", "many hp", "8 to 3", "1 to 2 to 3", "4+1 to 6+2",
    "fighter -1", "fighter", "thief 0", "bard 3", "constructor 3", "F1/F2", "F1/", "1,000", "6*6",
  ])("refuses %j, showing it and the accepted forms", (text) => {
    expect(refusal(() => parseRank(text))).toBe("badRank");
    expect(() => parseRank(text)).toThrow(`"${text}" as hit dice or a level. Try 4, 4+3`);
  });

  test.each(["101", "F101", "4+101", "3-999999999", "900 hp", "99999 hp"])("names the limit for %s", (text) => {
    expect(() => parseRank(text)).toThrow(`"${text}" is too high. The limit is 100`);
  });

  test("refuses over-long text, and what is not text or not a rank", () => {
    expect(() => parseRank("4".repeat(1e6))).toThrow("The limit is 200");
    expect(refusal(() => parseRank(4))).toBe("notText");
    for (const rank of ["4", null, {}]) expect(refusal(() => levelOf(rank))).toBe("notRank");
    expect(refusal(() => levelOf({ kind: "classes", classes: [] }))).toBe("notWhole");
  });

  test("any text is either refused, or is read back from its format and can be rolled", () => {
    const piece = fc.constantFrom(..."1 2 3 8 12 0 + - d d6 / , to or hp F mu ½ *".split(" "), " ", " or more");
    const text = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
    const readsBack = (typed) => {
      if (refusal(() => parseRank(typed))) return;
      const rank = parseRank(typed);
      expect(parseRank(formatRank(rank))).toEqual(rank);
      expect(averageHitPoints(rank, 8)).toBeGreaterThan(0);
    };
    fc.assert(fc.property(text, readsBack), { ...SEEDED, numRuns: 5000 });
  });
});

test("a size is chosen from a range", () => {
  expect(withSize(parseRank("6+6 and higher"), 9)).toEqual(parseRank("9+6"));
  expect(() => withSize(parseRank("8, 12 or 16"), 9)).toThrow("one of 8, 12, 16");
  for (const text of ["4", "F2"]) expect(withSize(parseRank(text), 9)).toEqual(parseRank(text));
});

describe("hit points", () => {
  // prettier-ignore
  test.each([
    ["4+3", "4d8+3", 21, 8], ["1-1", "1d8-1", 3, 8], ["3-8", "3d8", 13, 8], ["8+1d2", "8d8+1d2", 37, 8],
    ["50 hp", "50", 50, 8], ["½", "1d4", 2, 4], ["1d4+1 hp", "1d4+1", 3, 6], ["0-level", "1d6", 3, 6],
    ["man-at-arms", "1d8", 4, 8], ["F3", "3d10", 16, 8], ["F11", "9d10+6", 55, 8], ["R1", "2d8", 9, 8],
    ["F4/T4", "4d8", 18, 8], ["F4/T5", "4d8+2", 20, 8],
  ])("%s rolls %s", (text, formula, average, die) => {
    const rank = parseRank(text);
    expect([hitPointFormula(rank, 8), averageHitPoints(rank, 8), trackDie(rank, 8)]).toEqual([formula, average, die]);
  });

  test("1-1 with dice of 1 and 8 has 1 and 7", () => {
    const { bonus } = parseRank("1-1");
    expect([1, 8].map((die) => rolledHitPoints(die + bonus))).toEqual([1, 7]);
  });

  test("several classes come within half a point of their average", () => {
    const held = fc.record({ name: fc.constantFrom(...CLASS_NAMES), level: fc.integer({ min: 1, max: 30 }) });
    const mean = (classes) => diceMean(hitPointFormula({ kind: "classes", classes }, 8));
    const near = (classes) =>
      Math.abs(mean(classes) - classes.reduce((total, one) => total + mean([one]), 0) / classes.length) < 0.501;
    fc.assert(fc.property(fc.array(held, { minLength: 1, maxLength: 3 }), near), SEEDED);
  });

  test("refuses a wrong die or total", () => {
    expect(refusal(() => hitPointFormula(parseRank("1"), 7))).toBe("notOneOf");
    expect(refusal(() => rolledHitPoints(NaN))).toBe("notWhole");
  });
});

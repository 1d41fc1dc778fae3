import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../../src/rules/dice.js";
import { hitDiceXp } from "../../src/rules/experience/hit-dice.js";
import { modifierXp } from "../../src/rules/experience/modifiers.js";
import { divide, withPercent } from "../../src/rules/experience/shares.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import printed from "./printed-tables.json";
import { range, refusal, SEEDED } from "./refusal.js";

describe("by hit dice", () => {
  const expectRow = (texts, row, options) => {
    for (const text of texts)
      expect(hitDiceXp({ rank: parseRank(text), hp: 5, special: 2, exceptional: 3 }, options).lines, text).toEqual([
        { term: "base", value: row.base },
        { term: "hitPoints", count: 5, each: row.perHp, value: 5 * row.perHp },
        { term: "special", count: 2, each: row.special, value: 2 * row.special },
        { term: "exceptional", count: 3, each: row.exceptional, value: 3 * row.exceptional },
      ]);
  };

  test("every unified row", () => {
    const first = [["1-6 hp"], ["1-1", "0-level"], ["1", "man-at-arms"], ["1+1", "1+3", "T1"]];
    const rest = range(2, 21).map((level) => [`${level - 1}+4`, `${level}+3`, `F1/C${level}`]);
    [...first, ...rest].forEach((texts, row) => expectRow(texts, printed.unified.experience[row]));
    expectRow(["40"], printed.unified.experience.at(-1));
  });

  test("every classic row", () => {
    const rows = [
      ["½", "0-level"],
      ["1-1", "1", "man-at-arms"],
      ...range(1, 8).map((dice) => [`${dice}+1`, `${dice}+6`, `${dice + 1}`, `F${dice}`]),
      ["9+1", "10+6", "F10"],
      ...[11, 13, 15, 17, 19].map((dice) => [`${dice}`, `${dice + 1}+6`]),
      ["21", "40"],
    ];
    printed.classic.experience.forEach((row, index) => expectRow(rows[index], row, { tables: "classic" }));
  });

  test("refuses bad figures", () => {
    const rank = parseRank("1");
    for (const foe of [{ rank }, { rank, hp: -1 }, { rank, hp: 1, special: NaN }])
      expect(refusal(() => hitDiceXp(foe))).toBe("notWhole");
    expect(refusal(() => hitDiceXp())).toBe("notRank");
  });
});

describe("by modifiers", () => {
  test.each([
    ["F3", 10, [1, 2], 69],
    ["1", 8, [], 3],
    ["12", 8, [], 333],
    ["3+1", 8, [], 33],
    ["4", 12, [-1], 20],
    ["2", 6, [-1, -1, -1], 2],
    ["1", 8, [-3], 3],
    ["1-4 hp", 4, [2], 16],
  ])("%s on a d%i with %j is %i", (text, die, modifiers, total) => {
    const price = modifierXp({ rank: parseRank(text), die, modifiers });
    expect([price.total, sum(price.lines.map(({ value }) => value))]).toEqual([total, total]);
  });

  test("refuses bad figures", () => {
    const foe = { rank: parseRank("1"), die: 8, modifiers: [] };
    const faults = [{ die: 7 }, { modifiers: 2 }, { modifiers: [NaN] }];
    expect(faults.map((fault) => refusal(() => modifierXp({ ...foe, ...fault })))).toEqual([
      "notOneOf",
      "notList",
      "notWhole",
    ]);
  });
});

describe("shares", () => {
  test.each([
    [578, [1, 1, 1, 1, 1, 1, 0.5, 0.5], "weighted", [82, 82, 82, 82, 82, 82, 41, 41], 4],
    [300, [1, 0.5], "weighted", [200, 100], 0],
    [300, [1, 0.5, 0], "halved", [150, 75, 0], 75],
    [300, [2, 1], "halved", [200, 100], 0],
    [300, [0.1, 0.2], "weighted", [100, 200], 0],
    [400, [1, 1 / 3], "weighted", [300, 100], 0],
    [100.5, [1, 1], "weighted", [50, 50], 0.5],
    [100, [0], "weighted", [0], 100],
    [100, [], "halved", [], 100],
  ])("%d among %j, %s", (pool, shares, split, amounts, remainder) => {
    expect(divide({ pool, shares, split })).toEqual({ amounts, remainder });
  });

  test("nothing is made or lost", () => {
    const shares = fc.array(fc.constantFrom(0, 0.1, 0.25, 0.5, 1, 2));
    const adds = (pool, shares, split) => {
      const { amounts, remainder } = divide({ pool, shares, split });
      return remainder >= 0 && sum(amounts) + remainder === pool;
    };
    fc.assert(fc.property(fc.nat(999_999_999), shares, fc.constantFrom("weighted", "halved"), adds), SEEDED);
  });

  test("a percentage is exact, then rounded down", () => {
    expect([withPercent(82, 100), withPercent(82, 110), withPercent(100, 115), withPercent(1000, 64.1)]).toEqual([
      82, 90, 115, 641,
    ]);
  });

  test("refuses bad figures", () => {
    expect(refusal(() => divide({ pool: -1, shares: [1], split: "weighted" }))).toBe("notNumber");
    expect(refusal(() => divide({ pool: 1, shares: [1], split: "even" }))).toBe("notOneOf");
    expect(refusal(() => withPercent(10, NaN))).toBe("notNumber");
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attackColumn, attackHits, bestArmorClassHit, hitChance, toHit } from "../../src/rules/matrix/attack.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { saveSucceeds, saveTarget } from "../../src/rules/matrix/save.js";
import { CLASS_NAMES, SAVE_CATEGORIES, TABLES } from "../../src/rules/types.js";
import printed from "./printed-tables.json";
import { range, refusal, SEEDED } from "./refusal.js";

const { unified, classic } = printed;
const CLASSIC = { tables: "classic" };
const hits = (text, options) => toHit(parseRank(text), 10, options);
const saves = (text, options) => SAVE_CATEGORIES.map((category) => saveTarget(parseRank(text), category, options));
const inBand = (group, { min, max }) => range(min, max ?? 25).map((level) => `${group} ${level}`);

function ranksUnder(group, label) {
  if (label === null) return [];
  if (group === "monster") return label.replace(" and up", " to 30").split(" to ");
  if (label === "M@A") return ["man-at-arms"];
  const [min, max = min] = label.replace("+", "-30").split("-").map(Number);
  return inBand(group, { min, max });
}

describe("attacks", () => {
  test.each(Object.entries(unified.attack.columns))("every printed %s cell and heading", (group, labels) => {
    for (const [column, label] of labels.entries())
      for (const rank of ranksUnder(group, label).map(parseRank)) {
        expect(attackColumn(rank)).toEqual({ group, label });
        for (const ac of range(-10, 10)) expect(toHit(rank, ac)).toBe(unified.attack.byArmorClass[ac][column]);
      }
  });

  test("every classic band", () => {
    for (const [group, bands] of Object.entries(classic.attack.classes))
      for (const band of bands)
        for (const text of inBand(group, band)) expect(hits(text, CLASSIC)).toBe(band.toHitAC10);
    const monsters = ["½", "1-1", "1", "1+3", "1+4", "3+4", "7+3", "8", "11", "12", "15+3", "15+4"];
    const read = (text) => ({ hd: attackColumn(parseRank(text), CLASSIC).label, toHitAC10: hits(text, CLASSIC) });
    expect(monsters.map(read)).toEqual(classic.attack.monsters);
    expect(hits("man-at-arms", CLASSIC)).toBe(11);
  });

  test("purist tables take back four changes", () => {
    const ranks = ["MU1", "0-level", "1-2 hp", "C19", "C18", "F17"];
    expect(ranks.map((text) => hits(text, { tables: "purist" }))).toEqual([11, 11, 11, -1, -1, -6]);
  });

  test("past the printed table, and with several classes", () => {
    expect(["F16", "F25", "F4/T9", "Mk4"].map((text) => hits(text))).toEqual([-5, -6, 6, 8]);
    expect([-12, 12].map((ac) => toHit(parseRank("F1"), ac))).toEqual([27, 8]);
    expect(attackColumn(parseRank("F4/T9"))).toEqual({ group: "thief", label: "9-10" });
  });

  test("a bonus counts once: fighter 1 with +2 against AC 4 misses on 13 and hits on 14", () => {
    const needed = toHit(parseRank("F1"), 4);
    expect([13, 14].map((die) => attackHits({ die, total: die + 2, needed, naturals: false }))).toEqual([false, true]);
  });

  test("with no target, fighter 1 hits nothing on 5 and AC 5 on 15", () => {
    expect([5, 15, 20].map((total) => bestArmorClassHit(parseRank("F1"), total))).toEqual([null, 5, -5]);
  });

  test("the best armour class hit is hit, and the next is missed", () => {
    const level = fc.integer({ min: 1, max: 25 });
    const agrees = (name, level, total, tables) => {
      const rank = { kind: "classes", classes: [{ name, level }] };
      const best = bestArmorClassHit(rank, total, { tables });
      const reaches = (ac) => total >= toHit(rank, ac, { tables });
      return best === null ? !reaches(10) : reaches(best) && !reaches(best - 1);
    };
    fc.assert(
      fc.property(
        fc.constantFrom(...CLASS_NAMES),
        level,
        fc.integer({ min: -9, max: 35 }),
        fc.constantFrom(...TABLES),
        agrees,
      ),
      SEEDED,
    );
  });

  test("a natural 1 or 20 is ordinary unless the setting is on", () => {
    const rolls = [
      { die: 1, total: 9, needed: 2 },
      { die: 20, total: 20, needed: 23 },
    ];
    expect(rolls.map((roll) => attackHits({ ...roll, naturals: false }))).toEqual([true, false]);
    expect(rolls.map((roll) => attackHits({ ...roll, naturals: true }))).toEqual([false, true]);
  });

  test("the chance is five percent for each face that hits", () => {
    const figure = fc.integer({ min: -10, max: 30 });
    const counts = (needed, modifier, naturals) =>
      hitChance({ needed, modifier, naturals }) ===
      5 * range(1, 20).filter((die) => attackHits({ die, total: die + modifier, needed, naturals })).length;
    fc.assert(fc.property(figure, figure, fc.boolean(), counts), SEEDED);
  });
});

describe("saves", () => {
  const column = (group, index) => SAVE_CATEGORIES.map((category) => unified.saves.byCategory[category][group][index]);

  test("every printed cell", () => {
    for (const level of range(1, 15)) {
      for (const group of ["fighter", "cleric", "thief", "magicUser"])
        expect(saves(`${group} ${level}`)).toEqual(column(group, level + 1));
      expect(saves(`${level}+3`)).toEqual(column("fighter", level + 1));
    }
    expect(saves("0-level")).toEqual(column("fighter", 0));
    for (const text of ["man-at-arms", "1-1", "½"]) expect(saves(text)).toEqual(column("fighter", 1));
  });

  test("every classic band, and monsters by their bonus", () => {
    for (const [group, bands] of Object.entries(classic.saves.classes))
      for (const band of bands)
        for (const text of inBand(group, band)) expect(saves(text, CLASSIC)).toEqual(band.saves);
    const spell = (text) => saveTarget(parseRank(text), "spell", CLASSIC);
    expect(["1-1", "man-at-arms", "3-1", "4", "4+1", "5+6"].map(spell)).toEqual([19, 19, 16, 16, 14, 13]);
  });

  test("past level 15 a figure runs straight to the last classic band", () => {
    expect(range(15, 20).map((level) => saves(`C${level}`)[0])).toEqual([5, 5, 4, 3, 2, 2]);
    for (const [group, bands] of Object.entries(classic.saves.classes))
      expect(saves(`${group} 30`)).toEqual(bands.at(-1).saves);
  });

  test("several classes use the best in each category, and a monk saves as a thief", () => {
    expect(saves("C1/MU1")).toEqual([10, 13, 11, 15, 12]);
    expect(saves("Mk5")).toEqual(saves("T5"));
  });

  test("equalling the number saves, but a natural 1 fails", () => {
    const rolls = [
      [12, 12],
      [11, 11],
      [1, 15],
    ];
    expect(rolls.map(([die, total]) => saveSucceeds({ die, total, needed: 12 }))).toEqual([true, false, false]);
  });
});

test("bad arguments are refused by name", () => {
  const rank = parseRank("4");
  for (const ac of [NaN, "5", 2.5, undefined])
    expect(() => toHit(rank, ac)).toThrow("armorClass must be a whole number");
  expect(() => toHit(rank, 5, { tables: "new" })).toThrow('one of unified, purist, classic, not "new"');
  expect(() => saveTarget(rank, "poison")).toThrow("category must be one of death");
  expect(refusal(() => toHit({ kind: "classes", classes: [{ name: "bard", level: 1 }] }, 5))).toBe("notOneOf");
  expect(refusal(() => attackHits({ die: 21, total: 21, needed: 5 }))).toBe("notWhole");
  expect(refusal(() => saveSucceeds({ die: 5, total: NaN, needed: 5 }))).toBe("notWhole");
});

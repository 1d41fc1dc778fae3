import fc from "fast-check";
import { expect, test } from "vitest";
import { readFile } from "../../src/reader/files/index.js";
import { WEAPON_GRADES } from "../../src/rules/damage/defences.js";
import { CATALOGUE, parseDamage, parseRank, parseStatBlocks } from "../../src/index.js";
import { SEEDED, refusal } from "../rules/refusal.js";

test.each([
  [" ".repeat(200_000), undefined],
  [" ".repeat(200_001), "tooLong"],
  ["500 Orcs: AC 6; HD 1; hp 4", undefined],
  ["501 Orcs: AC 6; HD 1; hp 4", "tooMany"],
  ["Orcs (1,000): AC 6; HD 1", "tooMany"],
  ["Orcs: AC 6; HD 1; hp 99999999999x4", "tooMany"],
])("limit %#", (text, code) => {
  expect(refusal(() => parseStatBlocks(text))).toBe(code);
});

test.each([
  ["blocks", "Orc: AC 6; HD 1\nRat: AC 7; HD 1\nBat: AC 8; HD 1"],
  ["rows", "Name\tAC\tHD\nOrc\t6\t1\nRat\t7\t1\nBat\t8\t1"],
  ["columns", "\tOrc\tRat\tBat\nArmor Class\t6\t7\t8\nHit Dice\t1\t1\t1"],
])("three %s are read at a limit of three, and refused at two", (_, text) => {
  expect(parseStatBlocks(text, { limit: 3 }).map(({ name }) => name)).toEqual(["Orc", "Rat", "Bat"]);
  expect(() => parseStatBlocks(text, { limit: 2 })).toThrow("That is 3 stat blocks. Paste at most 2 at a time.");
});

test("too many blocks are refused before any is read", () => {
  const text = "501 Orcs: AC 6; HD 1\n\n".repeat(201);
  expect(refusal(() => parseStatBlocks(text))).toBe("tooMany");
  expect(refusal(() => parseStatBlocks(text, { limit: 200 }))).toBe("tooManyBlocks");
});

test("a program has no limit on blocks unless it gives one, which is a whole number", () => {
  expect(parseStatBlocks("Orc: AC 6; HD 1\n\n".repeat(201))).toHaveLength(201);
  expect(refusal(() => parseStatBlocks("", { limit: "many" }))).toBe("notWhole");
});

const figure = fc.oneof(
  fc.integer({ min: -40, max: 600 }).map(String),
  fc.constantFrom(
    ..."0 1 2 3 ½ 1d6 2-7 9-2 0d6 1d0 3/2 99999 F3 T0 x2 51x 15% +1 or and bite poison nil each".split(" "),
  ),
  fc.constantFrom(..."()[]/,;|\t\n+-"),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const field = fc
  .tuple(
    fc.constantFrom(..."AC AC HD HD hp #AT Atk D Dmg SA SD MV Save ML MR SZ Name Level Number Missile".split(" ")),
    fc.constantFrom(" ", ": ", "\t"),
    fc.array(figure, { maxLength: 5 }).map((parts) => parts.join(" ")),
    fc.constantFrom("; ", ", ", "\n", ". "),
  )
  .map((parts) => parts.join(""));
const paste = fc.oneof(fc.string({ unit: "binary" }), {
  arbitrary: fc.array(field, { minLength: 4, maxLength: 16 }).map((fields) => fields.join("")),
  weight: 9,
});

const within = (value, min, max) =>
  expect(value === undefined || (Number.isInteger(value) && value >= min && value <= max), `${value}`).toBe(true);

test("any text gives a RulesError, or creatures that the data models accept", { timeout: 30_000 }, () => {
  let creatures = 0;
  fc.assert(
    fc.property(paste, fc.boolean(), (text, ascendingArmor) => {
      let blocks = [];
      refusal(() => (blocks = parseStatBlocks(text, { ascendingArmor })));
      for (const block of blocks) {
        creatures++;
        if (!readFile(text)) expect(text).toContain(block.text);
        for (const doubt of block.doubts) expect(block.text).toContain(doubt.text);
        within(block.count, 1, 500);
        within(block.armorClass, -30, 30);
        within(block.magicResistance, 0, 100);
        within(block.morale, 2, 200);
        for (const hp of block.hp) within(hp, 1, 9999);
        for (const rank of [block.hitDice, block.savesAs]) if (rank !== undefined) parseRank(rank);
        expect(WEAPON_GRADES).toContain(block.hitOnlyBy ?? "");
        expect(block.abilities.filter((id) => CATALOGUE[id].derived)).toEqual([]);
        for (const { name, count, routine, damage = "1" } of block.attacks) {
          expect(name.trim()).not.toBe("");
          within(count, 1, 50);
          within(routine, 1, 9);
          expect(parseDamage(damage)).toBe(damage);
        }
      }
    }),
    SEEDED,
  );
  expect(creatures).toBeGreaterThan(100);
});

const BLOCKS = [
  "In the pool are two dozen newts (AC 7 [12]; MV 9; F3/T4; hp 2x5, 4; #AT 3; D 1-4 (x2)/2-12 plus poison; SA web).",
  "## Hag\nAC 4, HD 6+2* (29hp), Att [2 × claw (1d4), 1 × bite (2d6)] or gaze\n- **Fear:** Flee.\n1st level: sleep",
  "| Name | AC | HD | Dmg |\n|-|-|-|-|\n| Newt | 7 | 2 | 1-4 |",
  "Newts\nPond Cave\nAC: 7 5\nHD: 2 3\nAttacks: 1 bite (1d4) 2 claws (1d6)",
  "Newt\nAC:\nHD:\nMove:\nDamage:\n4\n6+2\n120\n1d4",
];
const piece = fc
  .tuple(fc.constantFrom(...BLOCKS), fc.nat(40), fc.nat(120), figure)
  .map(([block, from, length, joint]) => block.slice(from % 3 ? 0 : from, from + length) + joint);

test("blocks that are cut up and spliced throw nothing but a refusal", { timeout: 30_000 }, () => {
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), (pieces) => {
      let blocks = [];
      refusal(() => (blocks = parseStatBlocks(pieces.join(""))));
      for (const { text, doubts } of blocks) expect(doubts.filter((doubt) => !text.includes(doubt.text))).toEqual([]);
    }),
    SEEDED,
  );
});

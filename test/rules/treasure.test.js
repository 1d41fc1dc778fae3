import { describe, expect, test } from "vitest";
import { resolve, resolveWithFaces } from "../../src/rules/combat/rolling.js";
import { orRefusal } from "../../src/rules/error.js";
import { parsePocket, parseTreasure } from "../../src/rules/treasure/treasure-line.js";
import { rollGems, rollJewellery, rollMagicKind } from "../../src/rules/treasure/treasure-tables.js";
import { lotsOf, rollTreasure } from "../../src/rules/treasure/treasure.js";

const LINE = "1d12×1,000 cp (75%), 1d8 gems (30%), 2 magic items plus 1 potion (15%)";
const NO_COINS = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };

const lot = (dice, times, thing) => ({ dice, times, thing });
const rolled = (text, ...faces) => resolveWithFaces(rollTreasure(parseTreasure(text)), faces);
const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const tally = (words) => words.reduce((counts, word) => ({ ...counts, [word]: (counts[word] ?? 0) + 1 }), {});

describe("a line of treasure", () => {
  test("is read as OSRIC prints it", () => {
    expect(parseTreasure(LINE)).toEqual([
      { percent: 75, choices: [[lot("1d12", 1000, "cp")]] },
      { percent: 30, choices: [[lot("1d8", 1, "gems")]] },
      { percent: 15, choices: [[lot("", 2, "magic"), lot("", 1, "potion")]] },
    ]);
  });

  test.each([
    "1d12x1000cp(75%);1d8 gems(30%);2 magic+1 potion(15%)",
    " 1D12 * 1.000 CP (75 %), d8 Gems (30% chance), and any two magic items and a potion (15%). ",
    "1 d 12 × 1\u202f000 copper pieces (75%)\r\n1d8\u00a0gemstones (30%)\r\n2 magic items plus\r\n1 potion (15%)",
    "1,000–12,000 cp (75%) and 1-8 gems (30%), 2 random magical items + one potion (15%),",
    "1d12×1,000 cp 75%, 1d8 gems 30%, 2 magic items plus 1 potion 15%",
    "１d12×1’000 cp (75%)\t1d8 gems (30%)\u200b, 2 magic items plus 1 potion (15%)",
  ])("is the same when typed as %j", (text) => expect(parseTreasure(text)).toEqual(parseTreasure(LINE)));

  test.each([
    ["1,500 cp", [lot("", 1500, "cp")]],
    ["(1d4+1)×1,000 sp", [lot("1d4+1", 1000, "sp")]],
    ["1d%×10 ep", [lot("1d100", 10, "ep")]],
    ["2d6×100,200 gp", [lot("2d6", 100_200, "gp")]],
    ["3d6 sp\n200 gp", [lot("3d6", 1, "sp"), lot("", 200, "gp")]],
    ["1d3 pieces of jewelry", [lot("1d3", 1, "jewellery")]],
    ["sword, armour, or misc. weapon (10%)", [lot("", 1, "arms")]],
    ["1 misc. magic item, magic ring", [lot("", 1, "miscellaneous"), lot("", 1, "ring")]],
    ["None.", []],
    ["", []],
  ])("%j has its lots", (text, lots) => expect(lotsOf(parseTreasure(text))).toEqual(lots));

  test.each([
    ["3d6 turnips", "badTreasure"],
    ["gems (50%)", "badTreasure"],
    ["1.5 gp", "badTreasure"],
    ["1d6 100 gp", "badTreasure"],
    ["1d0 gp", "badDamage"],
    ["C", "treasureType"],
    ["Q×5", "treasureType"],
    ["1 gem (0%)", "badChance"],
    ["1 gem (101%)", "badChance"],
    ["1d100×1,000,000 gp", "tooManyCoins"],
    [`0x${"9".repeat(400)} gems`, "tooManyValuables"],
    ["300 gems, 3d100 jewellery", "tooManyValuables"],
    ["51 potions", "tooMuchMagic"],
    ["1 gp, ".repeat(101), "tooLong"],
    [12, "notText"],
  ])("%j is refused as %s", (text, code) => expect(orRefusal(() => parseTreasure(text)).code).toBe(code));

  test("a pocket holds only coins", () => {
    expect(lotsOf(parsePocket("4d6 silver, 2d4 gold"))).toEqual([lot("4d6", 1, "sp"), lot("2d4", 1, "gp")]);
    expect(() => parsePocket("2d4 gp, 1 gem")).toThrow("is not coins");
  });
});

describe("rolling it", () => {
  test("a roll equal to the chance finds it, and one more does not", () => {
    expect(rolled(LINE, 75, 7, 31, 16)).toEqual({ coins: { ...NO_COINS, cp: 7000 }, valuables: [], magic: [] });
    expect(rolled(LINE, 76, 31, 15, 1, 14).magic).toEqual(["armor", "ring", "potion"]);
  });

  test("like coins add up, and dice under nothing take none away", () => {
    expect(rolled("10 gp, 1d6×5 gp, 1d4-3 gp", 3, 1).coins.gp).toBe(25);
  });

  test("one side of an `or` is there", () => {
    expect(rolled("2 scrolls or 1 potion", 1).magic).toEqual(["scroll", "scroll"]);
    expect(rolled("2 scrolls or 1 potion", 2).magic).toEqual(["potion"]);
  });

  test("gems of a grade are one stack, and the dearest come first", () => {
    expect(rolled("3 gems, 2 jewellery", 30, 100, 1, 1, 2, 3, 4, 2, 3, 1, 4, 7, 38, 8, 6, 5).valuables).toEqual([
      { grade: "jewel", value: 5000, quantity: 1 },
      { grade: "ornamental", value: 10, quantity: 2 },
      { form: "crown", make: "exceptional", value: 11_000, quantity: 1 },
      { form: "amulet", make: "silver", value: 700, quantity: 1 },
    ]);
  });
});

describe("OSRIC's tables", () => {
  test("gems have their odds and their highest values", () => {
    const stones = faces(100).flatMap((face) => resolve(rollGems(1), (sides) => (sides === 100 ? face : sides)));
    expect(tally(stones.map(({ grade, value }) => `${grade} ${value}`))).toEqual({
      "ornamental 16": 30,
      "semiPrecious 80": 25,
      "fancy 160": 20,
      "precious 800": 15,
      "gem 1600": 9,
      "jewel 8000": 1,
    });
  });

  test("every roll for jewellery gives a piece, at the highest value of its make", () => {
    const pieceAt = (...script) => resolve(rollJewellery(1), (sides) => script.shift() ?? sides);
    const pieces = faces(100).flatMap((form) => faces(10).flatMap((make) => pieceAt(form, make)));
    expect(new Set(pieces.map(({ form }) => form)).size).toBe(34);
    expect(Object.fromEntries(pieces.map(({ make, value }) => [make, value]))).toEqual({
      silver: 1000,
      silverAndGold: 1200,
      gold: 1800,
      silverAndGems: 3000,
      goldAndGems: 8000,
      exceptional: 12_000,
    });
  });

  test("magic items have their odds", () => {
    const kinds = (wanted, sides) => tally(faces(sides).map((face) => resolveWithFaces(rollMagicKind(wanted), [face])));
    expect(kinds("magic", 20)).toEqual({
      armor: 3,
      miscellaneous: 3,
      weapon: 5,
      potion: 4,
      ring: 1,
      wand: 1,
      scroll: 3,
    });
    expect(kinds("arms", 8)).toEqual({ armor: 3, weapon: 5 });
  });
});

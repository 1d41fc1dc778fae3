import { expect, test } from "vitest";
import { EMPTY_PURSE } from "../../src/rules/treasure/coins.js";
import { orRefusal } from "../../src/rules/error.js";
import { shareCoins, sumOfPurses, takeCoins } from "../../src/rules/treasure/purses.js";
import { parseTypedTreasure } from "../../src/rules/treasure/typed-treasure.js";

const purse = (coins) => ({ ...EMPTY_PURSE, ...coins });

test.each([
  ["", {}],
  ["4,200 gp, 300sp", { gp: 4200, sp: 300 }],
  ["4 200 GP and 300 s.p.", { gp: 4200, sp: 300 }],
  ["4\u00a0200\u00a0gp\r\n300 sp\r\n", { gp: 4200, sp: 300 }],
  ["100gp 20sp 5cp", { gp: 100, sp: 20, cp: 5 }],
  ["100gp,200sp", { gp: 100, sp: 200 }],
  ["100 gp + 50 gp & 2 pp", { gp: 150, pp: 2 }],
  ["Treasure: 12 gold pieces, 7 silver coins, and 3 electrum.", { gp: 12, sp: 7, ep: 3 }],
  ["- GP: 300; • sp 20", { gp: 300, sp: 20 }],
])("%j is coins", (text, coins) => {
  expect(parseTypedTreasure(text)).toEqual({ coins: purse(coins), valuables: [] });
});

test.each([
  ["3 gems worth 50 gp each", "Gems", 3, 50],
  ["Three gems, each worth 50gp", "Gems", 3, 50],
  ["3 gems (50 gp each)", "Gems", 3, 50],
  ["3 gems @ 50 gp", "Gems", 3, 50],
  ["3 gems worth 150 gp in all", "Gems", 3, 50],
  ["3 × 50 gp gems", "Gems", 3, 50],
  ["gems ×3 (50 gp ea.)", "Gems", 3, 50],
  ["two 100 gp pearls", "Pearls", 2, 100],
  ["500 gp in gems", "Gems", 1, 500],
  ["a silver comb (120 gp)", "Silver comb", 1, 120],
  ["a silver comb, worth 1,200 gp.", "Silver comb", 1, 1200],
  ["Crown of Ys – 2 000 gp", "Crown of Ys", 1, 2000],
  ["a black and gold mask valued at 15 sp", "Black and gold mask", 1, 1.5],
  ["2 gold rings worth 2.5 pp apiece", "Gold rings", 2, 12.5],
  ["an idol (jade, chipped) worth 40 gold", "Idol (jade, chipped)", 1, 40],
])("%j is a valuable", (text, name, quantity, cost) => {
  expect(parseTypedTreasure(text)).toEqual({ coins: EMPTY_PURSE, valuables: [{ name, quantity, cost }] });
});

test("a list holds both", () => {
  expect(parseTypedTreasure("4,200 gp, 300sp and 3 gems worth 50 gp each and silver comb (120 gp)")).toEqual({
    coins: purse({ gp: 4200, sp: 300 }),
    valuables: [
      { name: "Gems", quantity: 3, cost: 50 },
      { name: "Silver comb", quantity: 1, cost: 120 },
    ],
  });
});

test.each([
  ["4200", "whichCoin"],
  ["300 gpp", "badLoot"],
  ["2 gold rings", "badLoot"],
  ["a long sword +1", "badLoot"],
  ["a sword and 3 gems worth 50 gp each", "badLoot"],
  ["a comb (120 gp) a ring (50 gp)", "badLoot"],
  ["a chest with 300 gp", "badLoot"],
  ["a sack of 300 sp", "badLoot"],
  ["-50 gp", "badLoot"],
  ["3 gems worth 50 gp", "eachOrInAll"],
  ["3 gems valued at 50 gp", "eachOrInAll"],
  ["3 100 gp gems", "eachOrInAll"],
  ["2d6 gp", "unrolledLoot"],
  ["100–600 gp", "unrolledLoot"],
  ["2.5 gp", "fractionalAmount"],
  ["a crown (4.500 gp)", "ambiguousAmount"],
  ["0 gems worth 5 gp each", "tooLow"],
  ["9,000,000 gp, 2,000,000 gp", "amountTooBig"],
  ["a".repeat(201), "tooLong"],
  ["1 gp, ".repeat(400), "tooLong"],
])("%j is refused as %s", (text, code) => {
  expect(orRefusal(() => parseTypedTreasure(text))).toMatchObject({ code });
});

test("each kind of coin is divided by the shares, and the rest is kept", () => {
  const coins = purse({ pp: 1, gp: 301 });
  const { purses, rest } = shareCoins(coins, [1, 0.5, 0], "weighted");
  expect([purses, rest]).toEqual([[purse({ gp: 200 }), purse({ gp: 100 }), EMPTY_PURSE], purse({ pp: 1, gp: 1 })]);
  expect(sumOfPurses([...purses, rest])).toEqual(coins);
  expect(shareCoins(coins, [1, 0.5], "halved").rest).toEqual(purse({ pp: 1, gp: 76 }));
  expect(shareCoins(coins, [0, 0], "weighted").rest).toEqual(coins);
});

test("coins are taken as they are, or else by their worth", () => {
  expect(takeCoins(purse({ gp: 5, sp: 30 }), purse({ sp: 20 }))).toEqual(purse({ gp: 5, sp: 10 }));
  expect(takeCoins(purse({ gp: 5 }), purse({ sp: 25 }))).toEqual(purse({ gp: 2, sp: 5 }));
  expect(takeCoins(purse({ gp: 1 }), purse({ sp: 25 }))).toEqual(EMPTY_PURSE);
});

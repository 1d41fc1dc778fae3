import { expect, test } from "vitest";
import { readAmount } from "../../src/rules/amount.js";
import { parseTreasure } from "../../src/rules/treasure/treasure-line.js";
import { coinNamed } from "../../src/rules/treasure/treasure-words.js";
import { parseTypedTreasure } from "../../src/rules/treasure/typed-treasure.js";

const METALS = { pp: "platinum", gp: "gold", ep: "electrum", sp: "silver", cp: "copper" };

test.each(Object.entries(METALS))("a hoard, an award and a purse take the same spellings of %s", (coin, metal) => {
  const short = [coin, coin.toUpperCase(), `${coin}s`, `${coin}.`, `${coin[0]}.p.`];
  for (const word of [...short, metal, `${metal} pieces`, `${metal} piece`, `${metal} Coins`]) {
    const text = `1,200 ${word}`;
    expect(parseTreasure(text)[0].choices, text).toEqual([[{ dice: "", times: 1200, thing: coin }]]);
    expect(parseTypedTreasure(text).coins[coin], text).toBe(1200);
    expect(readAmount(text, { unit: coin }), text).toBe(1200);
  }
});

test("other words are no coins", () => {
  expect(["", "g", "hp", "gems", "golden", "gold rings", "spears"].filter(coinNamed)).toEqual([]);
});

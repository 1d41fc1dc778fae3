import { expect, test } from "vitest";
import { COINS, pay, priceOf, receive, refund, worthOf } from "../../src/rules/treasure/coins.js";

const purse = (held) => ({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0, ...held });

test("a platinum piece is 5 gold, an electrum a half, a silver a tenth and a copper a hundredth", () => {
  expect(COINS.map((coin) => worthOf(purse({ [coin]: 1 })))).toEqual([500, 100, 50, 10, 1]);
});

test.each([
  [15, 2, 3000],
  [0.1, 3, 30],
  [0.07, 100, 700],
  [0.001, 1, 1],
  [0, 5, 0],
])("at %d gp each, %i cost %i cp", (cost, quantity, price) => {
  expect(priceOf(cost, quantity)).toBe(price);
});

test.each([
  [1500, { pp: 9, gp: 20 }, { pp: 9, gp: 5 }],
  [1200, { pp: 1, gp: 10 }, { gp: 3 }],
  [2, { pp: 1, gp: 1 }, { pp: 1, sp: 9, cp: 8 }],
  [100, { ep: 1, sp: 4, cp: 10 }, {}],
  [30, { ep: 1 }, { sp: 2 }],
  [0, {}, {}],
])("%i cp from %j leaves %j", (price, before, after) => {
  expect(pay(price, purse(before))).toEqual(purse(after));
});

test("any purse pays exactly any price that it can afford, and no other", () => {
  let seed = 1977;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (let round = 0; round < 2000; round++) {
    const before = Object.fromEntries(COINS.map((coin) => [coin, random(2) * random(6)]));
    const price = random(2500);
    const after = pay(price, before);
    expect(after && worthOf(after)).toBe(price > worthOf(before) ? undefined : worthOf(before) - price);
    expect(Object.values(after ?? {}).filter((count) => count < 0)).toEqual([]);
  }
});

test("a sum is received in gold, silver and copper", () => {
  expect(receive(1257)).toEqual(purse({ gp: 12, sp: 5, cp: 7 }));
});

test("a refund is the very coins, unless the purse has changed since", () => {
  const before = purse({ pp: 1 });
  expect(refund(200, purse({ gp: 3 }), before)).toEqual(before);
  expect(refund(200, purse({ gp: 1 }), before)).toEqual(purse({ gp: 3 }));
  expect(refund(600, purse({}), before)).toEqual(purse({ gp: 6 }));
});

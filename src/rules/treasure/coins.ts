// Prices, purses and change. Every sum is in copper pieces, so that it is whole.
import { sum } from "../dice.js";

export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Readonly<Record<Coin, number>>;

export const COPPER_IN: Purse = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 };

export const EMPTY_PURSE: Purse = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };

/** Prices are in gold, so gold is spent first. */
const SPENDING_ORDER: readonly Coin[] = ["gp", "pp", "ep", "sp", "cp"];
const CHANGE_COINS: readonly Coin[] = ["gp", "sp", "cp"];

export const worthOf = (purse: Purse): number => sum(COINS.map((coin) => purse[coin] * COPPER_IN[coin]));

/**
 * To the nearest copper piece. Whatever has a cost comes to at least one.
 * @param cost In gold pieces, each.
 */
export function priceOf(cost: number, quantity: number): number {
  const exact = cost * quantity * COPPER_IN.gp;
  return exact > 0 ? Math.max(1, Math.round(exact)) : 0;
}

/** The purse with a sum added in gold, silver and copper. With no purse, the sum alone. */
export function receive(copper: number, purse: Purse = EMPTY_PURSE): Purse {
  const after = { ...purse };
  let due = copper;
  for (const coin of CHANGE_COINS) {
    after[coin] += Math.floor(due / COPPER_IN[coin]);
    due %= COPPER_IN[coin];
  }
  return after;
}

/** The purse after a price is paid and any change is given. `undefined` if it holds too little. */
export function pay(price: number, purse: Purse): Purse | undefined {
  const after = { ...purse };
  let owed = price;
  for (const coin of SPENDING_ORDER) {
    const count = Math.min(after[coin], Math.floor(owed / COPPER_IN[coin]));
    after[coin] -= count;
    owed -= count * COPPER_IN[coin];
  }
  if (owed === 0) return after;
  // Every coin that is left is worth more than is owed.
  const broken = COINS.findLast((coin) => after[coin] > 0);
  if (!broken) return undefined;
  after[broken] -= 1;
  return receive(COPPER_IN[broken] - owed, after);
}

/** Gives a price back. A purse that is as the payment left it gets back the very coins that it had `before`. */
export function refund(price: number, purse: Purse, before: Purse): Purse {
  const paid = pay(price, before);
  const isUntouched = paid && COINS.every((coin) => paid[coin] === purse[coin]);
  return isUntouched ? { ...before } : receive(price, purse);
}

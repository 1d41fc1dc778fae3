// Adding, taking and dividing coins, each kind by itself.
import { COINS, EMPTY_PURSE, type Purse, pay, worthOf } from "./coins.js";
import { sum } from "../dice.js";
import { type Split, divide } from "../experience/shares.js";
import { recordOf } from "../lists.js";

export const sumOfPurses = (purses: readonly Purse[]): Purse =>
  recordOf(COINS, (coin) => sum(purses.map((purse) => purse[coin])));

/** The purse without these very coins, or else without their worth. One that holds too little is emptied. */
export function takeCoins(purse: Purse, coins: Purse): Purse {
  const holdsThem = COINS.every((coin) => purse[coin] >= coins[coin]);
  if (holdsThem) return recordOf(COINS, (coin) => purse[coin] - coins[coin]);
  return pay(worthOf(coins), purse) ?? EMPTY_PURSE;
}

/** By the same shares as experience. No coin is changed for smaller ones, so some may be left over. */
export function shareCoins(coins: Purse, shares: readonly number[], split: Split): { purses: Purse[]; rest: Purse } {
  const amounts = recordOf(COINS, (coin) => divide({ pool: coins[coin], shares, split }).amounts);
  return {
    purses: shares.map((_, index) => recordOf(COINS, (coin) => amounts[coin][index] ?? 0)),
    rest: recordOf(COINS, (coin) => coins[coin] - sum(amounts[coin])),
  };
}

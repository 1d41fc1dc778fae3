// How coins and small numbers are spelt, wherever an amount or treasure is typed.
import { COINS, type Coin } from "./coins.js";

const METALS: Readonly<Record<Coin, string>> = {
  pp: "platinum",
  gp: "gold",
  ep: "electrum",
  sp: "silver",
  cp: "copper",
};

/** As in `gp`, `gps` and `g.p.`. This and `COIN` are parts of patterns. */
export const SHORT_COIN = String.raw`[pgesc]\.?ps?\b\.?`;
export const COIN = String.raw`(?:${SHORT_COIN}|(?:${Object.values(METALS).join("|")})(?: pieces?| coins?)?\b)`;

const ONE_COIN = new RegExp(`^${COIN}$`);

/** The coin that a word in lower case spells. No two metals begin with the same letter. */
export function coinNamed(word: string): Coin | undefined {
  const spelt = word.replaceAll(".", "");
  return ONE_COIN.test(spelt) ? COINS.find((coin) => coin[0] === spelt[0]) : undefined;
}

export const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

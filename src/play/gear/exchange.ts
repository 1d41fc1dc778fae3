// A move, a purchase and the undoing of each are all one thing: something is taken, and then something is given.
import type { Problem } from "../../data/cards/gear.js";
import { idFrom } from "../../platform/id.js";
import { COINS } from "../../rules/treasure/coins.js";
import type { GearCard } from "./ends.js";

/** A write, or why it cannot be made. */
export type Step = Problem | (() => Promise<void>);

/** What is taken, as the world now stands. */
export interface Debit {
  readonly isMade: boolean;
  readonly make: Step;
  /** Puts it back, if nothing could be given for it. */
  reverse(): Promise<void>;
  /** Clears away an emptied stack, once nothing more is read from it. */
  tidy(): Promise<void>;
}

/** What is given, as the world now stands. */
interface Credit {
  readonly isMade: boolean;
  readonly make: Step;
}

export interface Exchange {
  readonly debit: Debit;
  readonly credit: Credit;
}

/** It covers the card's figures, so a card that is edited afterwards has no receipt. */
export function receiptOf({ id, system }: GearCard, isUndo: boolean): string {
  const { kind, from, to, item, quantity, price, purse } = system;
  const coins = kind === "coins" ? COINS.map((coin) => purse[coin]) : [];
  return idFrom(id, kind, from.uuid, to.uuid, item.source, quantity, price, ...coins, String(isUndo));
}

export const GONE: Exchange = {
  debit: { isMade: false, make: "gone", reverse: () => Promise.resolve(), tidy: () => Promise.resolve() },
  credit: { isMade: false, make: "gone" },
};

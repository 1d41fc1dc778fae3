// Coins that pass from one purse to another.
import type { Problem } from "../../data/cards/gear.js";
import { isClaim } from "../../data/cards/models.js";
import { COINS, type Purse } from "../../rules/treasure/coins.js";
import { type GearCard, type PurseHolder, bearerAt, hasPurse, mayTakeFrom } from "./ends.js";
import { type Exchange, GONE, receiptOf } from "./exchange.js";
import { hasReceipt, setPurse } from "./stacks.js";

const adjusted = ({ system }: PurseHolder, coins: Purse, sign: 1 | -1): Purse =>
  Object.fromEntries(COINS.map((coin) => [coin, system.coins[coin] + sign * coins[coin]])) as Purse;

export const holds = ({ system }: PurseHolder, coins: Purse): boolean =>
  COINS.every((coin) => system.coins[coin] >= coins[coin]);

function passCoins(from: PurseHolder, to: PurseHolder, coins: Purse, receipt: string, problem?: Problem): Exchange {
  const take = (): Promise<void> => setPurse(from, adjusted(from, coins, -1), receipt);
  return {
    debit: {
      isMade: hasReceipt(from, receipt),
      make: problem ?? (holds(from, coins) ? take : "tooPoor"),
      reverse: () => setPurse(from, adjusted(from, coins, 1), ""),
      tidy: () => Promise.resolve(),
    },
    credit: { isMade: hasReceipt(to, receipt), make: () => setPurse(to, adjusted(to, coins, 1), receipt) },
  };
}

/** A player takes coins back from another's character only while this card was the last to change that purse. */
function mayUndo(card: GearCard, giver: Actor, holder: Actor): boolean {
  const { author } = card;
  if (!isClaim(card)) return true;
  if (!author || !mayTakeFrom(author, giver)) return false;
  return mayTakeFrom(author, holder) || hasReceipt(holder, receiptOf(card, false));
}

export function coinMove(card: GearCard, isUndo: boolean): Exchange {
  const { from, to, purse } = card.system;
  const giver = bearerAt(from.uuid);
  const receiver = bearerAt(to.uuid);
  const receipt = receiptOf(card, isUndo);
  if (!hasPurse(giver) || !hasPurse(receiver) || giver === receiver) return halfGone(card, isUndo);
  if (isUndo)
    return passCoins(receiver, giver, purse, receipt, mayUndo(card, giver, receiver) ? undefined : "notAllowed");
  const isAllowed = card.author && mayTakeFrom(card.author, giver);
  return passCoins(giver, receiver, purse, receipt, isAllowed ? undefined : "notAllowed");
}

/** One end has been deleted. What was taken from the other goes back, and what reached it stays. */
function halfGone(card: GearCard, isUndo: boolean): Exchange {
  const { from, to, purse } = card.system;
  const payer = bearerAt((isUndo ? to : from).uuid);
  const payee = bearerAt((isUndo ? from : to).uuid);
  const receipt = receiptOf(card, isUndo);
  const debit = hasPurse(payer) ? passCoins(payer, payer, purse, receipt, "gone").debit : GONE.debit;
  return { debit, credit: { isMade: hasReceipt(payee, receipt), make: "gone" } };
}

// What each kind of card takes and gives.
import { isCharacter } from "../../data/actors/creature.js";
import type { Problem } from "../../data/cards/gear.js";
import { isClaim } from "../../data/cards/models.js";
import { type Carried, isCarried } from "../../data/items/carried.js";
import { isStack } from "../../data/items/uses.js";
import { pay, priceOf, refund } from "../../rules/treasure/coins.js";
import { coinMove } from "./coin-moves.js";
import { type GearCard, bearerAt, isBearer, mayTakeFrom } from "./ends.js";
import { type Debit, type Exchange, GONE, type Step, receiptOf } from "./exchange.js";
import { changeQuantity, deliver, hasReceipt, removeIfEmpty, setPurse, stackAt, stackWith } from "./stacks.js";

function stackDebit(stack: Carried | undefined, quantity: number, receipt: string, problem?: Problem): Debit {
  const isEnough = stack && stack.system.quantity >= quantity;
  return {
    isMade: hasReceipt(stack, receipt),
    make: isEnough ? (problem ?? (() => changeQuantity(stack, -quantity, receipt))) : "tooFew",
    reverse: async () => stack && changeQuantity(stack, quantity, ""),
    tidy: async () => (stack && hasReceipt(stack, receipt) ? removeIfEmpty(stack) : undefined),
  };
}

function move(card: GearCard, receipt: string): Exchange {
  const { from, to, item, quantity } = card.system;
  const giver = bearerAt(from.uuid);
  const receiver = bearerAt(to.uuid);
  const stack = stackAt(giver, item.source);
  const isAllowed = card.author && isBearer(giver) && giver !== receiver && mayTakeFrom(card.author, giver);
  const debit = stackDebit(stack, quantity, receipt, isAllowed ? undefined : "notAllowed");
  const make: Step = isBearer(receiver) && stack ? () => deliver(receiver, { item: stack, quantity, receipt }) : "gone";
  return {
    debit: giver ? debit : { ...debit, make: "gone" },
    credit: { isMade: Boolean(stackWith(receiver, receipt)), make },
  };
}

/** A player takes a gift back from another's character only while this card was the last to change the stack. */
function mayTakeBack(card: GearCard, holder: Actor, stack: Carried): boolean {
  if (!isClaim(card) || hasReceipt(stack, receiptOf(card, false))) return true;
  return Boolean(card.author && mayTakeFrom(card.author, holder));
}

function moveBack(card: GearCard, receipt: string): Exchange {
  const { from, to, item, quantity, held } = card.system;
  const giver = bearerAt(from.uuid);
  const holder = bearerAt(to.uuid);
  const stack = stackAt(holder, item.arrived);
  const isOwnCard = !isClaim(card) || (card.author && giver && mayTakeFrom(card.author, giver));
  const isAllowed = isOwnCard && giver !== holder && holder && stack && mayTakeBack(card, holder, stack);
  const former = { ...held, id: item.source };
  const make: Step = giver && stack ? () => deliver(giver, { item: stack, quantity, receipt, former }) : "gone";
  const debit = stackDebit(stack, quantity, receipt, isAllowed ? undefined : "notAllowed");
  return {
    debit: giver && holder ? debit : { ...debit, make: "gone" },
    credit: { isMade: Boolean(stackWith(giver, receipt)), make },
  };
}

function purchase(card: GearCard, receipt: string, ware: unknown): Exchange {
  const { to, quantity, price, purse } = card.system;
  const buyer = bearerAt(to.uuid);
  if (!isCharacter(buyer)) return GONE;
  const { coins } = buyer.system;
  const after = pay(price, coins);
  const payment = (): Step => {
    if (!card.author || !mayTakeFrom(card.author, buyer)) return "notAllowed";
    if (!isCarried(ware)) return "gone";
    if (priceOf(ware.system.cost, quantity) !== price) return "price";
    return after ? () => setPurse(buyer, after, receipt) : "tooPoor";
  };
  return {
    debit: {
      isMade: hasReceipt(buyer, receipt),
      make: payment(),
      reverse: () => setPurse(buyer, refund(price, coins, purse), ""),
      tidy: () => Promise.resolve(),
    },
    credit: {
      isMade: Boolean(stackWith(buyer, receipt)),
      make: isCarried(ware) ? () => deliver(buyer, { item: ware, quantity, receipt }) : "gone",
    },
  };
}

function purchaseBack(card: GearCard, receipt: string): Exchange {
  const { to, item, quantity, price, purse } = card.system;
  const buyer = bearerAt(to.uuid);
  if (!isCharacter(buyer)) return GONE;
  const stack = stackAt(buyer, item.arrived);
  const isAllowed = card.author && mayTakeFrom(card.author, buyer);
  const isUsed = stack && isStack(stack) && stack.system.uses.spent > 0;
  const problem = isUsed ? "used" : undefined;
  return {
    debit: stackDebit(stack, quantity, receipt, isAllowed ? problem : "notAllowed"),
    credit: {
      isMade: hasReceipt(buyer, receipt),
      make: () => setPurse(buyer, refund(price, buyer.system.coins, purse), receipt),
    },
  };
}

/**
 * What an open card asks for. Ask again after each write.
 * @param ware The compendium's item, for a purchase. Without it, only `isMade` can be trusted.
 */
export function exchangeOf(card: GearCard, ware?: unknown): Exchange {
  const isUndo = card.system.state === "undoing";
  const receipt = receiptOf(card, isUndo);
  if (card.system.kind === "coins") return coinMove(card, isUndo);
  if (card.system.kind === "move") return isUndo ? moveBack(card, receipt) : move(card, receipt);
  return isUndo ? purchaseBack(card, receipt) : purchase(card, receipt, ware);
}

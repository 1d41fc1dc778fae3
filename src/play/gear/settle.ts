// Makes the world agree with the gear cards. Doing that twice changes nothing, and what is cut off is taken up again.
import { bearersInTransfer } from "../../data/awards/journal.js";
import type { Problem } from "../../data/cards/gear.js";
import { timeOf } from "../../data/cards/lookup.js";
import { cardAt, isCard } from "../../data/cards/models.js";
import { attempt } from "../../platform/text.js";
import { confirmUpdate, enqueue, exists } from "../../platform/writes.js";
import { RulesError } from "../../rules/error.js";
import { isNewerWorld } from "../permissions.js";
import { type GearCard, agentOf, bearerAt, endsOf } from "./ends.js";
import { type Step, receiptOf } from "./exchange.js";
import { exchangeOf } from "./exchanges.js";
import { subjectOf } from "./requests.js";
import { stackWith } from "./stacks.js";

const openIds = new Set<string>();

/** Call it for every card when the world opens, and whenever one is created or updated. */
export function fileGearCard(card: ChatMessage): void {
  if (isCard(card, "gear") && card.system.isOpen) openIds.add(card.id);
  else openIds.delete(card.id ?? "");
}

export function isBegun(card: GearCard): boolean {
  const { debit, credit } = exchangeOf(card);
  return debit.isMade || credit.isMade;
}

/** Those that have begun, and then the oldest first. */
export function openGearCards(): GearCard[] {
  const cards = [...openIds].flatMap((id) => cardAt(id, "gear") ?? []);
  return cards.sort((a, b) => Number(isBegun(b)) - Number(isBegun(a)) || timeOf(a) - timeOf(b));
}

/** Asked before every write, since a GM may join or leave in the middle of a card. */
const isMine = (card: GearCard): boolean =>
  exists(card) && card.system.isOpen && agentOf(card)?.id === game.user.id && !isNewerWorld();

const updateCard = (card: GearCard, system: object): Promise<void> => confirmUpdate(subjectOf(card), card, { system });

function markDone(card: GearCard): Promise<void> {
  if (card.system.state === "undoing") return updateCard(card, { state: "undone", problem: "" });
  const arrived = stackWith(bearerAt(card.system.to.uuid), receiptOf(card, false))?.id ?? "";
  return updateCard(card, { state: "done", problem: "", item: { arrived } });
}

const markRefused = (card: GearCard, problem: Problem): Promise<void> =>
  updateCard(card, { state: card.system.state === "undoing" ? "done" : "refused", problem });

/** Gives the problem, if the step was not taken. */
async function take(step: Step): Promise<Problem | undefined> {
  if (typeof step === "string") return step;
  try {
    await step();
    return undefined;
  } catch (error) {
    if (error instanceof RulesError) return "notSaved";
    throw error;
  }
}

/** A card ends wholly done or wholly refused. If even that cannot be written, this throws, and the card stays open. */
async function settleCard(card: GearCard): Promise<void> {
  const { kind, state, item } = card.system;
  const ware = kind === "purchase" && state === "waiting" ? await fromUuid(item.source) : undefined;
  const now = (): ReturnType<typeof exchangeOf> => exchangeOf(card, ware);
  const goesOn = (): boolean => isMine(card) && card.system.state === state;

  let problem: Problem | undefined;
  if (goesOn() && !isBegun(card)) problem = await take(now().debit.make);
  if (goesOn() && !problem && !now().credit.isMade) {
    problem = now().debit.isMade ? await take(now().credit.make) : "gone";
  }
  if (!goesOn()) return;

  const { debit, credit } = now();
  if (credit.isMade) await debit.tidy();
  else if (debit.isMade) await debit.reverse();
  if (goesOn()) await (credit.isMade ? markDone(card) : markRefused(card, problem ?? "gone"));
}

/** A card that is under way, here or on another client, holds up the later ones that share an end with it. */
async function settleInTurn(): Promise<void> {
  const busy = new Set(bearersInTransfer());
  for (const card of openGearCards()) {
    const ends = endsOf(card);
    if (isMine(card) && !ends.some((uuid) => busy.has(uuid))) await attempt(() => settleCard(card));
    const isUnderWay = card.system.isOpen && (agentOf(card) !== undefined || isBegun(card));
    if (isUnderWay) for (const uuid of ends) busy.add(uuid);
  }
}

/** Carries out the open cards that fall to this client. */
export async function settleGear(): Promise<void> {
  if (openGearCards().some(isMine)) await enqueue(settleInTurn);
}

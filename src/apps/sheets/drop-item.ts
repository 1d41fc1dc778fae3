// Gear that is dropped on a sheet, and gear and coins that are given from one.
import { type Character, isCharacter, isHidden, isMonster, nameOf } from "../../data/actors/creature.js";
import { mainParty, membersOf, parties } from "../../data/actors/party.js";
import { type Carried, isCarried, isNatural } from "../../data/items/carried.js";
import { isUnidentified, shownName } from "../../data/items/identity.js";
import { type Button, ask } from "../../platform/ask.js";
import { attempt, formatNumber, refusal, t } from "../../platform/text.js";
import { runExclusive } from "../../platform/writes.js";
import { type PurseHolder, isBearer } from "../../play/gear/ends.js";
import {
  buyItem,
  moveCoins,
  moveItem,
  requireGear,
  requireMovable,
  requireSpendable,
  sumText,
  takeItem,
} from "../../play/gear/requests.js";
import { requireOwner } from "../../play/permissions.js";
import { COINS, type Purse, worthOf } from "../../rules/treasure/coins.js";
import { droppedBy } from "../ui/window.js";

const MOST_BOUGHT = 10_000;

const giveButton = (): Button => ({ label: t("Gear.give"), icon: "fa-solid fa-share" });

async function offerToMove(giver: Actor, item: Carried, receiver: Actor): Promise<void> {
  requireMovable(giver, item, 1);
  const { quantity } = item.system;
  const title = t("Gear.giveTo", { name: shownName(item), to: nameOf(receiver) });
  const form = { asksQuantity: true, quantity, most: quantity };
  const answer = quantity > 1 ? await ask("gear", title, form, { ok: giveButton() }) : { quantity };
  if (answer) await moveItem(giver, item, receiver, Number(answer.quantity));
}

async function offerToBuy(buyer: Character, ware: Carried): Promise<void> {
  requireOwner(buyer);
  const purse = sumText(worthOf(buyer.system.coins));
  const note = t("Gear.offer", { cost: formatNumber(ware.system.cost), name: buyer.name, purse });
  const form = { note, asksQuantity: true, quantity: Math.max(1, ware.system.quantity), most: MOST_BOUGHT };
  const answer = await ask("gear", ware.name, form, {
    ok: { label: t("Gear.buy"), icon: "fa-solid fa-coins" },
    other: { label: t("Gear.take"), icon: "fa-solid fa-hand" },
  });
  if (answer?.isOther) await takeItem(buyer, ware, Number(answer.quantity));
  else if (answer) await buyItem(buyer, ware, Number(answer.quantity));
}

function responseTo(actor: Actor, item: Carried): (() => Promise<void>) | undefined {
  const giver = item.actor;
  if (giver === actor || actor.pack) return undefined;
  // Another monster may be given a copy of a natural attack.
  if (giver && isNatural(item)) return isMonster(actor) ? undefined : async () => requireGear(giver, item);
  if (isBearer(giver) && isBearer(actor)) return () => offerToMove(giver, item, actor);
  if (isMonster(actor)) return undefined;
  // A price would tell what an unidentified thing is, so only what is known is sold.
  const isForSale = item.pack && !giver && item.system.cost > 0 && !isUnidentified(item);
  if (isCharacter(actor) && isForSale) return () => offerToBuy(actor, item);
  return () => takeItem(actor, item, item.system.quantity);
}

/**
 * Moves, sells or copies a weapon, armour or gear that is dropped on an actor's sheet.
 * Gives `false` for any other drop, which is left to Foundry to sort or copy.
 */
export async function dropItem(actor: Actor, item: Item): Promise<boolean> {
  const respond = isCarried(item) && responseTo(actor, item);
  if (respond) await attempt(() => runExclusive(`drop ${item.uuid} ${actor.uuid}`, respond));
  return Boolean(respond);
}

/** Foundry ignores a drop on a sheet that the user cannot edit, but a gift may be dropped there. */
export function acceptGifts(
  sheet: { readonly actor: Actor; readonly isEditable: boolean },
  element: HTMLElement,
): void {
  const receive = async (event: DragEvent): Promise<void> => {
    const item = await droppedBy(event);
    if (isCarried(item) && isBearer(item.actor)) await dropItem(sheet.actor, item);
  };
  element.addEventListener("dragover", (event) => {
    if (!sheet.isEditable) event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    if (!sheet.isEditable) void receive(event);
  });
}

/** The parties, the main one's members and the players' characters, but none that is hidden from this user. */
function receiversFor(giver: Actor): Actor[] {
  const party = mainParty();
  const characters = game.actors.contents.filter((actor: Actor) => isCharacter(actor) && actor.hasPlayerOwner);
  const known = new Set<Actor>([...(party ? membersOf(party) : []), ...characters, ...parties()]);
  const isSeen = (actor: Actor): boolean => actor.isOwner || !isHidden(actor);
  return [...known].filter((actor) => actor !== giver && isBearer(actor) && isSeen(actor));
}

/** Asks who is to have it, for a user who has no mouse or cannot open the other's sheet. */
export async function giveItem(giver: Actor, item: Carried): Promise<void> {
  requireMovable(giver, item, 1);
  const actors = receiversFor(giver);
  if (actors.length === 0) throw refusal("nobodyToGive", { item: shownName(item) });
  const { quantity } = item.system;
  const receivers = actors.map((actor) => ({ uuid: actor.uuid, name: nameOf(actor) }));
  const form = { receivers, asksQuantity: quantity > 1, quantity, most: quantity };
  const answer = await ask("gear", t("Gear.giveItem", { name: shownName(item) }), form, { ok: giveButton() });
  const receiver = actors.find(({ uuid }) => uuid === answer?.receiver);
  if (receiver) await moveItem(giver, item, receiver, Number(answer?.quantity ?? 1));
}

/** Asks who is to have how many of each coin that the giver holds. */
export async function giveCoins(giver: PurseHolder): Promise<void> {
  requireSpendable(giver);
  const actors = receiversFor(giver);
  if (actors.length === 0) throw refusal("nobodyToGive", { item: t("Gear.coins") });
  const receivers = actors.map((actor) => ({ uuid: actor.uuid, name: nameOf(actor) }));
  const held = giver.system.coins;
  const coins = COINS.filter((coin) => held[coin] > 0).map((coin) => ({
    name: coin,
    label: t(`Gear.of.${coin}`, { amount: formatNumber(held[coin]) }),
    most: held[coin],
  }));
  const answer = await ask("gear", t("Gear.giveCoins"), { receivers, coins }, { ok: giveButton() });
  const receiver = actors.find(({ uuid }) => uuid === answer?.receiver);
  const purse = Object.fromEntries(COINS.map((coin) => [coin, Number(answer?.[coin] ?? 0)])) as Purse;
  if (receiver) await moveCoins(giver, purse, receiver);
}

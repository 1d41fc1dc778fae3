// What a user asks for: to move gear or coins, to buy gear or just take it, and to undo a move or a purchase.
import { type Character, isHidden, nameOf } from "../../data/actors/creature.js";
import { isParty } from "../../data/actors/party.js";
import { type Carried, isNatural } from "../../data/items/carried.js";
import { publicImage, publicName } from "../../data/items/identity.js";
import { formatNumber, notify, refusal, t } from "../../platform/text.js";
import { confirmWrite, enqueue } from "../../platform/writes.js";
import { COINS, type Purse, priceOf, receive, worthOf } from "../../rules/treasure/coins.js";
import { requireOwner, requireWritable } from "../permissions.js";
import { postCard } from "../rolls/cards.js";
import { holds } from "./coin-moves.js";
import { type GearCard, type PurseHolder, agentOf, mayTakeFrom } from "./ends.js";
import { addCopy } from "./stacks.js";

type Request = Partial<GearCard["system"]["_source"]>;

/** As in `2 gp 5 sp`. */
export function purseText(purse: Purse): string {
  const coins = worthOf(purse) > 0 ? COINS.filter((coin) => purse[coin] > 0) : (["gp"] as const);
  return coins.map((coin) => t(`Gear.coin.${coin}`, { amount: formatNumber(purse[coin]) })).join(" ");
}

export const sumText = (copper: number): string => purseText(receive(copper));

const endOf = (actor: Actor): { uuid: string; name: string } => ({ uuid: actor.uuid, name: nameOf(actor) });

const itemOf = (item: Carried, source: string): Request["item"] => ({
  source,
  arrived: "",
  name: publicName(item),
  img: publicImage(item),
});

/** What the card is about. */
export const subjectOf = ({ system }: GearCard): string =>
  system.kind === "coins" ? purseText(system.purse) : system.item.name;

function tellIfWaiting(card: GearCard | undefined): void {
  if (card?.system.isOpen && !agentOf(card)) notify("info", t("Gear.noGM", { name: subjectOf(card) }));
}

/** Players are not shown what passes to or from a hidden creature, nor what passes among the GM's own. */
async function post(request: Request, ends: readonly Actor[]): Promise<GearCard | undefined> {
  const isPublic = !ends.some(isHidden) && ends.some((actor) => actor.hasPlayerOwner || isParty(actor));
  const card = await postCard("gear", t("Gear.title"), request, { visibility: isPublic ? "public" : "secret" });
  tellIfWaiting(card);
  return card;
}

export function requireGear(giver: Actor, item: Carried): void {
  if (isNatural(item)) throw refusal("naturalAttack", { name: nameOf(giver), item: item.name });
}

export function requireMovable(giver: Actor, item: Carried, quantity: number): void {
  requireWritable();
  if (!mayTakeFrom(game.user, giver)) throw refusal("notOwner", { name: nameOf(giver) });
  requireGear(giver, item);
  const left = item.system.quantity;
  if (left < quantity) throw refusal("tooFewToMove", { name: nameOf(giver), item: publicName(item), left });
}

export function moveItem(giver: Actor, item: Carried, receiver: Actor, quantity: number): Promise<unknown> {
  requireMovable(giver, item, quantity);
  const { worn = false, routine = 1 } = item.system as { worn?: boolean; routine?: number };
  const held = { sort: item.sort, worn, routine, grantedBy: [...item.system.grantedBy] };
  const ends = { from: endOf(giver), to: endOf(receiver) };
  return post({ kind: "move", ...ends, item: itemOf(item, item.id ?? ""), quantity, held }, [giver, receiver]);
}

export function requireSpendable(giver: PurseHolder): void {
  requireWritable();
  if (!mayTakeFrom(game.user, giver)) throw refusal("notOwner", { name: nameOf(giver) });
  if (worthOf(giver.system.coins) === 0) throw refusal("emptyPurse", { name: nameOf(giver) });
}

export function moveCoins(giver: PurseHolder, purse: Purse, receiver: Actor): Promise<unknown> {
  requireSpendable(giver);
  if (worthOf(purse) === 0) throw refusal("noCoinsGiven");
  if (!holds(giver, purse)) throw refusal("tooFewCoins", { name: nameOf(giver), purse: purseText(giver.system.coins) });
  return post({ kind: "coins", from: endOf(giver), to: endOf(receiver), purse }, [giver, receiver]);
}

export function buyItem(buyer: Character, ware: Carried, quantity: number): Promise<unknown> {
  requireOwner(buyer);
  const purse = { ...buyer.system.coins };
  const price = priceOf(ware.system.cost, quantity);
  if (worthOf(purse) < price) {
    const sums = { price: sumText(price), purse: sumText(worthOf(purse)) };
    throw refusal("cannotAfford", { name: buyer.name, item: ware.name, ...sums });
  }
  return post({ kind: "purchase", to: endOf(buyer), item: itemOf(ware, ware.uuid), quantity, price, purse }, [buyer]);
}

/** A copy, which costs nobody anything and so needs no card. */
export function takeItem(actor: Actor, item: Carried, quantity: number): Promise<void> {
  requireOwner(actor);
  return enqueue(() => addCopy(actor, item, quantity));
}

export const mayUndo = ({ system, author }: GearCard): boolean =>
  system.state === "done" && (game.user.isGM || author?.id === game.user.id);

export async function undoGear(card: GearCard): Promise<void> {
  if (!mayUndo(card)) return;
  // The card may be back at `done`, with its problem, before the update returns.
  const before = card._stats.modifiedTime;
  await confirmWrite(
    subjectOf(card),
    () => card._stats.modifiedTime !== before,
    () => card.update({ system: { state: "undoing", problem: "" } }),
  );
  tellIfWaiting(card);
}

// Who gives and who gets what, when an award's treasure is handed out or taken back.
import type { Bundle, Lot, Parcel, StoredLoot, Transfer } from "../../data/awards/loot.js";
import { type Carried, isStackable, stacksLike } from "../../data/items/carried.js";
import { isUnidentified } from "../../data/items/identity.js";
import { itemsOf } from "../../data/items/models.js";
import { isStack } from "../../data/items/uses.js";
import { idFrom } from "../../platform/id.js";
import { setting } from "../../platform/settings.js";
import { EMPTY_PURSE, type Purse, worthOf } from "../../rules/treasure/coins.js";
import type { Award } from "../../rules/experience/award.js";
import { shareCoins, sumOfPurses } from "../../rules/treasure/purses.js";
import { bearerAt, hasPurse } from "../gear/ends.js";
import { stackAt } from "../gear/stacks.js";
import { type Wares, isEmpty, sampleOf, wareAt, wareKeyOf } from "./bundles.js";
import { type Haul, type Line, NOBODY, PARTY, SHARES, type Source } from "./haul.js";
import type { LootItem } from "./loot.js";

type Parcels = Pick<Transfer, "from" | "to">;

/** By recipient. The share of a deleted character goes to the keeper with the rest. */
export function coinsFor({ participants }: Award, { coins, coinRecipient, keeper }: Haul): Map<string, Purse> {
  if (coinRecipient !== SHARES) return new Map([[coinRecipient, coins]]);
  const shares = participants.map(({ ticked, share }) => (ticked ? share : 0));
  const { purses, rest } = shareCoins(coins, shares, setting("split"));
  const given = new Map([[keeper, rest]]);
  for (const [index, { key, missing }] of participants.entries()) {
    const recipient = missing ? keeper : key;
    given.set(recipient, sumOfPurses([given.get(recipient) ?? EMPTY_PURSE, purses[index] ?? EMPTY_PURSE]));
  }
  return given;
}

/** What is handed over is not put on. Things with charges, and unidentified ones, keep their own stacks. */
function lotsFor(actor: Actor | undefined, { key, item, lots, quantity }: Line, id: string): Lot[] {
  const sample = sampleOf(item);
  const like = actor && stacksLike(actor, sample)[0];
  const quantities = isStackable(sample) && !isUnidentified(item) ? [quantity] : lots.map((lot) => lot.quantity);
  return quantities.map((count, index) => {
    return { ware: key, quantity: count, stack: like?.id ?? idFrom(id, key, index), worn: false, routine: 1 };
  });
}

/** The part of a source that anyone takes. */
export function takenFrom(source: Source, { coinRecipient, lines }: Haul): Bundle {
  const isTaken = ({ ware }: Lot): boolean => lines.some(({ key, recipient }) => key === ware && recipient !== NOBODY);
  return {
    coins: { ...(coinRecipient === NOBODY ? EMPTY_PURSE : source.coins) },
    lots: source.lots.filter(isTaken).map((lot) => ({ ...lot })),
  };
}

/** @param id Of the transfer. New stacks take their ids from it. */
export function handingOut(award: Award, haul: Haul, id: string): Parcels {
  const { party, takers, lines, sources } = haul;
  const coins = coinsFor(award, haul);
  const recipients = [...takers, ...(party ? [{ key: PARTY, uuid: party.uuid, name: party.name }] : [])];
  const to = recipients.map(({ key, uuid, name }): Parcel => {
    const own = lines.filter(({ recipient }) => recipient === key);
    const lots = own.flatMap((line) => lotsFor(bearerAt(uuid), line, id));
    return { uuid, name, coins: { ...(coins.get(key) ?? EMPTY_PURSE) }, lots };
  });
  const from = sources.flatMap((source): Parcel[] =>
    source.foe ? [{ uuid: source.uuid ?? "", name: source.foe.name, ...takenFrom(source, haul) }] : [],
  );
  return { from: from.filter((parcel) => !isEmpty(parcel)), to: to.filter((parcel) => !isEmpty(parcel)) };
}

/** What one recipient no longer has. */
export interface Shortfall {
  readonly name: string;
  readonly copper: number;
  readonly items: { readonly name: string; readonly quantity: number }[];
}

const spentOf = (item: Carried): number => (isStack(item) ? item.system.uses.spent : 0);

/** The stack that a lot went to, and any like it. One that has been used since will not do. */
function stacksFor(actor: Actor, lot: Lot, wares: Wares): Carried[] {
  const sample = sampleOf(wareAt(wares, lot.ware));
  const same = itemsOf(actor, sample.type).filter(
    (own) => wareKeyOf(own.toObject() as unknown as LootItem) === lot.ware,
  );
  const stacks = new Set([stackAt(actor, lot.stack) ?? [], stacksLike(actor, sample), same].flat());
  return [...stacks].filter((stack) => spentOf(stack) <= spentOf(sample));
}

function reclaim({ uuid, name, coins, lots }: Parcel, wares: Wares): { parcel: Parcel; shortfall: Shortfall } {
  const actor = bearerAt(uuid);
  const found: Lot[] = [];
  const items: Shortfall["items"] = [];
  const taken = new Map<Carried, number>();
  for (const lot of lots) {
    let due = lot.quantity;
    for (const stack of actor ? stacksFor(actor, lot, wares) : []) {
      const before = taken.get(stack) ?? 0;
      const quantity = Math.min(due, stack.system.quantity - before);
      if (quantity > 0) found.push({ ...lot, quantity, stack: stack.id ?? "" });
      taken.set(stack, before + quantity);
      due -= quantity;
    }
    if (due > 0) items.push({ name: wareAt(wares, lot.ware).name, quantity: due });
  }
  const copper = Math.max(0, worthOf(coins) - (hasPurse(actor) ? worthOf(actor.system.coins) : 0));
  return { parcel: { uuid, name, coins: { ...coins }, lots: found }, shortfall: { name, copper, items } };
}

/** What has been spent of treasure that was handed out. It can be taken back only if nothing has. */
export function shortfallsOf({ transfer, wares }: StoredLoot): Shortfall[] {
  const shortfalls = transfer.to.map((parcel) => reclaim(parcel, wares).shortfall);
  return shortfalls.filter(({ copper, items }) => copper > 0 || items.length > 0);
}

/** A token remembers the ids that it has deleted, so what goes back to one is given a new id. */
export function takingBack({ transfer, wares }: StoredLoot, id: string): Parcels {
  const restored = ({ uuid, name, coins, lots }: Parcel): Parcel => {
    const stackOf = ({ stack }: Lot): string => (bearerAt(uuid)?.isToken ? idFrom(id, stack) : stack);
    return { uuid, name, coins: { ...coins }, lots: lots.map((lot) => ({ ...lot, stack: stackOf(lot) })) };
  };
  return { from: transfer.to.map((parcel) => reclaim(parcel, wares).parcel), to: transfer.from.map(restored) };
}

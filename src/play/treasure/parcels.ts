// The writes that take a parcel from an actor, or give it one. Each leaves a receipt on what it changes.
import { isCreature } from "../../data/actors/creature.js";
import { isParty } from "../../data/actors/party.js";
import type { Lot, Parcel } from "../../data/awards/loot.js";
import type { Carried } from "../../data/items/carried.js";
import { sortAtEnd } from "../../data/items/models.js";
import { ID } from "../../platform/id.js";
import { allWritten, confirmUpdate, confirmWrite, exists } from "../../platform/writes.js";
import { worthOf } from "../../rules/treasure/coins.js";
import { sum } from "../../rules/dice.js";
import { groupBy } from "../../rules/lists.js";
import { sumOfPurses, takeCoins } from "../../rules/treasure/purses.js";
import { bearerAt } from "../gear/ends.js";
import { stackAt } from "../gear/stacks.js";
import { type Wares, wareAt } from "./bundles.js";

/** Only the latest of each side is kept. That is enough, since a transfer is finished before the next begins. */
export interface Receipt {
  readonly side: "gave" | "got";
  readonly id: string;
}

const flagsFor = ({ side, id }: Receipt): object => ({ [ID]: { [side]: id } });

const bears = (document: Actor | Item | undefined, { side, id }: Receipt): boolean =>
  document !== undefined && foundry.utils.getProperty(document, `flags.${ID}.${side}`) === id;

async function writePurse(actor: Actor, { name, coins }: Parcel, receipt: Receipt): Promise<void> {
  if (worthOf(coins) === 0 || bears(actor, receipt) || !(isCreature(actor) || isParty(actor))) return;
  const before = actor.system.coins;
  const after = receipt.side === "got" ? sumOfPurses([before, coins]) : takeCoins(before, coins);
  await confirmUpdate(name, actor, { system: { coins: after }, flags: flagsFor(receipt) });
}

function newStack(lot: Lot, wares: Wares, sort: number, receipt: Receipt): Item.CreateData {
  const { stack, quantity, worn, routine } = lot;
  const ware = wareAt(wares, lot.ware);
  const system = { quantity, grantedBy: [], ...(ware.type === "weapon" ? { routine } : { worn }) };
  return foundry.utils.mergeObject(ware, { _id: stack, sort, system, flags: flagsFor(receipt) }) as Item.CreateData;
}

interface StackWrites {
  readonly made: Item.CreateData[];
  readonly changed: Item.UpdateData[];
  readonly emptied: string[];
}

/** What is still to be written, as the actor now stands. */
function stackWrites(actor: Actor, { lots }: Parcel, wares: Wares, receipt: Receipt): StackWrites {
  const writes: StackWrites = { made: [], changed: [], emptied: [] };
  const isGiven = receipt.side === "got";
  for (const [id, same] of groupBy(lots, ({ stack }) => stack)) {
    const count = sum(same.map((lot) => lot.quantity));
    const stack: Carried | undefined = stackAt(actor, id);
    if (!stack) {
      const sort = sortAtEnd(actor, writes.made.length);
      if (isGiven) writes.made.push(newStack({ ...same[0], quantity: count }, wares, sort, receipt));
    } else if (!bears(stack, receipt)) {
      const quantity = stack.system.quantity + (isGiven ? count : -count);
      if (quantity > 0) writes.changed.push({ _id: id, system: { quantity }, flags: flagsFor(receipt) });
      else writes.emptied.push(id);
    }
  }
  return writes;
}

/** All of its writes go out together. There is nothing to do for an actor that has been deleted. */
export async function writeParcel(parcel: Parcel, wares: Wares, receipt: Receipt): Promise<void> {
  const actor = bearerAt(parcel.uuid);
  if (!actor) return;
  const left = (): StackWrites => stackWrites(actor, parcel, wares, receipt);
  const batch = (kind: keyof StackWrites, write: () => Promise<unknown>): Promise<void> =>
    confirmWrite(parcel.name, () => !exists(actor) || left()[kind].length === 0, write);
  await allWritten([
    writePurse(actor, parcel, receipt),
    batch("made", () => Item.createDocuments(left().made, { parent: actor, keepId: true })),
    batch("changed", () => actor.updateEmbeddedDocuments("Item", left().changed)),
    batch("emptied", () => actor.deleteEmbeddedDocuments("Item", left().emptied)),
  ]);
}

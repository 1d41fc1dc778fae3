// The single writes that gear is moved with. Each leaves a receipt on what it changes, so none is made twice.
import { isMonster } from "../../data/actors/creature.js";
import { type Carried, freeRoutine, isCarried, stacksLike } from "../../data/items/carried.js";
import { isUnidentified, publicName } from "../../data/items/identity.js";
import { sortAtEnd } from "../../data/items/models.js";
import { ID, idFrom } from "../../platform/id.js";
import { confirmUpdate, confirmWrite, exists } from "../../platform/writes.js";
import type { Purse } from "../../rules/treasure/coins.js";
import type { GearCard, PurseHolder } from "./ends.js";

const flagsFor = (receipt: string): object => ({ [ID]: { receipt } });

/** Only the latest is kept. That is enough, since a card that has begun is finished before the next. */
export const hasReceipt = (document: Actor | Item | undefined, receipt: string): boolean =>
  document !== undefined && foundry.utils.getProperty(document, `flags.${ID}.receipt`) === receipt;

export function stackAt(actor: Actor | undefined, id: string): Carried | undefined {
  const item: unknown = actor?.items.get(id);
  return isCarried(item) ? item : undefined;
}

export function stackWith(actor: Actor | undefined, receipt: string): Carried | undefined {
  const item: unknown = actor?.items.contents.find((own: Item) => hasReceipt(own, receipt));
  return isCarried(item) ? item : undefined;
}

export const changeQuantity = (stack: Carried, change: number, receipt: string): Promise<void> =>
  confirmUpdate(publicName(stack), stack, {
    system: { quantity: stack.system.quantity + change },
    flags: flagsFor(receipt),
  });

export const setPurse = (actor: PurseHolder, coins: Purse, receipt: string): Promise<void> =>
  confirmUpdate(actor.name, actor, { system: { coins }, flags: flagsFor(receipt) });

export const removeIfEmpty = (stack: Carried): Promise<void> =>
  confirmWrite(
    publicName(stack),
    () => !exists(stack) || stack.system.quantity > 0,
    () => stack.delete(),
  );

export interface Delivery {
  readonly item: Carried;
  readonly quantity: number;
  readonly receipt: string;
  /** Its id and how it was held, if it is going back where it came from. */
  readonly former?: GearCard["system"]["held"] & { readonly id: string };
}

/** What is handed over is not put on, so nobody's figures are changed by another's gift. */
function heldAfresh(actor: Actor, item: Carried): GearCard["system"]["held"] {
  const isWearable =
    isUnidentified(item) || item.type === "armor" || item.system.modifiers.length > 0 || item.system.kinds.length > 0;
  const worn = Boolean(foundry.utils.getProperty(item, "system.worn")) && !(isWearable && item.actor);
  return { sort: sortAtEnd(actor), worn, routine: isMonster(actor) ? freeRoutine(actor) : 1, grantedBy: [] };
}

function newStack(actor: Actor, { item, quantity, receipt, former }: Delivery): object {
  const { sort, worn, routine, grantedBy } = former ?? heldAfresh(actor, item);
  // Macros find an item by its id. A token remembers the ids that it has deleted, so it is given a new one.
  const _id = former && !actor.isToken && !actor.items.has(former.id) ? former.id : idFrom(receipt);
  // Whatever its name, a weapon that a monster is handed can be taken back.
  const wielded = { routine, ...(isMonster(actor) && { form: "carried" }) };
  const system = { quantity, grantedBy: [...grantedBy], ...(item.type === "weapon" ? wielded : { worn }) };
  const data = item.pack ? game.items.fromCompendium(item as Item.Stored) : item.toObject();
  return foundry.utils.mergeObject(data, { _id, sort, system, flags: flagsFor(receipt) });
}

/** Adds to a like stack, or makes one. */
export async function deliver(actor: Actor, delivery: Delivery): Promise<void> {
  const { item, quantity, receipt, former } = delivery;
  const stacks = stacksLike(actor, item, former?.id);
  const stack = former ? stacks.find(({ id }) => id === former.id) : stacks[0];
  if (stack) return changeQuantity(stack, quantity, receipt);
  await confirmWrite(
    publicName(item),
    () => stackWith(actor, receipt) !== undefined,
    () => Item.createDocuments([newStack(actor, delivery) as Item.CreateData], { parent: actor, keepId: true }),
  );
}

/** A stack that it joins keeps its receipt, which a card that is under way may need. */
export async function addCopy(actor: Actor, item: Carried, quantity: number): Promise<void> {
  const [stack] = stacksLike(actor, item);
  if (stack) await confirmUpdate(publicName(stack), stack, { system: { quantity: stack.system.quantity + quantity } });
  else await deliver(actor, { item, quantity, receipt: foundry.utils.randomID() });
}

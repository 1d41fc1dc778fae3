// What can be carried, who can carry it, and which things make one stack.
import { namesWeapon } from "../../reader/weapon-names.js";
import { isPartOf } from "../../rules/lists.js";
import { isUnidentified } from "./identity.js";
import { type ItemOf, isItem, itemsOf } from "./models.js";
import { isStack } from "./uses.js";

export type Carried = ItemOf<"weapon" | "armor" | "gear">;

export const isCarried = (item: unknown): item is Carried =>
  item instanceof Item && (isItem(item, "weapon") || isItem(item, "armor") || isItem(item, "gear"));

/** Claws and the like. A monster's attack that does not say is one, unless it has the figures or the name of a weapon. */
export function isNatural(item: Item): boolean {
  if (!isItem(item, "weapon")) return false;
  const { form, weight, cost, magic } = item.system;
  if (form) return form === "natural";
  return item.actor?.type === "monster" && weight === 0 && cost === 0 && !magic && !namesWeapon(item.name);
}

/** What can change hands. */
export const isGear = (item: unknown): item is Carried => isCarried(item) && !isNatural(item);

/** Fields that say how a thing is held, and not what it is. */
export const INCIDENTAL = new Set(["format", "plainName", "thing", "quantity", "worn", "routine", "grantedBy", "form"]);

const essenceOf = ({ system }: Carried): object =>
  Object.fromEntries(Object.entries(system.toObject()).filter(([key]) => !INCIDENTAL.has(key)));

/** A stack has one count of charges and one set of Active Effects, so a thing with either is kept apart. */
export function isStackable(item: Carried): boolean {
  const per = isStack(item) ? item.system.uses.per : "";
  return (per === "" || per === "consumed") && item.effects.size === 0;
}

function isLike(one: Carried, other: Carried): boolean {
  if (one.type !== other.type || one.name !== other.name) return false;
  return isPartOf(essenceOf(one), essenceOf(other)) && isPartOf(essenceOf(other), essenceOf(one));
}

/**
 * The actor's stacks that an item could join. Joining would tell that two unidentified things are alike, so one goes
 * back only to the stack that it was taken from.
 */
export function stacksLike(actor: Actor, item: Carried, formerId?: string): Carried[] {
  if (!isStackable(item)) return [];
  const alike = itemsOf(actor, item.type).filter((own) => isStackable(own) && isLike(own, item));
  return isUnidentified(item) ? alike.filter(({ id }) => id === formerId) : alike;
}

const LAST_ROUTINE = 9;

/** The first routine that a monster's attacks leave free, so that a new attack is not made along with the others. */
export function freeRoutine(actor: Actor): number {
  const taken = new Set(itemsOf(actor, "weapon").map(({ system }) => system.routine));
  let routine = 1;
  while (taken.has(routine) && routine < LAST_ROUTINE) routine += 1;
  return routine;
}

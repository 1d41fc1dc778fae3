// What a lantern burns. A monster's fuel is not counted.
import { type Creature, isCharacter, nameOf } from "../../data/actors/creature.js";
import { shownName } from "../../data/items/identity.js";
import { type ItemOf, isPower } from "../../data/items/models.js";
import { ammunitionNamed } from "../../data/items/uses.js";
import { labelFor, refusal } from "../../platform/text.js";
import { confirmUpdate, enqueue } from "../../platform/writes.js";

export const fuelOf = (actor: Creature, item: Item): string =>
  isCharacter(actor) && isPower(item) ? item.system.effect.fuel.trim() : "";

const supplyOf = (actor: Creature, fuel: string): ItemOf<"gear"> | undefined =>
  ammunitionNamed(actor, fuel).find(({ system }) => system.quantity > 0);

export function requireFuel(actor: Creature, item: Item): void {
  const fuel = fuelOf(actor, item);
  if (fuel && !supplyOf(actor, fuel))
    throw refusal("noFuel", { name: shownName(item), fuel: labelFor("Fuel", fuel), bearer: nameOf(actor) });
}

export async function burnFuel(actor: Creature, item: Item): Promise<void> {
  const supply = supplyOf(actor, fuelOf(actor, item));
  if (!supply) return;
  const left = (): number => Math.max(0, supply.system.quantity - 1);
  await enqueue(() => confirmUpdate(shownName(supply), supply, { system: { quantity: left() } }), supply);
}

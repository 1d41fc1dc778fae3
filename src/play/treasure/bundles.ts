// Loot as an award stores it: each kind of item once, as a ware, and lots that count it.
import type { Bundle, Lot } from "../../data/awards/loot.js";
import { type Carried, INCIDENTAL } from "../../data/items/carried.js";
import { publicName } from "../../data/items/identity.js";
import { keyOf } from "../../platform/id.js";
import { worthOf } from "../../rules/treasure/coins.js";
import type { Loot, LootItem } from "./loot.js";

export type Wares = Record<string, string>;

/** The same for like things, whoever holds them and however many. */
export function wareKeyOf(item: LootItem): string {
  const { type, name, system } = item;
  const essence = Object.entries(system).filter(([field]) => !INCIDENTAL.has(field));
  return keyOf(JSON.stringify([type, name, publicName(item), essence]));
}

/** Adds to `wares` any that it lacks. */
export function bundleOf({ coins, items }: Loot, wares: Wares): Bundle {
  const lots = items.map((item): Lot => {
    const ware = wareKeyOf(item);
    const { quantity, worn, routine = 1 } = item.system;
    wares[ware] ??= JSON.stringify(item);
    return { ware, quantity, stack: item._id ?? "", worn: worn === true, routine: Number(routine) };
  });
  return { coins: { ...coins }, lots };
}

export const wareAt = (wares: Wares, key: string): LootItem => JSON.parse(wares[key] ?? "") as LootItem;

/** An item that is stored nowhere, to compare with those that an actor has. */
export const sampleOf = (ware: LootItem): Carried => new Item.implementation(ware as Item.CreateData) as Carried;

export const isEmpty = ({ coins, lots }: Bundle): boolean => lots.length === 0 && worthOf(coins) === 0;

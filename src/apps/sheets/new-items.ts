// What an item starts with when it is added on a sheet.
import { type Creature, isMonster } from "../../data/actors/creature.js";
import { freeRoutine } from "../../data/items/carried.js";
import { type ItemType, sortAtEnd } from "../../data/items/models.js";
import { t } from "../../platform/text.js";

/**
 * @param level Of a spell.
 * @param form Of a weapon.
 */
export async function addItem(
  actor: Creature,
  type: ItemType,
  level?: number,
  form?: "carried",
): Promise<Item | undefined> {
  const system: { routine?: number; level?: number; form?: string } = {};
  if (type === "weapon" && isMonster(actor)) system.routine = freeRoutine(actor);
  if (level !== undefined) system.level = level;
  if (form) system.form = form;
  const data = { type, system, sort: sortAtEnd(actor), name: t(`New.${type}`) };
  const [item] = await actor.createEmbeddedDocuments("Item", [data]);
  return item;
}

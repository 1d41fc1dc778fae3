// Weapons, powers and saves, dragged to the hotbar.
import { isUnidentified, publicImage, publicName } from "../data/items/identity.js";
import { ID } from "../platform/id.js";
import { t } from "../platform/text.js";
import { SAVE_CATEGORIES } from "../rules/types.js";

const SAVE = `${ID}.save`;

export function dragSave(actor: Actor, event: DragEvent): void {
  const category = (event.target as HTMLElement).dataset?.category;
  if (category) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: SAVE, uuid: actor.uuid, category }));
}

async function assign(slot: number, name: string, img: string, method: string, ...args: string[]): Promise<void> {
  const command = `await game.system.api.${method}(${args.map((arg) => JSON.stringify(arg)).join(", ")});`;
  const known = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = known ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** The macro that Foundry would make for an unidentified item has its true name. */
const hasMacro = (item: Item): boolean =>
  Boolean(item.actor) && (["weapon", "spell", "ability"].includes(item.type) || isUnidentified(item));

/** Foundry makes a macro of its own unless this returns false at once. */
export function onHotbarDrop(data: { type?: string; uuid?: string; category?: string }, slot: number): boolean {
  const { type, uuid = "" } = data;
  const category = SAVE_CATEGORIES.find((name) => name === data.category);
  const item: unknown = type === "Item" && !uuid.startsWith("Compendium.") && fromUuidSync(uuid);
  if (type === SAVE && category) {
    void assign(
      slot,
      t(`Save.${category}.title`),
      "systems/five-percent/icons/item/checked-shield.svg",
      "rollSave",
      category,
      uuid,
    );
  } else if (item instanceof Item && hasMacro(item)) {
    void assign(slot, publicName(item), publicImage(item), "useItem", uuid);
  } else return true;
  return false;
}

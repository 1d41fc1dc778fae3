// What the hotbar's macros do. Each rolls for the selected tokens of its kind, or else for the one it was dragged from.
import { type Creature, creatureAt, isCreature, isMonster, nameOf } from "../data/actors/creature.js";
import { shownName } from "../data/items/identity.js";
import { refusal } from "../platform/text.js";
import { rollSaves } from "../play/rolls/save.js";
import { chosenCreatures, selectedCreatures } from "../play/rolls/targets.js";
import { useItem } from "../play/rolls/use.js";
import type { SaveCategory } from "../rules/types.js";

/** A token's actor has the id of the actor that it was made from, so a uuid tells the kind even of one that is gone. */
const IDS = /(?:^|\.)Actor\.(\w+)(?:\.Item\.(\w+))?$/;

function selectedOfKind(uuid: string): Creature[] {
  const [, actorId] = IDS.exec(uuid) ?? [];
  return actorId ? selectedCreatures().filter(({ id }) => id === actorId) : [];
}

export function useHotbarItem(uuid: string): Promise<ChatMessage | undefined> {
  const found: unknown = fromUuidSync(uuid);
  const dragged = found instanceof Item ? found : undefined;
  const [, , itemId = ""] = IDS.exec(uuid) ?? [];
  const selected = selectedOfKind(uuid);
  const actor = selected.find((one) => one === dragged?.actor) ?? selected[0] ?? dragged?.actor;
  if (!isCreature(actor)) throw refusal("gone");
  const item =
    actor.items.get(itemId) ?? actor.items.find(({ name, type }) => name === dragged?.name && type === dragged.type);
  if (!item) throw dragged ? refusal("noItem", { name: nameOf(actor), item: shownName(dragged) }) : refusal("gone");
  return useItem(actor, item, { allies: selected.length > 1 ? selected.filter(isMonster) : [] });
}

export function rollHotbarSave(category: SaveCategory, uuid?: string): Promise<ChatMessage | undefined> {
  if (!uuid) return rollSaves(chosenCreatures(), category);
  const selected = selectedOfKind(uuid);
  if (selected.length > 0) return rollSaves(selected, category);
  const dragged = creatureAt(uuid);
  if (!dragged) throw refusal("gone");
  return rollSaves([dragged], category);
}

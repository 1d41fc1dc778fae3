// Bringing an item up to date with its entry in the system's compendiums.
import { isMonster } from "../../data/actors/creature.js";
import { isUnknown, shownName } from "../../data/items/identity.js";
import { isItem } from "../../data/items/models.js";
import { areNamesakes, namesakeIn } from "../../data/items/namesakes.js";
import { ID } from "../../platform/id.js";
import { refusal } from "../../platform/text.js";
import { confirmWrite, enqueue } from "../../platform/writes.js";
import { isPartOf } from "../../rules/lists.js";
import { requireGM } from "../permissions.js";
import { withNotes } from "./notes.js";

const isOurs = (uuid: string | null | undefined): uuid is string => Boolean(uuid?.startsWith(`Compendium.${ID}.`));

/** A power that was kept with the spells may since have become an ability. */
const canBecome = (item: Item, type: unknown): boolean =>
  type === item.type || (item.type === "spell" && type === "ability");

/** The system's compendiums that this user may read. */
const readablePacks = (): foundry.documents.collections.CompendiumCollection.Any[] =>
  game.packs.filter(({ collection, visible }) => visible && collection.startsWith(`${ID}.`));

async function readable(uuid: string | null | undefined): Promise<unknown> {
  const isListed =
    isOurs(uuid) && readablePacks().some(({ collection }) => uuid.startsWith(`Compendium.${collection}.`));
  return isListed ? fromUuid(uuid) : undefined;
}

/** What a creature from the bestiary has under the same id or name. Its spear may not be the one that is sold. */
async function inBestiary(item: Item): Promise<Item | undefined> {
  const creature = isMonster(item.actor) ? await readable(item.actor._stats.compendiumSource) : undefined;
  return creature instanceof Actor ? (creature.items.get(item.id ?? "") ?? namesakeIn(creature, item)) : undefined;
}

async function byName(item: Item): Promise<unknown> {
  const listed = readablePacks()
    .filter(({ documentName }) => documentName === "Item")
    .flatMap(({ index }) => index.contents as { name?: string; type?: string; uuid: string }[])
    .filter((entry) => areNamesakes(entry, item) && canBecome(item, entry.type));
  return readable((listed.find(({ type }) => type === item.type) ?? listed[0])?.uuid);
}

/** The entry that an item was made from, or else the one with its name. */
export async function entryFor(item: Item): Promise<Item | undefined> {
  if (isOurs(item.uuid)) return undefined;
  for (const find of [() => readable(item._stats.compendiumSource), () => inBestiary(item), () => byName(item)]) {
    const entry = await find();
    if (!(entry instanceof Item) || !canBecome(item, entry.type)) continue;
    const isOtherClass = isItem(item, "class") && isItem(entry, "class") && item.system.key !== entry.system.key;
    if (!isOtherClass) return entry;
  }
  return undefined;
}

const ALWAYS_KEPT = [
  "quantity",
  "worn",
  "uses.spent",
  "memorised",
  "cast",
  "declared",
  "grantedBy",
  "drained",
  "unidentified",
  "plainName",
];

/** The paths of what belongs to this copy, and not to the entry. */
function keptPaths(item: Item): string[] {
  if (item.type === "class") return [...ALWAYS_KEPT, "level"];
  return item.type === "weapon" && isMonster(item.actor) ? [...ALWAYS_KEPT, "count", "routine"] : ALWAYS_KEPT;
}

interface Refreshed {
  readonly img: string | null;
  readonly system: { description: string };
}

function refreshed(item: Item, entry: Item): Refreshed {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const own = item.toObject().system as Refreshed["system"];
  const system = entry.toObject().system as Refreshed["system"];
  for (const path of keptPaths(item)) {
    if (hasProperty(own, path) && hasProperty(system, path)) setProperty(system, path, getProperty(own, path));
  }
  if (isItem(item, "spell") && isItem(entry, "ability")) {
    setProperty(system, "uses.spent", Math.min(item.system.cast, entry.system.uses.max));
  }
  system.description = withNotes(system.description, own.description);
  const hasOwnPicture = item.img && !item.img.startsWith(`systems/${ID}/`) && !item.img.startsWith("icons/svg/");
  return { img: hasOwnPicture ? item.img : entry.img, system };
}

/** An item's type cannot be changed by a plain update, so another takes its id. If that is refused, the old one is put back. */
async function replace(item: Item, entry: Item): Promise<Item> {
  // A player may be able to delete an item of the world, and not to make one.
  if (!item.actor) requireGM();
  const { name, uuid, parent, pack } = item;
  const old = item.toObject();
  const isThere = (): boolean => Boolean(fromUuidSync(uuid));
  const create = (data: object): Promise<void> =>
    confirmWrite(name, isThere, () => Item.createDocuments([data as Item.CreateData], { parent, pack, keepId: true }));
  const data = { ...old, ...refreshed(item, entry), type: entry.type };
  await confirmWrite(
    name,
    () => !isThere(),
    () => item.delete(),
  );
  try {
    await create(data);
  } catch (error) {
    // An unlinked token may refuse the id of an item that it has deleted, and then the old one comes back under another.
    await create(old).catch(() => Item.createDocuments([old as Item.CreateData], { parent, pack }));
    throw error;
  }
  return (await fromUuid(uuid)) as Item;
}

/** It keeps its name, its place, its counts and the notes in its description. Doing it again changes nothing. */
export async function refreshItem(item: Item): Promise<{ item: Item; isChanged: boolean }> {
  if (!item.isOwner) throw refusal("notOwner", { name: shownName(item) });
  if (isUnknown(item)) throw refusal("unidentified", { name: shownName(item) });
  const entry = await entryFor(item);
  if (!entry) throw refusal("noEntry", { name: item.name });
  return enqueue(async () => {
    if (entry.type !== item.type) return { item: await replace(item, entry), isChanged: true };
    const isFresh = (): boolean => isPartOf(refreshed(item, entry), item._source);
    const isChanged = !isFresh();
    await confirmWrite(item.name, isFresh, () => item.update(refreshed(item, entry) as Item.UpdateData));
    return { item, isChanged };
  });
}

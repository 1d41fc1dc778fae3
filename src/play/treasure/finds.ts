// Adding treasure to an award, and keeping its copy of what the foes carry up to date.
import { creatureAt, nameOf } from "../../data/actors/creature.js";
import { type AwardPage, awardPages } from "../../data/awards/journal.js";
import { isHandedOut, isUnderWay } from "../../data/awards/loot.js";
import { type StoredAward, stateOf } from "../../data/awards/model.js";
import { isGear } from "../../data/items/carried.js";
import { keyOf } from "../../platform/id.js";
import { attempt, refusal, t } from "../../platform/text.js";
import { allWritten, enqueue } from "../../platform/writes.js";
import { EMPTY_PURSE } from "../../rules/treasure/coins.js";
import type { Award } from "../../rules/experience/award.js";
import { isPartOf } from "../../rules/lists.js";
import { parseTreasure } from "../../rules/treasure/treasure-line.js";
import { baseActorAt } from "../experience/award-measure.js";
import { updateAward } from "../experience/award-store.js";
import { isBearer } from "../gear/ends.js";
import { isReferee } from "../permissions.js";
import { type Wares, bundleOf } from "./bundles.js";
import { ownUuid } from "./haul.js";
import { type Loot, type LootItem, hoardOf, rollHoard } from "./loot.js";
import { carrying, remainsOf } from "./remains.js";

function addingFind(key: string, name: string, loot: Loot): object {
  const wares: Wares = {};
  const bundle = bundleOf(loot, wares);
  return { loot: { wares, finds: { [key]: { name, ...bundle } } } };
}

export const removingFind = (key: string): object => addingFind(key, "", { coins: EMPTY_PURSE, items: [] });

/** The change that adds a copy of an item. One that somebody has would be doubled, so it is refused. */
export function addingItem(item: Item): object {
  const { name, actor } = item;
  if (!isGear(item)) throw refusal("notTreasure", { name });
  if (isBearer(actor)) throw refusal("ownedTreasure", { name, owner: nameOf(actor) });
  const data = (item.pack ? game.items.fromCompendium(item as Item.Stored) : item.toObject()) as unknown as LootItem;
  const system = { ...data.system, quantity: Math.max(1, data.system.quantity) };
  return addingFind(foundry.utils.randomID(), name, { coins: EMPTY_PURSE, items: [{ ...data, system }] });
}

export interface Hoard {
  /** Of its find. A kind has one hoard, however often it is rolled. */
  readonly key: string;
  readonly kind: string;
  readonly line: string;
}

/** Of the kinds that were overcome. One that fled leaves its lair behind. */
export function hoardsOf({ foes }: Award, stored: StoredAward): Hoard[] {
  const hoards = new Map<string, Hoard>();
  for (const { key, kind, ticked, outcome } of foes) {
    if (!ticked || outcome === "standing" || hoards.has(kind)) continue;
    const { actor: uuid = "", hoard = "" } = stored.foes[key] ?? {};
    const actor = creatureAt(uuid) ?? baseActorAt(uuid);
    const line = actor ? hoardOf(actor) : hoard;
    if (parseTreasure(line).length > 0) hoards.set(kind, { key: keyOf(kind), kind, line });
  }
  return [...hoards.values()];
}

export async function addingHoard({ key, kind, line }: Hoard): Promise<object> {
  return addingFind(key, t("Loot.hoardOf", { kind }), await rollHoard(line));
}

/** While its treasure is out, an award's copies are what it would put back. */
function followsFoes({ system }: AwardPage): boolean {
  const { loot } = system;
  const mayBePaid = stateOf(system) === "pending" || stateOf(system) === "reversed";
  return mayBePaid && !isHandedOut(loot) && !isUnderWay(loot);
}

/** @param changed By default, what every foe carries is copied afresh. */
export async function copyLoot(page: AwardPage, changed?: Actor): Promise<void> {
  if (!followsFoes(page)) return;
  const { foes, loot } = page.system;
  // The uuid of a token's actor ends with that of the actor that it was made from.
  const remains = Object.keys(foes).flatMap((key) => {
    const uuid = ownUuid(page.system, key);
    const actor = (!changed || uuid.endsWith(changed.uuid)) && creatureAt(uuid);
    return actor ? [[key, remainsOf(actor)] as const] : [];
  });
  const copies = carrying(remains, loot.carried);
  if (!isPartOf(copies.carried, loot.carried)) await updateAward(page, { loot: copies });
}

export function rememberLoot(changed: Actor): void {
  if (!isReferee() || !awardPages().some(followsFoes)) return;
  const copyAll = (): Promise<void> => allWritten(awardPages().map((page) => copyLoot(page, changed)));
  void attempt(() => enqueue(copyAll));
}

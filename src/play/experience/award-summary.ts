// The public card of an award.
import { creatureAt, isCharacter, nameOf } from "../../data/actors/creature.js";
import type { AwardPage } from "../../data/awards/journal.js";
import { type Lot, type StoredLoot, isHandedOut } from "../../data/awards/loot.js";
import { type Card, cardAt } from "../../data/cards/models.js";
import { publicName } from "../../data/items/identity.js";
import { idFrom } from "../../platform/id.js";
import { confirmUpdate } from "../../platform/writes.js";
import { sum } from "../../rules/dice.js";
import { groupBy } from "../../rules/lists.js";
import { freeId, postCard } from "../rolls/cards.js";
import { type Wares, wareAt } from "../treasure/bundles.js";
import { levelReached } from "./level.js";

const summaryId = (id: string, reopened = 0): string =>
  freeId(reopened ? idFrom(id, "summary", reopened) : idFrom(id, "summary"));

export const summaryCard = (id: string, reopened = 0): Card<"award"> | undefined =>
  cardAt(summaryId(id, reopened), "award");

/** The cards of each time that an award has been paid. */
export const summariesOf = ({ id, system }: AwardPage): Card<"award">[] =>
  Array.from({ length: system.reopened + 1 }, (_, time) => summaryCard(id, time) ?? []).flat();

type Gift = Card<"award">["system"]["treasure"][number];

/** Things of one name are counted together, which tells nobody whether unidentified ones are alike. */
function namesOf(lots: readonly Lot[], wares: Wares): Gift["items"] {
  const named = groupBy(lots, ({ ware }) => publicName(wareAt(wares, ware)));
  return [...named].map(([name, same]) => ({ name, quantity: sum(same.map(({ quantity }) => quantity)) }));
}

/** Who has been given what, as players may read it. */
export const giftsOf = ({ transfer, wares }: StoredLoot): Gift[] =>
  transfer.to.map(({ name, coins, lots }) => ({ name, coins: { ...coins }, items: namesOf(lots, wares) }));

function summaryOf({ id, system }: AwardPage): object {
  const { title, payments, remainder, reversed, reopened, loot } = system;
  const lines = payments.map(({ uuid, name, amount }) => {
    const actor = creatureAt(uuid);
    const levels = isCharacter(actor) && levelReached(actor, actor.system.xp - amount, actor.system.xp) !== undefined;
    return { name: actor ? nameOf(actor) : name, amount, missing: !actor, levels };
  });
  const isHandedOutNow = isHandedOut(loot) && loot.transfer.reopened === reopened;
  return { award: id, title, payments: lines, remainder, reversed, ...(isHandedOutNow && { treasure: giftsOf(loot) }) };
}

export async function postSummary(page: AwardPage): Promise<void> {
  const id = summaryId(page.id, page.system.reopened);
  const card = await postCard("award", page.system.title, summaryOf(page), { id, visibility: "public" });
  // Another GM's card may have come first, with payments that did not stand.
  if (card) await confirmUpdate(page.name, card, { system: summaryOf(page) });
}

// What using an item takes: a memorised spell, a use or a charge, one of its quantity, ammunition, or experience.
import { type Creature, isCharacter } from "../../data/actors/creature.js";
import { publicName } from "../../data/items/identity.js";
import { type ItemOf, isItem } from "../../data/items/models.js";
import { type Limited, isLimited, isStack, stacksFor, usesLeft } from "../../data/items/uses.js";
import { refusal } from "../../platform/text.js";
import { allWritten, confirmUpdate, enqueue } from "../../platform/writes.js";
import { requireSpare, spendExperience } from "../experience/ledger.js";
import { burnFuel, requireFuel } from "../party/light-fuel.js";
import { requireOwner } from "../permissions.js";
import { dropDeclaration, requireUnspoiled } from "../spells/declare.js";

const costOf = (item: Item): number => (isLimited(item) || isItem(item, "spell") ? item.system.xpCost : 0);

export function requireUses(actor: Creature, item: Item): void {
  if (item.type === "spell") requireUnspoiled(actor);
  if (usesLeft(item) === 0)
    throw refusal(item.type === "spell" ? "notMemorised" : "usedUp", { name: publicName(item) });
  requireFuel(actor, item);
  if (isCharacter(actor) && costOf(item) > 0) requireSpare(actor, costOf(item));
}

function afterUse(item: Item): object {
  if (isItem(item, "spell")) return { cast: item.system.cast + 1 };
  if (!isLimited(item) || !item.system.uses.per) return {};
  const { per, spent } = item.system.uses;
  return per === "consumed" && isStack(item)
    ? { quantity: Math.max(0, item.system.quantity - 1) }
    : { uses: { spent: spent + 1 } };
}

export async function spendUse(actor: Creature, item: Item): Promise<void> {
  await allWritten([
    enqueue(() => confirmUpdate(publicName(item), item, { system: afterUse(item) }), item),
    burnFuel(actor, item),
    item.type === "spell" && dropDeclaration(actor),
    isCharacter(actor) && costOf(item) > 0 && spendExperience(actor, costOf(item), publicName(item)),
  ]);
}

/** Gives one use back by hand, as for a slip, a recharge, or a monster that has rested. */
export async function restoreUse(actor: Creature, item: Item): Promise<void> {
  requireOwner(actor);
  if (isItem(item, "spell")) {
    const cast = (): number => Math.max(0, Math.min(item.system.cast, item.system.memorised) - 1);
    await enqueue(() => confirmUpdate(publicName(item), item, { system: { cast: cast() } }), item);
  }
  if (!isLimited(item)) return;
  const spent = (): number => Math.max(0, Math.min(item.system.uses.spent, item.system.uses.max) - 1);
  await enqueue(() => confirmUpdate(publicName(item), item, { system: { uses: { spent: spent() } } }), item);
}

/** A night restores what is so many a day, and a full rest what is so many a week too. */
export function restoreUses(actor: Creature, fully: boolean): Promise<void> {
  const isRestored = ({ system: { uses } }: Limited): boolean => uses.per === "day" || (fully && uses.per === "week");
  const items = actor.items.contents.filter((item: Item) => isLimited(item) && isRestored(item));
  return allWritten(items.map((item) => confirmUpdate(publicName(item), item, { system: { uses: { spent: 0 } } })));
}

export async function spendShots(
  actor: Creature,
  weapon: ItemOf<"weapon">,
  isThrown: boolean,
  shots: number,
): Promise<void> {
  let owed = shots;
  for (const stack of stacksFor(actor, weapon, isThrown)) {
    const taken = Math.min(owed, stack.system.quantity);
    owed -= taken;
    const take = (): Promise<void> =>
      confirmUpdate(publicName(stack), stack, { system: { quantity: Math.max(0, stack.system.quantity - taken) } });
    if (taken > 0) await enqueue(take, stack);
  }
}

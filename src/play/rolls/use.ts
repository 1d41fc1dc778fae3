// What a click on an item does.
import { type Creature, isMonster } from "../../data/actors/creature.js";
import { veilOf } from "../../data/actors/veiled.js";
import type { Carried } from "../../data/items/carried.js";
import { isUnidentified, publicName, shownName } from "../../data/items/identity.js";
import { type Power, isItem, isPower } from "../../data/items/models.js";
import { usesLeft } from "../../data/items/uses.js";
import { confirm } from "../../platform/ask.js";
import { refusal, t } from "../../platform/text.js";
import { runExclusive } from "../../platform/writes.js";
import type { Effect } from "../../rules/combat/combatant.js";
import { hasEffect, isBoon } from "../../rules/combat/effect.js";
import { readyTactics, spendTactics } from "../combat/tactics.js";
import { fuelOf } from "../party/light-fuel.js";
import { requireAble, requireOwner } from "../permissions.js";
import { type AttackOptions, rollAttack } from "./attack.js";
import { postCheck } from "./cards.js";
import { rollCheck } from "./check.js";
import { rollEffect } from "./effect.js";
import { requireUses, spendUse } from "./spending.js";
import { cureTargets, targetedCreatures } from "./targets.js";

type Used = Promise<ChatMessage | undefined>;

interface UseOptions extends AttackOptions {
  /** A user is there to be asked about a radius. */
  isClick?: boolean;
}

/** An item with nothing to roll shows its description. A monster's is for the GM alone. */
const describe = (actor: Creature, item: Power | Carried): Used =>
  postCheck(
    { title: publicName(item), veil: veilOf(item), description: isUnidentified(item) ? "" : item.system.description },
    { speaker: actor, ...(isMonster(actor) && { visibility: "secret" }) },
  );

/** A cure or a blessing with nothing targeted is for its user. */
function usualTargets(actor: Creature, effect: Effect, anySide?: boolean): Creature[] {
  if (effect.heals) return cureTargets(actor, anySide);
  return targetedCreatures().length === 0 && isBoon(effect) ? [actor] : targetedCreatures();
}

async function rollPower(actor: Creature, item: Power, { isClick, ...options }: UseOptions): Used {
  const { effect } = item.system;
  const targets = effect.self ? [actor] : (options.targets ?? usualTargets(actor, effect, options.ask));
  const offersArea = Boolean(isClick) && !effect.self && !options.targets;
  const affect = (): Used =>
    rollEffect({ name: publicName(item), effect, user: { actor, item }, offersArea }, { ...options, targets });
  if (!isItem(item, "ability") || !item.system.check.dice) return hasEffect(effect) ? affect() : describe(actor, item);
  const check = await rollCheck(actor, item, options);
  if (check?.system.lines[0]?.good && hasEffect(effect)) await affect();
  return check;
}

async function usePower(actor: Creature, item: Power, options: UseOptions): Used {
  const card = await rollPower(actor, item, options);
  if (!card) return undefined;
  await spendUse(actor, item);
  await spendTactics([actor], (tactic) => tactic.item?.id === item.id);
  return card;
}

function requireUsable(actor: Creature, item: Item): asserts item is Power {
  requireAble(actor, item);
  if (!isPower(item)) throw refusal("notUsable", { name: shownName(item) });
  requireUses(actor, item);
}

/** Uses an item with no question about its targets, as a macro does. */
export async function useItemAtOnce(actor: Creature, item: Item, options: UseOptions = {}): Used {
  if (item.type === "weapon") return rollAttack(actor, item, options);
  requireUsable(actor, item);
  // A use that is on its way is not yet counted as spent.
  return usesLeft(item) < Infinity || fuelOf(actor, item)
    ? runExclusive(item, () => usePower(actor, item, options))
    : usePower(actor, item, options);
}

/** Whether using it now would spend a spell or a tactic on nobody. With no tokens there is nobody to target. */
function wouldBeWasted(actor: Creature, item: Item): boolean {
  const needsTarget = isPower(item)
    ? hasEffect(item.system.effect) &&
      !item.system.effect.heals &&
      !item.system.effect.self &&
      !isBoon(item.system.effect)
    : item.type === "weapon";
  const isSpent = usesLeft(item) < Infinity || readyTactics(actor).some((tactic) => tactic.item?.id === item.id);
  return needsTarget && isSpent && targetedCreatures().length === 0 && (canvas.scene?.tokens.size ?? 0) > 1;
}

export async function useItem(actor: Creature, item: Item, options: AttackOptions = {}): Used {
  requireOwner(actor);
  // Trying an unidentified ring must not tell whether it is armour or gear.
  if (isItem(item, "armor") && isUnidentified(item)) return describe(actor, item);
  if (item.type !== "weapon") requireUsable(actor, item);
  const isWanted =
    !wouldBeWasted(actor, item) || (await confirm(shownName(item), t("Roll.noTarget", { name: shownName(item) })));
  if (!isWanted) return undefined;
  return useItemAtOnce(actor, item, item.type === "weapon" ? options : { ...options, isClick: true });
}

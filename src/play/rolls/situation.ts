// What the roller says of an attack: by a button, by a macro, or in the dialog that shift-click opens.
import type { Creature } from "../../data/actors/creature.js";
import { canBackstab } from "../../data/actors/figures.js";
import { shownName } from "../../data/items/identity.js";
import type { ItemOf } from "../../data/items/models.js";
import { ask, toInteger } from "../../platform/ask.js";
import { idFrom } from "../../platform/id.js";
import { labelFor, refusal, t } from "../../platform/text.js";
import { COVER, type Situation } from "../../rules/combat/conditions.js";
import { fightOf } from "../combat/standing.js";
import { addEffects, endFor } from "../effects/lasting.js";
import { type Intent, isThrownAt, situationAt } from "./range.js";

export interface Stated extends Partial<Omit<Situation, "roll" | "damage">> {
  modifier?: number;
  damageModifier?: number;
}

export const situationOf = (stated: Partial<Record<keyof Stated, unknown>>): Situation => ({
  roll: toInteger(stated.modifier),
  damage: toInteger(stated.damageModifier),
  rear: Boolean(stated.rear),
  backstab: Boolean(stated.backstab),
  charge: Boolean(stated.charge),
  cover: Math.min(COVER.length - 1, Math.max(0, toInteger(stated.cover))),
  range: Math.max(0, toInteger(stated.range)),
  thrown: Boolean(stated.thrown),
});

export const mayBackstab = (actor: Creature, { system }: ItemOf<"weapon">): boolean =>
  canBackstab(actor) && !system.missile;

/** What a situation says that this attacker cannot do with this weapon, if anything. */
export function misfitOf(
  actor: Creature,
  weapon: ItemOf<"weapon">,
  { backstab, thrown }: Intent,
): "noBackstab" | "noThrow" | "" {
  if (backstab && (thrown || !mayBackstab(actor, weapon))) return "noBackstab";
  return thrown && !weapon.system.thrown ? "noThrow" : "";
}

function intentOf(stated: Partial<Record<keyof Stated, unknown>>): Intent {
  const situation = situationOf(stated);
  const range = stated.range === undefined ? undefined : situation.range;
  const thrown = stated.thrown === undefined ? undefined : situation.thrown;
  return { ...situation, range, thrown };
}

/** The dialog shows what the map says of the first target. What is left as it was shown is still the map's to say. */
async function askIntent(
  actor: Creature,
  weapon: ItemOf<"weapon">,
  config: Stated,
  targets: readonly Creature[],
): Promise<Intent | undefined> {
  const given = intentOf(config);
  const thrown = isThrownAt(actor, weapon, targets, given);
  const { range } = situationAt(actor, weapon, targets[0], { ...given, thrown });
  const isMissile = weapon.system.missile || thrown;
  const covers = COVER.map((_, part) => ({
    part,
    label: labelFor("Cover", String(part)),
    chosen: part === config.cover,
  }));
  const answer = await ask("attack", shownName(weapon), {
    ...config,
    range,
    covers,
    isMissile,
    mayHold: thrown && !config.thrown,
    mayBackstab: !isMissile && mayBackstab(actor, weapon),
  });
  if (!answer) return undefined;
  return intentOf({
    ...config,
    ...answer,
    range: (answer.range ?? range) === range ? config.range : answer.range,
    thrown: answer.thrown === false ? false : config.thrown,
  });
}

/** Gives `undefined` if the dialog is dismissed. */
export async function intentFor(
  actor: Creature,
  weapon: ItemOf<"weapon">,
  config: Stated & { ask?: boolean },
  targets: readonly Creature[],
): Promise<Intent | undefined> {
  const intent = config.ask ? await askIntent(actor, weapon, config, targets) : intentOf(config);
  const misfit = intent && misfitOf(actor, weapon, intent);
  if (misfit) throw refusal(misfit, { name: shownName(weapon) });
  return intent;
}

/** One who charges has no dexterity to its armour class for the rest of the round. */
export async function markCharging(actor: Creature): Promise<void> {
  if (!fightOf(actor)) return;
  const system = { rounds: 0, endsAt: endFor(actor, 0) };
  await addEffects(actor, [
    { id: idFrom("charge", game.time.worldTime), name: t("Status.charging"), status: "charging", system },
  ]);
}

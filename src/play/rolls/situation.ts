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

export const mayThrow = ({ system }: ItemOf<"weapon">): boolean => system.thrown && !system.missile;

/** What a situation says that this attacker cannot do with this weapon, if anything. */
export function misfitOf(
  actor: Creature,
  weapon: ItemOf<"weapon">,
  { backstab, thrown }: Situation,
): "noBackstab" | "noThrow" | "" {
  if (backstab && (thrown || !mayBackstab(actor, weapon))) return "noBackstab";
  return thrown && !weapon.system.thrown ? "noThrow" : "";
}

/** Gives `undefined` if the dialog is dismissed. */
export async function situationFor(
  actor: Creature,
  weapon: ItemOf<"weapon">,
  config: Stated & { ask?: boolean },
): Promise<Situation | undefined> {
  const isMissile = weapon.system.missile || config.thrown;
  const covers = COVER.map((_, part) => ({
    part,
    label: labelFor("Cover", String(part)),
    chosen: part === config.cover,
  }));
  const context = { ...config, covers, isMissile, mayBackstab: !isMissile && mayBackstab(actor, weapon) };
  const answer = config.ask ? await ask("attack", shownName(weapon), context) : {};
  if (!answer) return undefined;
  const situation = situationOf({ ...config, ...answer });
  const misfit = misfitOf(actor, weapon, situation);
  if (misfit) throw refusal(misfit, { name: shownName(weapon) });
  return situation;
}

/** One who charges has no dexterity to its armour class for the rest of the round. */
export async function markCharging(actor: Creature): Promise<void> {
  if (!fightOf(actor)) return;
  const system = { rounds: 0, endsAt: endFor(actor, 0) };
  await addEffects(actor, [
    { id: idFrom("charge", game.time.worldTime), name: t("Status.charging"), status: "charging", system },
  ]);
}

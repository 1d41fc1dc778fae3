// What one creature can do in a round, for its token's HUD.
import { type Creature, isMonster } from "../../data/actors/creature.js";
import { startedBy } from "../../data/actors/modifiers.js";
import { isUnknown } from "../../data/items/identity.js";
import { type Power, itemsOf } from "../../data/items/models.js";
import { shotsLeft, usesLeft } from "../../data/items/uses.js";
import { hasEffect } from "../../rules/combat/effect.js";
import { type HealthView, healthView } from "../views/health.js";
import { type ItemRow, itemRow, routineName, routinesOf } from "../views/items.js";
import { type MatrixView, matrixView } from "../views/matrix.js";

export interface HudView extends Pick<HealthView, "ready">, Pick<MatrixView, "saves" | "morale"> {
  readonly attacks: ItemRow[];
  readonly powers: ItemRow[];
}

function attacksOf(actor: Creature): ItemRow[] {
  return routinesOf(actor).map((weapons) => {
    const first = itemRow(actor, weapons[0]);
    const spent = weapons.every((weapon) => usesLeft(weapon) === 0 || shotsLeft(actor, weapon) === 0);
    const hasOtherUses = weapons.length === 1 && !spent;
    return {
      ...first,
      name: routineName(weapons),
      detail: weapons.map((weapon) => itemRow(actor, weapon).detail).join("; "),
      spent,
      backstabs: hasOtherUses && first.backstabs,
      throws: hasOtherUses && first.throws && shotsLeft(actor, weapons[0], true) > 0,
    };
  });
}

/** Anything unknown can be tried, or the list would tell which things have an effect. */
function powersOf(actor: Creature): ItemRow[] {
  const started = Object.keys(actor.system.tactics).map((letter) => startedBy(actor, letter));
  const isUsable = (item: Power): boolean =>
    (item.type === "spell" || hasEffect(item.system.effect)) && usesLeft(item) > 0 && !started.includes(item);
  return (["spell", "ability", "gear"] as const)
    .flatMap((type): Power[] => itemsOf(actor, type))
    .filter((item) => isUnknown(item) || isUsable(item))
    .map((item) => itemRow(actor, item))
    .filter(({ spent }) => !spent);
}

export function hudView(actor: Creature): HudView {
  const checksMorale = isMonster(actor) || actor.system.henchman || actor.system.classes.length === 0;
  return {
    ready: healthView(actor).ready,
    attacks: attacksOf(actor),
    powers: powersOf(actor),
    saves: matrixView(actor).saves,
    morale: checksMorale && actor.system.morale,
  };
}

import type { Character } from "../../data/actors/creature.js";
import { knownCombatant } from "../../data/actors/veiled.js";
import { tableRules } from "../../platform/settings.js";
import { formatNumber, formatSigned, t } from "../../platform/text.js";
import { movementOf, speedOf } from "../../play/party/load.js";
import { paceOf } from "../../rules/combat/conditions.js";
import { termsFor } from "../../rules/effects/modifiers.js";
import { totalOf } from "../../rules/lists.js";
import { feetAfter } from "../../rules/characters/movement.js";

export { raceMovement } from "../../play/party/load.js";

/** What is typed, or else its race's, as its load, its modifiers and its pace leave it. */
export function movementText(actor: Character): string {
  const speed = speedOf(actor);
  if (speed?.isBurdened) return t("Party.moves", { speed: t("Character.feet", { feet: formatNumber(speed.feet) }) });
  const movement = movementOf(actor);
  const combatant = knownCombatant(actor);
  const added = totalOf(termsFor(combatant.modifiers, "movement"));
  const pace = paceOf(combatant, tableRules());
  if (!movement || (added === 0 && pace === 1)) return movement;
  const feet = feetAfter(movement, added, pace);
  if (feet !== undefined) return t("Character.feet", { feet: formatNumber(feet) });
  const changes = [
    added !== 0 && t("Character.feet", { feet: formatSigned(added) }),
    pace !== 1 && `×${formatNumber(pace)}`,
  ];
  return `${movement} (${changes.filter(Boolean).join(", ")})`;
}

// The statuses that follow from a creature's wounds.
import { othersWith } from "../../platform/statuses.js";
import { liveBlows } from "../../rules/damage/wounds.js";
import type { Creature } from "./creature.js";
import { startedBy } from "./modifiers.js";

export interface CausedStatus {
  /** A blow's id, a trigger's key, or `condition`. */
  cause: string;
  status: string;
}

const CONDITION = "condition";
const BY_CONDITION = { fit: "", down: "unconscious", dead: "dead" };

/** The status that a letter is bound to, if any. */
export function statusOfLetter(actor: Creature, letter: string): string {
  const [bound, id = ""] = (actor.system.tactics[letter]?.action ?? "").split(":");
  return bound === "status" && letter !== "M" ? id : (startedBy(actor, letter)?.system.effect.status ?? "");
}

export function statusesOfWounds(actor: Creature): CausedStatus[] {
  const { wounds, health } = actor.system;
  return [
    ...liveBlows(wounds).map(([cause, { status, factor }]) => ({ cause, status: factor > 0 ? status : "" })),
    ...health.triggers.map(({ key, letter }) => ({ cause: key, status: statusOfLetter(actor, letter) })),
    { cause: CONDITION, status: BY_CONDITION[health.condition] },
  ].filter(({ status }) => status);
}

/** A blow that has been folded away can no longer be undone, so its status is the GM's to clear. */
function canLapse({ system }: Creature, { cause }: CausedStatus): boolean {
  return cause === CONDITION || /^[A-Z]\d+$/.test(cause) || cause in system.wounds.blows;
}

/**
 * The statuses to set (true) and to clear (false). Only one whose cause has come or gone is touched, so one that the GM
 * set or cleared by hand stays as it is.
 */
export function statusChanges(actor: Creature): Map<string, boolean> {
  const wanted = statusesOfWounds(actor);
  const { statusesSet } = actor.system.wounds;
  const lapsed = statusesSet.filter(
    (set) => canLapse(actor, set) && !wanted.some(({ status }) => status === set.status),
  );
  const fresh = wanted.filter(
    ({ cause, status }) => !statusesSet.some((set) => set.cause === cause && set.status === status),
  );
  return new Map([
    ...lapsed.map(({ status }) => [status, false] as const),
    ...fresh.map(({ status }) => [status, true] as const),
  ]);
}

/** Its statuses as they will be once its Active Effects have caught up with its wounds. */
export function statusesOf(actor: Creature): ReadonlySet<string> {
  const statuses = new Set(actor.statuses);
  for (const [status, isOn] of statusChanges(actor)) {
    if (isOn) statuses.add(status);
    else if (othersWith(actor, status).length === 0) statuses.delete(status);
  }
  return statuses;
}

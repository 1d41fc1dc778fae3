// What a creature of format 1 lacks. These need the prepared actor, which `migrateData` is not given. Each change is
// made only where it is missing, so making them again changes nothing.
import { setting } from "../../platform/settings.js";
import { OPENING, isUnused, openingFor } from "../../rules/experience/ledger.js";
import { pastBody } from "../../rules/damage/wounds.js";
import { type Character, type Creature, isCharacter } from "../actors/creature.js";
import { statusesOfWounds } from "../actors/statuses.js";
import { FORMAT } from "../format.js";

/** Its blows were all taken by the body that it has now, and their statuses and prompts have been seen to. */
function woundsOf(actor: Creature): object {
  const { wounds, health, body } = actor.system;
  const blows = Object.entries(wounds.blows).map(([id, blow]) => [
    id,
    blow.body ? blow : { ...blow, body: pastBody(body), clock: game.time.worldTime },
  ]);
  const isOld =
    Object.values(wounds.blows).some((blow) => !blow.body) || (wounds.baseline.lost > 0 && !wounds.baseline.body);
  if (!isOld) return {};
  return {
    baseline: { ...wounds.baseline, body: wounds.baseline.body ?? pastBody(body) },
    blows: Object.fromEntries(blows),
    statusesSet: statusesOfWounds(actor),
    prompted: health.triggers.filter(({ isUsed }) => !isUsed).map(({ key }) => key),
  };
}

/** Its maximum becomes entries, and the levels that it comes with are its opening balance. */
function entriesOf({ system }: Character): object {
  const { hp, experience, scores } = system._source;
  const hasLevels = system.classes.some(({ level }) => level > 1);
  const opens = hasLevels && isUnused(experience.ledger) && !experience.ledger[OPENING]?.levels.length;
  return {
    ...(hp.max !== null && { hp: system.entriesFor(hp.max, scores) }),
    ...(opens && { experience: { ledger: { [OPENING]: openingFor(system.classes, setting("progression")) } } }),
  };
}

/** The changes to `system` for an actor that is new to the world, or that an older release stored. */
export const upgradeOf = (actor: Creature): object => ({
  format: Math.max(FORMAT, actor.system.format),
  wounds: woundsOf(actor),
  ...(isCharacter(actor) && entriesOf(actor)),
});

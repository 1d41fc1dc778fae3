// The next step of the sample delve. It is read from the world as it stands, so an undo or a detour cannot mislead it.
import { type Creature, conditionOf, isCreature } from "../../data/actors/creature.js";
import { membersOf } from "../../data/actors/party.js";
import { type AwardPage, awardPages } from "../../data/awards/journal.js";
import { stateOf } from "../../data/awards/model.js";
import { activeEffectsOf } from "../../data/effects/model.js";
import { memberIn } from "../combat/standing.js";
import { memberOf } from "../combat/roster.js";
import { isOpen } from "../experience/award-store.js";
import { SCENE_ID, combatIn, delveParty, delveScene, foeIds } from "./delve.js";
import { CAST, CLOCK, PARTY, ROOMS, type Room } from "./delve-plan.js";

type Beginning = "import" | "earlier";
type Fighting = "spell" | "letter" | "fight" | "end" | "lost";
export type StepName = Beginning | Fighting | "award" | "party" | "clock" | "door" | "done";

export interface Step {
  readonly name: StepName;
  readonly room: Room;
}

const creaturesAmong = (actors: readonly (Actor | null | undefined)[]): Creature[] => actors.filter(isCreature);

const foesIn = (scene: Scene, room: Room): Creature[] =>
  creaturesAmong(foeIds(scene, room).map((id) => scene.tokens.get(id)?.actor));

/** Not slain, asleep or routed. */
function fightsOn(actor: Creature, combat?: Combat): boolean {
  const { state, ruled } = memberOf(actor, actor.token, combat && memberIn(combat, actor));
  return (ruled || state) === "standing";
}

export function awardFor(scene: Scene, room: Room): AwardPage | undefined {
  const ids = foeIds(scene, room);
  const isFoe = ({ uuid }: { uuid: string }): boolean => ids.some((id) => uuid.includes(id));
  return awardPages().find(({ system }) => Object.values(system.foes).some(isFoe));
}

function fightingStep(scene: Scene, room: Room, combat: Combat): Fighting {
  const foes = foesIn(scene, room);
  const standing = foes.filter((foe) => fightsOn(foe, combat));
  const party = creaturesAmong(PARTY.map((id) => game.actors.get(id)));
  const fit = party.filter((member) => conditionOf(member) === "fit");
  if (standing.length === 0) return "end";
  if (fit.length === 0) return "lost";
  if (room !== ROOMS[0]) return "fight";

  const isTouched = foes.some(
    (foe) => activeEffectsOf(foe).length > 0 || foe.system.health.value < foe.system.health.max,
  );
  if (!isTouched && fit.some(({ id }) => id === CAST.caster)) return "spell";
  const beast = standing.find(({ token }) => token?.actorId === CAST.beast);
  return beast && beast.system.health.triggers.length === 0 ? "letter" : "fight";
}

/** What is left to do in a room that has been entered. With nothing, it is behind the party. */
function stepIn(scene: Scene, room: Room): StepName | undefined {
  const combat = combatIn(scene, room);
  if (combat) return combat.started ? fightingStep(scene, room, combat) : "door";
  const award = awardFor(scene, room);
  if (award) return isOpen({ state: stateOf(award.system) }) ? "award" : undefined;
  return foesIn(scene, room).some((foe) => fightsOn(foe)) ? "door" : undefined;
}

/** The way to the second room takes time, which is what the party's clock is for. */
function stepBefore(room: Room): StepName {
  if (room !== ROOMS[1]) return "door";
  const party = delveParty();
  if (!party || membersOf(party).length === 0) return "party";
  return party.system.clock.triggered < CLOCK.turn ? "clock" : "door";
}

export function nextStep(): Step {
  const scene = delveScene();
  if (!scene) return { name: game.scenes.has(SCENE_ID) ? "earlier" : "import", room: ROOMS[0] };
  const reached = ROOMS.findLastIndex((room) => foesIn(scene, room).length > 0 || awardFor(scene, room));
  const room = ROOMS[reached];
  const name = room && stepIn(scene, room);
  if (room && name) return { name, room };
  const next = ROOMS[reached + 1];
  return next ? { name: stepBefore(next), room: next } : { name: "done", room: ROOMS[2] };
}

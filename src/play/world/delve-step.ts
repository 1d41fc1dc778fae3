// The next step of the sample delve. It is read from the world as it stands, so an undo or a detour cannot mislead it.
import { type Creature, conditionOf, isCreature } from "../../data/actors/creature.js";
import { type Party, membersOf } from "../../data/actors/party.js";
import { type AwardPage, awardPages } from "../../data/awards/journal.js";
import { stateOf } from "../../data/awards/model.js";
import { timeOf } from "../../data/cards/lookup.js";
import { isCard } from "../../data/cards/models.js";
import { itemsOf } from "../../data/items/models.js";
import { usesLeft } from "../../data/items/uses.js";
import { memberIn } from "../combat/standing.js";
import { memberOf } from "../combat/roster.js";
import { isOpen } from "../experience/award-store.js";
import { SCENE_ID, castOf, combatIn, delveParty, delveScene, foeIds, tokensOf } from "./delve.js";
import { CAST, CLOCK, PARTY, type Place, ROOMS, type Room } from "./delve-plan.js";

type Beginning = "import" | "earlier";
type Fighting = "spell" | "letter" | "fight" | "end" | "lost";
export type StepName = Beginning | Fighting | "award" | "party" | "clock" | "detour" | "door" | "done";

export interface Step {
  readonly name: StepName;
  readonly room: Room;
}

const foesIn = (scene: Scene, room: Room): Creature[] =>
  foeIds(scene, room)
    .map((id): Actor | null | undefined => scene.tokens.get(id)?.actor)
    .filter(isCreature);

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

const isFit = (actor: Creature): boolean => conditionOf(actor) === "fit";

const canCastSleep = (caster: Creature): boolean =>
  isFit(caster) &&
  itemsOf(caster, "spell").some((spell) => spell.system.effect.status === "sleep" && usesLeft(spell) > 0);

/** A lesson is offered for as long as it can be done, whatever else has happened first. */
function fightingStep(scene: Scene, room: Room, combat: Combat): Fighting {
  const standing = foesIn(scene, room).filter((foe) => fightsOn(foe, combat));
  if (standing.length === 0) return "end";
  if (!castOf(...PARTY).some(isFit)) return "lost";

  const standingOf = (id: string): Creature | undefined =>
    standing.find((foe) => tokensOf(scene, id).some(({ actor }) => actor === foe));
  if (standingOf(CAST.raider) && castOf(CAST.caster).some(canCastSleep)) return "spell";
  const isUntriggered = standingOf(CAST.beast)?.system.health.triggers.length === 0;
  return isUntriggered && castOf(CAST.fighter).some(isFit) ? "letter" : "fight";
}

/** What is left to do in a room that has been entered. With nothing, it is behind the party. */
function stepIn(scene: Scene, room: Room): StepName | undefined {
  const combat = combatIn(scene, room);
  if (combat) return combat.started ? fightingStep(scene, room, combat) : "door";
  const award = awardFor(scene, room);
  if (award) return isOpen({ state: stateOf(award.system) }) ? "award" : undefined;
  return foesIn(scene, room).some((foe) => fightsOn(foe)) ? "door" : undefined;
}

/** A rest empties the clock, but leaves its note in the chat. Undoing the turn takes both back. */
function hasDugOut(party: Party): boolean {
  const isNote = (card: ChatMessage): boolean =>
    isCard(card, "check") &&
    card.system.kind === "turn" &&
    card.system.ordinal === CLOCK.turn &&
    timeOf(card) >= (party._stats.createdTime ?? 0);
  return party.system.clock.triggered >= CLOCK.turn || game.messages.some(isNote);
}

/** The way to the second room takes time, which is what the party's clock is for. */
function stepBefore(scene: Scene, room: Room): StepName {
  if (castOf(...PARTY).every((member) => conditionOf(member) === "dead")) return "lost";
  if (game.combats.some((combat) => combat.started && combat.scene === scene)) return "detour";
  if (room !== ROOMS[1]) return "door";
  const party = delveParty();
  if (!party || membersOf(party).length === 0) return "party";
  return hasDugOut(party) ? "door" : "clock";
}

export function nextStep(): Step {
  const scene = delveScene();
  if (!scene) return { name: game.scenes.has(SCENE_ID) ? "earlier" : "import", room: ROOMS[0] };
  const isEntered = (room: Room): unknown => foesIn(scene, room)[0] ?? combatIn(scene, room) ?? awardFor(scene, room);
  const reached = ROOMS.findLastIndex(isEntered);
  const room = ROOMS[reached];
  const name = room && stepIn(scene, room);
  if (room && name) return { name, room };
  const next = ROOMS[reached + 1];
  return next ? { name: stepBefore(scene, next), room: next } : { name: "done", room: ROOMS[2] };
}

export const placeOf = ({ name, room }: Step): Place => (name === "party" || name === "clock" ? "passage" : room.place);

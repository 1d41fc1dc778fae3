// What each creature carries, and how fast it goes with that.
import { type Character, type Creature, conditionOf, isCharacter } from "../../data/actors/creature.js";
import { combatantOf } from "../../data/actors/figures.js";
import { type Party, isParty, membersOf, parties, takesShare } from "../../data/actors/party.js";
import type { Carried } from "../../data/items/carried.js";
import { itemsOf } from "../../data/items/models.js";
import { setting, tableRules } from "../../platform/settings.js";
import { paceOf } from "../../rules/combat/conditions.js";
import { sum } from "../../rules/dice.js";
import { termsFor } from "../../rules/effects/modifiers.js";
import { USUAL_RATE, allowanceOf, rateUnder } from "../../rules/characters/encumbrance.js";
import { totalOf } from "../../rules/lists.js";
import { feetOnFoot } from "../../rules/characters/movement.js";

const COINS_TO_THE_POUND = 10;

export const carriedBy = (actor: Actor): Carried[] =>
  (["weapon", "armor", "gear"] as const).flatMap((type) => itemsOf(actor, type));

/** Of its own gear and coins, in pounds. */
export function weightOf(actor: Actor): number {
  const gear = sum(carriedBy(actor).map(({ system }) => system.weight * system.quantity));
  const coins = isCharacter(actor) || isParty(actor) ? sum(Object.values(actor.system.coins)) : 0;
  return gear + coins / COINS_TO_THE_POUND;
}

const walkersOf = (party: Party): Creature[] => membersOf(party).filter((actor) => conditionOf(actor) === "fit");

/** Those who divide the pack and the purse between them: the mules and porters, or with none on its feet, everyone. */
export function bearersOf(party: Party): Creature[] {
  const walkers = walkersOf(party);
  const carriers = walkers.filter((actor) => !takesShare(actor));
  return carriers.length > 0 ? carriers : walkers;
}

/** Its own weight, and its part of any party's. */
export function loadOf(actor: Creature): number {
  const parts = parties().map((party) => {
    const bearers = bearersOf(party);
    return bearers.includes(actor) ? weightOf(party) / bearers.length : 0;
  });
  return weightOf(actor) + sum(parts);
}

export const raceMovement = (actor: Character): string => itemsOf(actor, "race")[0]?.system.movement ?? "";

/** What is typed, or else its race's. */
export const movementOf = (actor: Creature): string =>
  actor.system.movement.trim() || (isCharacter(actor) ? raceMovement(actor) : "");

export interface Speed {
  /** A round, on foot. */
  readonly feet: number;
  /** Its load has taken something from that. */
  readonly isBurdened: boolean;
}

/** A load slows it from its race's rate. One that is typed lower, as for heavy armour, is a limit of its own. */
function ladenRate(actor: Character, typed: number, added: number): number {
  const natural = Math.max(typed, feetOnFoot(raceMovement(actor)) ?? USUAL_RATE);
  return rateUnder(Math.max(0, natural + added), loadOf(actor), allowanceOf(actor.system.scoresNow));
}

/** There is none if its movement is not given in feet. A monster has no strength, so no load slows it. */
export function speedOf(actor: Creature): Speed | undefined {
  const movement = movementOf(actor);
  const rate = !movement && isCharacter(actor) ? USUAL_RATE : feetOnFoot(movement);
  if (rate === undefined) return undefined;
  const combatant = combatantOf(actor);
  const added = totalOf(termsFor(combatant.modifiers, "movement"));
  const free = Math.max(0, rate + added);
  const isWeighed = isCharacter(actor) && setting("encumbrance");
  const laden = isWeighed ? Math.min(free, ladenRate(actor, rate, added)) : free;
  return { feet: Math.floor(laden * paceOf(combatant, tableRules())), isBurdened: laden < free };
}

/** That of the slowest who is on its feet, in feet a round. */
export function partySpeed(party: Party): number | undefined {
  const speeds = walkersOf(party).flatMap((actor) => speedOf(actor)?.feet ?? []);
  return speeds.length > 0 ? Math.min(...speeds) : undefined;
}

import { type Creature, conditionOf, isCreature, nameOf, tokensOf } from "../../data/actors/creature.js";
import type { Row } from "../../data/cards/roll.js";
import { refusal } from "../../platform/text.js";
import type { Side } from "../../rules/combat/roster.js";
import { sideByDisposition } from "../combat/roster.js";
import { memberIn } from "../combat/standing.js";

export const MAX_TARGETS = 500;

export function checkCount(count: number): void {
  if (count > MAX_TARGETS) throw refusal("tooManyTargets", { count, limit: MAX_TARGETS });
}

/** The creatures among some actors, each once. */
export function creatures(actors: Iterable<Actor | null | undefined>): Creature[] {
  const all = [...actors];
  checkCount(all.length);
  return [...new Map(all.filter(isCreature).map((actor) => [actor.uuid, actor])).values()];
}

export const targetedCreatures = (): Creature[] => creatures([...game.user.targets].map((token) => token.actor));

export const selectedCreatures = (): Creature[] =>
  creatures((canvas.tokens?.controlled ?? []).map((token) => token.actor));

/** The selected creatures, or else the user's own character. */
export function chosenCreatures(): Creature[] {
  const actors = selectedCreatures().length > 0 ? selectedCreatures() : creatures([game.user.character]);
  if (actors.length === 0) throw refusal("selectTokens");
  return actors;
}

/** How a card names a creature, so that it can still do so when the creature is gone. */
export const named = (actor: Actor | undefined): Row["target"] => ({
  uuid: actor?.uuid ?? "",
  name: actor ? nameOf(actor) : "",
});

export function sideOf(actor: Creature): Side {
  const member = game.combat && memberIn(game.combat, actor);
  return member?.side ?? sideByDisposition(tokensOf(actor)[0], actor);
}

export const isFoe = (actor: Creature): boolean => sideOf(actor) === "foes";

/**
 * Whom a cure is for: the targets that are alive and not its caster's enemies, or with no friend targeted, the caster.
 * @param anySide The user has asked for enemies to be cured too.
 */
export function cureTargets(caster: Creature, anySide = false): Creature[] {
  const friends = targetedCreatures().filter((target) => anySide || isFoe(target) === isFoe(caster));
  const meant = friends.length > 0 ? friends : [caster];
  const living = meant.filter((target) => conditionOf(target) !== "dead");
  if (living.length === 0) throw refusal("deadCure", { name: meant.map(nameOf).join(", ") });
  return living;
}

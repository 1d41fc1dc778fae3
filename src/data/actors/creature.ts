import { SUBDUING } from "../../rules/effects/statuses.js";
import type { Condition } from "../../rules/damage/wounds.js";
import { CharacterModel } from "./character.js";
import { MonsterModel } from "./monster.js";
import { statusesOf } from "./statuses.js";

export const ACTOR_MODELS = { character: CharacterModel, monster: MonsterModel };

export type Character = Actor & { system: CharacterModel };
export type Monster = Actor & { system: MonsterModel };
export type Creature = Character | Monster;

export const isCharacter = (actor: Actor | null | undefined): actor is Character => actor?.type === "character";
export const isMonster = (actor: Actor | null | undefined): actor is Monster => actor?.type === "monster";
export const isCreature = (actor: Actor | null | undefined): actor is Creature =>
  isCharacter(actor) || isMonster(actor);

/** The creature at a uuid in the world, if it is still there. */
export function creatureAt(uuid: string): Creature | undefined {
  const found: unknown = uuid && !uuid.startsWith("Compendium.") ? fromUuidSync(uuid) : null;
  return found instanceof Actor && isCreature(found) ? found : undefined;
}

/**
 * What players read: the name of its token, so "Orc 3" and not "Orc", and a disguise and not the truth. Of a linked
 * actor's several tokens, one that this user has selected or targeted comes first.
 */
export function nameOf(actor: Actor): string {
  if (actor.token) return actor.token.name;
  const tokens = tokensOf(actor);
  const inUse = tokens.find(({ object }) => object?.controlled || object?.isTargeted);
  const token = inUse ?? tokens.find(({ hidden }) => !hidden) ?? tokens[0];
  if (token || actor.hasPlayerOwner) return (token ?? actor).name;
  return linkedTokensOf(actor)[0]?.name ?? (actor.prototypeToken.name || actor.name);
}

/** "Orc" rather than "Orc 3". */
export const kindOf = (actor: Actor): string => actor.token?.baseActor?.name ?? actor.name;

/** On every scene. Foundry also lists tokens that have been deleted, and the previews of ones being dragged. */
export const placedTokensOf = (actor: Actor): TokenDocument[] =>
  actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);

export const linkedTokensOf = (actor: Actor): TokenDocument[] =>
  placedTokensOf(actor).filter(({ actorLink }) => actorLink);

/** On the scene that is in view. */
export const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token ? [actor.token] : actor.getActiveTokens(true, true);

/** Whether players cannot see any token of it: on the scene in view, or with none there, on any. */
export function isHidden(actor: Actor): boolean {
  const inView = tokensOf(actor);
  const tokens = inView.length > 0 ? inView : linkedTokensOf(actor);
  return tokens.length > 0 && tokens.every((token) => token.hidden);
}

/** Whether it is the actor that unlinked tokens are made from. A blow to it would show through on every one of them. */
export const isPrototype = (actor: Actor): boolean =>
  Boolean(actor.pack) || (!actor.isToken && !actor.prototypeToken.actorLink && linkedTokensOf(actor).length === 0);

/** By its wounds, or by the status that a GM or a failed save has set. */
export const conditionOf = (actor: Creature): Condition =>
  statusesOf(actor).has("dead") ? "dead" : actor.system.health.condition;

export function isSubdued(actor: Creature): boolean {
  const statuses = statusesOf(actor);
  return SUBDUING.some((status) => statuses.has(status));
}

// The two ends of a move or a purchase, and who may act on them.
import { type Creature, isCreature, isPrototype } from "../../data/actors/creature.js";
import { type Party, isParty, membersOf } from "../../data/actors/party.js";
import type { Card } from "../../data/cards/models.js";

export type GearCard = Card<"gear">;

/** Whether it has belongings of its own. What a prototype has is only a pattern for its tokens. */
export const isBearer = (actor: Actor | null | undefined): actor is Actor =>
  isParty(actor) ? !actor.pack : isCreature(actor) && !isPrototype(actor);

export type PurseHolder = Creature | Party;

export const hasPurse = (actor: Actor | undefined): actor is PurseHolder => isBearer(actor);

export function bearerAt(uuid: string): Actor | undefined {
  const found: unknown = uuid && !uuid.startsWith("Compendium.") ? fromUuidSync(uuid) : null;
  return found instanceof Actor && (isCreature(found) || isParty(found)) ? found : undefined;
}

/** A purchase has one. */
export const endsOf = ({ system }: GearCard): string[] =>
  system.kind === "purchase" ? [system.to.uuid] : [system.from.uuid, system.to.uuid];

const owns = (user: User, actor: Actor | undefined): boolean => Boolean(actor?.testUserPermission(user, "OWNER"));

/** The pack is open to whoever owns one of the party. */
export const mayTakeFrom = (user: User, actor: Actor): boolean =>
  owns(user, actor) || (isParty(actor) && membersOf(actor).some((member) => owns(user, member)));

/** Whose client carries a card out: the active GM's, or with none, its author's if they own both ends. */
export function agentOf(card: GearCard): User | undefined {
  const { author } = card;
  if (game.users.activeGM) return game.users.activeGM;
  return author?.active && endsOf(card).every((uuid) => owns(author, bearerAt(uuid))) ? author : undefined;
}

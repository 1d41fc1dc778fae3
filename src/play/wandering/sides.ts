// Who meets whom.
import { type Character, type Creature, conditionOf, isCreature } from "../../data/actors/creature.js";
import { adventurersOf, isParty, usualAdventurers } from "../../data/actors/party.js";

/** The living adventurers of a party. With none in it, or no such party, they are the usual ones. */
export function adventurersMet(partyId: string): Character[] {
  const party: Actor | undefined = game.actors.get(partyId);
  const own = isParty(party) ? adventurersOf(party) : [];
  return (own.length > 0 ? own : usualAdventurers()).filter((actor) => conditionOf(actor) !== "dead");
}

/** A compendium's creature as the world has it. A linked copy is somebody in particular, such as the party's mule. */
const worldCopyOf = (uuid: string): Actor | undefined =>
  game.actors.find(({ _stats, prototypeToken }) => _stats.compendiumSource === uuid && !prototypeToken.actorLink);

/** `undefined` if it has been deleted. */
export async function wandererAt(uuid: string): Promise<Creature | undefined> {
  const found = uuid ? (worldCopyOf(uuid) ?? (await fromUuid(uuid))) : null;
  return found instanceof Actor && isCreature(found) ? found : undefined;
}

/** Its picture, with no wait for a compendium to be read. `undefined` if it has been deleted. */
export function listingOf(uuid: string): { readonly img?: string | null } | undefined {
  const found = uuid ? (worldCopyOf(uuid) ?? fromUuidSync(uuid)) : null;
  return (found as { img?: string | null } | null) ?? undefined;
}

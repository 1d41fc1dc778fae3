// A party lists creatures of the world, and has a purse and a pack (its items) of its own.
import { setting } from "../../platform/settings.js";
import { integerField, purseField, recordField, schemaField } from "../fields.js";
import { formatField } from "../format.js";
import { clockFields } from "./clock.js";
import { type Character, type Creature, isCharacter, isCreature } from "./creature.js";
import { isPile } from "./pile.js";
import { presetPrototypeToken } from "./prototype-token.js";

const schema = () => ({
  format: formatField(),
  ...clockFields(),
  /** By actor id. The lowest place marches first. */
  members: recordField(schemaField({ place: integerField() })),
  coins: purseField(),
});

type Base = foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>;

export class PartyModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.character", "FP.Model.party"];

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): ReturnType<Base["_preCreate"]> {
    if ((await super._preCreate(...args)) === false) return false;
    presetPrototypeToken(this.parent, "party", args[0]);
  }
}

export const PARTY_MODELS = { party: PartyModel };

export type Party = Actor & { system: PartyModel };

export const isParty = (actor: Actor | null | undefined): actor is Party => actor?.type === "party";

export const parties = (): Party[] => game.actors.contents.flatMap((actor: Actor) => (isParty(actor) ? [actor] : []));

/** The one that the GM has chosen, or else the first. */
export function mainParty(): Party | undefined {
  const all = parties();
  return all.find(({ id }) => id === setting("mainParty")) ?? all[0];
}

/** In marching order. One that has been deleted from the world is passed over. */
export function membersOf(party: Party): Creature[] {
  return Object.entries(party.system.members)
    .map(([id, { place }]) => ({ id, place }))
    .sort((a, b) => a.place - b.place || a.id.localeCompare(b.id))
    .flatMap(({ id }): Creature[] => {
      const actor: Actor | undefined = game.actors.get(id);
      return isCreature(actor) ? [actor] : [];
    });
}

/** Mules and porters only carry: they are monsters, or commoners who are not henchmen. */
export function takesShare(actor: Creature): actor is Character {
  if (!isCharacter(actor) || isPile(actor)) return false;
  const { classes, henchman } = actor.system;
  return classes.length > 0 || henchman;
}

export const isCarrier = (actor: Creature): boolean =>
  parties().some((party) => membersOf(party).includes(actor)) && !takesShare(actor);

/** The members who share in experience and treasure, in marching order. */
export const adventurersOf = (party: Party): Character[] => membersOf(party).filter(takesShare);

/** Players may own a vault or a shop too. */
export const isPlayerCharacter = (actor: Actor): actor is Character =>
  isCharacter(actor) && actor.hasPlayerOwner && !isPile(actor);

/** Whom awards, forecasts and the plan begin with: the main party's adventurers, or else the players' characters. */
export function usualAdventurers(): Character[] {
  const party = mainParty();
  const adventurers = party ? adventurersOf(party) : [];
  if (adventurers.length > 0) return adventurers;
  return game.actors.contents.flatMap((actor: Actor) => (isPlayerCharacter(actor) ? [actor] : []));
}

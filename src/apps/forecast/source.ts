// Who a forecast is of: those in the fight, the selected tokens, or an encounter that a caller gives.
import { type Creature, conditionOf, creatureAt, isCreature } from "../../data/actors/creature.js";
import { usualAdventurers } from "../../data/actors/party.js";
import { rosterOf, sideByDisposition, sideOf } from "../../play/combat/roster.js";
import { memberIn } from "../../play/combat/standing.js";
import { checkCreatures } from "../../play/forecast/actors.js";
import { checkFlag } from "../../rules/forecast/check.js";
import { checkInteger, checkList, checkObject, checkText } from "../../rules/refuse.js";
import type { Side } from "../../rules/combat/roster.js";

export type FightingSide = Exclude<Side, "neutral">;

export interface Entry {
  readonly actor: Creature;
  readonly side: FightingSide;
  readonly count: number;
}

export interface Source {
  /** With none, it is named for its foes. */
  readonly title?: string;
  /** Whether it opens with everyone rested and unhurt. */
  readonly fresh?: boolean;
  /** As they are now. */
  entries(): Entry[];
}

/** A linked actor may have several tokens. */
const eachOnce = (entries: Entry[]): Entry[] => [...new Map(entries.map((one) => [one.actor.uuid, one])).values()];

/** Neutrals take no part, and nor do foes who were dead before it began. */
function entriesIn(combat: Combat): Entry[] {
  const roster = rosterOf(combat);
  const entries = combat.combatants.contents.flatMap((combatant): Entry[] => {
    const { actor } = combatant;
    const side = sideOf(combatant, roster);
    if (!isCreature(actor) || side === "neutral") return [];
    const isCorpse = side === "foes" && conditionOf(actor) === "dead" && memberIn(combat, actor)?.joined === "dead";
    return isCorpse ? [] : [{ actor, side, count: 1 }];
  });
  return eachOnce(entries);
}

/** The one that the tracker shows. */
export const THE_FIGHT: Source = { entries: () => (game.combat ? entriesIn(game.combat) : []) };

const playerCharacters = (): Entry[] =>
  usualAdventurers().flatMap((actor): Entry[] =>
    conditionOf(actor) !== "dead" ? [{ actor, side: "party", count: 1 }] : [],
  );

/** With no party, it is the player characters. One who is deleted from the world drops out. */
function chosen(given: readonly Entry[]): Source["entries"] {
  const isFoe = (actor: Creature): boolean => given.some((one) => one.actor === actor);
  const hasParty = given.some(({ side }) => side === "party");
  const entries = hasParty ? given : [...playerCharacters().filter(({ actor }) => !isFoe(actor)), ...given];
  const inWorld = new Set(entries.filter(({ actor }) => creatureAt(actor.uuid)));
  return () =>
    entries.flatMap((entry) => {
      const actor = inWorld.has(entry) ? creatureAt(entry.actor.uuid) : entry.actor;
      return actor ? [{ ...entry, actor }] : [];
    });
}

/** Whoever is selected and is not of the party is a foe. */
export function selectedEntries(): Entry[] {
  const entries = (canvas.tokens?.controlled ?? []).flatMap(({ actor, document }): Entry[] => {
    if (!isCreature(actor)) return [];
    const side = (game.combat && memberIn(game.combat, actor)?.side) ?? sideByDisposition(document, actor);
    return [{ actor, side: side === "party" ? "party" : "foes", count: 1 }];
  });
  return eachOnce(entries);
}

export const selection = (): Source => ({ entries: chosen(selectedEntries()) });

type Given = Actor | { readonly actor: Actor; readonly count?: number };

export interface GivenEncounter extends Pick<Source, "title" | "fresh"> {
  readonly party?: readonly Given[];
  readonly foes: readonly Given[];
}

function givenEntries(side: FightingSide, given: readonly Given[]): Entry[] {
  const counted = Array.from(checkList(side, given), (one) => (one instanceof Actor ? { actor: one } : { ...one }));
  const actors = checkCreatures(
    side,
    counted.map(({ actor }) => actor),
  );
  return actors.map((actor, place) => ({ actor, side, count: checkInteger("count", counted[place]?.count ?? 1) }));
}

export function givenSource(encounter: GivenEncounter): Source {
  const { party = [], foes, title = "", fresh } = checkObject("encounter", encounter);
  return {
    title: checkText(title),
    fresh: checkFlag("fresh", fresh),
    entries: chosen([...givenEntries("party", party), ...givenEntries("foes", foes)]),
  };
}

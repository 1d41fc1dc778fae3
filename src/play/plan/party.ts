// Who the plan is for, as they are now and as they will be.
import { type Character, conditionOf, isCharacter } from "../../data/actors/creature.js";
import { usualAdventurers } from "../../data/actors/party.js";
import { isPile } from "../../data/actors/pile.js";
import { ownPercent, ownShare } from "../../data/awards/current.js";
import { partyChoices } from "../../data/plan/journal.js";
import type { Adventurer } from "../../rules/experience/plan.js";
import { copyOf } from "./copy.js";

export interface Candidate {
  readonly actor: Character;
  readonly ticked: boolean;
}

/** Every character. Unless the GM has chosen, the party is the living ones of the usual party. */
export function candidates(): Candidate[] {
  const choices = partyChoices();
  const usual = usualAdventurers();
  const actors: Actor[] = game.actors.contents;
  return actors
    .filter(isCharacter)
    .filter((actor) => !isPile(actor))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }))
    .map((actor) => {
      const isUsual = usual.includes(actor) && conditionOf(actor) !== "dead";
      return { actor, ticked: choices.get(actor.id ?? "")?.ticked ?? isUsual };
    });
}

export const partyNow = (): Character[] => candidates().flatMap(({ actor, ticked }) => (ticked ? [actor] : []));

export function adventurerOf(actor: Character): Adventurer {
  const { classes, xp, body, build, hp } = actor.system;
  return {
    uuid: actor.uuid,
    name: actor.name,
    share: ownShare(actor),
    percent: ownPercent(actor),
    classes,
    xp,
    maxHp: body.maxHp,
    perDie: build.perDie,
    rolls: hp.levels,
  };
}

/** The character at these levels and hit points. If it has advanced, this is a copy. */
export function characterAs(actor: Character, { classes, maxHp }: Adventurer): Character {
  if (classes.every(({ level }, place) => level === actor.system.classes[place]?.level)) return actor;
  const { getProperty, setProperty } = foundry.utils;
  return copyOf(actor, (data) => {
    setProperty(data, "system.hp.max", maxHp);
    for (const item of data.items.filter(({ type }) => type === "class")) {
      const held = classes.find(({ name }) => name === getProperty(item, "system.key"));
      if (held) setProperty(item, "system.level", held.level);
    }
  });
}

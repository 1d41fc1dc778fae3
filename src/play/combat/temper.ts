// Rewriting a monster's track by a temper.
import { type Monster, nameOf } from "../../data/actors/creature.js";
import { circlesOf } from "../../data/actors/parts.js";
import { itemsOf } from "../../data/items/models.js";
import { confirmUpdate, enqueue } from "../../platform/writes.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { type Temper, writeTactics } from "../../rules/damage/temper.js";
import { formatTrack, resizeTrack } from "../../rules/damage/track.js";

/** With any that have been drained from it. */
const wholeTrack = ({ system }: Monster): readonly string[] => circlesOf(system.track, parseRank(system.hitDice));

function written(actor: Monster, temper: Temper, length = wholeTrack(actor).length): ReturnType<typeof writeTactics> {
  const items = (["weapon", "ability", "spell"] as const)
    .flatMap((type) => itemsOf(actor, type))
    .map(({ id, name, type, system }) => ({ _id: id ?? "", name, type, system: system._source }));
  return writeTactics(temper, length, { items, tactics: actor.system._source.tactics, circles: wholeTrack(actor) });
}

/** The temper that wrote its track, unless the track has been edited since. */
export function temperOf(actor: Monster): Temper | undefined {
  const { temper, track } = actor.system;
  return temper && written(actor, temper).track === track ? temper : undefined;
}

/** The track keeps its length, and so the monster keeps its wounds. */
export const setTemper = (actor: Monster, temper: Temper): Promise<void> =>
  enqueue(() => confirmUpdate(nameOf(actor), actor, { system: { temper, ...written(actor, temper) } }));

/** A temper lays its letters out again. Any other track gains or loses only plain circles. */
export const setLength = (actor: Monster, length: number): Promise<void> =>
  enqueue(() => {
    const temper = temperOf(actor);
    const resized = formatTrack(resizeTrack({ circles: wholeTrack(actor), marked: 0 }, length));
    const track = temper ? written(actor, temper, length).track : resized;
    return confirmUpdate(nameOf(actor), actor, { system: { track } });
  });

import {
  type Character,
  type Creature,
  conditionOf,
  isCharacter,
  isPrototype,
  nameOf,
} from "../../data/actors/creature.js";
import { type Party, membersOf } from "../../data/actors/party.js";
import { itemsOf } from "../../data/items/models.js";
import { spellsSpent } from "../../data/items/spells.js";
import { attempt, refusal } from "../../platform/text.js";
import { allWritten, confirmUpdate, enqueue, confirmWrite } from "../../platform/writes.js";
import { SECONDS_IN_TURN } from "../../rules/delve/clock.js";
import { sum } from "../../rules/dice.js";
import { FULL_REST, NIGHT, SECONDS_IN_ROUND } from "../../rules/effects/time.js";
import { setHealth } from "../damage/damage.js";
import { isReferee, requireGM, requireOwner } from "../permissions.js";
import { postCheck, reportOn } from "../rolls/cards.js";
import { restoreUses } from "../rolls/spending.js";

const characters = (): Character[] =>
  game.actors.contents.flatMap((actor: Actor) => (isCharacter(actor) ? [actor] : []));

/** On any scene, since there is one clock. */
const isFightOn = (): boolean => game.combats.some(({ started }) => started);

/** A calendar's clock may have ticked on since. */
const hasJustEnded = (until: number | null): boolean =>
  until !== null && Math.abs(game.time.worldTime - until) < SECONDS_IN_TURN;

/** Those who rest one after another share one rest, so the clock moves again only when one of them rests again. */
function restFor(actor: Character, rounds: number): Character["system"]["rest"] {
  const now = game.time.worldTime;
  const { until, isPending } = actor.system.rest;
  // With no GM connected, the clock has yet to move for its last rest.
  if (isPending && until !== null && until > now)
    return { until: until + rounds * SECONDS_IN_ROUND, rounds, isPending };
  const shared = characters()
    .map(({ system }) => system.rest)
    .find((rest) => hasJustEnded(rest.until) && rest.rounds >= rounds);
  if (shared && !hasJustEnded(until)) return { until: shared.until, rounds, isPending: false };
  return { until: now + rounds * SECONDS_IN_ROUND, rounds, isPending: true };
}

async function advanceTo(time: number | null): Promise<void> {
  const now = game.time.worldTime;
  if (time !== null && time > now) await game.time.advance(time - now);
}

/** A night heals one hit point, or one slash; a full rest heals all. Either restores spells and uses. */
async function recover(actor: Creature, fully: boolean): Promise<{ healed: number; castings: number }> {
  const { value, max } = actor.system.health;
  const healed = Math.min(max - value, fully ? max : 1);
  const cast = itemsOf(actor, "spell").filter(({ system }) => system.cast > 0 || system.declared.length > 0);
  const castings = sum(cast.map(spellsSpent));
  await allWritten([
    healed > 0 && setHealth(actor, value + healed),
    ...cast.map((spell) => confirmUpdate(spell.name, spell, { system: { cast: 0, declared: [] } })),
    restoreUses(actor, fully),
  ]);
  return { healed, castings };
}

const recordRest = (actor: Character, taken: Character["system"]["rest"]): Promise<void> =>
  confirmWrite(
    nameOf(actor),
    () => actor.system.rest.until === taken.until,
    () => actor.update({ system: { rest: taken } }),
  );

/** One character recovers, and the clock moves. */
export async function rest(actor: Character, fully = false): Promise<void> {
  requireOwner(actor);
  if (conditionOf(actor) === "dead") throw refusal("deadRest", { name: nameOf(actor) });
  if (!game.user.isGM && isFightOn()) throw refusal("restInFight");
  const { healed, castings } = await recover(actor, fully);
  const lines = [
    { key: actor.system.counts, total: healed },
    ...(castings > 0 ? [{ key: "spells", total: castings }] : []),
  ];
  await postCheck({ kind: fully ? "fullRest" : "night", lines }, reportOn(actor));
  const taken = restFor(actor, fully ? FULL_REST : NIGHT);
  await recordRest(actor, taken);
  if (game.user.isGM && isFightOn()) await advanceTo(taken.until);
}

/** Every living member recovers, on one card, and the clock moves once. Players read only their characters' lines. */
export async function restParty(party: Party, fully = false): Promise<void> {
  requireGM();
  const resting = membersOf(party).filter((actor) => conditionOf(actor) !== "dead" && !isPrototype(actor));
  if (resting.length === 0) throw refusal("nobodyRests", { name: party.name });
  const rounds = fully ? FULL_REST : NIGHT;
  const until = game.time.worldTime + rounds * SECONDS_IN_ROUND;
  const lines = await Promise.all(
    resting.map(async (actor) => {
      const { healed: total, castings: count } = await recover(actor, fully);
      return { key: actor.system.counts, label: nameOf(actor), total, count, hidden: !actor.hasPlayerOwner };
    }),
  );
  await postCheck({ kind: fully ? "fullRest" : "night", lines }, reportOn(party));
  const sleepers = resting.filter(isCharacter);
  await allWritten(sleepers.map((actor) => recordRest(actor, { until, rounds, isPending: true })));
  if (isFightOn() || sleepers.length === 0) await advanceTo(until);
}

/** The most that players' rests move the clock at once, in seconds. */
const LONGEST_WAIT = 4 * FULL_REST * SECONDS_IN_ROUND;

/** During a combat, a player's word that a character has rested moves nothing. */
async function moveClock(): Promise<void> {
  const resting = characters().filter(({ system }) => system.rest.isPending);
  const now = game.time.worldTime;
  const until = Math.max(now, ...resting.map(({ system }) => system.rest.until ?? now));
  if (!isFightOn()) await advanceTo(Math.min(until, now + LONGEST_WAIT));
  // One who has rested again meanwhile is still waiting.
  const rested = resting.filter(({ system }) => (system.rest.until ?? now) <= until);
  await allWritten(rested.map((actor) => confirmUpdate(actor.name, actor, { system: { rest: { isPending: false } } })));
}

/** Only a GM can move the clock, so the active GM's client does it for whoever has rested. */
export async function passRests(): Promise<void> {
  if (isReferee()) await attempt(() => enqueue(moveClock));
}

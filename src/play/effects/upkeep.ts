// The active GM's client makes the world agree with its clock. All that has come due goes on one card, whose id comes
// from the time, so it is made once.
import { type Creature, creatureAt, isCreature, isPrototype } from "../../data/actors/creature.js";
import { upkeepOf } from "../../data/cards/lookup.js";
import type { Card } from "../../data/cards/models.js";
import { type Row, blowId } from "../../data/cards/roll.js";
import { type Lasting, activeEffectsOf, effectsOf } from "../../data/effects/model.js";
import { DiceRoller } from "../../platform/dice.js";
import { ID, idFrom } from "../../platform/id.js";
import { attempt, t } from "../../platform/text.js";
import { allWritten, confirmUpdate, confirmWrite, enqueue } from "../../platform/writes.js";
import { SECONDS_IN_TURN } from "../../rules/delve/clock.js";
import { NIGHT, SECONDS_IN_ROUND } from "../../rules/effects/time.js";
import { groupBy } from "../../rules/lists.js";
import { fightOf } from "../combat/standing.js";
import { isInLog, settleCard } from "../damage/apply-card.js";
import { forgetBlows } from "../damage/wound.js";
import { settleClocks, turnsUndone } from "../party/clock-upkeep.js";
import { isReferee } from "../permissions.js";
import { freeId, postRoll } from "../rolls/cards.js";
import { BY_TIME, markEnded, removeEffects } from "./lasting.js";
import { upkeepRows } from "./upkeep-rows.js";

/** An unlinked token is read only if it is in a fight, or its stored data shows that time changes it: making its actor is slow. */
function creaturesInPlay(): Creature[] {
  const { getProperty, hasProperty } = foundry.utils;
  const isTimed = (effect: object): boolean =>
    typeof getProperty(effect, "system.endsAt") === "number" ||
    Boolean(getProperty(effect, "system.eachRound") || getProperty(effect, "system.endedBy"));
  const regenerates = (source: object): boolean => Number(getProperty(source, "system.regeneration.rate")) > 0;
  const bequeathing = new Set(game.actors.filter((actor) => activeEffectsOf(actor).some(isTimed)).map(({ id }) => id));
  const regenerating = new Set(game.actors.filter(regenerates).map(({ id }) => id));
  const hasOwn = ({ actorId, actorLink, _source }: TokenDocument): boolean => {
    const delta: Partial<ActorDelta.Source> = _source.delta ?? {};
    const isHealing =
      hasProperty(delta, "system.wounds.blows") && (regenerating.has(actorId ?? "") || regenerates(delta));
    return !actorLink && (isHealing || bequeathing.has(actorId ?? "") || Boolean(delta.effects?.some(isTimed)));
  };
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(hasOwn));
  const fighting = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  const actors = new Set<Actor | null>([...game.actors, ...[...tokens, ...fighting].map(({ actor }) => actor)]);
  const isTouched = (actor: Creature): boolean => actor.effects.size > 0 || actor.system.health.lost > 0;
  return [...actors].filter(isCreature).filter((actor) => isTouched(actor) && !isPrototype(actor));
}

/** An effect that ended a night ago will not be wanted back. */
function clearEnded(actor: Creature, now: number): Promise<void> {
  const old = effectsOf(actor).filter(
    ({ disabled, system }) => disabled && system.endedBy && system.endedAt + NIGHT * SECONDS_IN_ROUND <= now,
  );
  return removeEffects(
    actor,
    old.map(({ id }) => id),
  );
}

/** In a fight or a delve, time that is gone back over restores what ran out in it, though there is no card to take back. */
function restoreUnexpired(actor: Creature, now: number, isTurnUndone: boolean): Promise<void> {
  const isUnexpired = ({ system: { endsAt, endedBy, endedAt, next } }: Lasting): boolean =>
    endsAt !== null && endsAt > now && endsAt <= endedAt && (next ? endedBy === BY_TIME : endedBy !== "");
  const effects = isTurnUndone || fightOf(actor) ? effectsOf(actor).filter(isUnexpired) : [];
  return markEnded(actor, new Map(effects.map(({ id }) => [id, { endedBy: "" }])));
}

/** Oldest first. */
const roundCards = (): Card<"roll">[] => game.combats.contents.flatMap(({ id }) => upkeepOf(id));

function lastCarded(): Map<string, number> {
  const carded = new Map<string, number>();
  for (const { system } of roundCards()) {
    for (const { damage, target } of Object.values(system.rows))
      if (damage && system.upkeep) carded.set(target.uuid, system.upkeep.clock);
  }
  return carded;
}

async function postUpkeep(creatures: readonly Creature[], clock: number): Promise<void> {
  const id = freeId(idFrom("upkeep", clock));
  if (game.messages.has(id)) return;
  const moment = { now: clock, carded: lastCarded(), roller: new DiceRoller(true) };
  const rows: Row[] = [];
  // An effect that cannot be rolled holds up no other creature.
  for (const actor of creatures) rows.push(...((await attempt(() => upkeepRows(actor, rows.length, moment))) ?? []));
  const combat = [game.combat, ...game.combats].find((one) => one?.started)?.id ?? "";
  const card = rows.length > 0 && (await postRoll({ upkeep: { clock, combat } }, rows, { id, visibility: "public" }));
  if (card) await settleCard(card);
  if (!combat) await allWritten(creatures.map((actor) => clearEnded(actor, clock)));
}

const isTakenBack = ({ flags }: Card<"roll">): boolean => foundry.utils.getProperty(flags, `${ID}.takenBack`) === true;

/** The card goes last, so one that is cut off is finished the next time. The round is worked out afresh when it comes again. */
async function takeBack(card: Card<"roll">): Promise<void> {
  const rows = Object.entries(card.system.rows);
  const undone = rows.map(([key, { result }]) => {
    const retried = result?.state === "failed" && { result: { state: "retrying" } };
    return [key, { undone: true, ...retried }] as const;
  });
  const changes = { flags: { [ID]: { takenBack: true } }, system: { rows: Object.fromEntries(undone) } };
  if (isInLog(card)) await confirmUpdate(t("Card.card"), card, changes);
  await settleCard(card);
  if (!isInLog(card) || Object.values(card.system.rows).some(({ result }) => result?.state === "failed")) return;
  const byActor = groupBy(rows, ([, { target }]) => creatureAt(target.uuid));
  await allWritten(
    [...byActor].map(
      ([actor, own]) =>
        actor &&
        forgetBlows(
          actor,
          own.map(([key]) => blowId(card.id, key)),
        ),
    ),
  );
  await confirmWrite(
    t("Card.card"),
    () => !isInLog(card),
    () => card.delete(),
  );
}

/** Where a change of round is to leave the clock, and by how many seconds Foundry moves it. */
export interface ClockMove {
  readonly to: number;
  readonly by: number;
}

const roundsSeen = new WeakMap<Combat, number>();
let repeated: (ClockMove & { combat: Combat; round: number }) | undefined;

/** When two users begin the same round at once, Foundry moves the clock for each. Call it on every update of a combat. */
export function noteRound(combat: Combat, move?: ClockMove): void {
  const isRepeat = move && Math.abs(move.by) === SECONDS_IN_ROUND && roundsSeen.get(combat) === combat.round;
  roundsSeen.set(combat, combat.round);
  if (!isRepeat) return;
  repeated = { ...move, combat, round: combat.round };
  void keepUp();
}

/** The clock may be heard of before the combat, or after. */
async function undoRepeatedMove(): Promise<void> {
  if (!repeated || repeated.combat.round !== repeated.round || game.time.worldTime !== repeated.to + repeated.by)
    return;
  const { by } = repeated;
  repeated = undefined;
  await game.time.advance(-by);
}

/**
 * A rest or a new date in the middle of a combat is not so many rounds of it, so its rounds are counted afresh from then.
 * So are those of a combat that does not say when it began.
 */
function restartFights(clock: number, isJump: boolean): Promise<void> {
  const fights = game.combats.filter((one) => one.started && (isJump || one.getFlag(ID, "began") === undefined));
  return allWritten(fights.map((one) => confirmUpdate(t("Board.combat"), one, { flags: { [ID]: { began: clock } } })));
}

/** Whether the clock has moved by more than a round at once, since the world last agreed with it. */
let hasJumped = false;

/** A calendar's clock may have ticked on before the card was made. */
const endsTurn = (clock: number, start: number): boolean =>
  Math.abs(clock - start - SECONDS_IN_TURN) < SECONDS_IN_ROUND;

/** The cards of the turns that began at these times. Oldest first. */
const turnCards = (starts: readonly number[]): Card<"roll">[] =>
  starts.length === 0
    ? []
    : upkeepOf("").filter(({ system }) => starts.some((start) => endsTurn(system.upkeep?.clock ?? start, start)));

/** Only passed turns and the rounds of a combat under way are taken back, and not all that follows a date that the GM has put back. */
async function agreeWithClock(): Promise<void> {
  await undoRepeatedMove();
  const clock = game.time.worldTime;
  const restarting = restartFights(clock, hasJumped);
  hasJumped = false;
  await restarting;
  const undone = turnsUndone();
  for (const card of [...turnCards(undone), ...roundCards()].reverse()) {
    if ((card.system.upkeep?.clock ?? clock) > clock || isTakenBack(card)) await takeBack(card);
  }
  const creatures = creaturesInPlay();
  await allWritten(creatures.map((actor) => restoreUnexpired(actor, clock, undone.length > 0)));
  await allWritten([postUpkeep(creatures, clock), settleClocks()]);
}

/** What began after the date that the clock has been put back to keeps the time that it had left. */
function carryEffectsBack(seconds: number): Promise<void> {
  const now = game.time.worldTime;
  const carry = (effect: Lasting): unknown => {
    const { beganAt, endsAt } = effect.system;
    const system = { beganAt: Math.min(now, beganAt + seconds), endsAt: endsAt === null ? null : endsAt + seconds };
    return beganAt > now && confirmUpdate(effect.name, effect, { system });
  };
  return allWritten(creaturesInPlay().flatMap(activeEffectsOf).map(carry));
}

/** A calendar's clock may tick every second. Only a tick that begins a minute, or ends an effect, is acted on. */
function isIdleTick(seconds: number): boolean {
  const now = game.time.worldTime;
  const before = now - seconds;
  if (seconds <= 0 || Math.floor(before / SECONDS_IN_ROUND) < Math.floor(now / SECONDS_IN_ROUND)) return false;
  const endsNow = ({ system: { endsAt } }: Lasting): boolean => endsAt !== null && endsAt > before && endsAt <= now;
  return !creaturesInPlay().flatMap(activeEffectsOf).some(endsNow);
}

/** @param seconds How far the clock has just moved. */
export async function keepUp(seconds = 0): Promise<void> {
  if (!isReferee() || isIdleTick(seconds)) return;
  if (Math.abs(seconds) > SECONDS_IN_ROUND) hasJumped = true;
  const isNewDate = seconds <= -NIGHT * SECONDS_IN_ROUND;
  if (isNewDate) void attempt(() => enqueue(() => carryEffectsBack(seconds)));
  await attempt(() => enqueue(agreeWithClock));
}

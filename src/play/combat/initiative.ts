import type { CheckLine } from "../../data/cards/check.js";
import { type Card, cardAt } from "../../data/cards/models.js";
import { DiceRoller, diceAtRest } from "../../platform/dice.js";
import { callPreHook, callHook } from "../../platform/hooks.js";
import { idFrom } from "../../platform/id.js";
import { setting } from "../../platform/settings.js";
import { writeUnless } from "../../platform/writes.js";
import { SIDES, type Side } from "../../rules/combat/roster.js";
import { postCheck, isTakenByPlayer } from "../rolls/cards.js";
import { firstTurn } from "./order.js";
import { hasEnded, rosterOf, sideOf } from "./roster.js";
import { requireGM } from "../permissions.js";

interface Initiative {
  readonly _id: string | null;
  readonly initiative: number;
}

/** What a round's own update holds, besides its number. */
interface Opening {
  readonly combatants: Initiative[];
  readonly turn: number;
}

export const isBySide = (): boolean => setting("initiative") === "side";

/** An event of Carousel Combat Tracker is on no side, and keeps the count that the GM gave it. */
const rollersOf = (combat: Combat): Combatant[] =>
  combat.combatants.filter((one) => !foundry.utils.getProperty(one, "flags.combat-tracker-dock.event"));

function seatsOf(combat: Combat): Map<Side, Combatant[]> {
  const roster = rosterOf(combat);
  const seats = SIDES.map((side) => [side, rollersOf(combat).filter((one) => sideOf(one, roster) === side)] as const);
  return new Map(seats.filter(([, combatants]) => combatants.length > 0));
}

/** A d6 for each side. A side that is wholly hidden is marked, so that players are not shown it. */
export async function rollSides(
  combat: Combat,
  roller: DiceRoller,
): Promise<(Partial<CheckLine> & { total: number })[]> {
  const lines = [];
  for (const [side, combatants] of seatsOf(combat)) {
    const hidden = combatants.every((one) => one.hidden || one.token?.hidden);
    const { total } = await roller.roll("1d6", hidden);
    lines.push({ key: side, total, hidden });
  }
  return lines;
}

async function postInitiative(combat: Combat, round: number, id?: string): Promise<Card<"check"> | undefined> {
  if (!callPreHook("RollInitiative", combat)) return undefined;
  const roller = new DiceRoller(true);
  const rolled = (await rollSides(combat, roller)).sort((a, b) => b.total - a.total);
  const seen = rolled.filter(({ hidden }) => !hidden);
  const lines = rolled.map((line) => ({ ...line, good: line.total >= (seen[0]?.total ?? 0) }));
  const card = await postCheck({ kind: "initiative", ordinal: round, lines }, { id, roller, visibility: "public" });
  callHook("rollInitiative", combat, card);
  if (card) await diceAtRest(card);
  return card;
}

/** The round's card is the record: it is rolled once, whichever GM asks. */
async function cardOfRound(combat: Combat, round: number, id: string): Promise<Card<"check"> | undefined> {
  const card =
    game.messages.has(id) || isTakenByPlayer(id) ? cardAt(id, "check") : await postInitiative(combat, round, id);
  return isTakenByPlayer(id) ? cardOfRound(combat, round, idFrom(id)) : card;
}

/**
 * Gives each combatant its side's roll for a round.
 * @param again Roll afresh even if that round has been rolled.
 */
async function rollBySide(combat: Combat, round: number, again = false): Promise<Initiative[]> {
  if (rollersOf(combat).length === 0) return [];
  const id = idFrom(combat.id ?? "", round, ...seatsOf(combat).keys());
  const card = again ? await postInitiative(combat, round) : await cardOfRound(combat, round, id);
  return [...seatsOf(combat)].flatMap(([side, combatants]) => {
    const initiative = card?.system.lines.find(({ key }) => key === side)?.total;
    return initiative ? combatants.map(({ id: _id }) => ({ _id, initiative })) : [];
  });
}

async function rollEach(combatants: readonly Combatant[]): Promise<Initiative[]> {
  const rolled = [];
  for (const combatant of combatants) {
    const { total } = await combatant.getInitiativeRoll().evaluate({ allowInteractive: false });
    rolled.push({ _id: combatant.id, initiative: total });
  }
  return rolled;
}

async function writeInitiative(combat: Combat, updates: Initiative[]): Promise<void> {
  const present = updates.filter(({ _id }) => combat.combatants.has(_id ?? ""));
  await writeUnless(
    () => hasEnded(combat),
    () => combat.updateEmbeddedDocuments("Combatant", present),
  );
}

/** Gives latecomers their side's roll, or rolls for all if one of them has no side to join. */
export async function joinInitiative(combat: Combat, ids: readonly string[]): Promise<void> {
  requireGM();
  const asked = new Set(ids);
  const updates = [...seatsOf(combat).values()].flatMap((combatants) => {
    const initiative = combatants.find((one) => !asked.has(one.id ?? "") && one.initiative !== null)?.initiative ?? 0;
    return combatants.filter(({ id }) => asked.has(id ?? "")).map(({ id: _id }) => ({ _id, initiative }));
  });
  const rerolled = ids.some((id) => (combat.combatants.get(id)?.initiative ?? null) !== null);
  if (!rerolled && updates.every(({ initiative }) => initiative)) await writeInitiative(combat, updates);
  else await writeInitiative(combat, await rollBySide(combat, Math.max(1, combat.round), rerolled));
}

/** Rolls made before the fight stand for its first round. */
async function rollRound(combat: Combat, round: number): Promise<Initiative[]> {
  const waiting = rollersOf(combat).filter(({ initiative }) => round > 1 || initiative === null);
  if (waiting.length === 0) return [];
  return isBySide() ? rollBySide(combat, round) : rollEach(waiting);
}

/** Rolls for a new round, and finds who starts it. Written apart, new initiative would move the turn. */
export async function openingOf(combat: Combat, round: number): Promise<Opening> {
  const combatants = await rollRound(combat, round);
  const rolled = new Map(combatants.map(({ _id, initiative }) => [_id, initiative]));
  return { combatants, turn: firstTurn(combat, ({ id, initiative }) => rolled.get(id) ?? initiative) };
}

/** Opens a round that a player began, since a player cannot write the initiative of others. */
export async function openRound(combat: Combat): Promise<void> {
  const { round } = combat;
  const opening = await openingOf(combat, round);
  await writeUnless(
    () => hasEnded(combat) || combat.round !== round,
    () => combat.update(opening),
  );
}

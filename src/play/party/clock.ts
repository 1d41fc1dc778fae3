// What a GM does to the dungeon clock. Only the world's clock is moved here, and all else follows from that.
import type { Party } from "../../data/actors/party.js";
import { refusal } from "../../platform/text.js";
import { confirmUpdate, confirmWrite, enqueue } from "../../platform/writes.js";
import { SECONDS_IN_TURN } from "../../rules/delve/clock.js";
import { SECONDS_IN_ROUND } from "../../rules/effects/time.js";
import { requireGM } from "../permissions.js";

/** How many turns can be undone in a row. */
const MOST_UNDONE = 24;

/** In seconds. */
export function timeOnClock({ system: { clock } }: Party): number {
  return clock.began === null ? 0 : Math.max(0, game.time.worldTime - clock.began);
}

export const updateClock = (party: Party, clock: Partial<Party["system"]["clock"]>): Promise<void> =>
  confirmUpdate(party.name, party, { system: { clock } });

/** A calendar's clock may tick by itself, and less than a round is nobody's doing. */
const hasMovedFrom = (time: number): boolean => Math.abs(game.time.worldTime - time) >= SECONDS_IN_ROUND;

/** Two GMs who move it from the same time both set it to the same time. */
const moveTime = (party: Party, from: number, to: number): Promise<void> =>
  confirmWrite(
    party.name,
    () => hasMovedFrom(from),
    () => game.time.advance(to - game.time.worldTime),
  );

/** @param from The time that the GM saw. If the clock has moved since, somebody else has passed this turn. */
export async function passTurn(party: Party, from = game.time.worldTime): Promise<void> {
  requireGM();
  await enqueue(async () => {
    if (hasMovedFrom(from)) return;
    const now = game.time.worldTime;
    const { began, passed } = party.system.clock;
    const earlier = passed.filter((time) => time < now);
    await updateClock(party, { began: began ?? now, passed: [...earlier, now].slice(-MOST_UNDONE) });
    await moveTime(party, now, now + SECONDS_IN_TURN);
  });
}

const startOfLastTurn = ({ system: { clock } }: Party): number | undefined =>
  clock.passed.find((time) => !hasMovedFrom(time + SECONDS_IN_TURN));

/** Only a turn that was passed can be, and not once a combat or anything else has moved the time on. */
export const canUndoTurn = (party: Party): boolean => startOfLastTurn(party) !== undefined;

/** @param from The time that the GM saw. */
export async function undoTurn(party: Party, from = game.time.worldTime): Promise<void> {
  requireGM();
  await enqueue(async () => {
    if (hasMovedFrom(from)) return;
    const start = startOfLastTurn(party);
    if (start === undefined) throw refusal("noTurn");
    await moveTime(party, game.time.worldTime, start);
  });
}

export const clearClock = (party: Party): Promise<void> =>
  updateClock(party, { began: null, passed: [], triggered: 0 });

export async function stopClock(party: Party): Promise<void> {
  requireGM();
  await enqueue(() => clearClock(party));
}

// The active GM's client makes each party's cards agree with its clock. A card's id comes from its cause, so it is made once.
import { type Creature, isHidden, nameOf } from "../../data/actors/creature.js";
import { type Party, membersOf, parties } from "../../data/actors/party.js";
import { type Lasting, activeEffectsOf } from "../../data/effects/model.js";
import { idFrom } from "../../platform/id.js";
import { t } from "../../platform/text.js";
import { allWritten, confirmWrite } from "../../platform/writes.js";
import { WANDERING, endsDelve, isRunningOut, letterAt, turnsBetween, turnsReached } from "../../rules/delve/clock.js";
import { groupBy } from "../../rules/lists.js";
import { freeId, postCheck } from "../rolls/cards.js";
import { checkForWanderers } from "../wandering/check.js";
import { clearClock, timeOnClock, updateClock } from "./clock.js";

export interface Burning {
  readonly bearer: Creature;
  readonly effect: Lasting;
}

/** The members' lights, and whatever magic on them has an end. */
export function burningIn(party: Party): Burning[] {
  const burns = ({ system }: Lasting): boolean =>
    system.light > 0 || (system.isMagic && system.endsAt !== null && !system.next);
  return membersOf(party).flatMap((bearer) =>
    activeEffectsOf(bearer)
      .filter(burns)
      .map((effect) => ({ bearer, effect })),
  );
}

/** When the turns began that were passed and have been gone back over. */
export function turnsUndone(): number[] {
  const now = game.time.worldTime;
  return parties().flatMap(({ system: { clock } }) =>
    clock.began !== null && clock.began <= now ? clock.passed.filter((time) => time >= now) : [],
  );
}

const withdraw = (id: string): Promise<void> =>
  confirmWrite(
    t("Card.card"),
    () => !game.messages.has(id),
    async () => game.messages.get(id)?.delete(),
  );

const turnCardId = ({ id, system }: Party, turn: number): string =>
  freeId(idFrom("turn", id ?? "", system.clock.began ?? 0, turn));

async function trigger(party: Party, turn: number): Promise<void> {
  const id = turnCardId(party, turn);
  const letter = letterAt(party.system.clock.track, turn);
  if (!letter || game.messages.has(id)) return;
  if (letter === WANDERING) return checkForWanderers(party, turn, id);
  const lines = [{ key: letter, label: party.system.clock.notes[letter] ?? "" }];
  await postCheck({ kind: "turn", ordinal: turn, lines }, { id, visibility: "secret" });
}

/** The record goes last, so what is cut off is finished the next time. */
async function settleLetters(party: Party): Promise<void> {
  const { began, passed, triggered } = party.system.clock;
  if (began === null) return;
  const now = game.time.worldTime;
  if (endsDelve(now - began, triggered)) return clearClock(party);
  const reached = turnsReached(timeOnClock(party));
  await allWritten([
    ...turnsBetween(triggered, reached).map((turn) => trigger(party, turn)),
    ...turnsBetween(reached, triggered).map((turn) => withdraw(turnCardId(party, turn))),
  ]);
  const undone = reached < triggered && { passed: passed.filter((time) => time < now) };
  await updateClock(party, { triggered: reached, ...undone });
}

/** All that end at one time share a card, which is withdrawn if that time is no longer near. */
async function warnOf(id: string, together: readonly Burning[]): Promise<void> {
  const low = together.filter(({ effect }) => isRunningOut(effect.system, game.time.worldTime));
  if (low.length === 0) return withdraw(id);
  const lines = low.map(({ bearer, effect }) => ({
    label: effect.name,
    working: nameOf(bearer),
    hidden: isHidden(bearer),
  }));
  const visibility = lines.every(({ hidden }) => hidden) ? "secret" : "public";
  await postCheck({ kind: "runningOut", lines }, { id, visibility });
}

function settleWarnings(party: Party): Promise<void> {
  const now = game.time.worldTime;
  const lasting = burningIn(party).filter(({ effect }) => (effect.system.endsAt ?? now) > now);
  const byEnd = groupBy(lasting, ({ effect }) => effect.system.endsAt ?? now);
  const idFor = (endsAt: number): string => freeId(idFrom("runningOut", party.id ?? "", endsAt));
  return allWritten([...byEnd].map(([endsAt, together]) => warnOf(idFor(endsAt), together)));
}

export const settleClocks = (): Promise<void> =>
  allWritten(parties().flatMap((party) => [settleLetters(party), settleWarnings(party)]));

// The check for wandering monsters, and the GM's second thoughts about it.
import { type Creature, isMonster } from "../../data/actors/creature.js";
import { type Party, isParty } from "../../data/actors/party.js";
import type { Card } from "../../data/cards/models.js";
import type { Wandering } from "../../data/cards/wandering.js";
import { DiceRoller, rollUnseen } from "../../platform/dice.js";
import { refusal, t } from "../../platform/text.js";
import { confirmUpdate, enqueue } from "../../platform/writes.js";
import { type Appearing, readTableRow } from "../../reader/table-row.js";
import { WANDERING } from "../../rules/delve/clock.js";
import { parseDamage } from "../../rules/dice.js";
import { RulesError, orRefusal } from "../../rules/error.js";
import { DISTANCE } from "../../rules/delve/wandering.js";
import { chanceOfSurprise } from "../combat/meeting.js";
import { requireGM } from "../permissions.js";
import { postCard, postCheck } from "../rolls/cards.js";
import { MAX_TARGETS } from "../rolls/targets.js";
import { drawFrom } from "./draw.js";
import { adventurersMet } from "./sides.js";

export type WanderingCard = Card<"wandering">;

const ONE: Appearing = { dice: "1", times: 1 };

const appearingOf = (creature: Creature): Appearing =>
  (isMonster(creature) && readTableRow(creature.system.appearing).number) || ONE;

async function rollCount({ dice: written, times }: Appearing): Promise<Partial<Wandering>> {
  const dice = orRefusal(() => parseDamage(written));
  if (dice instanceof RulesError) return { dice: written, count: 1, problem: "badNumber" };
  const count = Math.min(MAX_TARGETS, Math.max(1, times * (await rollUnseen(dice))));
  return { dice: times === 1 ? dice : `${dice} × ${times}`, count };
}

async function rollMeeting(party: readonly Creature[], foes: readonly Creature[]): Promise<Partial<Wandering>> {
  const distance = DISTANCE.step * (await rollUnseen(DISTANCE.dice));
  const surprise = {
    party: { total: await rollUnseen("1d6"), chance: chanceOfSurprise(party, foes) },
    foes: { total: await rollUnseen("1d6"), chance: chanceOfSurprise(foes, party) },
  };
  const { faces: reaction } = await new DiceRoller(true).roll("2d6");
  return { distance, surprise, reaction };
}

/** It draws from the table that the party has now. A row that is only text may be a creature too, so it is met all the same. */
async function rollEncounter(partyId: string): Promise<Partial<Wandering>> {
  const party: Actor | undefined = game.actors.get(partyId);
  const uuid = isParty(party) ? party.system.clock.table : "";
  const table = uuid ? await fromUuid(uuid) : null;
  const blank = { draw: foundry.utils.randomID(), time: game.time.worldTime, creature: "", name: "", reaction: [] };
  if (!(table instanceof RollTable)) return { ...blank, table: "", note: "", problem: "noTable" };
  const { creature, number, ...drawn } = await drawFrom(table);
  if (drawn.problem) return { ...blank, ...drawn };
  return {
    ...blank,
    ...drawn,
    ...(creature && { creature: creature.uuid, name: creature.name }),
    ...(creature && (await rollCount(number ?? appearingOf(creature)))),
    ...(await rollMeeting(adventurersMet(partyId), creature ? [creature] : [])),
  };
}

/**
 * One card for the GMs, with no dice on it. With no table, it says only whether something comes.
 * @param turn 0 for a check that belongs to no turn.
 */
export async function checkForWanderers(party: Party, turn: number, id?: string): Promise<void> {
  const { chance, table } = party.system.clock;
  const check = await rollUnseen("1d6");
  const comes = check <= chance;
  const posting = { id, visibility: "secret" } as const;
  if (table) {
    const met = comes && (await rollEncounter(party.id ?? ""));
    await postCard("wandering", "", { party: party.id ?? "", turn, check, chance, ...met }, posting);
  } else {
    const lines = [{ key: WANDERING, total: check, against: chance, good: comes }];
    await postCheck({ kind: "turn", ordinal: turn, lines }, posting);
  }
}

export async function checkNow(party: Party): Promise<void> {
  requireGM();
  await enqueue(() => checkForWanderers(party, 0));
}

async function correct(card: WanderingCard, change: () => Promise<Partial<Wandering>>): Promise<void> {
  requireGM();
  await enqueue(async () => {
    if (card.system.placed) throw refusal("wanderersPlaced");
    await confirmUpdate(t("Card.card"), card, { system: await change() });
  }, card);
}

export const rollAgain = (card: WanderingCard): Promise<void> => correct(card, () => rollEncounter(card.system.party));

export const setCount = (card: WanderingCard, count: number): Promise<void> =>
  correct(card, () => Promise.resolve({ count, dice: "", problem: "" }));

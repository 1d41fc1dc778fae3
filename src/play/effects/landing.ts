// What a card's rows do to one creature besides wounding it: what lasts, what is drained and what is ended.
import { type Creature, isCharacter } from "../../data/actors/creature.js";
import { upkeepOf } from "../../data/cards/lookup.js";
import type { Card } from "../../data/cards/models.js";
import type { Row } from "../../data/cards/roll.js";
import { type Lasting, activeEffectsOf, effectsOf } from "../../data/effects/model.js";
import { idFrom } from "../../platform/id.js";
import { labelFor, t } from "../../platform/text.js";
import type { Landing } from "../../rules/combat/result.js";
import { drainedRank } from "../../rules/effects/drain.js";
import { drainCharacter, restoreCharacter } from "../experience/drain.js";
import { BY_TIME, type Ending, type NewEffect, addEffects, endFor, markEnded, removeEffects } from "./lasting.js";

export interface Landed {
  /** Of the blow, on its target. */
  readonly id: string;
  readonly row: Row;
  readonly wanted: Landing;
  readonly endsAt: number | null;
}

export const endsAtOf = (actor: Creature, { result, lasting }: Row): number | null =>
  result?.endsAt ?? endFor(actor, lasting?.rounds ?? null);

const drainId = (blow: string): string => idFrom(blow, "drain");

const isPast = (endsAt: number | null): boolean => endsAt !== null && endsAt <= game.time.worldTime;

function hasHadOnset(effect: string): boolean {
  const cards = ["", ...game.combats.map(({ id }) => id)].flatMap(upkeepOf);
  return cards.some(({ system }) => Object.values(system.rows).some((row) => !row.undone && row.ends.includes(effect)));
}

/** Whether it is redone or retried too late to do anything. An onset that has been missed is still to come. */
const isOver = ({ id, row, endsAt }: Landed): boolean =>
  row.result !== null && isPast(endsAt) && (!row.lasting?.next || hasHadOnset(idFrom(id)));

function lastingEffect(card: Card<"roll">, landed: Landed): NewEffect[] {
  const { id, row, endsAt } = landed;
  const { lasting, status, label, source, save } = row;
  if (!lasting) return [];
  // What a bite leaves is known by its status, and a spell by its name.
  const byStatus = row.riderOf && status && labelFor("Status", status);
  const named = byStatus || label || card.system.title;
  const veil = row.veil && { ...row.veil, name: byStatus || row.veil.name };
  const name = named || (status ? labelFor("Status", status) : t("Effect.title"));
  const { rounds, modifiers, eachRound, light, next, level, isMagic } = lasting;
  const kept = { rounds, modifiers, eachRound, light, next, level, isMagic };
  const ended = isOver(landed) && { endedBy: BY_TIME, endedAt: game.time.worldTime };
  const system = { ...kept, ...ended, endsAt, veil, source: row.hidden ? "" : source.name, type: save.type };
  return [{ id: idFrom(id), name, img: card.system.img, status, system }];
}

/** A character's drain is in its levels and its ledger, so it has an effect only if the drain kills it. */
async function drain(actor: Creature, { id, row }: Landed): Promise<void> {
  const { rank } = actor.system;
  const kills = isCharacter(actor) ? await drainCharacter(actor, id, row) : !drainedRank(rank, row.drain);
  if (isCharacter(actor) && !kills) return;
  const system = { drain: kills ? 0 : row.drain, source: row.hidden ? "" : row.source.name };
  await addEffects(actor, [{ id: drainId(id), name: t("Effect.drained"), status: kills ? "dead" : "", system }]);
}

/** What becomes of an effect when the row that ended it is undone. The rounds since a cure are not made up. */
function resumed({ system }: Lasting, { upkeep }: Row): Ending {
  if (upkeep) return { endedBy: "" };
  return { endedBy: isPast(system.endsAt) && !system.next ? BY_TIME : "", beganAt: game.time.worldTime };
}

function endingsOf(actor: Creature, fresh: readonly Landed[], lifted: readonly Landed[]): Map<string, Ending> {
  const endings = new Map<string, Ending>();
  for (const { id } of activeEffectsOf(actor)) {
    const ender = fresh.find(({ row }) => row.ends.includes(id));
    if (ender) endings.set(id, { endedBy: ender.id });
  }
  for (const effect of effectsOf(actor)) {
    const ender = lifted.find(({ id }) => id === effect.system.endedBy);
    if (ender) endings.set(effect.id, resumed(effect, ender.row));
  }
  return endings;
}

/** Doing it again changes nothing, and an effect that has since been ended by hand stays ended. */
export async function landEffects(card: Card<"roll">, actor: Creature, rows: readonly Landed[]): Promise<void> {
  const stands = ({ row: { result } }: Landed): boolean => result?.state === "applied" && result.holds;
  const fresh = rows.filter((one) => one.wanted.holds && !stands(one));
  const lifted = rows.filter(({ wanted }) => !wanted.holds);

  const made = fresh.flatMap((one) => lastingEffect(card, one));
  const unmade = lifted.flatMap(({ id }) => [idFrom(id), drainId(id)]);

  // In turn, since Foundry has dropped some of the writes that reach one actor's embedded documents at once.
  await addEffects(actor, made);
  await removeEffects(actor, unmade);
  await markEnded(actor, endingsOf(actor, fresh, lifted));

  // One at a time, since each takes from what the one before has left.
  for (const { id, row } of lifted) if (row.drain > 0 && isCharacter(actor)) await restoreCharacter(actor, id);
  for (const one of fresh) if (one.row.drain > 0 && !actor.effects.has(drainId(one.id))) await drain(actor, one);
}

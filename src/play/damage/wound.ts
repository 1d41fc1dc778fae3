// Writing blows to one creature.
import { type Creature, nameOf } from "../../data/actors/creature.js";
import { type Card, isByGM } from "../../data/cards/models.js";
import type { Row } from "../../data/cards/roll.js";
import { deleting } from "../../platform/generation.js";
import { confirmWrite, exists } from "../../platform/writes.js";
import type { Landing } from "../../rules/combat/result.js";
import { isPartOf } from "../../rules/lists.js";
import { type NewBlow, recordBlows } from "../../rules/damage/wound-record.js";

/** A status that lasts is an effect of its own, and not the blow's. */
export const statusOfBlow = ({ lasting }: Row, { status }: Landing): string => (lasting ? "" : status);

/** Upkeep is of its own round, however late it lands, and never takes the creature back to an earlier one. */
export function clockOf(card: Card<"roll">, actor: Creature): number {
  const now = game.time.worldTime;
  const { upkeep } = card.system;
  const { upkept } = actor.system.health.course;
  if (!upkeep || !isByGM(card)) return now;
  return upkept !== null && upkept <= now ? Math.max(upkeep.clock, upkept) : upkeep.clock;
}

/** @param time When its card was made. */
export function blowOf(row: Row, wanted: Landing, time: number, clock = game.time.worldTime): NewBlow {
  const { damage, upkeep, inSlashes } = row;
  const amount = damage?.total ?? 0;
  return {
    amount,
    unit: inSlashes ? "slashes" : "points",
    factor: wanted.factor,
    status: statusOfBlow(row, wanted),
    time,
    isCure: amount < 0,
    clock,
    type: damage?.type ?? "",
    cause: upkeep ? "upkeep" : "",
  };
}

/** Whether a row has anything to write to its target's wounds. */
export const isBlow = ({ damage, status, lasting }: Row): boolean => Boolean(damage || (status && !lasting));

/** Gives the ids of the blows that came too late. Refuses if the others are not saved. Call it from the write queue. */
export async function wound(actor: Creature, incoming: Readonly<Record<string, NewBlow>>): Promise<readonly string[]> {
  const { body, wounds: stored } = actor.system;
  const { wounds, changed, refused, forgotten } = recordBlows(body, stored, incoming, game.user.isActiveGM);
  const blows = Object.fromEntries(changed.map((id) => [id, wounds.blows[id]]));
  const folded = forgotten.length > 0 && { baseline: wounds.baseline, horizon: wounds.horizon };
  // Another tab may have given a blow its place first.
  const landed = Object.fromEntries(
    changed.map((id) => [id, { factor: wounds.blows[id]?.factor, status: wounds.blows[id]?.status }]),
  );
  await confirmWrite(
    nameOf(actor),
    () => !exists(actor) || isPartOf(landed, actor.system.wounds.blows),
    () => actor.update({ system: { wounds: { blows: { ...blows, ...deleting(forgotten) }, ...folded } } }),
  );
  return refused;
}

/** Removes blows that have been undone, as if they had never been. */
export function forgetBlows(actor: Creature, ids: readonly string[]): Promise<void> {
  const left = (): string[] => (exists(actor) ? ids.filter((id) => id in actor.system.wounds.blows) : []);
  return confirmWrite(
    nameOf(actor),
    () => left().length === 0,
    () => actor.update({ system: { wounds: { blows: { ...deleting(left()) } } } }),
  );
}

// Making, ending and lengthening the Active Effects of one creature.
import { type Creature, nameOf } from "../../data/actors/creature.js";
import { hides } from "../../data/actors/veiled.js";
import { type EffectModel, type Lasting, effectsOf } from "../../data/effects/model.js";
import { shownOnToken } from "../../platform/generation.js";
import { iconOf } from "../../platform/statuses.js";
import { refusal } from "../../platform/text.js";
import { confirmUpdate, confirmWrite, enqueue, exists } from "../../platform/writes.js";
import { isPenalty } from "../../rules/effects/modifiers.js";
import { SECONDS_IN_ROUND, endOf } from "../../rules/effects/time.js";
import { WELCOME } from "../../rules/effects/statuses.js";
import { fightOf } from "../combat/standing.js";
import { requireGM, requireOwner } from "../permissions.js";

export interface NewEffect {
  readonly id: string;
  readonly name: string;
  readonly img?: string;
  readonly status: string;
  /** With `endedBy`, it is made as one that has already ended. */
  readonly system: Partial<EffectModel["_source"]>;
}

/** When something that begins now, and lasts so many rounds, will end. */
export const endFor = (actor: Creature, rounds: number | null): number | null =>
  rounds === null ? null : endOf(game.time.worldTime, rounds, Boolean(fightOf(actor)));

/** One write, which makes those that it lacks. */
export function addEffects(actor: Creature, effects: readonly NewEffect[]): Promise<void> {
  const missing = (): NewEffect[] => (exists(actor) ? effects.filter(({ id }) => !actor.effects.has(id)) : []);
  const dataOf = ({ id, name, img, status, system }: NewEffect): ActiveEffect.CreateData => ({
    _id: id,
    name,
    img: (!status && img) || iconOf(status),
    statuses: status ? [status] : [],
    disabled: Boolean(system.endedBy),
    system: { beganAt: game.time.worldTime, ...system },
    ...shownOnToken(),
  });
  return confirmWrite(
    nameOf(actor),
    () => missing().length === 0,
    () => actor.createEmbeddedDocuments("ActiveEffect", missing().map(dataOf), { keepId: true }),
  );
}

/** One write, which deletes those that it has. */
export function removeEffects(actor: Creature, ids: readonly string[]): Promise<void> {
  const left = (): string[] => (exists(actor) ? ids.filter((id) => actor.effects.has(id)) : []);
  return confirmWrite(
    nameOf(actor),
    () => left().length === 0,
    () => actor.deleteEmbeddedDocuments("ActiveEffect", left()),
  );
}

/** What ended an effect whose time ran out while it was undone or cured, so that no row did. */
export const BY_TIME = "time";

export interface Ending {
  /** The blow that ends it, or blank to let it go on again. */
  readonly endedBy: string;
  readonly beganAt?: number;
}

/** One write. @param endings By an effect's id. */
export function markEnded(actor: Creature, endings: ReadonlyMap<string, Ending>): Promise<void> {
  const updates = (): object[] =>
    (exists(actor) ? effectsOf(actor) : []).flatMap(({ id, disabled, system }) => {
      const ending = endings.get(id);
      if (!ending || (ending.endedBy === system.endedBy && disabled === Boolean(ending.endedBy))) return [];
      return [{ _id: id, disabled: Boolean(ending.endedBy), system: { ...ending, endedAt: game.time.worldTime } }];
    });
  return confirmWrite(
    nameOf(actor),
    () => updates().length === 0,
    () => actor.updateEmbeddedDocuments("ActiveEffect", updates() as never),
  );
}

/** A copy of a token starts unhurt, so it keeps no spell, drain or fall of the one that it was copied from. */
export function clearCopiedEffects(actor: Creature): Promise<void> {
  const isCopied = ({ id, statuses, system }: Lasting): boolean =>
    !actor.token?.baseActor?.effects.has(id) &&
    (system.level > 0 || system.drain > 0 || statuses.has("dead") || statuses.has("unconscious"));
  const copied = effectsOf(actor).filter(isCopied);
  return removeEffects(
    actor,
    copied.map(({ id }) => id),
  );
}

/** A player may end what a creature of theirs would want, or one that does nothing. The rest are the GM's to end. */
export function mayEnd({ statuses, system }: Lasting): boolean {
  // Being able to end it would tell that it does no harm.
  if (hides(system.veil)) return false;
  const harms = system.eachRound || system.next || system.drain || system.modifiers.some(isPenalty);
  return game.user.isGM || (!harms && [...statuses].every((status) => WELCOME.includes(status)));
}

export async function endEffect(actor: Creature, effect: Lasting): Promise<void> {
  requireOwner(actor);
  if (!mayEnd(effect)) throw refusal("gmOnly");
  await enqueue(() => removeEffects(actor, [effect.id]));
}

/** Negative shortens it, though never past the end of this round. One with no end is given one. */
export async function lengthenEffect(actor: Creature, effect: Lasting, rounds: number): Promise<void> {
  requireGM();
  await enqueue(() => {
    const { endsAt, rounds: whole } = effect.system;
    const soonest = game.time.worldTime + SECONDS_IN_ROUND;
    const end = Math.max(soonest, endsAt === null ? (endFor(actor, rounds) ?? 0) : endsAt + rounds * SECONDS_IN_ROUND);
    const added = endsAt === null ? rounds : Math.round((end - endsAt) / SECONDS_IN_ROUND);
    return confirmUpdate(effect.name, effect, { system: { endsAt: end, rounds: Math.max(0, (whole ?? 0) + added) } });
  });
}

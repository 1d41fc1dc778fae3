import { type Creature, nameOf } from "../../data/actors/creature.js";
import { startedBy } from "../../data/actors/modifiers.js";
import { statusOfLetter } from "../../data/actors/statuses.js";
import { allWritten, confirmUpdate } from "../../platform/writes.js";
import { type Trigger, lastOrder } from "../../rules/damage/wounds.js";
import { isFighting } from "./standing.js";

export interface Tactic {
  readonly letter: string;
  readonly kind: "morale" | "item" | "status" | "note";
  readonly item?: Item;
  /** The item whose effect holds while the letter is marked. */
  readonly starts?: Item;
  readonly status: string;
  readonly note: string;
  readonly penalty: number;
}

export function tacticOf(actor: Creature, letter: string): Tactic {
  const { action = "", note = "", penalty = 0 } = actor.system.tactics[letter] ?? {};
  const [bound, id = ""] = letter === "M" ? [] : action.split(":");
  const item = bound === "item" ? actor.items.get(id) : undefined;
  const status = statusOfLetter(actor, letter);
  const starts = startedBy(actor, letter);
  const kind = letter === "M" ? "morale" : item ? "item" : status || starts ? "status" : "note";
  return { letter, kind, item, starts, status, note, penalty };
}

export const readyTriggers = ({ system }: Creature): Trigger[] =>
  system.health.triggers.filter(({ isUsed }) => !isUsed);

/** The trigger that the next use of a letter spends. */
export const nextTrigger = (actor: Creature, letter: string): Trigger | undefined =>
  readyTriggers(actor).findLast((trigger) => trigger.letter === letter);

/** One for each letter that waits to be used. A status needs no using, and those out of the fight use nothing. */
export function readyTactics(actor: Creature): Tactic[] {
  const letters = new Set(actor.system.health.ready);
  if (letters.size === 0 || !isFighting(actor)) return [];
  return [...letters].map((letter) => tacticOf(actor, letter)).filter(({ kind }) => kind !== "status");
}

/** Uses up one trigger of each ready letter that `matches`. */
export async function spendTactics(actors: Creature[], matches: (tactic: Tactic) => boolean): Promise<void> {
  const spend = (actor: Creature): unknown => {
    const letters = [...new Set(actor.system.health.ready)].filter((letter) => matches(tacticOf(actor, letter)));
    const triggers = letters.flatMap((letter) => nextTrigger(actor, letter) ?? []);
    const used = Object.fromEntries(triggers.map(({ key }) => [key, lastOrder(actor.system.wounds)]));
    return triggers.length > 0 && confirmUpdate(nameOf(actor), actor, { system: { wounds: { used } } });
  };
  await allWritten(actors.map(spend));
}

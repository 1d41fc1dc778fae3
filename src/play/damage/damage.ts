// Damage and healing that come from no card: a click on a track, a typed figure, the token bar or a macro.
import { type Creature, conditionOf, isPrototype, nameOf } from "../../data/actors/creature.js";
import { refusal } from "../../platform/text.js";
import { enqueue } from "../../platform/writes.js";
import { parseSigned } from "../../rules/amount.js";
import type { Blow } from "../../rules/damage/wounds.js";
import { reconcile, reconcileAlone } from "../combat/aftermath.js";
import { isReferee, requireOwner } from "../permissions.js";
import { wound } from "./wound.js";

/** Negative heals. `amount` is read from the write queue, so it can depend on the creature's state then. */
async function strike(
  actor: Creature,
  unit: Blow["unit"],
  amount: () => number,
  cause: Blow["cause"] = "",
): Promise<void> {
  requireOwner(actor);
  if (isPrototype(actor)) throw refusal("pattern", { name: nameOf(actor) });
  await enqueue(async () => {
    const blow = {
      amount: amount(),
      unit,
      factor: 1,
      time: 0,
      status: "",
      isCure: false,
      clock: game.time.worldTime,
      type: "",
      cause,
    };
    if (blow.amount === 0 && !cause) return;
    // A GM's own hand can bring back the dead, if only to put right a slip.
    if (blow.amount < 0 && !game.user.isGM && conditionOf(actor) === "dead")
      throw refusal("deadCure", { name: nameOf(actor) });
    await wound(actor, { [foundry.utils.randomID()]: blow });
    if (isReferee()) await reconcile([actor]);
    else if (!game.users.activeGM) await reconcileAlone(actor);
  });
}

/** Negative heals. */
export async function applyDamage(actor: Creature, amount: number): Promise<void> {
  const points = parseSigned(String(amount));
  await strike(actor, "points", () => points);
}

export const markSlashes = (actor: Creature, slashes: number): Promise<void> => strike(actor, "slashes", () => slashes);

/** Stops its bleeding. */
export const aid = (actor: Creature): Promise<void> => strike(actor, "points", () => 0, "aid");

/** Leaves it with this many slashes or hit points. */
export const setHealth = (actor: Creature, left: number): Promise<void> =>
  strike(
    actor,
    actor.system.counts === "circles" ? "slashes" : "points",
    () => actor.system.health.value - Math.trunc(left),
  );

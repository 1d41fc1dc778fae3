// What a foe would leave behind, and the copies of that which outlive its token.
import { type Creature, creatureAt, isMonster } from "../../data/actors/creature.js";
import { statusesOf } from "../../data/actors/statuses.js";
import type { StoredLoot } from "../../data/awards/loot.js";
import { EMPTY_PURSE, worthOf } from "../../rules/treasure/coins.js";
import type { Member } from "../../rules/combat/roster.js";
import { baseActorAt } from "../experience/award-measure.js";
import { bundleOf, isEmpty } from "./bundles.js";
import { type Loot, carriedBy, rollPurse } from "./loot.js";

export interface Remains extends Loot {
  /** One that is subdued by being turned has run off with it all. */
  readonly isTurned: boolean;
}

const NOTHING: Remains = { coins: EMPTY_PURSE, items: [], isTurned: false };

/** What is a player's is never taken, whichever side it fought on. */
export function remainsOf(actor: Creature): Remains {
  return actor.hasPlayerOwner ? NOTHING : { ...carriedBy(actor), isTurned: statusesOf(actor).has("turned") };
}

/** Of one more of the kind that an actor stands for, with coins rolled as a new token's are. */
export async function rollRemains(actor: Creature): Promise<Remains> {
  const remains = remainsOf(actor);
  return isMonster(actor) && !actor.hasPlayerOwner ? { ...remains, coins: await rollPurse(actor.system) } : remains;
}

/** For a roster. It leaves out items that are just those of the actor that the token was made from. */
export function textOfRemains(actor: Creature): string {
  const { coins, items, isTurned } = remainsOf(actor);
  const base = actor.token?.baseActor;
  const isUsual = JSON.stringify(items) === JSON.stringify(base ? carriedBy(base).items : []);
  const own = { ...(worthOf(coins) > 0 && { coins }), ...(!isUsual && { items }), ...(isTurned && { isTurned }) };
  return Object.keys(own).length > 0 ? JSON.stringify(own) : "";
}

export function remainsOfMember({ uuid, loot }: Member): Remains {
  const present = creatureAt(uuid);
  if (present) return remainsOf(present);
  const base = baseActorAt(uuid);
  const own = loot && typeof loot === "string" ? (JSON.parse(loot) as Partial<Remains>) : {};
  return { ...NOTHING, items: base ? remainsOf(base).items : [], ...own };
}

export type Carrying = Pick<StoredLoot, "carried" | "wares">;

/**
 * An award's copies of what its foes carry.
 * @param foes The key of each, with its remains.
 * @param known The copies that the award has. A foe with nothing needs one only to replace one of these.
 */
export function carrying(foes: readonly (readonly [string, Remains])[], known: Carrying["carried"] = {}): Carrying {
  const copies: Carrying = { carried: {}, wares: {} };
  for (const [key, remains] of foes) {
    const bundle = bundleOf(remains, copies.wares);
    if (!isEmpty(bundle) || key in known) copies.carried[key] = { ...bundle, isTurned: remains.isTurned };
  }
  return copies;
}

// A new unlinked token is a creature of its own.
import { type Creature, isMonster } from "../../data/actors/creature.js";
import { bodyFigures } from "../../data/actors/figures.js";
import { FORMAT } from "../../data/format.js";
import { rollUnseen } from "../../platform/dice.js";
import { ID } from "../../platform/id.js";
import type { Purse } from "../../rules/treasure/coins.js";
import { formatRank, hitPointFormula, rolledHitPoints, withSize } from "../../rules/matrix/rank.js";
import { formatTrack, newTrack, parseTrack, trackForSize } from "../../rules/damage/track.js";
import type { Rank } from "../../rules/types.js";
import { lastOrder, NO_COURSE } from "../../rules/damage/wounds.js";
import { rollPurse } from "../treasure/loot.js";

/** What a token was given by whoever is placing it. The rest is rolled. */
export interface Given {
  readonly track?: string;
  readonly hp?: { readonly max?: number | null };
  readonly coins?: Partial<Purse>;
}

/**
 * The first of the creatures that an actor's stat block listed which is not on this token's scene yet. A maximum typed on
 * the actor takes the place of the list, and a track edited there takes the place of the fitted ones.
 */
export function nextListed({ baseActor, actorId, parent }: TokenDocument): Given {
  const listed = baseActor?.getFlag(ID, "listed");
  if (!listed || !isMonster(baseActor) || baseActor.system.hp.max !== null) return {};
  const waiting = [...listed.creatures];
  for (const { actor } of parent?.tokens.filter((token) => token.actorId === actorId) ?? []) {
    const at = waiting.findIndex(({ hp }) => isMonster(actor) && hp === actor.system.hp.max);
    if (at >= 0) waiting.splice(at, 1);
  }
  const [next] = waiting;
  if (!next) return {};
  const isFitted = next.track !== "" && baseActor.system.track === listed.actorTrack;
  return { hp: { max: next.hp }, ...(isFitted && { track: next.track }) };
}

async function rollSize(rank: Rank): Promise<Rank> {
  const sizes = rank.kind === "dice" ? rank.sizes : undefined;
  const size = sizes?.[(await rollUnseen(`1d${sizes.length}`)) - 1];
  return size ? withSize(rank, size) : rank;
}

/**
 * The body and the coins that a new token stores. It starts unhurt, even as a copy of a wounded one.
 * @param base The actor that it is made from.
 */
export async function ownFigures(actor: Creature, base: Actor | null | undefined, given: Given): Promise<object> {
  const baseline = {
    lost: 0,
    order: lastOrder(actor.system.wounds),
    body: null,
    reached: "",
    ready: "",
    course: NO_COURSE,
  };
  const own = { ...bodyFigures(actor), format: FORMAT, wounds: { baseline, statusesSet: [], prompted: [] } };
  if (!isMonster(actor) || !isMonster(base)) return own;
  const { system } = actor;
  const rank = await rollSize(system.rank);
  const max =
    given.hp?.max ?? base.system.hp.max ?? rolledHitPoints(await rollUnseen(hitPointFormula(rank, system.hitDie)));
  const sized = system.track ? trackForSize(parseTrack(system.track), system.rank, rank) : newTrack(rank);
  const hitDice = rank === system.rank ? system.hitDice : formatRank(rank);
  const coins = given.coins ?? (await rollPurse(base.system));
  return { ...own, hitDice, hp: { max }, coins, track: given.track ?? formatTrack(sized) };
}

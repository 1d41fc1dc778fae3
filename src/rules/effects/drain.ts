// Energy drain.
import { levelOf } from "../matrix/rank.js";
import type { ClassLevel, Rank } from "../types.js";
import type { Body } from "../damage/wounds.js";

/** Each level is taken from the highest class. With `undefined`, the last level has gone. */
export function drainedClasses(classes: readonly ClassLevel[], levels: number): ClassLevel[] | undefined {
  const left = classes.map((held) => ({ ...held }));
  for (let taken = 0; taken < levels; taken++) {
    const [highest] = left.toSorted((a, b) => b.level - a.level);
    if (!highest || highest.level <= 1) return undefined;
    highest.level -= 1;
  }
  return left;
}

/** A monster's rank with some hit dice or levels gone, or `undefined` if it has no more than that. */
export function drainedRank(rank: Rank, levels: number): Rank | undefined {
  if (levels === 0) return rank;
  if (rank.kind === "dice")
    return rank.dice > levels ? { kind: "dice", dice: rank.dice - levels, bonus: rank.bonus } : undefined;
  const classes = rank.kind === "classes" ? drainedClasses(rank.classes, levels) : undefined;
  return classes && { kind: "classes", classes };
}

/** It loses the same part of its hit points, and of its circles, as of its levels. */
export function drainedBody(body: Body, whole: Rank, drained: Rank): Body {
  if (drained === whole) return body;
  const part = (figure: number): number => Math.max(1, Math.round((figure * levelOf(drained)) / levelOf(whole)));
  return { ...body, maxHp: part(body.maxHp), circles: body.circles.slice(0, part(body.circles.length)) };
}

// How far apart two creatures are, on the scene in view. With no scene, or no grid, nothing is measured.
import { type Creature, tokensOf } from "../../data/actors/creature.js";
import { REACH, areNeighbours, inFeet, nearestPoints } from "../../rules/combat/distance.js";

export interface Span {
  /** In the scene's units. */
  readonly length: number;
  readonly units: string;
  /** With none, the units are unknown, and it tells only who is nearer. */
  readonly feet: number | undefined;
  readonly isBeyondReach: boolean;
}

export function spanOfTokens(one: TokenDocument, other: TokenDocument): Span | undefined {
  const { grid } = canvas;
  if (!grid || grid.isGridless || !one.object || !other.object) return undefined;
  const points = nearestPoints(one, other, grid);
  const length = Math.round(grid.measurePath(points, {}).distance * 100) / 100;
  const feet = inFeet(length, grid.units);
  return { length, units: grid.units, feet, isBeyondReach: (feet ?? 0) > REACH && !areNeighbours(points, grid) };
}

/** Of a linked actor's several tokens, those that this user has selected or targeted, or else all that show. */
export function tokensAs(actor: Creature, role: "controlled" | "isTargeted"): TokenDocument[] {
  const all = tokensOf(actor);
  const inUse = all.filter(({ object }) => object?.[role]);
  const shown = all.filter(({ hidden }) => !hidden);
  return [inUse, shown].find(({ length }) => length > 0) ?? all;
}

export function spanBetween(attacker: Creature, target: Creature | undefined): Span | undefined {
  const targets = target ? tokensAs(target, "isTargeted") : [];
  const spans = tokensAs(attacker, "controlled").flatMap((from) =>
    targets.flatMap((to) => spanOfTokens(from, to) ?? []),
  );
  return spans.sort((a, b) => a.length - b.length)[0];
}

/** From each attacker to each target, or `undefined` unless all of them can be measured. */
export function lengthsBetween(attackers: readonly Creature[], targets: readonly Creature[]): number[][] | undefined {
  const lengths = attackers.map((attacker) => targets.flatMap((target) => spanBetween(attacker, target)?.length ?? []));
  return targets.length > 0 && lengths.every(({ length }) => length === targets.length) ? lengths : undefined;
}

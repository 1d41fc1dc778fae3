// How far apart two creatures are, on the scene in view. With no scene, or no grid, nothing is measured.
import { type Creature, tokensOf } from "../../data/actors/creature.js";
import { type Footprint, REACH, areNeighbours, inFeet, nearestPoints } from "../../rules/combat/distance.js";

export interface Span {
  /** In the scene's units. */
  readonly length: number;
  readonly units: string;
  /** With none, the units are unknown, and it tells only who is nearer. */
  readonly feet: number | undefined;
  readonly isBeyondReach: boolean;
}

/** Where it is going. While a token glides, Foundry puts each frame's place in its own `x`, `y` and `elevation`. */
function footprintOf({ _source: { x, y, elevation }, object }: TokenDocument): Footprint | null {
  return object && { x, y, elevation, width: object.w, height: object.h };
}

export function spanOfTokens(one: TokenDocument, other: TokenDocument): Span | undefined {
  const { grid } = canvas;
  const from = footprintOf(one);
  const to = footprintOf(other);
  if (!grid || grid.isGridless || !from || !to) return undefined;
  const points = nearestPoints(from, to, grid);
  const length = Math.round(grid.measurePath(points, {}).distance * 100) / 100;
  const feet = inFeet(length, grid.units);
  return { length, units: grid.units, feet, isBeyondReach: (feet ?? 0) > REACH && !areNeighbours(points, grid) };
}

/** Whether this player must not be told where it is. The party's own are known anywhere, unless the GM hides them. */
export function isUnseen({ hidden, disposition, actor, object }: TokenDocument): boolean {
  if (game.user.isGM) return false;
  if (hidden) return true;
  return !actor?.hasPlayerOwner && (disposition === CONST.TOKEN_DISPOSITIONS.SECRET || !object?.isVisible);
}

/** Of a linked actor's several tokens, those that this user has selected or targeted, or else all that show. */
function inUse(tokens: TokenDocument[], role: "controlled" | "isTargeted"): TokenDocument[] {
  const chosen = tokens.filter(({ object }) => object?.[role]);
  const shown = tokens.filter(({ hidden }) => !hidden);
  return [chosen, shown].find(({ length }) => length > 0) ?? tokens;
}

/** Nothing is measured to a token that is unseen, since that would tell where it is. */
export function tokensAimedAt(target: Creature): TokenDocument[] {
  const seen = tokensOf(target).filter((token) => !isUnseen(token));
  return inUse(seen, "isTargeted");
}

export function spanBetween(attacker: Creature, target: Creature | undefined): Span | undefined {
  const targets = target ? tokensAimedAt(target) : [];
  const spans = inUse(tokensOf(attacker), "controlled").flatMap((from) =>
    targets.flatMap((to) => spanOfTokens(from, to) ?? []),
  );
  return spans.sort((a, b) => a.length - b.length)[0];
}

/** From each attacker to each target, or `undefined` unless all of them can be measured. None is near to itself. */
export function lengthsBetween(attackers: readonly Creature[], targets: readonly Creature[]): number[][] | undefined {
  const lengths = attackers.map((attacker) =>
    targets.flatMap((target) => (target === attacker ? Infinity : (spanBetween(attacker, target)?.length ?? []))),
  );
  return targets.length > 0 && lengths.every(({ length }) => length === targets.length) ? lengths : undefined;
}

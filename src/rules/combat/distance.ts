// Where two tokens are nearest, and what a distance does to an attack.

/** How far a melee weapon strikes, in feet. */
export const REACH = 10;
/** Of a range step or a radius. */
export const MAX_FEET = 1000;
export const MAX_RANGE_STEPS = 20;

/** Maps take 1.5 metres for 5 feet. */
// prettier-ignore
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(|'|’|′|ft|feet|foot|pi|pieds?|pies?|piedi|pés|fuß|fuss)$/, 1],
  [/^(yds?|yards?)$/,                                            3],
  [/^(m|м|meters?|m[eè]tres?|metros?|metri)$/,                   10 / 3],
];

/** A length in a scene's units, as feet. It is `undefined` in units that no fight is measured in, such as miles. */
export function inFeet(length: number, units: string): number | undefined {
  const word = units.normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");
  const [, feetInOne] = UNITS.find(([form]) => form.test(word)) ?? [];
  return feetInOne && Math.round(length * feetInOne * 100) / 100;
}

/** How many increments of range there are after the first. A weapon with no step has none. */
export const rangeSteps = (feet: number, step: number): number =>
  step > 0 ? Math.min(MAX_RANGE_STEPS, Math.max(0, Math.ceil(feet / step) - 1)) : 0;

/** In pixels, with its elevation in the scene's units. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
}

/** A token's top left corner, and its size in pixels. It is taken to be as tall as it is wide. */
export interface Footprint extends Point {
  readonly width: number;
  readonly height: number;
}

/** The size of one space: across and down in pixels, and up in the scene's units. */
export interface Space {
  readonly sizeX: number;
  readonly sizeY: number;
  readonly distance: number;
}

type Stretch = readonly [low: number, high: number];

/** From the middle of its first space to the middle of its last. Rows of hexes overlap, so spaces cannot be counted off. */
function stretchOf(start: number, length: number, spaceLength: number): Stretch {
  const inset = Math.min(length, spaceLength) / 2;
  return [start + inset, start + length - inset];
}

function stretchesOf({ x, y, elevation, width, height }: Footprint, space: Space): Record<keyof Point, Stretch> {
  const spacesHigh = Math.max(1, width / space.sizeX, height / space.sizeY);
  return {
    x: stretchOf(x, width, space.sizeX),
    y: stretchOf(y, height, space.sizeY),
    elevation: [elevation, elevation + (spacesHigh - 1) * space.distance],
  };
}

/** The place in one stretch that is nearest to another. Where they overlap, both give the same. */
const facing = ([low, high]: Stretch, [otherLow]: Stretch): number => Math.min(high, Math.max(low, otherLow));

/** The middles of the two spaces, one under each token, that are nearest to each other. */
export function nearestPoints(one: Footprint, other: Footprint, space: Space): [Point, Point] {
  const first = stretchesOf(one, space);
  const second = stretchesOf(other, space);
  const pointOf = (own: typeof first, far: typeof first): Point => ({
    x: facing(own.x, far.x),
    y: facing(own.y, far.y),
    elevation: facing(own.elevation, far.elevation),
  });
  return [pointOf(first, second), pointOf(second, first)];
}

/** Neighbours can always strike each other, however large the spaces are, and whatever a diagonal costs. */
export const areNeighbours = ([from, to]: readonly [Point, Point], space: Space): boolean =>
  Math.abs(from.x - to.x) <= Math.ceil(space.sizeX) &&
  Math.abs(from.y - to.y) <= Math.ceil(space.sizeY) &&
  Math.abs(from.elevation - to.elevation) <= space.distance;

/**
 * For each attacker, the place of its nearest target. Of several as near, it takes the one with the fewest attackers.
 * @param lengths From each attacker to each target.
 */
export function nearestTargets(lengths: readonly (readonly number[])[]): number[] {
  const counts = new Map<number, number>();
  const countAt = (place: number): number => counts.get(place) ?? 0;
  return lengths.map((row) => {
    const least = Math.min(...row);
    const nearest = [...row.keys()].filter((place) => row[place] === least);
    const chosen = nearest.reduce((best, place) => (countAt(place) < countAt(best) ? place : best));
    counts.set(chosen, countAt(chosen) + 1);
    return chosen;
  });
}

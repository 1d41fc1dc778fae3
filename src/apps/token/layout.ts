// Where a track's circles lie on a token. Lengths are in the scene's pixels, and nothing here knows of PIXI or Foundry.

/** A token's size, and that of one square of the grid. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly square: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A slip of paper, and the centres of the circles on it. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly diameter: number;
  readonly rows: number;
  readonly centres: readonly Point[];
}

/** In diameters: the space between two circles, what is added between two fives, and the margin of the slip. */
const GAP = 0.16;
const FIVE_GAP = 0.34;
const MARGIN = 0.22;

const ROW_LENGTHS = [5, 10, 15, 20];

/** How much of a token's height the slip may cover. */
const MOST_COVERED = 0.5;

/** Another row hides more of the picture, so it must make the circles this much larger. */
const WORTH_A_ROW = 1.25;

/** Circles of this part of a square are as large as a five on an ordinary token, and so need no other row. */
const LARGE_ENOUGH = 0.16;

/** The diameter of circles that have room: a fifth of a square, and more on a larger token. */
export const fullDiameter = ({ width, height, square }: Frame): number =>
  0.2 * Math.sqrt(square * Math.min(width, height));

const across = (column: number): number => MARGIN + 0.5 + column * (1 + GAP) + Math.floor(column / 5) * FIVE_GAP;
const down = (row: number): number => MARGIN + 0.5 + row * (1 + GAP);

function inRowsOf(length: number, count: number, frame: Frame): Layout {
  const wide = across(Math.min(length, count) - 1) + 0.5 + MARGIN;
  const rows = Math.ceil(count / length);
  const high = down(rows - 1) + 0.5 + MARGIN;
  const diameter = Math.min(fullDiameter(frame), frame.width / wide, (MOST_COVERED * frame.height) / high);
  const centres = Array.from({ length: count }, (_, index) => ({
    x: diameter * across(index % length),
    y: diameter * down(Math.floor(index / length)),
  }));
  return { width: diameter * wide, height: diameter * high, diameter, rows, centres };
}

/** Rows of whole fives, as few as keep the circles large. The slip never overhangs its token. */
export function layOutTrack(count: number, frame: Frame): Layout {
  const layouts = ROW_LENGTHS.map((length) => inRowsOf(length, count, frame));
  const largest = Math.max(...layouts.map(({ diameter }) => diameter));
  const least = Math.min(largest / WORTH_A_ROW, LARGE_ENOUGH * frame.square);
  return layouts
    .filter(({ diameter }) => diameter >= least)
    .reduce((best, layout) => (layout.rows < best.rows ? layout : best));
}

/** A letter in a circle under this part of a square cannot be read without zooming in. */
const SMALLEST_READ = 0.13;

/** Where the circles are too small to read, ready letters are repeated in a row of larger ones. */
export function layOutReady(count: number, track: Layout, frame: Frame): Layout | null {
  if (count === 0 || track.diameter >= SMALLEST_READ * frame.square) return null;
  const row = inRowsOf(count, count, frame);
  return row.diameter > track.diameter * WORTH_A_ROW ? row : null;
}

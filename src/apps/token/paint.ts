// The track in PIXI, as styles/_track.scss has it on a sheet. It lies on a slip of paper, to be read over any map.
import { type Frame, type Layout, type Point, fullDiameter, layOutReady, layOutTrack } from "./layout.js";
import type { Circle } from "./wounds.js";

export const FONT = "FP Serif";

const PAPER = 0xfaf6ec;
const WASH = 0xe6dcc6;
const FIELD = 0xfffefa;
const INK = 0x26211b;
const FAINT = 0x857a68;
const ACCENT = 0xa32a1c;
const LIT = 0xffcf4a;

/** PIXI gives a small curve few sides. So shapes are drawn for a circle of this diameter, and then scaled. */
const UNIT = 100;

/** Text is a picture, so it is drawn this many times too large, to stay sharp when the map is zoomed in. */
const TEXT_DETAIL = 4;

/** A pen's stroke, as parts of its length and breadth. It swells in the middle and runs out to a point. */
// prettier-ignore
const STROKE = [
  [0, 0.62], [0.02, 0.38], [0.22, 0.12], [0.48, 0.04], [0.76, 0.22],
  [1, 0.66], [0.76, 0.60], [0.48, 0.66], [0.22, 0.78], [0.04, 0.88],
] as const;
const STROKE_LENGTH = 146;
const STROKE_BREADTH = 23;

/** In degrees: the first and second slash, and how each circle of a five leans. */
const SLANTS = [-50, 46];
const LEANS = [0, 4, -5, 4, 0];

function drawSlash(pen: PIXI.Graphics, { x, y }: Point, degrees: number): void {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const outline = STROKE.flatMap(([length, breadth]) => {
    const along = (length - 0.5) * STROKE_LENGTH;
    const aside = (breadth - 0.4) * STROKE_BREADTH;
    return [x + along * cos - aside * sin, y + along * sin + aside * cos];
  });
  // Foundry's graphics smooth a line, but not the edge of a bare fill.
  pen.lineStyle(3, ACCENT).beginFill(ACCENT).drawPolygon(outline).endFill();
}

/** A ready circle is larger and has a heavier ring, so that it is not told by colour alone. */
function drawRing(pen: PIXI.Graphics, { x, y }: Point, { marks, isReady }: Circle): void {
  if (isReady) pen.lineStyle(13, INK).beginFill(LIT).drawCircle(x, y, 55);
  else if (marks === 2) pen.lineStyle(6, FAINT).beginFill(WASH).drawCircle(x, y, 46);
  else pen.lineStyle(8, INK).beginFill(FIELD).drawCircle(x, y, 46);
  pen.endFill();
}

const STAIN_SIDES = 24;

/** It rises from the bottom of the circle. */
function drawStain(pen: PIXI.Graphics, { x, y }: Point, { stain, isReady }: Circle): void {
  const radius = isReady ? 49 : 42;
  const reach = Math.acos(1 - 2 * stain);
  const outline = Array.from({ length: STAIN_SIDES + 1 }, (_, side) => {
    const angle = reach * ((2 * side) / STAIN_SIDES - 1);
    return [x + radius * Math.sin(angle), y + radius * Math.cos(angle)];
  });
  pen.lineStyle(0).beginFill(ACCENT, 0.4).drawPolygon(outline.flat()).endFill();
}

/** Its paper shows on a dark map, and its edge on a pale one. */
function drawSlip(pen: PIXI.Graphics, width: number, height: number): void {
  const corner = Math.min(0.66 * UNIT, height / 2 - 3);
  pen.lineStyle(5, INK, 0.8).beginFill(PAPER);
  pen.drawRoundedRect(2.5, 2.5, width - 5, height - 5, corner).endFill();
}

function write(into: PIXI.Container, words: string, size: number, style: Partial<PIXI.ITextStyle>): PIXI.Text {
  const font = { fontFamily: FONT, fontWeight: "700", fontSize: size * TEXT_DETAIL } as const;
  const text = into.addChild(new PIXI.Text(words, { ...font, lineJoin: "round", ...style }));
  text.texture.baseTexture.mipmap = PIXI.MIPMAP_MODES.ON;
  text.anchor.set(0.5);
  text.scale.set(1 / TEXT_DETAIL);
  return text;
}

/** A letter lies over its slashes, with a rim that keeps it clear of them. */
function writeLetter(into: PIXI.Container, { letter, marks, isReady }: Circle, at: Point, diameter: number): void {
  const size = diameter * (isReady ? 0.84 : 0.72);
  const isSpent = marks > 0 && !isReady;
  const text = write(into, letter, size, {
    fill: isSpent ? 0x4d4438 : INK,
    stroke: isReady ? LIT : marks === 2 ? WASH : FIELD,
    strokeThickness: size * TEXT_DETAIL * (isReady ? 0.17 : 0.12),
  });
  text.position.set(at.x, at.y);
}

/** A pen for which a circle of this diameter is `UNIT` across. */
function addPen(into: PIXI.Container, diameter: number): PIXI.Graphics {
  const pen = into.addChild(new PIXI.Graphics());
  pen.scale.set(diameter / UNIT);
  return pen;
}

function paintCircles(into: PIXI.Container, pen: PIXI.Graphics, circles: readonly Circle[], layout: Layout): void {
  const scale = UNIT / layout.diameter;
  const placed = layout.centres.flatMap((centre, index) => {
    const circle = circles[index];
    const at = { x: centre.x * scale, y: centre.y * scale };
    return circle ? [{ circle, centre, at, lean: LEANS[index % LEANS.length] ?? 0 }] : [];
  });
  for (const { circle, at } of placed) drawRing(pen, at, circle);
  for (const { circle, centre, at, lean } of placed) {
    if (circle.stain > 0) drawStain(pen, at, circle);
    for (const slant of SLANTS.slice(0, circle.marks)) drawSlash(pen, at, slant + lean);
    if (circle.letter) writeLetter(into, circle, centre, layout.diameter);
  }
}

/** Along the token's lower edge, or its upper one. */
export function paintTrack(into: PIXI.Container, circles: readonly Circle[], frame: Frame, isUpper: boolean): void {
  const layout = layOutTrack(circles.length, frame);
  const slip = into.addChild(new PIXI.Container());
  slip.position.set((frame.width - layout.width) / 2, isUpper ? 0 : frame.height - layout.height);
  const pen = addPen(slip, layout.diameter);
  drawSlip(pen, (UNIT * layout.width) / layout.diameter, (UNIT * layout.height) / layout.diameter);
  paintCircles(slip, pen, circles, layout);

  const letters = new Set(circles.filter(({ isReady }) => isReady).map(({ letter }) => letter));
  const row = layOutReady(letters.size, layout, frame);
  if (!row) return;
  const repeats = into.addChild(new PIXI.Container());
  repeats.position.set((frame.width - row.width) / 2, isUpper ? layout.height : slip.y - row.height);
  const ready = [...letters].map((letter) => ({ letter, marks: 0, isReady: true, stain: 0 }));
  paintCircles(repeats, addPen(repeats, row.diameter), ready, row);
}

/** On a slip where the track would be. A long word is shrunk to fit. */
export function paintWord(into: PIXI.Container, word: string, frame: Frame): void {
  const full = 0.85 * fullDiameter(frame);
  const pen = into.addChild(new PIXI.Graphics());
  const text = write(into, word, full, { fill: ACCENT });
  const shrink = Math.min(1, frame.width / (text.width + full));
  text.scale.set(shrink / TEXT_DETAIL);

  const size = full * shrink;
  const width = text.width + size;
  const height = 1.35 * size;
  text.position.set(frame.width / 2, frame.height - height / 2 - 0.05 * size);
  pen.scale.set(size / UNIT);
  pen.position.set((frame.width - width) / 2, frame.height - height);
  drawSlip(pen, (UNIT * width) / size, (UNIT * height) / size);
}

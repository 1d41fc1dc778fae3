/** Puts what PIXI has drawn for a token on its button, and floats text over the board. */
import { el } from "./dom.js";

/** A token's canvas has this many pixels to each of the screen's, so that small circles are smooth. */
const DETAIL = 2;

const painted = new WeakMap();

/** The token's canvas, or nothing if it is blank. It is painted only if the token was redrawn or the zoom has changed. */
export function drawingOf(token, scale, isRedrawn) {
  // In steps, so that opening a sheet seldom paints every token.
  const zoom = Math.ceil(scale * DETAIL * devicePixelRatio * 2) / 2;
  const last = painted.get(token);
  if (last?.zoom === zoom && !isRedrawn) return last.canvas;
  const canvas = token._isBlank ? null : token._paint(last?.canvas ?? el("canvas.token-drawing"), zoom);
  painted.set(token, { zoom, canvas });
  return canvas;
}

/** `at` is on the board. The text is an attribute, so that a search of the page does not find it. */
export function floatText(board, at, scale, text, { fill, fontFamily, fontSize }) {
  const float = el("span.scrolling-text", { "data-text": text, onanimationend: () => float.remove() });
  Object.assign(float.style, {
    left: `${at.x}px`,
    top: `${at.y}px`,
    color: `#${fill.toString(16).padStart(6, "0")}`,
    fontFamily: `"${fontFamily}"`,
    fontSize: `${fontSize * scale}px`,
  });
  board.append(float);
}

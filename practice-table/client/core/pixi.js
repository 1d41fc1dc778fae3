/** The part of PIXI 7 that a token's bars use, drawn without WebGL, which a test's browser may lack. */
import "@pixi/canvas-display";
import "@pixi/canvas-graphics";
import "@pixi/canvas-sprite";
import "@pixi/canvas-text";
import { CanvasRenderer } from "@pixi/canvas-renderer";
import { MIPMAP_MODES, utils } from "@pixi/core";
import { Container } from "@pixi/display";
import { Graphics } from "@pixi/graphics";
import { Text } from "@pixi/text";
import { strict } from "./strict.js";

export const PIXI = strict("PIXI", { Container, Graphics, Text, MIPMAP_MODES, utils });

let renderer;

/** Paints a container on a canvas, with `zoom` pixels to each of its own. One renderer serves all, and has no ticker. */
export function paint(container, canvas, width, height, zoom) {
  const [wide, high] = [width, height].map((length) => Math.max(1, Math.round(length * zoom)));
  if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
  renderer ??= new CanvasRenderer({ backgroundAlpha: 0 });
  if (renderer.width !== wide || renderer.height !== high) renderer.resize(wide, high);
  renderer.canvasContext.rootContext.imageSmoothingQuality = "high";
  container.scale.set(zoom);
  renderer.render(container);
  container.scale.set(1);
  const context = canvas.getContext("2d");
  context.clearRect(0, 0, wide, high);
  context.drawImage(renderer.view, 0, 0);
  return canvas;
}

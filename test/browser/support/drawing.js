/** Reads what PIXI has drawn on a token. */
import { run } from "./table.js";

/** The colours of the track, and of the table's stand-in for Foundry's bar. */
const COLOURS = {
  field: [255, 254, 250],
  wash: [230, 220, 198],
  ink: [38, 33, 27],
  slash: [163, 42, 28],
  stain: [218, 169, 161],
  lit: [255, 207, 74],
  green: [127, 176, 105],
};

/** The nearest of those colours at each `[x, y]` of a token, in the scene's pixels, or "clear". */
export async function coloursAt(page, name, points, zoom = 4) {
  const pixels = await page.evaluate(
    ([name, points, zoom]) => {
      const picture = canvas.scene.tokens.getName(name).object._paint(document.createElement("canvas"), zoom);
      return points.map(([x, y]) => [...picture.getContext("2d").getImageData(x * zoom, y * zoom, 1, 1).data]);
    },
    [name, points, zoom],
  );
  return pixels.map((pixel) => {
    const distance = (colour) => Math.hypot(...COLOURS[colour].map((part, index) => part - pixel[index]));
    return pixel[3] === 0 ? "clear" : Object.keys(COLOURS).sort((a, b) => distance(a) - distance(b))[0];
  });
}

/** What is visible on a token: "nothing", Foundry's "bar", or its texts after "drawn:". */
export const shownOn = (page, name) =>
  page.evaluate((name) => {
    const visible = ({ children }) => children.filter((one) => one.visible).flatMap((one) => [one, ...visible(one)]);
    const token = canvas.scene.tokens.getName(name).object;
    const parts = visible(token);
    const shapes = parts.filter((part) => part.geometry?.graphicsData.length > 0);
    if (shapes.length === 0) return "nothing";
    if (shapes.every((shape) => shape.parent === token.bars)) return "bar";
    return `drawn:${parts.map(({ text }) => text ?? "").join("")}`;
  }, name);

/** Runs in the page. */
function startLog() {
  if (!window.drawingLog) {
    const { prototype } = foundry.canvas.placeables.Token;
    const { drawBars } = prototype;
    prototype.drawBars = function () {
      window.drawingLog.redrawn.push(this.name);
      drawBars.call(this);
    };
    document.addEventListener("scrollingtext", ({ detail }) => window.drawingLog.floated.push(detail.text));
  }
  window.drawingLog = { redrawn: [], floated: [] };
}

/** For each page, the tokens whose bars an action redraws, and the texts that it floats. */
export async function drawingDuring(pages, act) {
  for (const page of pages) await run(page, startLog);
  await act();
  return Promise.all(pages.map((page) => page.evaluate(() => window.drawingLog)));
}

// What floats over a token when its wounds change.
import { FONT } from "./paint.js";
import type { Seen } from "./sight.js";
import { lossText } from "./wounds.js";

const HARM = 0xff7a5c;
const HEALING = 0xa8e6a0;

interface News {
  readonly text: string;
  readonly fill: number;
  /** How much of its whole health it was, from 0 to 1. */
  readonly weight: number;
}

/** An edit to a creature's figures is no blow, and neither is being shown more of it than before. */
function newsOf(before: Seen, after: Seen): News | null {
  if (before.sight !== after.sight) return null;
  if (after.word && after.word !== before.word) return { text: after.word, fill: 0xfaf6ec, weight: 0 };
  if (!before.figures || !after.figures) return null;
  const { value, max, inSlashes } = after.figures;
  const lost = before.figures.value - value;
  if (lost === 0 || max !== before.figures.max || inSlashes !== before.figures.inSlashes) return null;

  const lit = after.circles.filter(({ isReady }, index) => lost > 0 && isReady && !before.circles[index]?.isReady);
  const text = [lossText(lost, inSlashes), ...lit.map(({ letter }) => letter)].join(" ");
  return { text, fill: lost > 0 ? HARM : HEALING, weight: Math.min(1, Math.abs(lost) / max) };
}

export function floatChange(token: foundry.canvas.placeables.Token, before: Seen, after: Seen): void {
  const news = token.visible && newsOf(before, after);
  if (!news) return;
  void canvas.interface?.createScrollingText(token.center, news.text, {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontFamily: FONT,
    // The only weight that is loaded before a scene is drawn.
    fontWeight: "700",
    fontSize: 30 + 18 * news.weight,
    fill: news.fill,
    stroke: 0x000000,
    strokeThickness: 4,
    jitter: 0.25,
  });
}

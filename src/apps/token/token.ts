import { floatChange } from "./float.js";
import type { Frame } from "./layout.js";
import { paintTrack, paintWord } from "./paint.js";
import { Picture } from "./picture.js";
import { type Seen, type Sight, UNSEEN, seenOf, showsOnlyOnHover, sightOf } from "./sight.js";

type Base = foundry.canvas.placeables.Token;

let hasReported = false;

/** Whether it went well. Only the first failure is reported, since a scene may have a hundred tokens. */
function succeeds(step: () => void): boolean {
  try {
    step();
    return true;
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(String(error));
    if (!hasReported) Hooks.onError("TrackedToken", failure, { log: "error" });
    hasReported = true;
    return false;
  }
}

/**
 * A token on the map, with its track in place of its health bar. The track is a child of that bar, so Foundry shows and
 * hides it. Bar Brawl replaces `drawBars`, and then neither a track nor a word is drawn.
 */
export class TrackedToken extends foundry.canvas.placeables.Token {
  readonly #tracks = [new Picture(), new Picture()];
  readonly #word = new Picture();
  /** `null` until it is first drawn, so that nothing floats when a scene opens. */
  #seen: Seen | null = null;

  get #frame(): Frame {
    return { width: this.w, height: this.h, square: this.document.parent?.grid.size ?? this.w };
  }

  /** Redraws this token if what it shows has changed. v14 does that by itself only for a bar's two figures. */
  followWounds(): void {
    const before = this.#seen;
    if (!before) return;
    succeeds(() => {
      const after = seenOf(this.document);
      if (JSON.stringify(after) === JSON.stringify(before)) return;
      this.#seen = after;
      this.renderFlags.set({ refreshBars: true });
      floatChange(this, before, after);
    });
  }

  protected override async _draw(...args: Parameters<Base["_draw"]>): Promise<void> {
    await super._draw(...args);
    this.#seen = UNSEEN;
    succeeds(() => (this.#seen = seenOf(this.document)));
  }

  override drawBars(): void {
    super.drawBars();
    if (!succeeds(() => this.#drawWord())) this.#word.erase();
  }

  /** The word is no child of the bars, which Foundry hides from all but a foe's owner. */
  #drawWord(): void {
    if (sightOf(this.document) !== "word") return this.#word.erase();
    const { word } = seenOf(this.document);
    const frame = this.#frame;
    if (word) this.#word.show(this, [word, frame], (into) => paintWord(into, word, frame));
    else this.#word.erase();
  }

  protected override _applyRenderFlags(...args: Parameters<Base["_applyRenderFlags"]>): void {
    super._applyRenderFlags(...args);
    this.#word.setVisible(this.hover || !showsOnlyOnHover(this.document));
  }

  protected override _drawBar(...args: Parameters<Base["_drawBar"]>): ReturnType<Base["_drawBar"]> {
    const [number, bar, data] = args;
    const sight = data?.attribute === "health" ? this.#sight() : "bar";
    if (sight === "track" && succeeds(() => this.#drawTrack(number, bar))) return true;
    this.#tracks[number]?.erase();
    if (sight === "track" || sight === "bar") return super._drawBar(...args);
    bar.clear();
    return true;
  }

  /** A failure must not show a player more than they may know. */
  #sight(): Sight {
    let sight: Sight = this.isOwner ? "bar" : "nothing";
    succeeds(() => (sight = sightOf(this.document)));
    return sight;
  }

  #drawTrack(number: number, bar: PIXI.Graphics): void {
    const { circles } = seenOf(this.document);
    const frame = this.#frame;
    bar.clear();
    bar.position.set(0, 0);
    this.#tracks[number]?.show(bar, [circles, frame], (into) => paintTrack(into, circles, frame, number > 0));
  }
}

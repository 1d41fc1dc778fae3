/** The drawing half of a token: its bars in PIXI, and the flags that have them redrawn. */
import { PIXI, paint } from "../core/pixi.js";
import { Strict, fault, strict } from "../core/strict.js";
import { DISPLAY_MODES } from "./schemas.js";

const BARS = ["bar1", "bar2"];
const FLAGS = ["refreshBars", "refreshState"];

export class DrawnToken extends Strict {
  /** @type {any} */
  document = null;
  hover = false;
  bars = null;
  #stage = null;
  /** @type {Options} */
  #flags = {};
  #barData = "";

  renderFlags = strict("token.renderFlags", {
    set: (flags) => {
      for (const flag of Object.keys(flags)) if (!FLAGS.includes(flag)) fault(`a token has no render flag ${flag}.`);
      Object.assign(this.#flags, flags);
      document.dispatchEvent(new Event("tokenflagged"));
    },
  });

  get w() {
    return this.document.width * this.document.parent.grid.size;
  }
  get h() {
    return this.document.height * this.document.parent.grid.size;
  }
  get center() {
    return { x: this.document.x + this.w / 2, y: this.document.y + this.h / 2 };
  }

  /** In Foundry a token is itself a container, and so is the parent of its children. */
  addChild(child) {
    return this.#stage.addChild(child);
  }
  get children() {
    return this.#stage?.children ?? [];
  }

  async _draw() {
    this.#stage = new PIXI.Container();
    this.bars = this.addChild(new PIXI.Container());
    for (const name of BARS) this.bars[name] = this.bars.addChild(new PIXI.Graphics());
  }

  drawBars() {
    if (!this.document.actor || this.document.displayBars === DISPLAY_MODES.NONE) return;
    for (const [number, name] of BARS.entries()) {
      const data = this.document.getBarAttribute(name);
      this.bars[name].visible = data?.type === "bar" && data.max > 0;
      if (this.bars[name].visible) this._drawBar(number, this.bars[name], data);
    }
  }

  _drawBar(number, bar, { value, max }) {
    const height = 8;
    bar.clear().lineStyle(1, 0x000000);
    bar.beginFill(0x332e28).drawRoundedRect(0, 0, this.w, height, 3);
    bar.beginFill(0x7fb069).drawRoundedRect(0, 0, (this.w * Math.max(0, value)) / max, height, 2);
    bar.position.set(0, number === 0 ? this.h - height : 0);
    return true;
  }

  _applyRenderFlags(flags) {
    if (flags.refreshBars) this.drawBars();
    this.bars.visible = this.#showsBars();
  }

  #showsBars() {
    const { displayBars, isOwner, object } = this.document;
    return {
      [DISPLAY_MODES.NONE]: false,
      [DISPLAY_MODES.CONTROL]: object.controlled,
      [DISPLAY_MODES.OWNER_HOVER]: isOwner && this.hover,
      [DISPLAY_MODES.HOVER]: this.hover,
      [DISPLAY_MODES.OWNER]: isOwner,
      [DISPLAY_MODES.ALWAYS]: true,
    }[displayBars];
  }

  /** One frame, which says if anything was redrawn. As on v14, an actor's change redraws a bar only if its figures differ. */
  async _tick() {
    if (!this.#stage) await this._draw();
    const bars = BARS.map((name) => this.document.getBarAttribute(name));
    const barData = JSON.stringify([bars, this.w, this.h, this.document.displayBars]);
    const flags = { ...this.#flags };
    if (barData !== this.#barData) flags.refreshBars = true;
    if (this.bars.visible !== this.#showsBars()) flags.refreshState = true;
    this.#barData = barData;
    this.#flags = {};
    if (Object.keys(flags).length === 0) return false;
    this._applyRenderFlags(flags);
    return true;
  }

  /** Whether there is nothing on it to see. */
  get _isBlank() {
    return !this.#stage?.getLocalBounds().width;
  }

  _paint(canvas, zoom) {
    return paint(this.#stage, canvas, this.w, this.h, zoom);
  }

  /** It has been deleted, or its scene is no longer in view. */
  _tearDown() {
    this.#stage?.destroy({ children: true });
    this.#stage = null;
    this.#barData = "";
  }
}

/** The canvas as a system sees it: the scene in view, and which of its tokens this user has selected or targeted. */
import { generation } from "../core/generation.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";
import { DrawnToken } from "./drawn-token.js";
import { gridOf } from "./grid.js";

export const targets = new Set();
const controlled = new Set();
const placeables = new WeakMap();

/** Whether this player has tokens on a scene that needs vision, and none that can see. The table has no walls or lights. */
function isSightless(scene) {
  const own = scene.tokenVision ? scene.tokens.filter(({ isOwner }) => isOwner) : [];
  return own.length > 0 && own.every(({ sight }) => !sight.enabled);
}

export class Token extends DrawnToken {
  constructor(document) {
    super();
    this.document = document;
    this.initializeSources();
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get visible() {
    return game.user.isGM || (!this.document.hidden && (this.isOwner || !isSightless(this.document.parent)));
  }
  get isVisible() {
    return this.visible;
  }
  get controlled() {
    return controlled.has(this);
  }
  get isTargeted() {
    return targets.has(this);
  }

  /** The table draws no light, so this only notes the radii that Foundry would now draw. */
  initializeSources() {
    this._lit = { ...this.document.light };
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.isOwner || !this.visible) return false;
    if (!this.controlled) {
      controlled.add(this);
      Hooks.callAll("controlToken", this, true);
    }
    return true;
  }

  release() {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

export function placeableFor(document) {
  if (!placeables.has(document)) placeables.set(document, new CONFIG.Token.objectClass(document));
  return placeables.get(document);
}

export const canvas = strict("canvas", {
  ready: false,
  scene: null,
  get grid() {
    return canvas.scene && gridOf(canvas.scene);
  },
  ...(generation === 14 && { level: strict("canvas.level", { id: "groundLevel00000", elevation: { base: 0 } }) }),
  stage: strict("canvas.stage", { pivot: { x: 0, y: 0 } }),
  interface: strict("canvas.interface", {
    async createScrollingText(origin, text, style) {
      document.dispatchEvent(new CustomEvent("scrollingtext", { detail: { origin, text, style } }));
    },
  }),
  tokens: strict("canvas.tokens", {
    // The table's HUD is that of the selected token.
    hud: strict("canvas.tokens.hud", { bind: async (token) => void token.control() }),
    get controlled() {
      return [...controlled];
    },
    get placeables() {
      return canvas.scene?.tokens.map(placeableFor) ?? [];
    },
    get: (id) => canvas.scene?.tokens.get(id)?.object,
    releaseAll: () => [...controlled].filter((token) => token.release()).length,
  }),
});

let lastActive = null;

/** Follows a newly activated scene, and otherwise stays on the one in view while it exists. */
export function refreshCanvas() {
  const active = game.scenes.active ?? null;
  const stays = active === lastActive && canvas.scene && game.scenes.has(canvas.scene.id);
  lastActive = active;
  showScene(stays ? canvas.scene : active);
}

/** Shows a scene to this user alone. */
export function viewScene(scene) {
  showScene(scene);
  document.dispatchEvent(new Event("sceneviewed"));
}

/** Lets go of the tokens that are no longer in view. */
function showScene(scene) {
  const before = canvas.scene;
  canvas.scene = scene;
  canvas.ready = canvas.scene !== null;
  for (const token of [...controlled, ...targets].filter((token) => !token.document.object || !token.visible)) {
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }
  if (!canvas.ready || canvas.scene === before) return;
  const { width, height } = canvas.scene.dimensions;
  canvas.stage.pivot = { x: width / 2, y: height / 2 };
  Hooks.callAll("canvasReady", canvas);
}

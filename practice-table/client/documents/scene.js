import { applyChanges, deepClone, expandObject, getProperty } from "../../shared/objects.js";
import { applyDelta, emptyDelta, OWNERSHIP } from "../../shared/world.js";
import { generation } from "../core/generation.js";
import { hide } from "../core/model.js";
import { fault, strict } from "../core/strict.js";
import { placeableFor, viewScene } from "./canvas.js";
import { buildStored } from "./collection.js";
import { Document } from "./document.js";
import { classOf } from "./writes.js";

export class Scene extends Document {
  static documentName = "Scene";

  get dimensions() {
    const { size } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (length) => Math.ceil((length * this.padding) / size) * size,
    );
    const whole = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    return strict("scene.dimensions", {
      ...whole,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
    });
  }

  /** A world's first scene is active. */
  async _preCreate(data, options, user) {
    if (generation === 13 && data.levels?.length) fault("v13 has no levels.");
    if (generation === 14 && data.background?.src) fault("on v14, a scene's picture belongs to a level.");
    if (!game.scenes.active && !("active" in data)) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  async view() {
    viewScene(this);
    return this;
  }

  async activate() {
    await Scene.updateDocuments(game.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (generation === 14 && game._isLoading) return null;
    this._synthetic ??= this._stored
      ? buildStored("Actor", this._actorSource(), { parent: this })
      : new (classOf("Actor"))(this._actorSource(), { parent: this });
    return this._synthetic;
  }
  get object() {
    return this.id && canvas.scene?.tokens.get(this.id) === this ? placeableFor(this) : null;
  }
  get rendered() {
    return this.object !== null;
  }
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return this.combatant !== null;
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  _initialize() {
    super._initialize();
    if (!("_synthetic" in this)) hide(this, { _synthetic: null });
    if (!this.delta) return;
    const updateSource = (changes) => {
      if (generation === 14) fault("on v14, write a new token's delta with token.updateSource({ delta }).");
      this._setDelta(applyChanges(deepClone(this._source.delta), expandObject(changes)));
    };
    this.delta = strict("token.delta", {
      system: {},
      ...this.delta,
      updateSource,
      toObject: () => this.toObject().delta,
    });
  }

  _load(data, stored = false) {
    super._load(data, stored);
    this._refreshActor();
  }

  _changed(changes) {
    if (generation === 13 && !this.pack && "delta" in expandObject(changes)) {
      fault("on v13, write through token.actor, or token.delta.updateSource for a new token.");
    }
    const { delta } = expandObject(changes);
    const missing = delta && !this._source.delta ? Object.keys(emptyDelta()).filter((key) => !(key in delta)) : [];
    if (missing.length > 0) fault(`this token's delta is null, so a new one must give its ${missing.join(", ")}.`);
    const source = super._changed(changes);
    const isOwnActor = this.baseActor && !source.actorLink && (this.actor || delta);
    if (isOwnActor) this.baseActor._clean(applyDelta(this.baseActor._source, source.delta));
    return source;
  }

  /** On v14 an unlinked token gives its own name to its actor. As on 14.362, that fails if its delta is null. */
  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const isRenamed = !this.actorLink && this.baseActor && this.name !== this.baseActor.name;
    if (generation === 14 && isRenamed) this.updateSource({ delta: { name: this.name } });
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    this.baseActor?._noteDeleted(this);
  }

  _actorSource() {
    return applyDelta(this.baseActor._source, this._source.delta);
  }

  _refreshActor() {
    if (this.baseActor) this._synthetic?._load(this._actorSource());
    return this._synthetic;
  }

  _setDelta(delta) {
    this._load({ ...this._source, delta });
    return this.actor;
  }

  getBarAttribute(barName, { alternative = undefined } = {}) {
    const attribute = alternative ?? this[barName].attribute;
    const data = attribute && this.actor ? getProperty(this.actor.system, attribute) : undefined;
    const stored = (path) => getProperty(this.actor._source.system, path) !== undefined;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (!data || !("value" in data && "max" in data)) return null;
    return {
      type: "bar",
      attribute,
      value: data.value ?? 0,
      max: data.max ?? 0,
      editable: stored(`${attribute}.value`),
    };
  }
}

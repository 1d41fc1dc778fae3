/** The core fields of each document, as far as the table knows them. Any other is a fault. */
import { COLLECTIONS, CHILDREN } from "../../shared/world.js";
import {
  ArrayField,
  BooleanField,
  DataField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../core/fields.js";
import { generation } from "../core/generation.js";
import { Roll } from "../core/roll.js";

class IdField extends DataField {
  static defaults = { required: true, nullable: true };

  _clean(value, need) {
    const id = value.id ?? value;
    return need(/^[a-zA-Z0-9]{16}$/.test(id), "16 letters or digits") && id;
  }
}

class RollField extends DataField {
  _clean(value, need) {
    const json = typeof value === "string" ? value : JSON.stringify(value);
    return need(Roll.fromData(JSON.parse(json))._evaluated, "an evaluated roll") && json;
  }
}

export const DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };
export const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };
export const PORTRAIT = "icons/svg/mystery-man.svg";

const id = () => new IdField();
const flag = (initial = false) => new BooleanField({ initial });
const text = (initial = "") => new StringField({ required: true, nullable: initial === null, initial });
const number = (initial, options) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
const whole = (initial, options) => number(initial, { integer: true, ...options });
const oneOf = (initial, values) => number(initial, { choices: Object.values(values) });
const object = (initial = {}) => new ObjectField({ initial });
const group = (fields) => new SchemaField(fields);
const name = () => new StringField({ required: true, blank: false });
const isUuid = (value) => /^(Compendium\.[^.]+\.[^.]+\.)?\w+\.\w{16}(\.\w+\.\w{16})*$/.test(value);
const typed = (initial) => ({ type: new StringField({ required: true, blank: false, initial }), system: object() });
const filed = () => ({ name: name(), folder: id(), sort: whole(0), ownership: object({ default: 0 }) });

const tokenLook = () => ({
  name: text(),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: group({ src: text(null), scaleX: number(1), scaleY: number(1), tint: text("#ffffff") }),
  disposition: oneOf(DISPOSITIONS.HOSTILE, DISPOSITIONS),
  displayName: oneOf(0, DISPLAY_MODES),
  displayBars: oneOf(0, DISPLAY_MODES),
  bar1: group({
    attribute: new StringField({ nullable: true, initial: () => game.system.primaryTokenAttribute ?? null }),
  }),
  bar2: group({ attribute: text(null) }),
  sight: group({ enabled: flag(), range: number(0) }),
  light: group({ dim: number(0), bright: number(0) }),
  lockRotation: flag(),
  flags: object(),
});

const SCHEMAS = {
  Actor: () => ({
    ...filed(),
    ...typed(),
    img: text(PORTRAIT),
    prototypeToken: group({ ...tokenLook(), appendNumber: flag(), prependAdjective: flag() }),
  }),
  Item: () => ({ ...filed(), ...typed(), img: text("icons/svg/item-bag.svg") }),
  ActiveEffect: () => ({
    name: name(),
    ...typed("base"),
    img: text(null),
    description: new HTMLField(),
    origin: new StringField({ required: true, nullable: true, validate: isUuid }),
    statuses: new ArrayField(name()),
    disabled: flag(),
    ...(generation === 14 && { showIcon: oneOf(SHOW_ICON.CONDITIONAL, SHOW_ICON) }),
  }),
  Token: () => ({
    ...tokenLook(),
    actorId: id(),
    delta: generation === 14 ? new ObjectField({ nullable: true }) : object(),
    x: whole(0),
    y: whole(0),
    elevation: new NumberField(),
    level: new IdField({ required: false }),
    hidden: flag(),
    sort: whole(0),
  }),
  Scene: () => ({
    ...filed(),
    active: flag(),
    navigation: flag(true),
    width: whole(4000, { positive: true }),
    height: whole(3000, { positive: true }),
    padding: number(0.25, { min: 0, max: 0.5 }),
    backgroundColor: text("#999999"),
    // A world is opened as either version, so it may hold v13's picture or v14's. `Scene` refuses the wrong one.
    background: group({ src: text(null) }),
    levels: new ArrayField(group({ _id: id(), name: name(), background: group({ src: text(null), color: text() }) })),
    initialLevel: id(),
    tokenVision: flag(true),
    grid: group({
      type: whole(1),
      size: whole(100, { min: 20 }),
      distance: number(5),
      units: text(),
      color: text("#000000"),
      alpha: number(0.2),
    }),
    environment: group({ darknessLevel: number(0, { min: 0, max: 1 }) }),
  }),
  Combat: () => ({
    ...typed("base"),
    scene: id(),
    active: flag(),
    round: whole(0, { min: 0 }),
    turn: whole(null, { min: 0 }),
  }),
  Combatant: () => ({
    ...typed("base"),
    actorId: id(),
    tokenId: id(),
    sceneId: id(),
    name: text(),
    img: text(null),
    initiative: number(null),
    hidden: flag(),
    defeated: flag(),
  }),
  ChatMessage: () => ({
    ...typed("base"),
    style: whole(0, { min: 0, max: 3 }),
    author: new IdField({ initial: () => game.userId }),
    timestamp: whole(Date.now),
    flavor: new HTMLField(),
    content: new HTMLField(),
    speaker: group({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
    whisper: new ArrayField(id()),
    blind: flag(),
    rolls: new ArrayField(new RollField()),
    sound: text(null),
  }),
  Macro: () => ({
    ...filed(),
    type: new StringField({ initial: "chat", choices: ["script", "chat"] }),
    author: new IdField({ initial: () => game.userId }),
    img: text("icons/svg/dice-target.svg"),
    scope: text("global"),
    command: text(),
  }),
  Folder: () => ({ name: name(), type: name(), folder: id(), sort: whole(0), sorting: text("a"), color: text(null) }),
  JournalEntry: () => ({ ...filed(), categories: new ArrayField(new ObjectField()) }),
  JournalEntryPage: () => ({
    name: name(),
    ...typed("text"),
    title: group({ show: flag(true), level: whole(1) }),
    text: group({ content: new HTMLField(), format: whole(1) }),
    sort: whole(0),
    ownership: object({ default: -1 }),
  }),
  RollTable: () => ({
    ...filed(),
    img: text(null),
    description: new HTMLField(),
    formula: text(),
    replacement: flag(true),
    displayRoll: flag(true),
  }),
  TableResult: () => ({
    type: new StringField({ initial: "text", choices: ["text", "document"] }),
    name: text(),
    img: text(null),
    description: new HTMLField(),
    documentUuid: new StringField({ required: true, nullable: true, initial: null, validate: isUuid }),
    weight: whole(1),
    range: new ArrayField(whole(1)),
    drawn: flag(),
  }),
  User: () => ({ name: name(), role: whole(1), character: id(), hotbar: object() }),
};

export function coreFields(documentName) {
  const children = (CHILDREN[documentName] ?? []).map((child) => [COLLECTIONS[child], new ArrayField(new DataField())]);
  const _stats = object({ compendiumSource: null, duplicateSource: null, createdTime: null });
  return { _id: id(), ...SCHEMAS[documentName](), ...Object.fromEntries(children), flags: object(), _stats };
}

/** The names that Foundry's client gives to a system. */
import * as objects from "../shared/objects.js";
import { COLLECTIONS, OWNERSHIP, ROLES, WORLD_TYPES } from "../shared/world.js";
import { ApplicationV2, instances } from "./applications/application.js";
import { DialogV2 } from "./applications/dialog.js";
import { FormDataExtended } from "./applications/form-data.js";
import {
  getTemplate,
  Handlebars,
  HandlebarsApplicationMixin,
  loadTemplates,
  renderTemplate,
} from "./applications/handlebars.js";
import { DocumentSheetConfig, JournalEntryPageHandlebarsSheet, JournalEntrySheet } from "./applications/journal.js";
import { sheetRegistry } from "./applications/registry.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets.js";
import { enrichHTML, getDragEventData } from "./applications/text-editor.js";
import { Collection } from "./core/collection.js";
import * as allFields from "./core/fields.js";
import { DELETION, generation, MODE_LABELS, MODES, statusList } from "./core/generation.js";
import { Hooks } from "./core/hooks.js";
import { KeyboardManager, keybindings } from "./core/keybindings.js";
import { TypeDataModel } from "./core/model.js";
import { PIXI } from "./core/pixi.js";
import { Roll } from "./core/roll.js";
import { Settings } from "./core/settings.js";
import { fault, strict, strictTree } from "./core/strict.js";
import { escapeHTML, i18n } from "./core/text.js";
import { GameTime } from "./core/time.js";
import { debounce } from "./core/work.js";
import { Actor, Item } from "./documents/actor.js";
import { canvas, Token } from "./documents/canvas.js";
import { Combat, Combatant } from "./documents/combat.js";
import { Document } from "./documents/document.js";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/effect.js";
import { ChatMessage } from "./documents/message.js";
import { Folder, JournalEntry, JournalEntryPage, Macro, RollTable, TableResult, User } from "./documents/others.js";
import { fromUuid, fromUuidSync, Pack, WorldCollection } from "./documents/packs.js";
import { Scene, TokenDocument } from "./documents/scene.js";
import { DISPLAY_MODES, DISPOSITIONS, SHOW_ICON } from "./documents/schemas.js";

// prettier-ignore
const DOCUMENTS = {
  Actor, Item, ActiveEffect, ChatMessage, Combat, Combatant, Scene, TokenDocument,
  Macro, Folder, JournalEntry, JournalEntryPage, RollTable, TableResult, User,
};

// prettier-ignore
const STATUSES = [
  ["dead", "Dead", "skull"],      ["unconscious", "Unconscious", "unconscious"], ["sleep", "Asleep", "sleep"],
  ["stun", "Stunned", "daze"],    ["paralysis", "Paralysed", "paralysis"],       ["poison", "Poisoned", "poison"],
  ["fear", "Frightened", "terror"], ["blind", "Blind", "blind"],                 ["prone", "Prone", "falling"],
];

function createConfig() {
  const modes = objects.mapValues(MODE_LABELS, (label) => ({ label }));
  const extras = {
    Actor: { trackableAttributes: {} },
    Token: { objectClass: Token },
    Combat: { initiative: { formula: null, decimals: 2 } },
    ChatMessage: generation === 14 ? { modes } : {},
  };
  const documents = Object.values(DOCUMENTS).map((documentClass) => {
    const name = documentClass.documentName;
    return [name, strict(`CONFIG.${name}`, { documentClass, dataModels: {}, typeLabels: {}, ...extras[name] })];
  });
  let statuses = statusList(STATUSES.map(([id, name, icon]) => ({ id, name, img: `icons/svg/${icon}.svg` })));
  return strict("CONFIG", {
    ...Object.fromEntries(documents),
    Dice: strict("CONFIG.Dice", { rolls: [Roll], ...(generation === 13 && { rollModes: modes }) }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    fontDefinitions: {},
    time: strict("CONFIG.time", { roundTime: 0 }),
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
    specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead", BLIND: "blind" }),
    get statusEffects() {
      return statuses;
    },
    set statusEffects(list) {
      statuses = generation === 13 ? list : fault("assigning CONFIG.statusEffects discards its entries on v14.");
    },
  });
}

function createNamespace() {
  const {
    randomID,
    getProperty,
    setProperty,
    hasProperty,
    expandObject,
    flattenObject,
    mergeObject,
    deepClone,
    isEmpty,
  } = objects;
  const isNewerVersion = (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
  const data = { getProperty, setProperty, hasProperty, expandObject, flattenObject, mergeObject, deepClone, isEmpty };
  return strictTree("foundry", {
    abstract: { TypeDataModel, Document },
    data: {
      ActiveEffectTypeDataModel: generation === 14 ? ActiveEffectTypeDataModel : undefined,
      fields: Object.fromEntries(Object.entries(allFields).filter(([name]) => name.endsWith("Field"))),
    },
    dice: { Roll },
    canvas: { placeables: { Token } },
    helpers: { interaction: { KeyboardManager } },
    utils: { ...data, randomID, escapeHTML, debounce, isNewerVersion, Collection, fromUuid, fromUuidSync },
    documents: { ...DOCUMENTS, collections: { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item") } },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      sheets: { ActorSheetV2, ItemSheetV2, journal: { JournalEntryPageHandlebarsSheet } },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
  });
}

function createGame({ manifest, userId, world }) {
  const getters = {
    users: { activeGM: () => game.users.find((user) => user.active && user.isGM) ?? null },
    scenes: { active: () => game.scenes.find((scene) => scene.active), viewed: () => canvas.scene ?? undefined },
    combats: {
      active: () => game.combats.find((combat) => combat.active && isHere(combat)),
      viewed: () => game.combat,
    },
  };
  const isHere = ({ scene }) => !scene || scene === canvas.scene;
  const collections = WORLD_TYPES.map((type) => {
    const key = COLLECTIONS[type];
    const members = objects.mapValues(getters[key] ?? {}, (get) => ({ get }));
    return [key, Object.defineProperties(new WorldCollection(type), members)];
  });
  const settings = new Settings(world.settings);
  return strict("game", {
    ...Object.fromEntries(collections),
    userId,
    i18n,
    keybindings,
    ready: false,
    _isLoading: true,
    dice3d: undefined,
    version: generation === 13 ? "13.351" : "14.359",
    release: strict("game.release", { generation }),
    system: { documentTypes: {}, ...manifest },
    modules: new Collection(),
    packs: new Collection(),
    settings,
    time: new GameTime(settings),
    get user() {
      return game.users.get(userId) ?? null;
    },
    get combat() {
      return game.combats.active ?? game.combats.find(isHere) ?? null;
    },
  });
}

export function installGlobals(welcome, ui) {
  const CONST = strictTree("CONST", {
    TOKEN_DISPOSITIONS: DISPOSITIONS,
    TOKEN_DISPLAY_MODES: DISPLAY_MODES,
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    ACTIVE_EFFECT_SHOW_ICON: generation === 14 ? SHOW_ICON : undefined,
    TEXT_ANCHOR_POINTS: { TOP: 2 },
    USER_ROLES: ROLES,
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  });
  const built = { CONFIG: createConfig(), foundry: createNamespace(), game: createGame(welcome), ui: strict("ui", ui) };
  Object.assign(globalThis, DOCUMENTS, built, { CONST, Hooks, Roll, Handlebars, PIXI, canvas, fromUuid, fromUuidSync });
  if (generation === 14) globalThis._del = DELETION;
  game.settings.register("core", MODES.key, { type: String, choices: MODE_LABELS, default: MODES.public });
  game.settings.register("core", "sheetClasses", { scope: "world", type: Object, default: {} });
  sheetRegistry("JournalEntry").registerSheet("core", JournalEntrySheet);
}

/** Builds the world's documents, once the system has registered its classes. */
export function loadWorld({ world, packs, online }) {
  for (const pack of packs) {
    const { id, packageType, packageName } = pack.metadata;
    game.packs.set(id, new Pack(pack));
    if (packageType === "module") game.modules.set(packageName, { id: packageName, active: true });
  }
  for (const type of WORLD_TYPES) {
    const key = COLLECTIONS[type];
    for (const source of world[key]) game[key]._admit(source);
  }
  game._isLoading = false;
  for (const user of game.users) user.active = online.includes(user.id);
}

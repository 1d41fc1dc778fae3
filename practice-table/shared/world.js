/** What the server and the client both know about a world. */
import { applyChanges, deepClone } from "./objects.js";

/** Where each kind of document is kept, in the world or in its parent. */
export const COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
  RollTable: "tables",
  ActiveEffect: "effects",
  Token: "tokens",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  TableResult: "results",
};

export const CHILDREN = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
};

export const WORLD_TYPES = Object.keys(COLLECTIONS).slice(0, 10);
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export const SEATS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: ROLES.GAMEMASTER },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: ROLES.GAMEMASTER },
  player: { _id: "player0000000001", name: "Player", role: ROLES.PLAYER },
  player2: { _id: "player0000000002", name: "Second Player", role: ROLES.PLAYER },
};

export const levelIn = (ownership, userId) => ownership?.[userId] ?? ownership?.default ?? OWNERSHIP.NONE;

export const byId = (list, id) => list.find((source) => source._id === id);

/** The id of the compendium that a uuid leads into, if any, and each document on the way. */
export function parseUuid(uuid) {
  const [, packId, path] = /^(?:Compendium\.([^.]+\.[^.]+)\.)?(.*)$/s.exec(uuid ?? "");
  const steps = [...path.matchAll(/([^.]+)\.([^.]+)/g)].map(([, type, id]) => ({ type, id }));
  return { packId, steps };
}

export const indexEntry = ({ _id, name, type, img }) => ({ _id, name, type, img });

/** Parts a document's changes into its own, and a list of those to its embedded documents. */
export function splitChanges(documentName, changes) {
  const own = { ...changes };
  const embedded = [];
  for (const type of CHILDREN[documentName] ?? []) {
    const key = COLLECTIONS[type];
    for (const entry of own[key] ?? []) embedded.push({ type, key, entry });
    delete own[key];
  }
  return { own, embedded };
}

/** Writes changes into a document's source, in place. Embedded documents are merged by id, and none is removed. */
export function applyUpdate(documentName, source, changes) {
  const { own, embedded } = splitChanges(documentName, changes);
  for (const { type, key, entry } of embedded) {
    source[key] ??= [];
    const child = entry._id && byId(source[key], entry._id);
    if (child) applyUpdate(type, child, entry);
    else source[key].push(deepClone(entry));
  }
  return applyChanges(source, own);
}

/** What a delta must hold once it exists. */
export const emptyDelta = () => ({ system: {}, items: [], effects: [], flags: {} });

/** An unlinked token's actor: its base, under its delta. An item or effect in the delta replaces the base's whole. */
export function applyDelta(base, delta) {
  const { items = [], effects = [], ...changes } = delta ?? {};
  const overlay = (inherited = [], own = []) =>
    [...new Map([...inherited, ...own].map((child) => [child._id, child])).values()].filter((c) => !c._tombstone);
  const actor = applyChanges(deepClone(base), changes);
  return { ...actor, _id: base._id, items: overlay(actor.items, items), effects: overlay(actor.effects, effects) };
}

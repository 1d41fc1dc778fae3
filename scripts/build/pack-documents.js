/**
 * Turns the terse entries of packs/ into whole documents. An entry has these keys, and every other is a field of its
 * data model:
 *
 *   name, type
 *   icon    The name of a glyph on game-icons.net.
 *   id      Stands in for the name when the id is made. To rename a document and keep its id, put the old name here.
 *   token   An actor's token settings, over those of its type.
 *   items   An actor's items. A bare name takes that item from an Item pack, as does `from: <name>` with changes beside it.
 *   grants  The names of what a class brings with it, each in an Item pack.
 *
 * A monster's weapon is carried if it has a weight or a cost, and is otherwise a natural attack.
 *
 * A letter under `tactics` may be bound with `item: <name>`, or with `starts: <name>` to an item whose effect holds
 * while the letter is marked. A `description` or `notes` is prose, as pack-prose.js
 * describes it. A journal has only a `name` and `pages`, each with a `name` and prose as its `text`. pack-tables.js describes a roll table.
 */
import { createHash } from "node:crypto";
import { merge } from "./merge.js";
import { proseHtml } from "./pack-prose.js";
import { expandTable } from "./pack-tables.js";

/** The first stable build of the oldest Foundry that the system supports. */
const CORE_VERSION = "13.341";
const SORT_STEP = 100_000;
/** Foundry's codes for a page's format, and for ownership that follows its journal's. */
const HTML = 1;
const INHERITED = -1;

const DISPLAY = { ownerHover: 20, hover: 30, owner: 40, always: 50 };
const ACTORS = {
  character: {
    style: "hero",
    token: { actorLink: true, disposition: 1, displayBars: DISPLAY.always, displayName: DISPLAY.hover },
  },
  monster: {
    style: "foe",
    token: { actorLink: false, disposition: -1, displayBars: DISPLAY.owner, displayName: DISPLAY.ownerHover },
  },
};

const idOf = (scope, id) => createHash("sha256").update(`${scope}/${id}`).digest("hex").slice(0, 16);
const stamp = () => ({ _stats: { coreVersion: CORE_VERSION } });

/** Expands each entry, naming it in any failure, and refuses two with one id. */
function expandEach(entries, expand) {
  const ids = new Set();
  return entries.map((entry, index) => {
    try {
      const document = { ...expand(entry), sort: (index + 1) * SORT_STEP };
      if (ids.has(document._id)) throw new Error("Another entry has this name. Give one of them an `id`.");
      ids.add(document._id);
      return document;
    } catch (cause) {
      throw new Error(`${entry?.name ?? entry?.from ?? `Entry ${index + 1}`}: ${cause.message}`, { cause });
    }
  });
}

/** What actors and items share. The id is made from the `scope`, a pack's name or an owner's id, and the name. */
function expandDocument(entry, scope, types, style) {
  const { name, type, icon, id = name, ...system } = entry;
  if (!name || !icon) throw new Error("It needs a name and an icon.");
  if (!Object.hasOwn(types, type)) throw new Error(`Its type must be one of ${Object.keys(types).join(", ")}.`);
  for (const field of types[type].htmlFields) {
    if (system[field]) system[field] = proseHtml(system[field]);
  }
  const img = `systems/five-percent/icons/${style}/${icon}.svg`;
  return { _id: idOf(scope, id), name, type, img, system, effects: [], ...stamp() };
}

function findInStock(name, stock) {
  const found = stock.filter(({ entry }) => entry.name === name);
  if (found.length !== 1) throw new Error(`The Item packs hold ${found.length} items named "${name}", not one.`);
  return found[0];
}

function uuidOf({ pack, entry: { name, id = name } }) {
  return `Compendium.five-percent.${pack}.Item.${idOf(pack, id)}`;
}

function expandItem(entry, scope, keyPrefix, { types, stock }) {
  const item = expandDocument(entry, scope, types.Item, "item");
  item.system.grants &&= item.system.grants.map((name) => uuidOf(findInStock(name, stock)));
  return { ...item, _key: keyPrefix + item._id };
}

function takeFromStock(entry, stock) {
  const { from, ...changes } = typeof entry === "string" ? { from: entry } : entry;
  if (!from) return changes;
  const found = findInStock(from, stock).entry;
  return merge(found, { id: changes.name ?? found.id, ...changes });
}

function bindLetter([letter, { item: used, starts, ...binding }], items) {
  const name = used ?? starts;
  if (!name) return [letter, binding];
  const item = items.find((item) => item.name === name);
  if (!item) throw new Error(`The letter ${letter} is bound to "${name}", which is not among its items.`);
  return [letter, { ...binding, action: `${starts ? "effect" : "item"}:${item._id}` }];
}

function setForm({ system }) {
  system.form ??= system.weight || system.cost ? "carried" : "natural";
}

function expandActor({ items: carried = [], token = {}, ...entry }, scope, context) {
  const actor = expandDocument(entry, scope, context.types.Actor, ACTORS[entry.type]?.style);
  const { _id, name, type, img, system } = actor;
  const items = expandEach(carried, (item) =>
    expandItem(takeFromStock(item, context.stock), _id, `!actors.items!${_id}.`, context),
  );
  if (type === "monster") items.filter((item) => item.type === "weapon").forEach(setForm);
  system.tactics &&= Object.fromEntries(Object.entries(system.tactics).map((pair) => bindLetter(pair, items)));
  const usual = { name, texture: { src: img }, bar1: { attribute: "health" }, ...ACTORS[type].token };
  return { ...actor, _key: `!actors!${_id}`, items, prototypeToken: merge(usual, token) };
}

/** @param makeId Gives an id from a scope and a name. */
export function expandJournal({ name, id = name, pages }, scope, { printed = {}, makeId = idOf }) {
  if (!name || !pages) throw new Error("It needs a name and pages.");
  const journal = makeId(scope, id);
  const expandPage = ({ name, id = name, text }) => {
    if (!name || !text) throw new Error("It needs a name and text.");
    const _id = makeId(journal, id);
    const page = { name, type: "text", title: { show: true, level: 1 }, ownership: { default: INHERITED } };
    const content = proseHtml(text, printed);
    return { _id, ...page, text: { format: HTML, content }, ...stamp(), _key: `!journal.pages!${journal}.${_id}` };
  };
  return { _id: journal, name, pages: expandEach(pages, expandPage), ...stamp(), _key: `!journal!${journal}` };
}

const EXPANDERS = {
  JournalEntry: expandJournal,
  Actor: expandActor,
  RollTable: (entry, scope, { bestiary }) => expandTable(entry, scope, { bestiary, idOf, stamp }),
  Item: (entry, scope, context) => expandItem(entry, scope, "!items!", context),
};

/** The documents of one of `packs`, each of which is its line of the manifest with its `entries`. */
export function expandPack({ name, type, entries }, packs, manifest, printed) {
  const stock = packs
    .filter((pack) => pack.type === "Item")
    .flatMap((pack) => pack.entries.map((entry) => ({ pack: pack.name, entry })));
  const bestiary = packs.find((pack) => pack.name === "bestiary")?.entries ?? [];
  const context = { stock, bestiary, printed, types: manifest.documentTypes };
  try {
    if (!EXPANDERS[type]) throw new Error(`Only ${Object.keys(EXPANDERS).join(", ")} packs can be built.`);
    return expandEach(entries, (entry) => EXPANDERS[type](entry, name, context));
  } catch (cause) {
    throw new Error(`packs/${name}: ${cause.message}`, { cause });
  }
}

/** The stored world, and the writes that change it. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { applyChanges, deepClone, randomID } from "../shared/objects.js";
import {
  applyDelta,
  applyUpdate,
  byId,
  CHILDREN,
  COLLECTIONS,
  emptyDelta,
  parseUuid,
  SEATS,
  splitChanges,
  WORLD_TYPES,
} from "../shared/world.js";
import { isGM, mayWrite } from "./permissions.js";

/** What a token's delta keeps of its actor, apart from items and effects. */
const DELTA_KEYS = ["name", "type", "img", "system", "ownership", "flags"];

function giveIds(type, source) {
  source._id ??= randomID();
  for (const childType of CHILDREN[type] ?? []) {
    for (const child of source[COLLECTIONS[childType]] ?? []) giveIds(childType, child);
  }
  return source;
}

function emptyWorld() {
  const lists = Object.fromEntries(WORLD_TYPES.map((type) => [COLLECTIONS[type], []]));
  return { ...lists, users: deepClone(Object.values(SEATS)), settings: {}, used: false };
}

export class World {
  #file;
  #clock = 0;

  constructor(file) {
    this.#file = file;
    try {
      // A world that was saved before there were roll tables has no list of them.
      this.data = file && existsSync(file) ? { tables: [], ...JSON.parse(readFileSync(file, "utf8")) } : emptyWorld();
    } catch (cause) {
      throw new Error(`The world in ${file} cannot be read. Move it away to start afresh.`, { cause });
    }
  }

  save() {
    if (!this.#file) return;
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(`${this.#file}.new`, JSON.stringify(this.data));
    renameSync(`${this.#file}.new`, this.#file);
  }

  reset() {
    this.data = emptyWorld();
  }

  /** The compendiums that belong to the world or to a module. */
  get packs() {
    return this.data.packs ?? [];
  }

  /** Adds a compendium, unless the world has it. With `module`, it is that module's, and is locked. */
  addPack({ name, type, label = name, module = "", locked = Boolean(module), documents = [] }) {
    const packageName = module || "world";
    const id = `${packageName}.${name}`;
    if (this.packs.some(({ metadata }) => metadata.id === id)) return;
    const metadata = { id, name, type, label, packageName, packageType: module ? "module" : "world" };
    const sources = documents.map((source) => giveIds(type, deepClone(source)));
    this.data.packs = [...this.packs, { metadata, locked, documents: sources }];
  }

  pack(id) {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The world has no compendium "${id}".`);
    return pack;
  }

  /** What a write's path starts from: the world, or an unlocked compendium. */
  #root(user, packId) {
    if (!packId) return this.data;
    const { metadata, locked, documents } = this.pack(packId);
    if (locked) throw new Error(`The compendium "${packId}" is locked.`);
    if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to write to the compendium "${packId}".`);
    return { [COLLECTIONS[metadata.type]]: documents };
  }

  /** The actor that a token stands for, if it still exists. */
  actorOf(token) {
    const base = byId(this.data.actors, token?.actorId);
    return base && !token.actorLink ? applyDelta(base, token.delta) : base;
  }

  /** Follows a uuid. Under an unlinked token the sources are copies, and `token` is where writes belong. */
  #locate(root, uuid) {
    const place = { parent: root, path: [], token: undefined };
    for (const { type, id } of parseUuid(uuid).steps) {
      if (type === "Actor" && place.path.length) place.token = place.parent;
      place.parent =
        type === "Actor" && place.token ? this.actorOf(place.token) : byId(place.parent[COLLECTIONS[type]], id);
      if (!place.parent) throw new Error(`${type} "${id}" does not exist.`);
      place.path.push(place.parent);
    }
    return place;
  }

  /** Makes a whole batch or none of it. Returns what every client must be told. */
  write(user, { action, type, parentUuid, pack = null, data, options }) {
    const { parent, path, token } = this.#locate(this.#root(user, pack), parentUuid);
    const synthetic = type === "Actor" && path.length > 0;
    const list = synthetic ? [this.actorOf(parent)].filter(Boolean) : (parent[COLLECTIONS[type]] ??= []);
    const taken = new Set(list.map((source) => source._id));

    const targets = data.map((entry) => {
      if (action === "create") {
        entry._id = (options.keepId && entry._id) || randomID();
        if (taken.has(entry._id))
          throw new Error(`The id "${entry._id}" already exists among the ${COLLECTIONS[type]}.`);
        taken.add(entry._id);
      }
      const source = action === "create" ? entry : byId(list, entry._id);
      if (!source) throw new Error(`${type} "${entry._id}" does not exist.`);
      if (!mayWrite(this, user, { action, type, source, changes: entry, path })) {
        throw new Error(`User ${user.name} lacks permission to ${action} ${type} "${source._id}".`);
      }
      return source;
    });

    const now = (this.#clock = Math.max(Date.now(), this.#clock + 1));
    for (const [index, source] of targets.entries()) {
      if (action === "create") list.push(source);
      else if (action === "update" && synthetic) updateDelta(parent, source, data[index]);
      else if (action === "update") applyUpdate(type, source, data[index]);
      else if (list.includes(source)) list.splice(list.indexOf(source), 1);
      const created = action === "create" ? { createdTime: now } : {};
      source._stats = { ...source._stats, ...created, modifiedTime: now, lastModifiedBy: user._id };
      if (token) keepInDelta(token, path.length > 3 ? ["update", "Item", parent] : [action, type, source]);
    }

    if (type === "Combatant" && "combatTurn" in options) parent.turn = options.combatTurn;

    const delta = synthetic ? parent.delta : token?.delta;
    const told = { action, type, parentUuid, pack, data, options, userId: user._id, sources: targets, delta };
    if (type === "Combat" && action === "update") told.clock = this.#passTime(user, options.worldTime?.delta);
    return [told, ...(action === "delete" && !pack ? this.#cascade(type, parent, data) : [])];
  }

  /** Whoever may update a combat moves the clock with it. Returns the setting's event, if any time passed. */
  #passTime(user, seconds) {
    if (!Number.isFinite(seconds) || seconds === 0) return undefined;
    const key = "core.time";
    const value = (this.data.settings[key] ?? 0) + seconds;
    this.data.settings[key] = value;
    return { action: "set", key, value, userId: user._id };
  }

  /** A token takes its combatants with it, and a scene its combats. */
  #cascade(type, parent, deleted) {
    const gone = new Set(deleted.map(({ _id }) => _id));
    const remove = (type, parentUuid, sources) => {
      const data = sources.map(({ _id }) => ({ _id }));
      return data.length ? this.write(SEATS.gm, { action: "delete", type, parentUuid, data, options: {} }) : [];
    };
    if (type === "Scene")
      return remove(
        "Combat",
        null,
        this.data.combats.filter(({ scene }) => gone.has(scene)),
      );
    if (type !== "Token") return [];
    const lost = ({ tokenId, sceneId }) => gone.has(tokenId) && (sceneId ?? parent._id) === parent._id;
    return this.data.combats.flatMap((combat) =>
      remove("Combatant", `Combat.${combat._id}`, combat.combatants.filter(lost)),
    );
  }
}

/** Stores an update to an unlinked token's actor. An item or effect that it touches is kept whole. */
function updateDelta(token, actor, changes) {
  const { own, embedded } = splitChanges("Actor", changes);
  token.delta ??= emptyDelta();
  applyChanges(token.delta, Object.fromEntries(Object.entries(own).filter(([key]) => DELTA_KEYS.includes(key))));
  applyUpdate("Actor", actor, changes);
  for (const { type, key, entry } of embedded) keepInDelta(token, ["update", type, byId(actor[key], entry._id)]);
}

function keepInDelta(token, [action, type, source]) {
  token.delta ??= emptyDelta();
  const own = (token.delta[COLLECTIONS[type]] ??= []);
  const index = own.findIndex(({ _id }) => _id === source._id);
  own[index < 0 ? own.length : index] = action === "delete" ? { _id: source._id, _tombstone: true } : source;
}

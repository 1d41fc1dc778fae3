/** The checks that a saved world passes before a table opens it. */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { ClassicLevel } from "classic-level";
import { CHILDREN, COLLECTIONS, SEATS } from "../shared/world.js";

/** Every saved world has a list of each of these. Keys that were added later may be missing. */
const TYPES = ["User", "Folder", "Actor", "Item", "Scene", "Combat", "JournalEntry", "Macro", "ChatMessage"];

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function checkList(list, type, path) {
  if (!Array.isArray(list)) throw new Error(`"${path}" is not a list.`);
  for (const [index, source] of list.entries()) {
    if (typeof source?._id !== "string") throw new Error(`"${path}[${index}]" is not a document with an id.`);
    for (const child of CHILDREN[type] ?? []) {
      const key = COLLECTIONS[child];
      if (key in source) checkList(source[key], child, `${path}[${index}].${key}`);
    }
  }
}

function checkPacks(packs) {
  if (!Array.isArray(packs)) throw new Error('"packs" is not a list.');
  for (const [index, pack] of packs.entries()) {
    if (!isObject(pack?.metadata)) throw new Error(`"packs[${index}]" is not a compendium.`);
    checkList(pack.documents, pack.metadata.type, `packs[${index}].documents`);
  }
}

/** Throws if the file exists and holds anything but a world. It is only read. */
export function checkWorld(file) {
  if (!existsSync(file)) return;
  try {
    const world = JSON.parse(readFileSync(file, "utf8"));
    if (!isObject(world)) throw new Error("It is not an object.");
    for (const type of TYPES) checkList(world[COLLECTIONS[type]], type, COLLECTIONS[type]);
    checkList(world.tables ?? [], "RollTable", "tables");
    checkPacks(world.packs ?? []);
    if (!isObject(world.settings)) throw new Error('"settings" is not an object.');
    if (!world.users.some(({ _id }) => _id === SEATS.gm._id)) throw new Error('"users" lacks the Gamemaster.');
  } catch (cause) {
    const advice = "It has not been changed. Mend it, or move it away to start afresh.";
    throw new Error(`The world in ${file} cannot be read. ${cause.message}\n${advice}`, { cause });
  }
}

/** Held here so that they are not collected. */
const locks = [];

/**
 * Keeps other tables from a world until this process ends. The lock is that of an empty LevelDB, which the operating
 * system lets go however the process ends, so it is never stale.
 */
export async function lockWorld(file) {
  try {
    mkdirSync(dirname(file), { recursive: true });
    const lock = new ClassicLevel(`${file}.lock`);
    await lock.open();
    locks.push(lock);
  } catch (error) {
    const { code, message } = error.cause ?? error;
    const taken = `Another practice table has the world in ${file} open. Use that one, or close it first.`;
    const failed = `Cannot lock ${file}. See that you may write to its folder, and delete ${file}.lock if it is there.`;
    throw new Error(code === "LEVEL_LOCKED" ? taken : `${failed}\n${message}`, { cause: error });
  }
}

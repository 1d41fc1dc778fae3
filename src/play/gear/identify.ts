import type { Carried } from "../../data/items/carried.js";
import { confirmUpdate, enqueue } from "../../platform/writes.js";
import { requireGM } from "../permissions.js";

/** Doing it again changes nothing. */
export async function setIdentified(item: Carried, isIdentified: boolean): Promise<void> {
  requireGM();
  await enqueue(() => confirmUpdate(item.name, item, { system: { unidentified: !isIdentified } }), item);
}

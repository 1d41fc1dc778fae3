// What players may know of an item that has not been identified.
import { t } from "../../platform/text.js";

/** An item, or its plain source data. */
export interface ItemLike {
  readonly name: string;
  readonly type: string;
  readonly system?: object;
}

interface Looks {
  readonly unidentified?: boolean;
  readonly plainName?: string;
  readonly kind?: string;
}

const looksOf = (item: ItemLike): Looks => item.system ?? {};

export const isUnidentified = (item: ItemLike): boolean => looksOf(item).unidentified === true;

/** What anyone can see that it is: the first word of its name that is a common object, or else its type. */
function thingOf(item: ItemLike): string {
  const { kind } = looksOf(item);
  if (kind === "suit" || kind === "shield") return t(`Unidentified.thing.${kind}`);
  const isWeapon = item.type === "weapon";
  const things = t(isWeapon ? "Unidentified.weapons" : "Unidentified.others").split(/,\s*/);
  const words = item.name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const thing = words.find((word) => things.includes(word));
  return thing ?? t(isWeapon ? "Unidentified.thing.weapon" : "Unidentified.thing.other");
}

/** What it is called while it is unidentified, if the GM has typed nothing. */
export const genericName = (item: ItemLike): string => t("Unidentified.name", { thing: thingOf(item) });

/** The name that everyone may read. Whatever is stored on a card, or said to a player, uses this one. */
export function publicName(item: ItemLike): string {
  if (!isUnidentified(item)) return item.name;
  return looksOf(item).plainName?.trim() || genericName(item);
}

// What players may know of an item that has not been identified.
import { type KeysUnder, t } from "../../platform/text.js";
import { keysOf } from "../../rules/lists.js";

/** An item, or its plain source data. */
export interface ItemLike {
  readonly name: string;
  readonly type: string;
  readonly img?: string | null;
  readonly system?: object;
}

interface Looks {
  readonly unidentified?: boolean;
  readonly plainName?: string;
  readonly kind?: string;
  readonly thing?: Thing | "";
}

type Thing = KeysUnder<"Unidentified.thing">;

const WEAPONS = {
  sword: "systems/five-percent/icons/item/broadsword.svg",
  dagger: "systems/five-percent/icons/item/plain-dagger.svg",
  axe: "systems/five-percent/icons/item/battle-axe.svg",
  mace: "systems/five-percent/icons/item/flanged-mace.svg",
  hammer: "systems/five-percent/icons/item/warhammer.svg",
  flail: "systems/five-percent/icons/item/flail.svg",
  spear: "systems/five-percent/icons/item/barbed-spear.svg",
  crossbow: "systems/five-percent/icons/item/crossbow.svg",
  bow: "systems/five-percent/icons/item/pocket-bow.svg",
  sling: "systems/five-percent/icons/item/sling.svg",
  staff: "systems/five-percent/icons/item/bo.svg",
};

const GEAR = {
  potion: "systems/five-percent/icons/item/round-bottom-flask.svg",
  scroll: "systems/five-percent/icons/item/tied-scroll.svg",
  wand: "systems/five-percent/icons/item/crystal-wand.svg",
  staff: WEAPONS.staff,
  rod: WEAPONS.staff,
  ring: "systems/five-percent/icons/item/ring.svg",
  cloak: "systems/five-percent/icons/item/cloak.svg",
  boots: "systems/five-percent/icons/item/boots.svg",
  gauntlets: "systems/five-percent/icons/item/gauntlet.svg",
  bracers: "systems/five-percent/icons/item/bracers.svg",
  girdle: "systems/five-percent/icons/item/belt-armor.svg",
  amulet: "systems/five-percent/icons/item/gem-pendant.svg",
  periapt: "systems/five-percent/icons/item/gem-pendant.svg",
  stone: "systems/five-percent/icons/item/stone-sphere.svg",
  bag: "systems/five-percent/icons/item/swap-bag.svg",
  book: "systems/five-percent/icons/item/spell-book.svg",
};

const PICTURES: Readonly<Record<Thing, string>> = {
  ...WEAPONS,
  ...GEAR,
  weapon: "systems/five-percent/icons/item/crossed-swords.svg",
  suit: "systems/five-percent/icons/item/armor-vest.svg",
  shield: "systems/five-percent/icons/item/round-shield.svg",
  item: "systems/five-percent/icons/item/knapsack.svg",
};

export const THINGS = keysOf(PICTURES);

const looksOf = (item: ItemLike): Looks => item.system ?? {};

const plainNameOf = (item: ItemLike): string => looksOf(item).plainName?.trim() ?? "";

export const isUnidentified = (item: ItemLike): boolean => looksOf(item).unidentified === true;

/** Whether this user is kept from knowing what it is. */
export const isUnknown = (item: ItemLike): boolean => !game.user.isGM && isUnidentified(item);

/** What anyone can see that it is: the first word of a name that is a common object, or else `stated`, or its type. */
function thingOf(item: ItemLike, name: string, stated?: Thing | ""): Thing {
  const { kind } = looksOf(item);
  if (kind === "suit" || kind === "shield") return kind;
  const isWeapon = item.type === "weapon";
  const things: Thing[] = isWeapon ? keysOf(WEAPONS) : keysOf(GEAR);
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const [thing] = words.flatMap((word) =>
    things.filter((one) => t(`Unidentified.thing.${one}`).toLowerCase() === word),
  );
  return thing ?? (stated || (isWeapon ? "weapon" : "item"));
}

const trueThingOf = (item: ItemLike): Thing => thingOf(item, item.name, looksOf(item).thing);

/** What it is called while it is unidentified, if the GM has typed nothing. */
export const genericName = (item: ItemLike): string =>
  t("Unidentified.name", { thing: t(`Unidentified.thing.${trueThingOf(item)}`) });

/** The name that everyone may read. Whatever is stored on a card, or said to a player, uses this one. */
export const publicName = (item: ItemLike): string =>
  isUnidentified(item) ? plainNameOf(item) || genericName(item) : item.name;

/** The picture that everyone may see. It follows the public name, so it tells no more than that does. */
export function publicImage(item: ItemLike): string {
  if (!isUnidentified(item)) return item.img ?? "";
  return PICTURES[plainNameOf(item) ? thingOf(item, plainNameOf(item)) : trueThingOf(item)];
}

/** For what is drawn for this user alone. A GM sees the truth. */
export const shownName = (item: ItemLike): string => (game.user.isGM ? item.name : publicName(item));
export const shownImage = (item: ItemLike): string => (game.user.isGM ? (item.img ?? "") : publicImage(item));

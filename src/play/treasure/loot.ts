// What can be taken from a creature, and from its lair.
import { type Monster, isCreature, isMonster } from "../../data/actors/creature.js";
import { type Carried, isCarried, isGear } from "../../data/items/carried.js";
import { DiceRoller, rollUnseen } from "../../platform/dice.js";
import { packDocuments } from "../../platform/packs.js";
import { t } from "../../platform/text.js";
import { COINS, EMPTY_PURSE, type Purse } from "../../rules/treasure/coins.js";
import { groupBy, recordOf } from "../../rules/lists.js";
import { parsePocket, parseTreasure } from "../../rules/treasure/treasure-line.js";
import type { MagicKind, Valuable } from "../../rules/treasure/treasure-tables.js";
import { rollTreasure } from "../../rules/treasure/treasure.js";

/** Plain data that an item can be made from. One that a creature carries has the `_id` that it has there. */
export interface LootItem {
  readonly _id?: string | null;
  readonly name: string;
  readonly type: "weapon" | "armor" | "gear";
  readonly img: string;
  readonly system: {
    readonly quantity: number;
    /** In gold pieces, each. */
    readonly cost: number;
    readonly valuable?: boolean;
    readonly [field: string]: unknown;
  };
}

export interface Loot {
  readonly coins: Purse;
  readonly items: LootItem[];
}

export const GEM_ICON = "systems/five-percent/icons/item/cut-diamond.svg";
const JEWELLERY_ICON = "systems/five-percent/icons/item/gem-necklace.svg";

/** By an item's `thing`. */
const GEAR_KINDS: Readonly<Record<string, MagicKind>> = {
  potion: "potion",
  scroll: "scroll",
  ring: "ring",
  rod: "wand",
  staff: "wand",
  wand: "wand",
};

/** Its coins and gear, without its natural attacks and powers. */
export function carriedBy(actor: Actor): Loot {
  if (!isCreature(actor)) return { coins: EMPTY_PURSE, items: [] };
  const owned: unknown[] = actor.items.contents;
  const gear = owned.filter(isGear).filter(({ system }) => system.quantity > 0);
  const items = gear.sort((a, b) => a.sort - b.sort).map((item) => item.toObject() as unknown as LootItem);
  return { coins: { ...actor.system.coins }, items };
}

export const hoardOf = (actor: Actor): string => (isMonster(actor) ? actor.system.hoard : "");

/** The coins of a new token: those of the actor that it is made from, and what its kind rolls. */
export async function rollPurse({ coins, pocket }: Monster["system"]): Promise<Purse> {
  const rolled = await new DiceRoller(true).resolve(rollTreasure(parsePocket(pocket)));
  return recordOf(COINS, (coin) => coins[coin] + rolled.coins[coin]);
}

function valuableItem(valuable: Valuable): LootItem {
  const system = { quantity: valuable.quantity, cost: valuable.value, valuable: true };
  if ("grade" in valuable) return { name: t(`Hoard.grade.${valuable.grade}`), type: "gear", img: GEM_ICON, system };
  const name = t(`Hoard.make.${valuable.make}`, { form: t(`Hoard.form.${valuable.form}`) });
  return { name, type: "gear", img: JEWELLERY_ICON, system };
}

const magicKindOf = ({ type, system }: Carried): MagicKind =>
  type === "gear" ? (GEAR_KINDS[system.thing] ?? "miscellaneous") : type;

function magicItem(item: Carried): LootItem {
  const data = game.items.fromCompendium(item as Item.Stored) as unknown as LootItem;
  return { ...data, system: { ...data.system, unidentified: true } };
}

async function drawMagic(kinds: readonly MagicKind[]): Promise<LootItem[]> {
  if (kinds.length === 0) return [];
  const stock = (await packDocuments("magic-items")).filter(isCarried).sort((a, b) => a.sort - b.sort);
  const shelves = groupBy(stock, magicKindOf);
  const drawn: LootItem[] = [];
  for (const kind of kinds) {
    const shelf = shelves.get(kind) ?? stock;
    const item = shelf[(await rollUnseen(`1d${shelf.length}`)) - 1];
    if (item) drawn.push(magicItem(item));
  }
  return drawn;
}

/** Rolls a hoard afresh. Nothing is stored, and no dice are shown. */
export async function rollHoard(line: string): Promise<Loot> {
  const { coins, valuables, magic } = await new DiceRoller(true).resolve(rollTreasure(parseTreasure(line)));
  return { coins, items: [...valuables.map(valuableItem), ...(await drawMagic(magic))] };
}

// Item Piles: what can be looted, bought and stacked. It reads an item's stored data, and nothing that is derived.
import { isPile } from "../data/actors/pile.js";
import { isNatural } from "../data/items/carried.js";
import { isUnidentified } from "../data/items/identity.js";
import { itemsOf } from "../data/items/models.js";
import { t } from "../platform/text.js";
import { allWritten, confirmUpdate } from "../platform/writes.js";
import { isReferee } from "../play/permissions.js";
import { COINS, COPPER_IN, type Coin } from "../rules/treasure/coins.js";

interface ItemPiles {
  API: { addSystemIntegration(integration: object): unknown };
}

/** Raise it with any change to what is registered, and the module replaces a world's settings without asking. */
const VERSION = "1.0.0";

const CAN_STACK = "flags.item-piles.item.canStack";

const COIN_PICTURES: Readonly<Record<Coin, string>> = {
  pp: "icons/commodities/currency/coin-inset-snail-silver.webp",
  gp: "icons/commodities/currency/coin-embossed-crown-gold.webp",
  ep: "icons/commodities/currency/coin-inset-copper-axe.webp",
  sp: "icons/commodities/currency/coin-engraved-moon-silver.webp",
  cp: "icons/commodities/currency/coin-engraved-waves-copper.webp",
};

/** What is left out. The module shows an item's true name to everyone, so an unidentified one is among these. */
const FILTERS = [
  { path: "type", filters: "class,race,spell,ability" },
  { path: "system.form", filters: "natural" },
  { path: "system.unidentified", filters: "true" },
];

/** Things stack if these are equal. The module compares with `===`, so none can be a list. */
// prettier-ignore
const ALIKE_IN = [
  "description", "cost", "weight", "magic", "unidentified", "valuable", "level", "ammunition",
  "plus", "silver", "damage", "damageLarge", "armorClass", "uses.per", "effect.damage",
];

interface ItemData {
  readonly type?: string;
  readonly effects?: readonly unknown[];
  readonly system?: {
    form?: string;
    worn?: boolean;
    grantedBy?: string[];
    readonly modifiers?: readonly unknown[];
    readonly kinds?: readonly unknown[];
    readonly uses?: { readonly per?: string };
  };
}

/** An item as it changes hands, by the rules for one that is given. The module tries this on an empty object first. */
function handedOver(item: ItemData): ItemData {
  const { type, system, effects = [] } = item;
  if (!system) return item;
  const { modifiers = [], kinds = [], uses } = system;
  system.grantedBy = [];
  if (type === "weapon" && !system.form) system.form = "carried";
  if (type === "armor" || (type === "gear" && modifiers.length + kinds.length > 0)) system.worn = false;
  const hasCharges = Boolean(uses?.per) && uses?.per !== "consumed";
  if (hasCharges || effects.length > 0) foundry.utils.setProperty(item, CAN_STACK, "no");
  return item;
}

const currencyOf = (coin: Coin): object => ({
  type: "attribute",
  name: t(`Model.character.FIELDS.coins.${coin}.label`),
  img: COIN_PICTURES[coin],
  abbreviation: `{#}${coin}`,
  data: { path: `system.coins.${coin}` },
  primary: coin === "gp",
  exchangeRate: COPPER_IN[coin] / COPPER_IN.gp,
});

export function registerItemPiles(): void {
  const { itempiles } = game as { itempiles?: ItemPiles };
  itempiles?.API.addSystemIntegration({
    VERSION,
    // A monster has a purse and gear, and no share in an award.
    ACTOR_CLASS_TYPE: "monster",
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.cost",
    ITEM_FILTERS: FILTERS,
    ITEM_SIMILARITIES: ["name", "type", CAN_STACK, ...ALIKE_IN.map((field) => `system.${field}`)],
    ITEM_TRANSFORMER: handedOver,
    CURRENCIES: COINS.map(currencyOf),
  });
}

/** The module deletes a pile that looks empty, which one may while it holds something unidentified. */
export const mayDeletePile = (token: { actor: Actor | null }): boolean =>
  !token.actor?.items.contents.some((item: Item) => isUnidentified(item));

/** The module cannot judge an attack that does not say whether it is natural, so a pile's are made to say. */
export async function markNaturalAttacks(actor: Actor | null): Promise<void> {
  if (!actor || actor.pack || !isReferee() || !isPile(actor)) return;
  const unmarked = itemsOf(actor, "weapon").filter((weapon) => !weapon.system.form && isNatural(weapon));
  await allWritten(unmarked.map((weapon) => confirmUpdate(weapon.name, weapon, { system: { form: "natural" } })));
}

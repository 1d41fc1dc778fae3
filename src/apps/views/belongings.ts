// A monster's page of gear: what this one has, and what its kind rolls.
import type { Monster } from "../../data/actors/creature.js";
import { type Carried, isNatural } from "../../data/items/carried.js";
import { itemsOf } from "../../data/items/models.js";
import { t } from "../../platform/text.js";
import { isBearer } from "../../play/gear/ends.js";
import { COINS } from "../../rules/treasure/coins.js";
import { type Field, systemFields } from "../ui/fields.js";
import { type ItemList, type ItemRow, carriedRow, itemList } from "./items.js";

export interface BelongingsView {
  readonly weapons: ItemList;
  readonly armor: ItemList;
  readonly gear: ItemList;
  readonly coins: Field[];
  readonly givesCoins: boolean;
  readonly kind: Field[];
  readonly hoard: Field;
}

export function belongingsView(actor: Monster): BelongingsView {
  const field = systemFields(actor);
  const rowsOf = (type: Carried["type"]): ItemRow[] =>
    itemsOf(actor, type)
      .filter((item) => !isNatural(item))
      .map((item) => ({ ...carriedRow(actor, item), gives: isBearer(actor) }));
  // A token has rolled its coins already.
  const pocket = field("pocket", { read: "pocket", size: "phrase", placeholder: t("Hoard.pocketExample") });
  const appearing = field("appearing", { read: "damage", placeholder: t("Hoard.appearingExample") });
  return {
    weapons: itemList("weapon", "weapons", rowsOf("weapon")),
    armor: itemList("armor", "armor", rowsOf("armor")),
    gear: itemList("gear", "gear", rowsOf("gear")),
    coins: COINS.map((coin) => field(`coins.${coin}`)),
    givesCoins: isBearer(actor),
    kind: actor.isToken ? [] : [appearing, pocket],
    hoard: field("hoard"),
  };
}

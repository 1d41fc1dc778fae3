// Treasure in words.
import { counted, t } from "../../platform/text.js";
import { type Purse, receive, worthOf } from "../../rules/treasure/coins.js";
import { purseText } from "../gear/requests.js";
import type { Shortfall } from "./transfers.js";

/** As in `12 gp 5 sp, Gem ×3`. */
export function treasureText(coins: Purse, items: Shortfall["items"] = []): string {
  const things = items.map(({ name, quantity }) => counted(name, quantity));
  return [...(worthOf(coins) > 0 ? [purseText(coins)] : []), ...things].join(", ");
}

export const spentText = (shortfalls: readonly Shortfall[]): string =>
  shortfalls
    .map(({ name, copper, items }) => t("Loot.spent", { name, things: treasureText(receive(copper), items) }))
    .join(" ");

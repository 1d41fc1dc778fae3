// How an unidentified item is named for each user, and the GM's button that identifies it.
import { stillHangs } from "../../data/actors/veiled.js";
import { type Carried, isCarried } from "../../data/items/carried.js";
import { isUnidentified, isUnknown, publicName } from "../../data/items/identity.js";
import { isItem } from "../../data/items/models.js";
import type { Veil } from "../../data/items/veil.js";
import { t } from "../../platform/text.js";
import { carriedBy } from "../../play/party/load.js";

/** For `partials/identify.hbs`. */
export interface IdentityView {
  readonly isUnidentified: boolean;
  readonly label: string;
  readonly seenAs: string;
}

/** There is none for a player, nor for a common thing that is known. */
export function identityView(item: Item): IdentityView | undefined {
  if (!game.user.isGM || !isCarried(item) || !(item.system.magic || isUnidentified(item))) return undefined;
  return {
    isUnidentified: isUnidentified(item),
    label: t(isUnidentified(item) ? "Unidentified.identify" : "Unidentified.conceal", { name: item.name }),
    seenAs: t("Unidentified.seenAs", { name: publicName(item) }),
  };
}

/** What this user reads in place of a stored, public name. */
export function nameBehind(veil: Veil | null, stored: string): string {
  if (!veil || veil.name === stored) return stored;
  if (!stillHangs(veil)) return veil.name;
  return game.user.isGM ? t("Unidentified.marked", { name: veil.name }) : stored;
}

/** An unknown ring among the armour would be known for one of protection. */
const listedAs = (item: Carried): Carried["type"] =>
  isItem(item, "armor") && item.system.kind === "protection" && isUnknown(item) ? "gear" : item.type;

/** What an actor carries of one type, as far as this user can tell. */
export const listedUnder = (actor: Actor, type: Carried["type"]): Carried[] =>
  carriedBy(actor)
    .filter((item) => listedAs(item) === type)
    .sort((a, b) => a.sort - b.sort);

// The treasure of an award: a row for the coins, and one for each kind of item.
import { isHandedOut } from "../../data/awards/loot.js";
import type { StoredAward } from "../../data/awards/model.js";
import { isUnidentified } from "../../data/items/identity.js";
import { counted, formatNumber, joined, t } from "../../platform/text.js";
import { giftsOf } from "../../play/experience/award-summary.js";
import { isEmpty } from "../../play/treasure/bundles.js";
import { hoardsOf } from "../../play/treasure/finds.js";
import { type Haul, NOBODY, PARTY, SHARES, type Source, haulOf } from "../../play/treasure/haul.js";
import { coinsFor } from "../../play/treasure/transfers.js";
import { treasureText } from "../../play/treasure/words.js";
import { COPPER_IN, worthOf } from "../../rules/treasure/coins.js";
import type { Award } from "../../rules/experience/award.js";
import { groupBy } from "../../rules/lists.js";

interface TreasureRow {
  readonly key: string;
  readonly name: string;
  readonly note: string;
  /** Who gets how many of the coins. */
  readonly division?: string;
  readonly recipients: Record<string, string>;
  readonly recipient: string;
  readonly worth: string;
}

export interface TreasureView {
  readonly typed: string;
  readonly rows: TreasureRow[];
  /** The hoards that are still to be rolled. */
  readonly hoards: { readonly key: string; readonly label: string }[];
  readonly finds: { readonly key: string; readonly name: string }[];
  /** Once it is handed out, there is only this to show. */
  readonly given: string;
}

const sourcesText = (sources: readonly Source[], item = ""): string =>
  [...new Set(sources.map(({ name }) => name))].filter((name) => name && name !== item).join(", ");

const worthText = (gold: number, recipient: string): string =>
  gold > 0 && recipient !== NOBODY ? formatNumber(gold) : "–";

function recipientsOf({ party, takers }: Haul): Record<string, string> {
  const characters = Object.fromEntries(takers.map(({ key, name }) => [key, name]));
  return { ...(party && { [PARTY]: party.name }), ...characters, [NOBODY]: t("Loot.nobody") };
}

function divisionText(award: Award, haul: Haul): string {
  const coins = coinsFor(award, haul);
  const gifts = Object.entries(recipientsOf(haul)).flatMap(([key, name]) => {
    const purse = coins.get(key);
    return purse && worthOf(purse) > 0 && key !== NOBODY ? [{ name, coins: treasureText(purse) }] : [];
  });
  const alike = [...groupBy(gifts, (gift) => gift.coins)].map(([text, all]) =>
    t("Loot.gets", { count: all.length, names: all.map(({ name }) => name).join(", "), coins: text }),
  );
  return joined(...alike);
}

function coinRow(award: Award, haul: Haul): TreasureRow {
  const { coins, coinRecipient, sources } = haul;
  return {
    key: "coins",
    name: treasureText(coins),
    note: sourcesText(sources.filter((source) => worthOf(source.coins) > 0)),
    division: coinRecipient === SHARES ? divisionText(award, haul) : "",
    recipients: { [SHARES]: t("Loot.shares"), ...recipientsOf(haul) },
    recipient: coinRecipient,
    worth: worthText(worthOf(coins) / COPPER_IN.gp, coinRecipient),
  };
}

function rowsOf(award: Award, haul: Haul): TreasureRow[] {
  const items = haul.lines.map(({ key, item, quantity, sources, recipient, worth }) => ({
    key,
    name: counted(item.name, quantity),
    note: joined(isUnidentified(item) && t("Loot.unidentified"), sourcesText(sources, item.name)),
    recipients: recipientsOf(haul),
    recipient,
    worth: worthText(worth, recipient),
  }));
  return worthOf(haul.coins) > 0 ? [coinRow(award, haul), ...items] : items;
}

export function treasureView(award: Award, stored: StoredAward): TreasureView {
  const { loot } = stored;
  if (isHandedOut(loot)) {
    const gifts = giftsOf(loot).map(({ name, coins, items }) => `${name}: ${treasureText(coins, items)}`);
    return { typed: "", rows: [], hoards: [], finds: [], given: t("Loot.given", { gifts: joined(...gifts) }) };
  }
  const finds = Object.entries(loot.finds).filter(([, { name }]) => name);
  const unrolled = hoardsOf(award, stored).filter(({ key }) => !loot.finds[key]?.name);
  return {
    typed: loot.typed,
    rows: rowsOf(award, haulOf(award, stored)),
    hoards: unrolled.map(({ key, kind }) => ({ key, label: t("Loot.rollHoard", { kind }) })),
    finds: finds.map(([key, find]) => ({
      key,
      name: isEmpty(find) ? t("Loot.empty", { name: find.name }) : find.name,
    })),
    given: "",
  };
}

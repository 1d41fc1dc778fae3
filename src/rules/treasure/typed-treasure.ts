// Reads treasure as a GM types it: "4,200 gp, 300sp and 3 gems worth 50 gp each; a silver comb (120 gp)".
import { readAmount } from "../amount.js";
import { COPPER_IN, type Coin, EMPTY_PURSE, type Purse } from "./coins.js";
import { checkText, refuse } from "../refuse.js";
import { COIN, NUMBER_WORDS, SHORT_COIN, coinNamed } from "./treasure-words.js";

const LIMITS = { length: 2000, entry: 200, coins: 10_000_000, quantity: 10_000, worth: 10_000_000 };

export interface TypedValuable {
  readonly name: string;
  readonly quantity: number;
  /** In gold pieces, each. */
  readonly cost: number;
}

export interface TypedTreasure {
  readonly coins: Purse;
  readonly valuables: TypedValuable[];
}

const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `iu${flags}`);

const FIGURE = String.raw`(?:\d{1,3}(?: \d{3})+(?!\d)|\d+(?:[,.]\d+)*)`;
const PRICE = String.raw`(?<figure>${FIGURE}) ?(?<coin>${COIN})`;
const COUNT_WORD = `(?:an?|the|${NUMBER_WORDS.join("|")})`;
const WORTH = "(?:worth|valued at|value:?|at|@)";
const EACH = String.raw`(?:each|ea\.?|apiece)`;
const IN_ALL = "(?:in all|(?:in )?total|together|altogether)";

/** A comma within a figure, or before what a thing is worth, parts nothing. Nor does the "and" of "black and gold mask". */
const SEPARATOR = pattern(
  [
    ";",
    String.raw`(?:(?<!\d),|,(?!\d))(?! ?(?:${WORTH}|${EACH})(?: |$))`,
    String.raw`(?:^| )(?:and|plus|&)(?= (?:\d|${COUNT_WORD} ))`,
    String.raw`(?<=\d ?${COIN}|\)| ${EACH}) ?(?:and |plus |[&+])`,
  ]
    .map((one) => String.raw`${one}(?![^()]*\))`)
    .join("|"),
);

const COINS_ALONE = pattern(`^(?:${FIGURE} ?${COIN} ?)+$`);
const COIN_FIRST = pattern(`^(?<coin>${COIN}) ?[:=]? ?(?<figure>${FIGURE})$`);
/** "A 500 gp pearl". The coin must be in short, since "2 gold rings" are not worth 2 gp. */
const PRICE_FIRST = pattern(
  String.raw`^(?<count>${COUNT_WORD} |\d+ ?x ?|\d+ )?(?<figure>\d+(?:[,.]\d+)*) ?(?<coin>${SHORT_COIN}) (?:in |worth of |of )?(?<name>\p{L}\D*)$`,
);
const PRICE_LAST = pattern(
  String.raw`^(?<thing>.*?[^\s,:(-])[\s,:(-]+(?<eachFirst>${EACH} )?(?:${WORTH} ?)?${PRICE}\)?[ ,/]*(?:(?<each>${EACH})|(?<inAll>${IN_ALL}))?\)?$`,
);
const COUNT_FIRST = pattern(String.raw`^(?<count>${COUNT_WORD} |${FIGURE}(?: ?x)? )(?<name>.+)$`);
const COUNT_LAST = pattern(String.raw`^(?<name>.+) \(?x ?(?<count>\d+)\)?$`);
const ANY_PRICE = pattern(String.raw`\d ?${SHORT_COIN}`);
/** In "a chest with 300 gp", the coins are not the chest's worth. */
const HOLDING = pattern(String.raw`\b(?:with|of|holding|holds|containing|contains|has|and)$`);
const DICE = pattern(String.raw`(?:^|[\s\d(])d\d|\d ?- ?\d`);

type Parts = Partial<Record<string, string>>;

const readCoin = (word: string, text: string): Coin => coinNamed(word.toLowerCase()) ?? refuse("badLoot", { text });

function countOf(written = "1"): number {
  const word = written.toLowerCase().replace(/(?<=\d) ?x ?$| $/, "");
  if (/^\d/.test(word)) return readAmount(word, { min: 1, max: LIMITS.quantity });
  return Math.max(1, NUMBER_WORDS.indexOf(word) + 1);
}

/** In gold pieces. */
function priceIn({ figure = "", coin = "" }: Parts, text: string): number {
  const amount = readAmount(figure, { fractional: true, max: LIMITS.worth });
  return (amount * COPPER_IN[readCoin(coin, text)]) / COPPER_IN.gp;
}

function valuable(name: string, quantity: number, cost: number, text: string): TypedValuable {
  // A second price or count has been run together with the name.
  if (!/^["'‘“]?\p{L}/u.test(name) || ANY_PRICE.test(name) || HOLDING.test(name)) refuse("badLoot", { text });
  return { name: name.replace(/^./u, (first) => first.toUpperCase()), quantity, cost };
}

function readValuable(text: string): TypedValuable {
  const first: Parts | undefined = PRICE_FIRST.exec(text)?.groups;
  if (first) {
    // "3 100 gp gems" may be three gems, or 3,100 gp in gems.
    if (/^\d+ \d{3}\D/.test(text)) refuse("eachOrInAll", { text });
    return valuable(first.name ?? "", countOf(first.count), priceIn(first, text), text);
  }
  const last: Parts | undefined = PRICE_LAST.exec(text)?.groups;
  if (!last) return refuse(/^[\d\s,.]+$/.test(text) ? "whichCoin" : "badLoot", { text });
  const { thing = "" } = last;
  const { count, name = thing }: Parts = (COUNT_FIRST.exec(thing) ?? COUNT_LAST.exec(thing))?.groups ?? {};
  const quantity = countOf(count);
  const isEach = Boolean(last.each ?? last.eachFirst) || / (at |@)\s?\d/i.test(text.replace(/valued at/i, ""));
  if (quantity > 1 && !isEach && !last.inAll) refuse("eachOrInAll", { text });
  return valuable(name, quantity, priceIn(last, text) / (last.inAll ? quantity : 1), text);
}

function coinsIn(entry: string): Parts[] {
  if (COINS_ALONE.test(entry)) return [...entry.matchAll(pattern(PRICE, "g"))].map(({ groups }) => ({ ...groups }));
  const groups = COIN_FIRST.exec(entry)?.groups;
  return groups ? [groups] : [];
}

/** Names keep their capitals, so the text is not put in lower case. */
function entriesOf(text: string): string[] {
  if (checkText(text).length > LIMITS.length) refuse("tooLong", { length: text.length, limit: LIMITS.length });
  return text
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/×/g, "x")
    .replace(/[\r\n]+/g, ";")
    .replace(/\s+/g, " ")
    .replace(/^ ?treasure ?:/i, "")
    .split(SEPARATOR)
    .map((entry) => entry.trim().replace(/^(and|plus|[-*•]) |\.$/gi, ""))
    .filter(Boolean);
}

export function parseTypedTreasure(text: string): TypedTreasure {
  const coins = { ...EMPTY_PURSE };
  const valuables: TypedValuable[] = [];
  for (const entry of entriesOf(text)) {
    if (entry.length > LIMITS.entry) refuse("tooLong", { length: entry.length, limit: LIMITS.entry });
    if (DICE.test(entry)) refuse("unrolledLoot", { text: entry });
    const sums = coinsIn(entry);
    if (sums.length === 0) valuables.push(readValuable(entry));
    for (const { figure = "", coin: word = "" } of sums) {
      const coin = readCoin(word, entry);
      coins[coin] += readAmount(figure);
      if (coins[coin] > LIMITS.coins) refuse("amountTooBig", { text: entry, limit: LIMITS.coins });
    }
  }
  return { coins, valuables };
}

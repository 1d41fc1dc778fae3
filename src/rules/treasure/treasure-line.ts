// Reads treasure as OSRIC prints it: "1d12×1,000 cp (75%), 1d8 gems (30%), 2 magic items plus 1 potion (15%)".
import { diceBounds, parseDamage, sum } from "../dice.js";
import { groupBy } from "../lists.js";
import { checkText, refuse } from "../refuse.js";
import { fold } from "../text.js";
import { NUMBER_WORDS, coinNamed } from "./treasure-words.js";
import { type Chance, type Lot, type Thing, type TreasureLine, isCoin, lotsOf } from "./treasure.js";

const LIMITS = { length: 600, coins: 10_000_000, valuables: 500, magic: 50 };
const TOO_MANY = { coins: "tooManyCoins", valuables: "tooManyValuables", magic: "tooMuchMagic" } as const;

// prettier-ignore
const THINGS: readonly (readonly [Thing, RegExp])[] = [
  ["gems",          /^gem(stone)?s?$/],
  ["jewellery",     /^((pieces?|items?) of )?jewel(le)?ry$/],
  ["magic",         /^magic(al)?( items?)?$/],
  ["arms",          /^(magic(al)? )?(weapons? or armou?r|armou?r or weapons?)$/],
  ["armor",         /^(magic(al)? )?armou?r$/],
  ["weapon",        /^(misc(ellaneous)? )?(magic(al)? )?weapons?$/],
  ["potion",        /^(magic(al)? )?potions?$/],
  ["scroll",        /^(magic(al)? )?scrolls?$/],
  ["ring",          /^magic(al)? rings?$/],
  ["wand",          /^(magic(al)? )?wands?$/],
  ["miscellaneous", /^misc(ellaneous)? magic(al)?( items?)?$/],
];

const LOT = /^\(?(?<amount>[\dd%+-]*[\d%])\)?(?: ?[x*] ?(?<times>\d+))? ?(?<name>[a-z ]+)$/;
const CHANCE = /^(?<lots>.*?)(?: ?\( ?| )(?<percent>\d+) ?%(?: chance)?(?: ?\))?$/;
const LETTERED = /^(treasure )?(types? )?[a-z]( ?x ?\d+| ?\([a-z]\))?$/;
const NOTHING = /^(none|nil|-)?$/;
const THOUSANDS = /(?<![\dd])[1-9]\d{0,2}(?:[,.'’ ]\d{3})+(?![\dd])/g;
/** A line that begins with a figure begins an entry, unless the one before it is unfinished. */
const NEW_ENTRY = /(?<=[a-z])(?<!\b(?:plus|and|or|any)|[\d ][dx])[ \r]*\n\s*(?=\d)/gi;
/** OSRIC's long way of saying a magic weapon or armour. */
const ARMS = /sword, armou?r,? or misc(ellaneous)? weapon/g;

/** One spelling, in which a comma only ever parts two entries. */
function spelled(text: string): string {
  if (checkText(text).length > LIMITS.length) refuse("tooLong", { length: text.length, limit: LIMITS.length });
  return fold(text.replace(NEW_ENTRY, ";"))
    .replace(/(?<=\d) ?d ?(?=[\d%])/g, "d")
    .replace(THOUSANDS, (figure) => figure.replace(/\D/g, ""))
    .replace(/\.(?!\d)/g, "")
    .replace(ARMS, "magic weapon or armour")
    .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word) + 1) : word));
}

/** A range such as 100-600 is 1-6, a hundred times. */
function readAmount(amount: string): Omit<Lot, "thing"> {
  if (/^\d+$/.test(amount)) return { dice: "", times: Number(amount) };
  const [, low, zeros = "", high] = /^([1-9]\d*?)(0+)-(\d+)\2$/.exec(amount) ?? [];
  return { dice: parseDamage(zeros ? `${low}-${high}` : amount), times: 10 ** zeros.length };
}

const thingNamed = (name: string): Thing | undefined =>
  coinNamed(name) ?? THINGS.find(([, words]) => words.test(name))?.[0];

function readLot(text: string): Lot {
  if (LETTERED.test(text)) refuse("treasureType", { text: text.toUpperCase() });
  const counted = text.replace(/\b(any|other|random) /g, "").replace(/^(an? |(?=magic|misc))/, "1 ");
  const { amount = "", times = "1", name = "" } = LOT.exec(counted)?.groups ?? {};
  const thing = thingNamed(name.trim()) ?? refuse("badTreasure", { text });
  const read = readAmount(amount);
  return { dice: read.dice, times: read.times * Number(times), thing };
}

function readChance(text: string): Chance {
  const { lots = text, percent = "100" } = CHANCE.exec(text)?.groups ?? {};
  if (Number(percent) < 1 || Number(percent) > 100) refuse("badChance", { text });
  const choices = lots.split(/ or (?=\d)/).map((choice) => choice.split(/ plus | and |(?<=[a-z])\+/).map(readLot));
  return { percent: Number(percent), choices };
}

const mostOf = ({ dice, times }: Lot): number => Math.max(0, diceBounds(dice || "1").max) * times;

function limitOn(thing: Thing): "coins" | "valuables" | "magic" {
  if (isCoin(thing)) return "coins";
  return thing === "gems" || thing === "jewellery" ? "valuables" : "magic";
}

function checkSize(line: TreasureLine): void {
  for (const [name, lots] of groupBy(lotsOf(line), ({ thing }) => limitOn(thing))) {
    const count = sum(lots.map(mostOf));
    const limit = LIMITS[name];
    if (Number.isNaN(count) || count > limit) refuse(TOO_MANY[name], { count, limit });
  }
}

export function parseTreasure(text: string): TreasureLine {
  const line = spelled(text)
    // A chance ends its entry, with or without a comma.
    .split(/[,;]|(?<=(?:%|chance) ?\))/)
    .map((entry) => entry.trim().replace(/^(and |plus |\+)/, ""))
    .filter((entry) => !NOTHING.test(entry))
    .map(readChance);
  checkSize(line);
  return line;
}

/** What one creature carries, which is coins alone. */
export function parsePocket(text: string): TreasureLine {
  const line = parseTreasure(text);
  return lotsOf(line).every(({ thing }) => isCoin(thing)) ? line : refuse("onlyCoins", { text });
}

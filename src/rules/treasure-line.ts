// Reads treasure as OSRIC prints it: "1d12×1,000 cp (75%), 1d8 gems (30%), 2 magic items plus 1 potion (15%)".
import { diceBounds, parseDamage, sum } from "./dice.js";
import { checkText, refuse } from "./refuse.js";
import { fold } from "./text.js";
import { type Chance, type Lot, type Thing, type TreasureLine, isCoin } from "./treasure.js";

const LIMITS = { length: 600, coins: 10_000_000, valuables: 500, magic: 50 };

// prettier-ignore
const THINGS: readonly (readonly [Thing, RegExp])[] = [
  ["pp",            /^(pp|platinum( pieces?| coins?)?)$/],
  ["gp",            /^(gp|gold( pieces?| coins?)?)$/],
  ["ep",            /^(ep|electrum( pieces?| coins?)?)$/],
  ["sp",            /^(sp|silver( pieces?| coins?)?)$/],
  ["cp",            /^(cp|copper( pieces?| coins?)?)$/],
  ["gems",          /^gem(stone)?s?$/],
  ["jewellery",     /^((pieces?|items?) of )?jewel(le)?ry$/],
  ["magic",         /^(random )?magic(al)?( items?)?$/],
  ["arms",          /^(magic(al)? )?(weapons? or armou?r|armou?r or weapons?)$/],
  ["armor",         /^(magic(al)? )?armou?r$/],
  ["weapon",        /^(misc(ellaneous)? )?(magic(al)? )?weapons?$/],
  ["potion",        /^(magic(al)? )?potions?$/],
  ["scroll",        /^(magic(al)? )?scrolls?$/],
  ["ring",          /^magic(al)? rings?$/],
  ["wand",          /^(magic(al)? )?wands?$/],
  ["miscellaneous", /^misc(ellaneous)? magic(al)?( items?)?$/],
];

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const LOT = /^(?<amount>[\dd%+-]*[\d%])(?: ?[x*] ?(?<times>\d+))? ?(?<name>[a-z ]+)$/;
const CHANCE = /^(?<lots>.*?) ?\( ?(?<percent>\d+) ?%(?: chance)? ?\)$/;
const LETTERED = /^(treasure )?(types? )?[a-z]( ?x ?\d+| ?\([a-z]\))?$/;
const NOTHING = /^(none|nil|-)?$/;

/** One spelling, in which a comma only ever parts two entries. */
function spelled(text: string): string {
  if (checkText(text).length > LIMITS.length) refuse("tooLong", { length: text.length, limit: LIMITS.length });
  return fold(text.replace(/[\r\n]+/g, ";"))
    .replace(/(?<=\d)[,.' ](?=\d{3}(?![\dd]))/g, "")
    .replace(/\.(?!\d)/g, "")
    .replace(/\b[a-z]+\b/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word))
    .trim();
}

/** A range such as 100-600 is 1-6, a hundred times. */
function readAmount(amount: string): Omit<Lot, "thing"> {
  if (/^\d+$/.test(amount)) return { dice: "", times: Number(amount) };
  const [, low, zeros = "", high] = /^([1-9]\d*?)(0+)-(\d+)\2$/.exec(amount) ?? [];
  return { dice: parseDamage(zeros ? `${low}-${high}` : amount), times: 10 ** zeros.length };
}

function readLot(text: string): Lot {
  if (LETTERED.test(text)) refuse("treasureType", { text: text.toUpperCase() });
  const counted = text.replace(/^any /, "").replace(/^(an? |(?=magic|misc))/, "1 ");
  const { amount = "", times = "1", name = "" } = LOT.exec(counted)?.groups ?? {};
  const [thing] = THINGS.find(([, words]) => words.test(name.trim())) ?? refuse("badTreasure", { text });
  const read = readAmount(amount);
  return { dice: read.dice, times: read.times * Number(times), thing };
}

function readChance(text: string): Chance {
  const { lots = text, percent = "100" } = CHANCE.exec(text)?.groups ?? {};
  if (Number(percent) < 1 || Number(percent) > 100) refuse("badChance", { text });
  return { percent: Number(percent), lots: lots.split(/ plus | and |(?<=[a-z])\+/).map(readLot) };
}

function checkSize(line: TreasureLine): void {
  const lots = line.flatMap((chance) => chance.lots);
  const most = (isCounted: (thing: Thing) => boolean): number =>
    sum(
      lots.map(({ dice, times, thing }) => (isCounted(thing) ? Math.max(0, diceBounds(dice || "1").max) * times : 0)),
    );
  const isValuable = (thing: Thing): boolean => thing === "gems" || thing === "jewellery";
  const coins = most(isCoin);
  const valuables = most(isValuable);
  const magic = most((thing) => !isCoin(thing) && !isValuable(thing));
  // Written so that a figure too big to be a number is refused too.
  if (!(coins <= LIMITS.coins)) refuse("tooManyCoins", { count: coins, limit: LIMITS.coins });
  if (!(valuables <= LIMITS.valuables)) refuse("tooManyValuables", { count: valuables, limit: LIMITS.valuables });
  if (!(magic <= LIMITS.magic)) refuse("tooMuchMagic", { count: magic, limit: LIMITS.magic });
}

export function parseTreasure(text: string): TreasureLine {
  const line = spelled(text)
    .split(/[,;]|(?<=\)) ?(?=and |plus |\d)/)
    .map((entry) => entry.trim().replace(/^(and|plus) /, ""))
    .filter((entry) => !NOTHING.test(entry))
    .map(readChance);
  checkSize(line);
  return line;
}

/** What one creature carries, which is coins alone. */
export function parsePocket(text: string): TreasureLine {
  const line = parseTreasure(text);
  const isCoins = line.every(({ lots }) => lots.every(({ thing }) => isCoin(thing)));
  return isCoins ? line : refuse("onlyCoins", { text });
}

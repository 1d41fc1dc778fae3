import { diceBounds, diceMean, parseDamage } from "../dice.js";
import { RulesError } from "../error.js";
import { refuse } from "../refuse.js";
import { tidy } from "../text.js";
import { CLASS_NAMES, type ClassLevel, type DiceRank, type Rank } from "../types.js";

/** The most hit dice, the highest level and the largest bonus. */
const MAX_RANK = 100;

/** Other names for each class, in the order of `CLASS_NAMES`. */
export const ABBREVIATIONS =
  "f|ftr p|pal r|ra|rgr c|clr|pr|priest d|dru|drd mu|w|wiz|mage|wizard i|ill t|thf a|asn mk|mnk".split(" ");

const HIT_POINTS = / ?(hps?|hit ?points?)$/;

/** Hit dice, hit points, class levels or a commoner, as printed in a stat block. */
export function parseRank(text: string): Rank {
  const typed = tidy(text)
    // Stars mark abilities, but "6*6" is not 66.
    .replace(/(?<!\d\**)\*|\*(?!\**\d)/g, "")
    // A note at the end: "(9 hp)", "[+1]" or ", see below".
    .replace(/(\(.*\)|\[.*\]|[,;] ?see .*)[ .]*$/, "")
    .replace(/^(hd|hit ?dice):?| ?(hd|hit ?dic?e)\b/g, "")
    .trim();
  try {
    return readRank(typed);
  } catch (error) {
    // Whichever part was at fault, the message shows all that was typed.
    if (!(error instanceof RulesError)) throw error;
    const tooHigh = ["rankTooHigh", "diceTooBig"].includes(error.code);
    return tooHigh ? refuse("rankTooHigh", { text, limit: MAX_RANK }) : refuse("badRank", { text });
  }
}

const unreadable = (): never => refuse("badRank");
const capped = (value: number): number => (value > MAX_RANK ? refuse("rankTooHigh") : value);
const counted = (digits?: string): number => capped(Number(digits)) || unreadable();

function readRank(typed: string): Rank {
  const word = typed.replace(/[- ]/g, "");
  if (/^((0|0th|zero)level|(level|f|fighter)0|nm|normalman)$/.test(word)) return { kind: "zeroLevel" };
  if (/^(m[ae]natarms|m@a)$/.test(word)) return { kind: "manAtArms" };
  if (/^(½|1\/2)$/.test(typed)) return readHitPoints("1d4");
  if (/^(¼|1\/4)$/.test(typed)) return readHitPoints("1d2");
  if (/^1d[2-6]$/.test(word) && !typed.includes("-")) return readHitPoints(typed);
  const figures = typed.replace(HIT_POINTS, "");
  // In "12+2-7 hp" only the bonus is in hit points.
  if (figures !== typed && !/^\d+\+/.test(typed)) return readHitPoints(figures);
  return /^\d/.test(typed) ? readSizes(figures) : readClasses(typed);
}

function readHitPoints(typed: string): Rank {
  const hitPoints = parseDamage(typed);
  const highest = diceBounds(hitPoints).max;
  if (highest < 1) unreadable();
  if (highest < 7) return { kind: "lesser", highest, hitPoints };
  if (highest === 7) return { kind: "dice", dice: 1, bonus: -1, hitPoints };
  return { kind: "dice", dice: capped(Math.max(1, Math.round(diceMean(hitPoints) / 4.5))), bonus: 0, hitPoints };
}

/** "3", "3d8", "1-1", "4+1" or "12+2-7". */
function readDice(typed: string): DiceRank {
  const [, count, minus, added] = /^(\d+)(?: ?d ?[1-9]\d*)?(?:-(\d+)|\+(.+))?$/.exec(typed.trim()) ?? unreadable();
  const dice = counted(count);
  if (!added) return { kind: "dice", dice, bonus: 0 - capped(Number(minus ?? 0)) };
  const formula = parseDamage(added);
  capped(diceBounds(formula).max);
  // Its hit points must be within the limits of a roll at any size, on any die.
  diceBounds(`${MAX_RANK}d12+${formula}`);
  const rank: DiceRank = { kind: "dice", dice, bonus: Math.floor(diceMean(formula)) };
  return formula.includes("d") ? { ...rank, rolledBonus: formula } : rank;
}

/** One size, a span or a list. An open span runs to twice its lowest, and at least to 20. */
function readSizes(typed: string): DiceRank {
  const closed = typed
    .replace(/ ?(or|and) (more|higher|up|above|greater)$/, "")
    // "3-8" is a span, but "1-1" has a penalty.
    .replace(/^(\d+)-(\d+)$/, (all, low: string, high: string) => (+high > +low ? `${low} to ${high}` : all));
  const span = closed.includes("to");
  const ranks = closed.split(span ? "to" : /, ?or|,|or/).map(readDice);
  const first = ranks[0] as DiceRank;
  if (ranks.some(({ bonus, rolledBonus }) => bonus !== first.bonus || rolledBonus !== first.rolledBonus)) unreadable();

  let sizes = [...new Set(ranks.map(({ dice }) => dice))].sort((a, b) => a - b);
  const dice = Math.min(...sizes);
  if (span && (ranks.length > 2 || first.dice > dice)) unreadable();
  const open = /[a-z]$/.test(typed);
  const highest = Math.max(...sizes, open ? Math.min(MAX_RANK, Math.max(20, 2 * dice)) : 0);
  if (span || open) sizes = Array.from({ length: highest - dice + 1 }, (_, index) => dice + index);
  return sizes.length > 1 ? { ...first, dice, sizes } : first;
}

/** "f3", "magic-user 5" or "c2/t3". */
function readClasses(typed: string): Rank {
  const classes = typed.split("/").map((part): ClassLevel => {
    const [, spelling = "", level] = /^([a-z]+(?:[- ][a-z]+)?)\.? ?(\d+)$/.exec(part) ?? unreadable();
    const word = spelling.replace(/[- ]/, "");
    const name = CLASS_NAMES.find(
      (id, index) => id.toLowerCase() === word || ABBREVIATIONS[index]?.split("|").includes(word),
    );
    return { name: name ?? unreadable(), level: counted(level) };
  });
  if (new Set(classes.map(({ name }) => name)).size < classes.length) unreadable();
  return { kind: "classes", classes };
}

// One parser for each field of figures. Each takes a value on one line, and gives what it read and the rest.
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { refuse } from "../../rules/refuse.js";
import type { Reading, StatBlock } from "../types.js";
import { attempt, readLevels } from "./levels.js";

const MAX_COUNT = 500;
const MAX_HP = 9999;

export const checkCount = (count: number): number =>
  count > MAX_COUNT ? refuse("tooMany", { count, limit: MAX_COUNT }) : count;

export const isNothing = (text: string): boolean =>
  ["", "-", "nil", "none", "no", "na", "n/a", "standard", "normal", "0", "0%"].includes(text.trim().toLowerCase());

/** "7", "- 2", "chain (5)", or both scales, as in "7 [12]". */
export function readArmorClass(value: string, ascending?: boolean): Reading<number> {
  const [all, first, bracket, second] = /^(?:[a-z ]+\(?)?([-+]? ?\d+)(?: ?([[(/]) ?(\d+) ?[\])]?)?/i.exec(value) ?? [];
  if (!all || !first) return;
  const figure = Number(first.replace(" ", ""));
  const other = Number(second);
  // The two scales add up to 19 or 20.
  const isPair = bracket === "[" || (figure < 10 && other > 10 && Math.abs(figure + other - 19.5) < 1);
  const single = ascending ? 20 - figure : figure;
  const armorClass = isPair ? (figure > 10 ? other : figure) : single;
  const rest = value.slice(isPair || !second ? all.length : all.indexOf(`${bracket}`));
  // Dice after it are an attack with no label, and no second armour class.
  if (Math.abs(armorClass) <= 30) return [armorClass + 0, /^ [a-z].*(\b|\d)d\d/i.test(rest) ? "" : rest];
}

/** Ways to print hit dice that `parseRank` does not know. */
const DICE_SPELLINGS = [
  [/ ?([-+/]) ?/g, "$1"],
  [/(\d) ?(?:hit )?points?/i, "$1 hp"],
  [/^(\d+) or (\d+) ?hp/i, "$1-$2 hp"],
  [/^(\d+ ?hp) \((\d+) HD\)/i, "$2 ($1)"],
  [/^(\d+)\+(?=$|\()/, "$1 or more"],
  [/^(\d+)\/(\d+)\/(?=\d)/, "$1, $2, "],
] as const;

/** The longest start of the value that is a rank. */
export function readHitDice(value: string): Reading<string> {
  const typed = DICE_SPELLINGS.reduce((text, [spelling, usual]) => text.replace(spelling, usual), value);
  const [head = ""] = typed.slice(0, 30).split(/[([;]|, ?\d+ ?[a-z#]/i);
  for (let end = head.length; end > 0; end--) {
    if (end < head.length && !" ,".includes(head.charAt(end))) continue;
    const rank = head.slice(0, end).replace(/[ ,]*(hd|hit dice)? ?$/i, "");
    if (/^[\d½¼]/.test(rank) && attempt(parseRank, rank)) return [rank, typed.slice(end)];
  }
}

/** "F3", or five targets and what they stand for: "D12 W13 P14 B15 S16 (3)". */
export function readSave(value: string): Reading<string | undefined> {
  const [listed, as = ""] = /^d ?\d+\W+w ?\d+[^(]*(?:\((.*?)\))?/i.exec(value) ?? [];
  // A list of targets, or a single one, follows from the hit dice.
  if (/^(by |[1-9]\d*($|[,/(]| [(o]))/i.test(value) || (listed && !as)) return [undefined, ""];
  // D1 is a dwarf here, not a druid.
  if (!listed && /^d ?\d/i.test(value)) return;
  const levels = readLevels(listed ? (Number(as) ? `F${as}` : as) : value);
  if (levels && !levels.isGuess) return [levels.rank, levels.rest];
}

/** One entry of a list of hit points: "7", "2x5", "5 (x2)" or "7hp each", with any tick boxes or note after it. */
const POINTS =
  /(?:(\d+) ?x ?)?(\d,\d00\b|\d+)(?![-+\dd]| ?(?:hp )?(?:per|[cegs]p)\b)(?: ?\(x ?(\d+)\))?(?: ?(?:hps?|hit points?|each|ea|and)\b| ?\([a-z ]+\)|[ ,;/&☐])*/iy;

/** With a count to tell by, "6x2" may be two of 6. */
export function readHitPoints(value: string, count?: number): Reading<number[]> {
  const usual: number[] = [];
  const reversed: number[] = [];
  let end = 0;
  POINTS.lastIndex = 0;
  for (let found = POINTS.exec(value); found; found = POINTS.exec(value)) {
    const [, before, figure = "", after] = found;
    const points = Number(figure.replace(",", ""));
    const times = Number(before ?? after ?? 1);
    checkCount(usual.length + times);
    usual.push(...Array<number>(times).fill(points));
    reversed.push(
      ...(before ? Array<number>(Math.min(points, MAX_COUNT)).fill(times) : Array<number>(times).fill(points)),
    );
    end = POINTS.lastIndex;
  }
  const hp = usual.length !== count && reversed.length === count ? reversed : usual;
  if (hp[0] && hp.every((points) => points > 0 && points <= MAX_HP)) return [hp, value.slice(end)];
}

/** Hit points that are printed beside hit dice or levels: "(5hp, 4hp)", "(hp 9)" or "each with 12 hit points". */
export function readListedPoints(text: string, count?: number): Reading<number[]> {
  const [all, labelled, before] =
    /\((?:hps?|hit points):? (\d[^()]*)\)|(?:\(|(?:each|always) (?:has|with) )(\d+(?:(?: ?hp)?, ?\d+)* ?(?:hp|hit points?)(?: each)?)(?:\)|$)/i.exec(
      text,
    ) ?? [];
  const [hp, rest] = readHitPoints(labelled ?? before ?? "", count) ?? [];
  if (all && hp) return [hp, text.replace(all, `${rest}`)];
}

/** The first number, if it is within these bounds and has no sign. */
export function readNumber(value: string, min: number, max: number): Reading<number> {
  const [digits = ""] = /^[-+]|\d+/.exec(value) ?? [];
  if (+digits >= min && +digits <= max) return [+digits, value.replace(digits, "")];
}

const SIZES = { t: "small", s: "small", m: "medium", l: "large", h: "large", g: "large" } as const;

export function readSize(value: string): Reading<StatBlock["size"]> {
  const [word] = /^([tsmlhg]\b|tiny|small|med|man|large|huge|garg)/.exec(value.toLowerCase()) ?? [];
  if (word) return [SIZES[word[0] as keyof typeof SIZES], ""];
}

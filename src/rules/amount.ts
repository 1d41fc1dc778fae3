// The one reader of amounts as people type them: `1,250`, `1200+350`, `4,500 gp`, `1½ lb`, `33%`, `+15`.
import { COINS } from "./treasure/coins.js";
import { keysOf } from "./lists.js";
import { MAX_AMOUNT, refuse } from "./refuse.js";
import { tidy } from "./text.js";
import { coinNamed } from "./treasure/treasure-words.js";

/** How each unit but a coin may be spelt, without its full stops. */
const SPELLINGS = {
  lb: /^(lbs?|pounds?)$/,
  "%": /^(%|per ?cent)$/,
  xp: /^(xps?|exp)$/,
  hp: /^(hps?|hit points?)$/,
};

const MEASURES = keysOf(SPELLINGS);

export const UNITS = [...COINS, ...MEASURES];
export type Unit = (typeof UNITS)[number];

/** The unit that a word in lower case spells. */
const unitNamed = (word: string): Unit | undefined =>
  coinNamed(word) ?? MEASURES.find((name) => SPELLINGS[name].test(word.replaceAll(".", "")));

export interface AmountOptions {
  /** The one unit that may follow a figure. Tables differ on rates of exchange, so no other is converted. */
  readonly unit?: Unit;
  /** Whether decimals and fractions are taken. */
  readonly fractional?: boolean;
  /** What a leading sign adds to. */
  readonly present?: number;
  readonly min?: number;
  readonly max?: number;
}

const DIGITS = String.raw`(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)`;
/** A spreadsheet writes `12.00`. `12.000` may be twelve thousand, so it is not taken for twelve. */
const WHOLE = new RegExp(String.raw`^${DIGITS}(?:\.0{0,2})?$`);
const DECIMAL = new RegExp(String.raw`^${DIGITS}?\.\d+$`);
/** `4.500` is thousands in much of the world, and few would write four and a half that way. */
const DOTTED_THOUSANDS = /^[1-9]\d{0,2}\.\d\d0$/;
const DECIMAL_COMMA = /^(?:0?,\d+|\d+,\d\d?)$/;
const FRACTION = /^(?:(\d+) )?(\d+)\/([1-9]\d*)$/;
const GLYPHS: Readonly<Record<string, string>> = { "¼": "1/4", "⅓": "1/3", "½": "1/2", "⅔": "2/3", "¾": "3/4" };

const ungrouped = (figure: string): number => Number(figure.replace(/[, ]/g, ""));

function fractionOf(figure: string): number | undefined {
  if (DECIMAL.test(figure)) return ungrouped(figure);
  if (DECIMAL_COMMA.test(figure)) return Number(figure.replace(",", "."));
  const spelt = figure.replace(/ ?([¼⅓½⅔¾])$/, (_, glyph: string) => ` ${GLYPHS[glyph]}`).trim();
  const [match, whole = 0, over, under] = FRACTION.exec(spelt) ?? [];
  return match ? Number(whole) + Number(over) / Number(under) : undefined;
}

/** One figure of a sum, with its unit and without its sign. */
function readTerm(term: string, text: string, { unit, fractional }: AmountOptions): number {
  const [, figure = "", word = ""] = /^(.*?) ?([a-z%][a-z. ]*)?$/.exec(term) ?? [];
  const isWhole = WHOLE.test(figure);
  const value = isWhole ? ungrouped(figure) : fractionOf(figure);
  const given = unitNamed(word);
  if (value === undefined || (word && !given)) return refuse(fractional ? "badDecimal" : "badAmount", { text });
  if (given && given !== unit) refuse(unit ? "wrongUnit" : "noUnit", { text, given, unit: unit ?? "" });
  if (!isWhole && !fractional) refuse("fractionalAmount", { text });
  if (DOTTED_THOUSANDS.test(figure)) refuse("ambiguousAmount", { text });
  if (value > MAX_AMOUNT) refuse("amountTooBig", { text, limit: MAX_AMOUNT });
  return value;
}

/** 1 or -1 for text that begins with a sign, and otherwise 0. */
export function leadingSign(text: string): number {
  const typed = tidy(text);
  if (typed.startsWith("+")) return 1;
  return typed.startsWith("-") ? -1 : 0;
}

/** A figure or a sum of figures. It may begin with `=`, as in a spreadsheet. */
export function readAmount(text: string, options: AmountOptions = {}): number {
  const { present = 0, min = -MAX_AMOUNT, max = MAX_AMOUNT } = options;
  if (!tidy(text)) refuse("blankAmount");
  const terms = tidy(text)
    .replace(/^= ?/, "")
    .split(/(?=[-+])/);
  let total = leadingSign(text) === 0 ? 0 : present;
  for (const term of terms) {
    const value = readTerm(term.replace(/^[-+]/, ""), text, options);
    total += term.startsWith("-") ? -value : value;
  }
  // Rounding makes 0.1+0.2 come to 0.3, and adding 0 turns -0 into 0.
  const value = Number(total.toFixed(6)) + 0;
  if (Math.abs(value) > MAX_AMOUNT) refuse("amountTooBig", { text, limit: MAX_AMOUNT });
  if (value < min) refuse("tooLow", { value, min });
  if (value > max) refuse("tooHigh", { value, max });
  return value;
}

/** A whole number, with or without a sign. */
export const parseSigned = (text: string): number => readAmount(text);

/** A whole number of 0 or more. */
export function parseAmount(text: string, unit?: Unit): number {
  const value = readAmount(text, { unit });
  return value < 0 ? refuse("negativeAmount", { text }) : value;
}

/** The size of a change whose sign says only its direction. A range such as `2-7` goes against its sign, and is refused. */
export function parseMagnitude(text: string, unit?: Unit): number {
  const value = readAmount(text, { unit }) * (leadingSign(text) || 1);
  return value < 0 ? refuse("negativeAmount", { text }) : Math.abs(value);
}

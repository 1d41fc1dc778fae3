// The three kinds of figure that an effect is typed with: how much, how long and how many.
import { parseDamage } from "../dice.js";
import { refuse } from "../refuse.js";
import { SCORES, type Score } from "../characters/scores.js";
import { tidy } from "../text.js";
import type { Rolling } from "../combat/rolling.js";

const MEASURES = ["level", ...SCORES] as const;
type Measure = (typeof MEASURES)[number];

/** What an amount can grow with. A monster has no scores. */
export type Measures = { readonly level: number } & Partial<Readonly<Record<Score, number>>>;

export type Amount =
  | { readonly kind: "flat"; readonly value: number }
  | { readonly kind: "each"; readonly value: number; readonly every: number; readonly by: Measure }
  | { readonly kind: "steps"; readonly by: Measure; readonly steps: (readonly [from: number, value: string])[] };

const NUMBER = String.raw`[-+]?\d{1,4}(?:\.\d{1,2})?`;
const EACH = new RegExp(String.raw`^(${NUMBER})(?:/| (?:per|every|a) )(?:(\d{1,2}(?:\.\d)?) ?)?([a-z]+?)s?$`);

const measureOf = (word = ""): Measure | undefined => MEASURES.find((name) => name === word);

/** Reads `level 1: a, 4: b`. With no measure named, it is the level. */
function readSteps(typed: string): Extract<Amount, { kind: "steps" }> | undefined {
  const [, word = "level", list = ""] = /^(?:([a-z]+) )?(\d.*)$/.exec(typed) ?? [];
  const by = measureOf(word);
  const pairs = list.split(/ ?[,;] ?/).map((step) => /^(\d{1,2}) ?: ?(\S+)$/.exec(step));
  const steps = pairs.flatMap((pair) => (pair ? [[Number(pair[1]), pair[2] ?? ""] as const] : []));
  return by && steps.length === pairs.length
    ? { kind: "steps", by, steps: steps.sort(([a], [b]) => a - b) }
    : undefined;
}

/** Reads `+1`, `1 per level`, `1 per 3.5 con`, or steps such as `dex 9: -15, 13: 0, 17: 5`. */
export function parseModifierAmount(text: string): Amount {
  const typed = tidy(text).replace(/ ?%/g, "");
  const isNumber = (word: string): boolean => new RegExp(`^${NUMBER}$`).test(word);
  if (isNumber(typed)) return { kind: "flat", value: Number(typed) };
  const [, value, every = "1", word] = EACH.exec(typed) ?? [];
  const by = measureOf(word);
  if (by && Number(every) > 0) return { kind: "each", value: Number(value), every: Number(every), by };
  const steps = readSteps(typed);
  return steps?.steps.every(([, step]) => isNumber(step)) ? steps : refuse("badModifier", { text });
}

const stepAt = ({ by, steps }: Extract<Amount, { kind: "steps" }>, measures: Measures): string | undefined =>
  steps.findLast(([from]) => from <= (measures[by] ?? -1))?.[1];

/** `undefined` below its first step. One that grows is counted in whole multiples. */
export function amountFor(amount: Amount, measures: Measures): number | undefined {
  if (amount.kind === "flat") return amount.value;
  if (amount.kind === "each") return amount.value * Math.floor((measures[amount.by] ?? 0) / amount.every);
  const step = stepAt(amount, measures);
  return step === undefined ? undefined : Number(step);
}

/** Reads a weapon's dice by level, such as `1: 1d3, 2: 1d4`. */
export function parseDamageSteps(text: string): Extract<Amount, { kind: "steps" }> {
  const steps = readSteps(tidy(text)) ?? refuse("badSteps", { text });
  for (const [, dice] of steps.steps) parseDamage(dice);
  return steps;
}

export const damageAt = (text: string, measures: Measures): string | undefined =>
  stepAt(parseDamageSteps(text), measures);

/** In rounds. */
export const TIME_UNITS = { round: 1, turn: 10, hour: 60, day: 1440, week: 10_080 } as const;
export type TimeUnit = keyof typeof TIME_UNITS;

/** One term of a sum: dice or a number, once or for every so many levels. */
export interface Term {
  readonly formula: string;
  readonly unit: TimeUnit;
  /** 0 if it does not grow. */
  readonly perLevels: number;
}

const TERM =
  /^(\d*d\d+(?:-\d+)?|\d+(?:-\d+)?) ?(?:(round|turn|hour|day|week)s?)?(?:(?:\/| ?(?:per|every|a) )(?:([1-9]\d?) ?)?(levels?))?$/;

/** A term with no unit has that of the term after it, as in `1d4+1 turns`, or else of the one before. */
function readTerms(typed: string): Term[] | undefined {
  const parts = typed.split(/\+| and /).map((part) => TERM.exec(part));
  const units = parts.map((part) => part?.[2] as TimeUnit | undefined);
  const terms = parts.flatMap((part, index) => {
    const [, dice = "", , every = "1", levels] = part ?? [];
    const unit = units.slice(index).find(Boolean) ?? units.findLast(Boolean) ?? "round";
    return part ? [{ formula: parseDamage(dice), unit, perLevels: levels ? Number(every) : 0 }] : [];
  });
  return terms.length === parts.length ? terms : undefined;
}

/** Reads `6 rounds`, `2d4 turns`, or `4 rounds + 1 per level`. */
export const parseLength = (text: string): Term[] => readTerms(tidy(text)) ?? refuse("badLength", { text });

/** The sum of some terms, and for a length, in rounds. A term that grows counts each part of its levels, and is rolled once. */
export function* rollTerms(terms: readonly Term[], level: number): Rolling<number> {
  let total = 0;
  for (const { formula, unit, perLevels } of terms) {
    const rolled = formula.includes("d") ? (yield { formula, secret: true }).total : Number(formula);
    total += Math.max(0, rolled) * TIME_UNITS[unit] * (perLevels ? Math.ceil(level / perLevels) : 1);
  }
  return total;
}

/** How many an effect takes of the creatures of some strength. */
export interface Band {
  readonly amount: Term[];
  readonly inHitDice: boolean;
  /** The most hit dice that one may have. A bonus counts as half a die. */
  readonly upTo: number;
}

/** Reads `3`, `1 per level`, `2d8 hit dice`, or bands such as `4d4 up to 1; 2d4 up to 2+`. */
export function parseBands(text: string): Band[] {
  const bands = tidy(text)
    .split(/ ?[;,] ?/)
    .map((band): Band => {
      const [, head = "", dice, bonus] = /^(.*?)(?: up to (\d{1,2})(\+\d*)?(?: ?(?:hd|hit dic?e))?)?$/.exec(band) ?? [];
      const count = head.replace(/ ?(hd|hit dic?e|creatures?)\b/, "");
      const amount = /round|turn|hour|day|week/.test(count) ? undefined : readTerms(count);
      if (!amount) return refuse("badTargets", { text });
      return { amount, inHitDice: /hd|hit/.test(head), upTo: dice ? Number(dice) + (bonus ? 0.5 : 0) : Infinity };
    });
  return bands.sort((a, b) => a.upTo - b.upTo || 0);
}

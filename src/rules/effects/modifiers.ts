// A class, a race, an item, a spell and a tactic all change figures in one way: they give modifiers.
import type { DamageType } from "../damage/defences.js";
import { groupBy, recordOf, totalOf } from "../lists.js";
import { SCORES, type Scores } from "../characters/scores.js";
import type { SaveCategory } from "../types.js";
import { type Measures, amountFor, parseModifierAmount } from "./amounts.js";
import type { Kind } from "./kinds.js";

/** These add up. A lower armour class is better, and `attacked` is added to others' rolls to hit it. */
const ADDING = [
  "toHit",
  "damage",
  "armorClass",
  "attacked",
  "saves",
  "morale",
  "check",
  "surprise",
  "alertness",
  "movement",
  "score",
] as const;

/**
 * Of these, only the best holds: an armour class to start from, attacks a round, the least that a score is, the
 * percentage of damage that is stopped, and the percentage chance to shrug off a status.
 */
const SETTING = ["armorBase", "attacks", "scoreBase", "resist", "ward"] as const;

export const FIGURES = [...ADDING, ...SETTING] as const;
export type Figure = (typeof FIGURES)[number];

export const RANGES = ["melee", "missile"] as const;

/** A modifier holds only where each limit that it has is met. */
export interface Limits {
  range: (typeof RANGES)[number] | "";
  category: SaveCategory | "";
  damageType: DamageType | "";
  /** Of the other creature. */
  kind: Kind | "";
  /** Which check, score or status. */
  subject: string;
}

export const NO_LIMITS: Limits = { range: "", category: "", damageType: "", kind: "", subject: "" };

export interface Modifier extends Limits {
  figure: Figure;
  /** As `parseModifierAmount` reads it. */
  amount: string;
}

/** A modifier that a creature has, with its amount worked out and the name of what gives it. */
export interface Held extends Limits {
  readonly figure: Figure;
  readonly value: number;
  readonly name: string;
}

/** What is being rolled for. */
export interface Occasion {
  readonly range?: Limits["range"];
  readonly category?: string;
  readonly damageType?: string;
  readonly kinds?: readonly string[];
  readonly subject?: string;
}

export function held(modifiers: readonly Modifier[], name: string, measures: Measures): Held[] {
  return modifiers.flatMap(({ amount, ...modifier }) => {
    const value = amountFor(parseModifierAmount(amount), measures);
    return value === undefined ? [] : [{ ...modifier, value, name }];
  });
}

/** With each amount as it is now, so that an effect keeps the strength that it was cast with. */
export const fixed = (modifiers: readonly Modifier[], measures: Measures, sign = 1): Modifier[] =>
  held(modifiers, "", measures).map(({ figure, value, range, category, damageType, kind, subject }) => ({
    figure,
    amount: String(sign * value),
    range,
    category,
    damageType,
    kind,
    subject,
  }));

/** Whether it is for the worse, at a high level. */
export function isPenalty({ figure, amount }: Pick<Modifier, "figure" | "amount">): boolean {
  const value = amountFor(parseModifierAmount(amount), { level: 20 }) ?? 0;
  return figure === "armorClass" || figure === "attacked" ? value > 0 : value < 0 && figure !== "armorBase";
}

function holdsOn(limits: Limits, occasion: Occasion): boolean {
  const isMet = (key: "range" | "category" | "damageType" | "subject"): boolean =>
    !limits[key] || limits[key] === occasion[key];
  const meetsKind = !limits.kind || Boolean(occasion.kinds?.includes(limits.kind));
  return meetsKind && isMet("range") && isMet("category") && isMet("damageType") && isMet("subject");
}

const applying = (all: readonly Held[], figure: Figure, occasion: Occasion): Held[] =>
  all.filter((one) => one.figure === figure && holdsOn(one, occasion));

export interface NamedTerm {
  term: string;
  value: number;
  /** Of the item, effect or status that gives it. */
  name: string;
}

/** `Bless (cleric)` is the same spell as `Bless`. */
const plainName = (name: string): string => name.replace(/(?: \([^()]*\)|（[^（）]*）)$/, "");

/** One term for each name. Those of the same name do not add up: the strongest holds. */
export function termsFor(
  all: readonly Held[],
  figure: (typeof ADDING)[number],
  occasion: Occasion = {},
  term = "effect",
): NamedTerm[] {
  return [...groupBy(applying(all, figure, occasion), ({ name }) => plainName(name)).values()].flatMap((alike) => {
    const { name, value } = alike.reduce((best, one) => (Math.abs(one.value) > Math.abs(best.value) ? one : best));
    return Math.trunc(value) === 0 ? [] : [{ term, name, value: Math.trunc(value) }];
  });
}

/** The lowest armour class, or else the highest figure. */
export function bestFor(
  all: readonly Held[],
  figure: (typeof SETTING)[number],
  occasion: Occasion = {},
): Held | undefined {
  const sign = figure === "armorBase" ? 1 : -1;
  return applying(all, figure, occasion).sort((a, b) => sign * (a.value - b.value))[0];
}

/** A character's scores with its modifiers. A strength to start from may be `18.5`, for 18/50. */
export function scoresWith(scores: Scores, all: readonly Held[]): Scores {
  const changed = recordOf(SCORES, (subject) => {
    const least = Math.trunc(bestFor(all, "scoreBase", { subject })?.value ?? 0);
    return Math.min(25, Math.max(3, least, scores[subject] + totalOf(termsFor(all, "score", { subject }))));
  });
  const strength = bestFor(all, "scoreBase", { subject: "str" })?.value ?? 0;
  return { ...changed, percentile: Math.max(scores.percentile, Math.round((strength % 1) * 100)) };
}

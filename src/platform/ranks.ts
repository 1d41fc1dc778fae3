// The rules write ranks and the tables' columns in English, and cards store them so. This puts them in the user's language.
import { type TextKey, labelFor, lowered, t } from "./text.js";

/** The first that matches. Its groups fill the placeholders. */
const FORMS: readonly (readonly [RegExp, TextKey])[] = [
  [/^0-level$/, "Rank.zeroLevel"],
  [/^man-at-arms$/, "Rank.manAtArms"],
  [/^M@A$/, "Rank.manAtArmsColumn"],
  [/^(?<dice>.+) hp$/, "Rank.hitPoints"],
  [/^up to (?<to>.+)$/, "Rank.upTo"],
  [/^(?<from>.+) and up$/, "Rank.andUp"],
  [/^(?<from>.+) to (?<to>.+)$/, "Rank.span"],
  [/^(?<some>.+) or (?<last>.+)$/, "Rank.either"],
];

const className = (word: string): string => lowered(labelFor("Class", word.replace("-u", "U")));

/** Takes what `formatRank` gives, or the label of a column. */
export function rankText(written: string): string {
  const form = FORMS.find(([pattern]) => pattern.test(written));
  if (form) return t(form[1], { ...form[0].exec(written)?.groups });
  return written.replace(/[a-z][a-z-]+(?= \d)/g, className);
}

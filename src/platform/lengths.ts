// Lengths, and other sums that grow with level, in the user's language.
import { type Term, parseLength } from "../rules/effects/amounts.js";
import { groupBy } from "../rules/lists.js";
import { t } from "./text.js";

export const perLevels = (phrase: string, count: number): string =>
  count ? t("Modifier.each", { phrase, measure: t("Modifier.level", { count }) }) : phrase;

function atLevel(term: Term, level: number | undefined): Term {
  if (!level || !term.perLevels) return term;
  const count = Math.ceil(level / term.perLevels);
  const isRolled = term.formula.includes("d");
  const rolled = count > 1 ? t("Does.times", { amount: term.formula, count }) : term.formula;
  return { ...term, perLevels: 0, formula: isRolled ? rolled : String(Number(term.formula) * count) };
}

/** Like terms are added up, so that `4 rounds + 1 per level` is `9 rounds` at level 5. */
export function sumPhrase(
  terms: readonly Term[],
  level: number | undefined,
  named: (term: Term, values: { amount: string; count: number }) => string,
): string {
  const worked = terms.map((term) => atLevel(term, level));
  const phrases = [...groupBy(worked, (term) => `${term.unit}/${term.perLevels}`).values()].map((alike) => {
    const dice = alike.map(({ formula }) => formula).filter((formula) => formula.includes("d"));
    const constant = alike.reduce((total, { formula }) => total + (Number(formula) || 0), 0);
    const amount = [...dice, ...(constant || dice.length === 0 ? [constant] : [])].join("+");
    return perLevels(named(alike[0], { amount, count: amount === "1" ? 1 : 2 }), alike[0].perLevels);
  });
  return phrases.join(" + ");
}

export const lengthPhrase = (length: string, level?: number): string =>
  sumPhrase(parseLength(length), level, ({ unit }, values) => t(`Does.${unit}`, values));

// A list of modifiers, for `partials/modifier-rows.hbs`.
import { labels, t } from "../../platform/text.js";
import { DAMAGE_TYPES } from "../../rules/damage/defences.js";
import { KINDS } from "../../rules/effects/kinds.js";
import { FIGURES, type Figure, type Modifier, RANGES } from "../../rules/effects/modifiers.js";
import { recordOf } from "../../rules/lists.js";
import { SCORES } from "../../rules/characters/scores.js";
import { STATUSES } from "../../rules/effects/statuses.js";
import { SAVE_CATEGORIES } from "../../rules/types.js";
import type { Field } from "../ui/fields.js";
import { modifierPhrase, scoreName } from "../views/effect-text.js";
import { LIMITS_OF, type Limit, subjectKindOf } from "./limits.js";

interface ModifierRow {
  readonly phrase: string;
  readonly fields: Field[];
  readonly limits: Field[];
  readonly isLimited: boolean;
}

export interface ModifierRows {
  /** The name of the list. */
  readonly path: string;
  readonly rows: ModifierRow[];
}

/** The limit that a figure means little without, which is shown beside it. */
const MAIN_LIMIT: Partial<Readonly<Record<Figure, Limit>>> = {
  check: "subject",
  score: "subject",
  scoreBase: "subject",
  ward: "subject",
  resist: "damageType",
};

function choicesFor(limit: Limit, figure: Figure): Record<string, string> | undefined {
  if (limit === "range") return labels("Editor", RANGES);
  if (limit === "category") return labels("Category", SAVE_CATEGORIES);
  if (limit === "damageType") return labels("Type", DAMAGE_TYPES);
  if (limit === "kind") return labels("Kind", KINDS);
  if (subjectKindOf(figure) === "score") return recordOf(SCORES, scoreName);
  return subjectKindOf(figure) === "status" ? labels("Status", STATUSES) : undefined;
}

function rowOf(modifier: Modifier, path: string): ModifierRow {
  const { figure } = modifier;
  const field = (key: keyof Modifier, label: string, more: Partial<Field>): Field => ({
    name: `${path}.${key}`,
    label,
    value: modifier[key],
    size: "word",
    ...more,
  });
  const limitField = (limit: Limit): Field => {
    const label = t(`Editor.${limit === "subject" ? subjectKindOf(figure) : limit}`);
    const choices = choicesFor(limit, figure);
    if (choices) return field(limit, label, { options: { "": t("Editor.any"), ...choices } });
    if (figure === "check") return field(limit, label, { read: "word", placeholder: t("Editor.checkHint") });
    return field(limit, label, { placeholder: t("Editor.any") });
  };
  const main = MAIN_LIMIT[figure];
  const folded = LIMITS_OF[figure].filter((limit) => limit !== main);
  return {
    phrase: modifierPhrase(modifier),
    fields: [
      field("figure", t("Editor.figure"), { options: labels("Figure", FIGURES), size: "phrase" }),
      ...(main ? [limitField(main)] : []),
      field("amount", t("Editor.amount"), { read: "modifier", size: modifier.amount.length > 14 ? "phrase" : "word" }),
    ],
    limits: folded.map(limitField),
    isLimited: folded.some((limit) => modifier[limit]),
  };
}

export const modifierRows = (modifiers: readonly Modifier[], path: string): ModifierRows => ({
  path,
  rows: modifiers.map((modifier, index) => rowOf(modifier, `${path}.${index}`)),
});

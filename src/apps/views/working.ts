// Every number shows its working.
import { formatNumber, formatSigned, labelFor, lowered, t } from "../../platform/text.js";
import { isAbilityId } from "../../rules/experience/catalogue.js";
import type { Line } from "../../rules/types.js";

function termLabel({ term, name }: Pick<Line, "term" | "name">): string {
  if (!name) return labelFor(isAbilityId(term) ? "Ability" : "Term", term);
  const label = term === "status" || term === "targetStatus" ? lowered(labelFor("Status", name)) : name;
  return term.startsWith("target") ? t("Term.target", { name: label }) : label;
}

function detailOf({ term, count, each }: Line): string {
  if (count === undefined) return "";
  if (each === undefined) return term === "level" ? String(count) : formatSigned(count);
  return count === 1 && term !== "hitPoints" ? "" : `${count} × ${formatNumber(each)}`;
}

export interface TermView {
  readonly sign: string;
  readonly value: string;
  readonly label: string;
  readonly detail: string;
}

export const workingOf = (lines: readonly Line[]): TermView[] =>
  lines.map((line, index) => ({
    sign: line.value < 0 ? "−" : index > 0 ? "+" : "",
    value: formatNumber(Math.abs(line.value)),
    label: termLabel(line),
    detail: detailOf(line),
  }));

/** As in `+1 strength −2 situation`. */
export const modifierText = (terms: readonly Pick<Line, "term" | "value" | "name">[]): string =>
  terms.map((term) => `${formatSigned(term.value)} ${termLabel(term)}`).join(" ");

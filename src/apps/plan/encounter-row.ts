// One encounter as the plan shows it.
import type { EncounterPage } from "../../data/plan/journal.js";
import { formatNumber, joined, labelFor, t } from "../../platform/text.js";
import { type Cast, type Kind, castOf, countOf } from "../../play/plan/foes.js";
import type { Outlook } from "../../play/plan/outlook.js";
import { sum } from "../../rules/dice.js";
import { RulesError } from "../../rules/error.js";
import type { Measure } from "../../rules/experience/measured.js";
import type { Forecast } from "../../rules/forecast/result.js";
import { groupBy } from "../../rules/lists.js";
import type { Gain } from "../../rules/experience/plan.js";
import type { ClassLevel } from "../../rules/types.js";
import { type RiskView, hasOdds, oddsText, plainText, riskView } from "../views/odds.js";

/** Something that is wrong, and perhaps the action that dismisses it. */
export interface Notice {
  readonly text: string;
  readonly action?: "dismissFoe" | "checked" | "removeUnreadable" | "forgetMember";
  readonly label?: string;
  readonly subject?: string;
}

interface Risk extends RiskView {
  readonly odds: string[];
}

export interface EncounterRow {
  readonly id: string;
  readonly place: number;
  readonly name: string;
  readonly treasure: number | "";
  readonly kinds: { readonly id: string; readonly name: string; readonly number: number }[];
  readonly notes: string;
  readonly notices: Notice[];
  readonly risk?: Risk;
  readonly experience?: { readonly total: string; readonly each: string; readonly shares: string };
  readonly advances: string[];
}

export const classesText = (classes: readonly ClassLevel[]): string =>
  classes.map(({ name, level }) => `${t(`Class.${name}`)} ${level}`).join(" / ");

function doubtText({ name, doubts }: Kind): string {
  const parts = [...groupBy(doubts, ({ field }) => field)].map(([field, alike]) => {
    const label = field === "scanned" ? t("Plan.scanned") : labelFor("Paste", `field.${field}`);
    const words = [...new Set(alike.map(({ text }) => text).filter(Boolean))];
    return words.length > 0 ? t("Plan.quoted", { label, words: words.join("; ") }) : label;
  });
  return t("Plan.doubts", { name, fields: parts.join(", ") });
}

function noticesOf(kind: Kind): Notice[] {
  const { id: subject, name } = kind;
  if (!kind.actor)
    return [{ text: t("Plan.gone.actor", { name }), action: "dismissFoe", label: t("Plan.dismiss"), subject }];
  if (kind.doubts.length === 0) return [];
  return [{ text: doubtText(kind), action: "checked", label: t("Plan.checked"), subject }];
}

function riskOf(forecast: Forecast): Risk {
  const { win, anyDies, margin } = forecast;
  const odds = [t("Plan.win", { odds: oddsText(win, margin) }), t("Plan.death", { odds: oddsText(anyDies, margin) })];
  return { ...riskView(forecast), odds: hasOdds(forecast) ? odds : [] };
}

function experienceOf(gains: readonly Gain[]): EncounterRow["experience"] {
  const amounts = gains.map(({ amount }) => amount);
  const least = formatNumber(Math.min(...amounts));
  const most = formatNumber(Math.max(...amounts));
  return {
    total: formatNumber(sum(amounts)),
    each: t("Plan.each", { amount: least === most ? least : `${least}–${most}` }),
    shares: gains.map(({ after, amount }) => `${after.name}: ${formatNumber(amount)}`).join("\n"),
  };
}

/** The foes' abilities that the forecast does not play, which may make them seem safer than they are. */
function leftOutText({ foes }: Forecast): string {
  const abilities = foes.flatMap(({ leftOut }) => leftOut).filter(({ reason }) => reason !== "note");
  const names = new Set(abilities.map(({ name }) => name));
  return names.size > 0 ? t("Plan.leftOut", { names: [...names].join(", ") }) : "";
}

function measureText({ level, unmeasured }: Measure): string {
  const values = { level: formatNumber(level), names: unmeasured.map(({ kind }) => kind).join(", ") };
  return t(unmeasured.length > 0 ? "Plan.partlyMeasured" : "Plan.measured", values);
}

const fallenText = ({ fallen }: Cast): string => (fallen > 0 ? t("Plan.fallen", { count: fallen }) : "");

export function encounterRow({ id, name, system }: EncounterPage, place: number, outlook: Outlook): EncounterRow {
  const cast = castOf(system);
  const present = cast.kinds.filter(({ actor }) => actor);
  const stage = outlook.stages.get(id);
  const risk = outlook.risks.get(id);
  const { gains = [], measure } = stage instanceof RulesError ? {} : (stage ?? {});
  const forecast = risk instanceof RulesError ? undefined : risk;
  const { kind, name: sourceName } = system.source;
  return {
    id,
    place: place + 1,
    name,
    treasure: system.treasure || "",
    kinds: present.map((one) => ({ id: one.id, name: one.name, number: countOf(one) })),
    notes: joined(
      present.length === 0 ? t("Plan.noFoes") : measure && measureText(measure),
      fallenText(cast),
      forecast && plainText(forecast),
      forecast && leftOutText(forecast),
    ),
    notices: [
      ...(kind && cast.isSourceGone ? [{ text: t(`Plan.gone.${kind}`, { name: sourceName }) }] : []),
      ...cast.kinds.flatMap(noticesOf),
      ...[stage, risk].flatMap((result) => (result instanceof RulesError ? [{ text: result.message }] : [])),
    ],
    risk: forecast && riskOf(forecast),
    experience: gains.length > 0 ? experienceOf(gains) : undefined,
    advances: gains
      .filter(({ advances }) => advances.length > 0)
      .map(({ after, advances }) => t("Plan.advances", { name: after.name, levels: classesText(advances) })),
  };
}

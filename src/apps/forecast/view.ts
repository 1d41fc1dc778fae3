import { setting } from "../../platform/settings.js";
import { counted, formatNumber, joined, labels, t } from "../../platform/text.js";
import { sum } from "../../rules/dice.js";
import { MAX_CREATURES } from "../../rules/forecast/fight.js";
import type { Forecast } from "../../rules/forecast/result.js";
import { SURPRISED } from "../../rules/forecast/types.js";
import { roundedChance } from "../../rules/forecast/verdict.js";
import { COUNTS } from "../../rules/damage/wounds.js";
import { type RiskView, hasOdds, oddsText, plainText, riskView } from "../views/odds.js";
import { type CostChart, type StandingChart, costChart, standingChart } from "./charts.js";
import { type Enquiry, asItIs } from "./enquiry.js";
import type { ExperienceView } from "./experience.js";
import { type WhatIf, askedCount } from "./kinds.js";
import { onSide } from "./lines.js";
import { type LeftOutView, type SideView, leftOutViews, sideViews } from "./sides.js";
import { THE_FIGHT } from "./source.js";

const KINDS_NAMED = 3;

interface Figure {
  readonly key: string;
  readonly label: string;
  /** As in `under`, which is set smaller than the figure. */
  readonly bound?: string;
  readonly value: string;
  readonly hint?: string;
}

export interface ForecastView {
  readonly isBusy: boolean;
  readonly title: string;
  readonly risk?: RiskView;
  readonly figures: Figure[];
  readonly charts?: { standing: StandingChart; cost: CostChart };
  /** What is said in place of the pictures. */
  readonly plain: string;
  /** What is said beside them. */
  readonly note: string;
  readonly sides: SideView[];
  readonly most: number;
  readonly whatIf: WhatIf;
  readonly isSupposed: boolean;
  readonly choices: Record<"counts" | "surprised", Record<string, string>>;
  readonly experience?: ExperienceView;
  readonly leftOut: LeftOutView[];
  readonly leftOutTitle: string;
  readonly played: string;
  readonly canFollow: boolean;
  readonly hasMark: boolean;
}

function lengthText({ usualRounds: { low, high } }: Forecast): string {
  return low === high ? formatNumber(low) : t("Forecast.range", { low, high });
}

function chanceFigure(chance: number, margin: number): Pick<Figure, "bound" | "value"> {
  const { bound, percent } = roundedChance(chance, margin);
  return { bound: bound === "about" ? "" : t(`Forecast.${bound}`), value: t("Odds.about", { percent }) };
}

function figuresOf(forecast: Forecast | undefined): Figure[] {
  const chances = (["win", "anyDies", "allDie"] as const).map((key) => ({
    key,
    label: t(`Forecast.${key}`),
    ...(forecast ? chanceFigure(forecast[key], forecast.margin) : { value: "–" }),
  }));
  const value = forecast ? lengthText(forecast) : "–";
  return [...chances, { key: "rounds", label: t("Forecast.rounds"), value, hint: t("Forecast.roundsHint") }];
}

function titleOf({ source, kinds = [], whatIf }: Enquiry): string {
  const foes = onSide(kinds, "foes").filter((kind) => askedCount(kind, whatIf) > 0);
  const names = foes.map((kind) => counted(kind.name, askedCount(kind, whatIf)));
  const named = names.length > KINDS_NAMED ? [...names.slice(0, KINDS_NAMED), "…"] : names;
  const round = source === THE_FIGHT ? game.combat?.round : 0;
  const standing = round ? t("Forecast.round", { round }) : t("Forecast.asTheyStand");
  return joined(source.title || named.join(", "), whatIf.fresh ? t("Forecast.rested") : standing);
}

function plainOf({ refusal, kinds, answer }: Enquiry): string {
  if (refusal) return refusal;
  if (kinds?.length === 0) return t("Forecast.empty");
  return answer ? plainText(answer.forecast) : t("Forecast.playing");
}

function cautionOf(forecast: Forecast): string {
  const { stalemate, margin } = forecast;
  return (
    plainText(forecast) || (stalemate >= 0.01 ? t("Forecast.stalemate", { odds: oddsText(stalemate, margin) }) : "")
  );
}

function isSupposed({ source, whatIf }: Enquiry): boolean {
  const real = asItIs(source);
  const options = ["counts", "surprised", "spells", "fresh"] as const;
  return Object.values(whatIf.more).some(Boolean) || options.some((option) => whatIf[option] !== real[option]);
}

const playedText = ({ fights, margin }: Forecast): string =>
  t("Forecast.played", { fights: formatNumber(fights), margin: Math.ceil(100 * margin) });

export function forecastView(enquiry: Enquiry): ForecastView {
  const { answer } = enquiry;
  const forecast = answer && hasOdds(answer.forecast) ? answer.forecast : undefined;
  const leftOut = leftOutViews(enquiry);
  const count = sum(leftOut.map((one) => one.count));
  return {
    isBusy: enquiry.isBusy,
    title: titleOf(enquiry),
    risk: forecast && riskView(forecast),
    figures: figuresOf(forecast),
    charts: forecast && { standing: standingChart(forecast), cost: costChart(forecast) },
    plain: plainOf(enquiry),
    note: [forecast && cautionOf(forecast), enquiry.note].filter(Boolean).join(" "),
    sides: sideViews(enquiry),
    most: MAX_CREATURES,
    whatIf: enquiry.whatIf,
    isSupposed: isSupposed(enquiry),
    choices: {
      counts: { "": t("Forecast.ownCounts"), ...labels("Counts", COUNTS) },
      surprised: labels("Surprised", SURPRISED),
    },
    experience: enquiry.experience,
    leftOut,
    leftOutTitle: count > 0 ? t("Forecast.leftOutCount", { count }) : forecast ? t("Forecast.nothingLeftOut") : "",
    played: forecast ? playedText(forecast) : "",
    canFollow: enquiry.source !== THE_FIGHT && Boolean(game.combat),
    hasMark: setting("forecastMark"),
  };
}

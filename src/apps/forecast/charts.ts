// The forecast's two pictures, as coordinates for `partials/forecast-charts.hbs`, and each in words.
import { formatNumber, t } from "../../platform/text.js";
import { sum } from "../../rules/dice.js";
import type { CreatureForecast, Forecast } from "../../rules/forecast/result.js";
import { oddsText } from "../views/odds.js";
import { headsOf } from "./lines.js";

/** The plot, within a picture that is 400 by 140. */
const PLOT = { left: 52, right: 388, top: 16, bottom: 118 };
const BAR_GAP = 3;
const FEWEST_ROUNDS = 3;
const MOST_STEPS = 12;

const tenths = (value: number): number => Math.round(10 * value) / 10;
const xAt = (share: number): number => tenths(PLOT.left + share * (PLOT.right - PLOT.left));
const yAt = (share: number): number => tenths(PLOT.bottom - share * (PLOT.bottom - PLOT.top));
const percent = (share: number): string => t("Odds.about", { percent: Math.round(100 * share) });

interface Tick {
  readonly at: number;
  readonly label: string;
}

interface Chart {
  readonly plot: typeof PLOT;
  readonly words: string;
  readonly across: Tick[];
  readonly up: Tick[];
}

export interface StandingChart extends Chart {
  readonly sides: { side: string; line: string; area: string; dots: { x: number; y: number }[] }[];
}

export interface CostChart extends Chart {
  readonly caption: string;
  readonly bars: { x: number; y: number; width: number; height: number; words: string }[];
  readonly mean: number;
  readonly meanAnchor: "middle" | "end";
}

/** The rounds that are drawn: evenly spaced, up to the end of nine fights in ten. */
export function roundsShown({ usualRounds }: Forecast): number[] {
  const last = Math.max(FEWEST_ROUNDS, usualRounds.high);
  const step = Math.ceil(last / MOST_STEPS);
  return Array.from({ length: Math.ceil(last / step) }, (_, place) => step * (place + 1));
}

/** A figure for any one of these creatures. */
export const meanOf = (creatures: readonly CreatureForecast[], figure: (one: CreatureForecast) => number): number =>
  sum(creatures.map((one) => one.count * figure(one))) / Math.max(1, headsOf(creatures));

export const standingAfter = (creatures: readonly CreatureForecast[], round: number): number =>
  meanOf(creatures, ({ standing }) => standing[Math.min(round, standing.length - 1)] ?? 0);

export function standingText(name: string, creatures: readonly CreatureForecast[], forecast: Forecast): string {
  const rounds = roundsShown(forecast).map((round) =>
    t("Forecast.standingAt", { round, odds: oddsText(standingAfter(creatures, round), forecast.margin) }),
  );
  return t("Forecast.standingOf", { name, rounds: rounds.join("; ") });
}

export function standingChart(forecast: Forecast): StandingChart {
  const rounds = [0, ...roundsShown(forecast)];
  const last = Math.max(...rounds);
  const sides = (["foes", "party"] as const).map((side) => {
    const dots = rounds.map((round) => ({ x: xAt(round / last), y: yAt(standingAfter(forecast[side], round)) }));
    const line = dots.map(({ x, y }) => `${x},${y}`).join(" ");
    return { side, dots, line, area: `${xAt(0)},${yAt(0)} ${line} ${xAt(1)},${yAt(0)}` };
  });
  return {
    plot: PLOT,
    sides,
    words: (["party", "foes"] as const)
      .map((side) => standingText(t(`Side.${side}`), forecast[side], forecast))
      .join(" "),
    across: rounds.map((round) => ({
      at: xAt(round / last),
      label: round ? formatNumber(round) : t("Forecast.roundAxis"),
    })),
    up: [
      { at: yAt(1), label: t("Forecast.all") },
      { at: yAt(0.5), label: t("Forecast.half") },
      { at: yAt(0), label: t("Forecast.none") },
    ],
  };
}

export function costChart({ costSpread, cost, costMargin, costSoFar, margin }: Forecast): CostChart {
  const band = 1 / costSpread.length;
  const tallest = Math.ceil(5 * Math.max(...costSpread)) / 5;
  const bars = costSpread.map((share, place) => ({
    x: xAt(place * band) + BAR_GAP / 2,
    y: yAt(share / tallest),
    width: tenths(xAt(band) - xAt(0) - BAR_GAP),
    height: tenths(yAt(0) - yAt(share / tallest)),
    words: t("Forecast.costBand", {
      from: percent(place * band),
      to: percent((place + 1) * band),
      odds: oddsText(share, margin),
    }),
  }));
  const figures = { odds: oddsText(cost, costMargin), before: percent(costSoFar) };
  return {
    plot: PLOT,
    bars,
    mean: xAt(cost),
    meanAnchor: cost > 0.9 ? "end" : "middle",
    caption: t(costSoFar >= 0.01 ? "Forecast.meanCostSoFar" : "Forecast.meanCost", figures),
    words: bars.map(({ words }) => words).join("; "),
    across: [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => ({
      at: xAt(share),
      label: share === 0 ? t("Forecast.none") : share === 1 ? t("Forecast.all") : percent(share),
    })),
    up: [1, 0.5].map((share) => ({ at: yAt(share), label: percent(share * tallest) })),
  };
}

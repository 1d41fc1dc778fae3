// The track designer: what comes of each letter of a track, against a party that the creature suits.
import type { Creature } from "../../data/actors/creature.js";
import { formatTenths, labelFor, t } from "../../platform/text.js";
import { tacticOf } from "../../play/combat/tactics.js";
import type { Forecast, LetterForecast } from "../../rules/forecast/result.js";
import { oddsText } from "./odds.js";

/** A power that is used in less than this share of fights is pointed out. */
const SELDOM = 1 / 3;

interface LetterRow {
  readonly letter: string;
  /** Its place on the track, from 1. */
  readonly place: number;
  readonly does: string;
  readonly figures?: {
    readonly reached: string;
    readonly percent: number;
    readonly round: string;
    readonly used: string;
    readonly isSeldom: boolean;
  };
}

export interface DesignerView {
  readonly against: string;
  readonly isBusy: boolean;
  readonly rows: LetterRow[];
}

/** A forecast of one creature against the yardstick party of a level. */
export interface Trial {
  readonly level: number;
  readonly forecast: Forecast;
}

function doingOf(actor: Creature, letter: string): string {
  const { kind, item, starts, status, note } = tacticOf(actor, letter);
  if (kind === "morale") return t("Tactic.morale");
  return (item ?? starts)?.name ?? (status ? labelFor("Status", status) : note || t("Tactic.unbound"));
}

function figuresOf(actor: Creature, result: LetterForecast, { margin, foes }: Forecast): LetterRow["figures"] {
  const { letter, reached, round, used } = result;
  const { kind, item } = tacticOf(actor, letter);
  const isLeftOut = foes.some(({ leftOut }) => leftOut.some(({ name }) => name === item?.name));
  const isCounted = kind === "morale" || (kind === "item" && !isLeftOut);
  return {
    reached: oddsText(reached, margin),
    percent: Math.round(100 * reached),
    round: round === null ? "–" : formatTenths(round),
    used: isCounted ? oddsText(Math.min(1, used), margin) : isLeftOut ? t("Designer.notPlayed") : "–",
    isSeldom: isCounted && kind === "item" && used < SELDOM,
  };
}

/** With no trial yet, it lists the letters alone. */
export function designerView(actor: Creature, trial: Trial | undefined): DesignerView {
  const results = trial?.forecast.foes[0]?.letters ?? [];
  const rows = actor.system.body.circles.flatMap((letter, circle): LetterRow[] => {
    if (letter === "0") return [];
    const result = results.find((one) => one.circle === circle);
    const figures = trial && result && figuresOf(actor, result, trial.forecast);
    return [{ letter, place: circle + 1, does: doingOf(actor, letter), figures }];
  });
  const against = trial
    ? t("Designer.against", { level: trial.level, rounds: formatTenths(trial.forecast.rounds) })
    : t("Measure.busy");
  return { against, isBusy: !trial, rows };
}

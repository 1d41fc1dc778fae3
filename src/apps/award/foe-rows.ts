// The foes of an award: a row for each kind, which opens into a row for each foe.
import { MAX_FIGURE, type StoredAward } from "../../data/awards/model.js";
import { counted, formatNumber, joined, labels, lowered, t } from "../../platform/text.js";
import { sum } from "../../rules/dice.js";
import type { Award, AwardFoe } from "../../rules/experience/award.js";
import {
  type Policy,
  byChallenge,
  challengeOfFoe,
  isMeasured,
  partPaid,
  priceOf,
} from "../../rules/experience/settle.js";
import { OUTCOMES } from "../../rules/combat/roster.js";
import { workingOf } from "../views/working.js";
import { kindsOf } from "./changes.js";

export interface FoeRow {
  readonly path: string;
  readonly name: string;
  readonly ticked: boolean;
  readonly note: string;
  readonly outcomes: Record<string, string>;
  readonly outcome: string;
  readonly guard: boolean;
  /** The box for the GM's own figure for each foe. While it is blank, it shows the figures that they have. */
  readonly worth: {
    readonly field: string;
    readonly typed: number | "";
    readonly placeholder: string;
    readonly read: string;
    readonly unit: string;
    readonly max: number;
  };
  readonly total: string;
  readonly opens?: boolean;
  readonly open?: boolean;
  readonly working?: ReturnType<typeof workingOf>;
}

interface Pricing {
  readonly award: Award;
  readonly stored: StoredAward;
  readonly rules: Policy;
}

function spanText(figures: readonly number[]): string {
  return [...new Set([Math.min(...figures), Math.max(...figures)])].map(formatNumber).join("–");
}

function eachOf(foes: readonly AwardFoe[], { award, stored, rules }: Pricing): FoeRow["worth"] {
  const isLevel = byChallenge(award);
  const field = isLevel ? "challengeLevel" : "value";
  const [typed, ...others] = new Set(foes.map(({ key }) => stored.foes[key]?.[field]));
  return {
    field,
    typed: others.length === 0 ? (typed ?? "") : "",
    placeholder:
      isMeasured(award) && foes.some(({ foe }) => foe.challengeLevel === null)
        ? ""
        : spanText(foes.map((foe) => (isLevel ? challengeOfFoe(foe) : priceOf(foe, award, rules).total))),
    read: isLevel ? "decimal" : "whole",
    unit: isLevel ? "" : "xp",
    max: isLevel ? 100 : MAX_FIGURE,
  };
}

/** One row for one foe, or for all of a kind. */
function foeRow(path: string, name: string, foes: AwardFoe[], pricing: Pricing): FoeRow {
  const { award, rules } = pricing;
  const outcomes = [...new Set(foes.map(({ outcome }) => outcome))];
  const tally = outcomes.map(
    (outcome) => `${foes.filter((foe) => foe.outcome === outcome).length} ${lowered(t(`Outcome.${outcome}`))}`,
  );
  const count = foes.filter(({ ticked }) => ticked).length;
  const reasons = new Set(foes.flatMap(({ reason }) => (reason ? [t(`Reason.${reason}`)] : [])));
  const total = (): number =>
    Math.floor(sum(foes.map((foe) => priceOf(foe, award, rules).total * partPaid(foe, rules))));
  return {
    path,
    name,
    ticked: count > 0,
    note: joined(count > 0 && count < foes.length && t("Award.some", { count }), ...reasons),
    outcomes: { ...(outcomes.length > 1 && { "": tally.join(", ") }), ...labels("Outcome", OUTCOMES) },
    outcome: outcomes.length > 1 ? "" : (outcomes[0] ?? ""),
    guard: foes.every(({ guard }) => guard),
    worth: eachOf(foes, pricing),
    total: byChallenge(award) ? "" : formatNumber(total()),
  };
}

/** @param open The paths of the kinds that are shown in full. */
export function foeRows(pricing: Pricing, open: ReadonlySet<string>): FoeRow[] {
  const { award, rules } = pricing;
  const working = (foe: AwardFoe): FoeRow["working"] =>
    byChallenge(award) ? undefined : workingOf(priceOf(foe, award, rules).lines);
  return kindsOf(award).flatMap((places, index): FoeRow[] => {
    const foes = places.flatMap((place) => award.foes[place] ?? []);
    const [first] = foes;
    if (!first) return [];
    const path = `kinds.${index}`;
    const isOne = foes.length === 1;
    const head = { ...foeRow(path, counted(isOne ? first.name : first.kind, foes.length), foes, pricing), opens: true };
    if (!open.has(path)) return [head];
    if (isOne) return [{ ...head, open: true, working: working(first) }];
    const each = foes.map((foe, at) => ({
      ...foeRow(`foes.${places[at]}`, foe.name, [foe], pricing),
      working: working(foe),
    }));
    return [{ ...head, open: true }, ...each];
  });
}

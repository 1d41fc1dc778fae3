// The experience dialog shows only what the chosen method uses.
import { conditionOf, creatureAt, isCharacter } from "../../data/actors/creature.js";
import { policy } from "../../data/awards/current.js";
import { MAX_FIGURE, type StoredAward } from "../../data/awards/model.js";
import { setting } from "../../platform/settings.js";
import { formatNumber, labels, t } from "../../platform/text.js";
import { settled } from "../../play/experience/award-store.js";
import { levelReached } from "../../play/experience/level.js";
import { sum } from "../../rules/dice.js";
import { RulesError } from "../../rules/error.js";
import { type Award, METHODS, type Method, type Participant } from "../../rules/experience/award.js";
import { DIFFICULTIES } from "../../rules/experience/challenge.js";
import { awardsToNextLevel, earnedLevels, standings } from "../../rules/experience/progression.js";
import {
  type Pay,
  type Policy,
  type Settlement,
  awaitsMeasure,
  byChallenge,
  settle,
} from "../../rules/experience/settle.js";
import { recordOf } from "../../rules/lists.js";
import type { Field } from "../ui/fields.js";
import { workingOf } from "../views/working.js";
import { type FoeRow, foeRows } from "./foe-rows.js";
import { type LevelView, levelView } from "./level.js";
import { type TreasureView, treasureView } from "./treasure.js";

type Working = ReturnType<typeof workingOf>;

interface ParticipantRow extends Participant {
  readonly path: string;
  readonly note: string;
  /** It has fallen since the fight began. */
  readonly fallen: string;
  readonly difficulties: Record<string, string>;
  readonly amount: string;
  readonly working?: Working;
  readonly levels?: boolean;
  readonly prospect?: string;
}

export interface DialogView {
  readonly title: string;
  readonly paying: boolean;
  readonly challenge: boolean;
  readonly methods: { method: Method; label: string; chosen: boolean; total: string }[];
  readonly foes: FoeRow[];
  readonly level: LevelView | false;
  /** Nothing can be paid until the measure is done. */
  readonly measuring: boolean;
  readonly participants: ParticipantRow[];
  readonly refusal: string;
  readonly fields: Field[];
  readonly treasure: TreasureView;
  readonly pool?: { working: Working; total: string; remainder: string };
  readonly total: string;
}

/** A level that was earned before this award is not this award's news. */
function prospectOf({ participant: { uuid, ticked }, amount }: Pay): Pick<ParticipantRow, "levels" | "prospect"> {
  const actor = creatureAt(uuid);
  if (!isCharacter(actor)) return { prospect: t("Award.missing") };
  if (!ticked || conditionOf(actor) === "dead") return {};
  const { xp, classes } = actor.system;
  const level = levelReached(actor, xp, xp + amount);
  if (level) return { levels: true, prospect: t("Award.levels", { level }) };
  const progression = setting("progression");
  const earned = standings(earnedLevels(classes, xp + amount, progression), xp + amount, progression);
  const count = awardsToNextLevel(earned, xp + amount, amount);
  return count ? { prospect: t("Award.more", { count: formatNumber(count) }) } : {};
}

function participantRow(pay: Pay, index: number, refused: boolean, measuring: boolean): ParticipantRow {
  const { participant, amount, lines, difficulty } = pay;
  const actor = creatureAt(participant.uuid);
  const condition = actor && !participant.reason ? conditionOf(actor) : "fit";
  return {
    ...participant,
    path: `participants.${index}`,
    note: participant.reason && t(`Reason.${participant.reason}`),
    fallen: condition === "fit" ? "" : t(`Condition.${condition}`),
    difficulties: {
      "": measuring ? t("Measure.busy") : t("Award.byRule", { difficulty: t(`Difficulty.${difficulty}`) }),
      ...labels("Difficulty", DIFFICULTIES),
    },
    amount: refused || measuring || participant.missing ? "–" : formatNumber(amount),
    working: lines.length > 1 && !measuring ? workingOf(lines) : undefined,
    ...(!measuring && prospectOf(pay)),
  };
}

/** An award that is refused is still drawn, paying nothing, so that the GM can mend it. */
function unpaid(award: Award, rules: Policy): Settlement {
  const multipliers = recordOf(DIFFICULTIES, () => 0);
  const method = byChallenge(award) ? award.method : "challenge";
  return settle({ ...award, method, treasure: 0, found: 0, extra: 0, storyRate: 0 }, { ...rules, multipliers });
}

export function totalText(result: Pick<Settlement, "total"> | RulesError): string {
  return result instanceof RulesError ? t("Award.tooBig") : formatNumber(result.total);
}

function fieldsFor(award: Award, suggested: number): Field[] {
  const field = (
    name: "treasure" | "extra" | "storyRate" | "challengeLevel" | "shift" | "dark",
    more: Partial<Field> = {},
  ): Field => ({
    name,
    label: t(`Award.${name}`),
    value: award[name],
    read: "whole",
    min: 0,
    max: MAX_FIGURE,
    size: "word",
    ...more,
  });
  const placeholder = awaitsMeasure(award) ? t("Measure.busy") : t("Award.suggested", { level: suggested });
  const options = { 0: t("Award.asUsual"), 1: t("Award.harder"), "-1": t("Award.easier") };
  const challenge = [
    field("challengeLevel", { read: "decimal", max: 100, blank: "null", placeholder }),
    field("shift", { options }),
  ];
  return [
    ...(byChallenge(award) ? challenge : []),
    field("treasure", { read: "gold" }),
    field("extra", { unit: "xp" }),
    field("storyRate", { max: 10_000, unit: "xp" }),
    ...(award.method === "modifiers" ? [field("dark", { isBox: true })] : []),
  ];
}

export function dialogView(award: Award, stored: StoredAward, open: ReadonlySet<string>): DialogView {
  const rules = policy();
  const result = settled(award, rules);
  const refused = result instanceof RulesError;
  const { lines, pool, remainder, pay, total, suggestedLevel } = refused ? unpaid(award, rules) : result;
  const measuring = awaitsMeasure(award) && award.state === "pending";
  const totalBy = (method: Method): string =>
    awaitsMeasure({ ...award, method }) ? "…" : totalText(settled({ ...award, method }, rules));
  return {
    title: award.title,
    level: byChallenge(award) && levelView(award, rules),
    measuring,
    paying: award.state === "paying",
    challenge: byChallenge(award),
    methods: METHODS.map((method) => ({
      method,
      label: t(`Method.${method}`),
      chosen: method === award.method,
      total: totalBy(method),
    })),
    foes: foeRows({ award, stored, rules }, open),
    participants: pay.map((one, index) => participantRow(one, index, refused, awaitsMeasure(award))),
    refusal: refused ? result.message : "",
    fields: fieldsFor(award, suggestedLevel),
    treasure: treasureView(award, stored),
    pool:
      pool > 0
        ? { working: workingOf(lines), total: formatNumber(pool), remainder: formatNumber(remainder) }
        : undefined,
    total: formatNumber(award.state === "paying" ? sum(award.payments.map(({ amount }) => amount)) : total),
  };
}

import type { Character } from "../../data/actors/creature.js";
import { knownFigures } from "../../data/actors/veiled.js";
import { type KeysUnder, formatSigned, t } from "../../platform/text.js";
import { COMMON_CHECKS } from "../../play/characters/tries.js";
import { SCORES, type Score, type Scores, formatStrength, scoreCheck } from "../../rules/characters/scores.js";
import { type Field, systemFields } from "../ui/fields.js";

const GIVES: Readonly<Record<Score, readonly KeysUnder<"Bonus">[]>> = {
  str: ["hit", "damage"],
  int: [],
  wis: ["mentalSave"],
  dex: ["missile", "armor"],
  con: ["hitPoints"],
  cha: [],
};

export interface ScoreView extends Field {
  readonly score: Score;
  /** What its items and effects make it, if that differs. */
  readonly now: string | false;
}

export interface TryView {
  readonly check: string;
  readonly label: string;
}

const shown = (scores: Scores, score: Score): string =>
  score === "str" ? formatStrength(scores) : String(scores[score]);

/** What anyone can try. */
export function triesView(actor: Character): TryView[] {
  const scoresNow = knownFigures(actor).scores;
  return [
    { check: "doors", label: t("Character.doors", { chance: scoreCheck(scoresNow, "doors").target }) },
    { check: "bars", label: t("Character.bars", { chance: scoreCheck(scoresNow, "bars").target }) },
    ...COMMON_CHECKS.map((check) => ({ check, label: t(`Character.check.${check}`) })),
  ];
}

export function scoresView(actor: Character): ScoreView[] {
  const { scores } = actor.system;
  const { scores: scoresNow, bonuses } = knownFigures(actor);
  const field = systemFields(actor);
  return SCORES.map((score) => {
    const given = GIVES[score].filter((bonus) => bonuses[bonus] !== 0);
    const hint = given.map((bonus) => t(`Bonus.${bonus}`, { bonus: formatSigned(bonuses[bonus]) })).join(", ");
    const changed = shown(scoresNow, score);
    const now = changed !== shown(scores, score) && t("Character.now", { score: changed });
    if (score !== "str") return { ...field(`scores.${score}`, { hint }), score, now };
    // Strength is typed with its percentile, so it writes two of the scores.
    const strength = field("scores.str", {
      hint,
      name: "system.scores",
      read: "strength",
      value: formatStrength(scores),
      adds: false,
    });
    return { ...strength, score, now };
  });
}

import { type Character, nameOf } from "../../data/actors/creature.js";
import type { CheckLine } from "../../data/cards/check.js";
import { ask } from "../../platform/ask.js";
import { DiceRoller } from "../../platform/dice.js";
import { labels, t } from "../../platform/text.js";
import { confirmUpdate, enqueue } from "../../platform/writes.js";
import { SCORES, SCORE_DICE, isUnrolled, isWarrior, scoreFrom } from "../../rules/characters/scores.js";
import { requireOwner } from "../permissions.js";
import { postCheck, reportOn } from "../rolls/cards.js";

/** Asks which dice to use, and rolls the six scores in order. A warrior with 18 strength rolls its percentile too. */
export async function rollScores(actor: Character): Promise<void> {
  requireOwner(actor);
  const warning = !isUnrolled(actor.system._source.scores) && t("Character.replacesScores", { name: actor.name });
  const choices = labels("Character.dice", SCORE_DICE);
  const answer = await ask("scores", t("Character.rollScores"), { choices, warning });
  const formula = SCORE_DICE.find((dice) => dice === answer?.dice);
  if (!formula) return;

  const roller = new DiceRoller();
  const scores: Record<string, number> = { percentile: 0 };
  const lines: Partial<CheckLine>[] = [];
  for (const key of SCORES) {
    const { faces } = await roller.roll(formula);
    scores[key] = scoreFrom(faces);
    lines.push({ key, formula, faces, total: scores[key] });
  }
  if (scores.str === 18 && actor.system.classes.some(({ name }) => isWarrior(name))) {
    const { faces, total } = await roller.roll("1d100");
    scores.percentile = total;
    lines.push({ key: "percentile", formula: "1d100", faces, total });
  }
  await postCheck({ kind: "scores", lines }, { ...reportOn(actor), roller });
  await enqueue(() => confirmUpdate(nameOf(actor), actor, { system: { scores } }));
}

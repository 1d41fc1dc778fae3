// What any character can try: a check of a score, a feat of strength, listening and searching.
import type { Character } from "../../data/actors/creature.js";
import { veiledScoreTerms } from "../../data/actors/veiled.js";
import { type ItemOf, isItem, itemsOf } from "../../data/items/models.js";
import { modifierFor } from "../../platform/ask.js";
import { packDocuments } from "../../platform/packs.js";
import { refusal, t } from "../../platform/text.js";
import { type ScoreCheck, scoreCheck } from "../../rules/characters/scores.js";
import { requireAble, requireOwner } from "../permissions.js";
import { type RollOptions, postCheck, rollerFor } from "../rolls/cards.js";
import { rollCheck } from "../rolls/check.js";

export async function rollScoreCheck(actor: Character, key: ScoreCheck, options: RollOptions = {}): Promise<void> {
  requireOwner(actor);
  const modifier = await modifierFor(t(`Character.check.${key}`), { modifier: 0, ...options });
  if (modifier === undefined) return;
  const { formula, target } = scoreCheck(actor.system.scoresNow, key);
  const roller = rollerFor(options);
  const { total, faces } = await roller.roll(formula);
  const against = target + modifier;
  const terms = veiledScoreTerms(actor, key);
  const lines = [{ key, formula, faces, modifier, terms, total, against, good: total <= against }];
  await postCheck({ kind: "score", lines }, { speaker: actor, roller, visibility: options.visibility });
}

/** The subjects of the compendium's checks that belong to no class. */
export const COMMON_CHECKS = ["hearNoise", "secretDoors"] as const;

async function commonAbility(subject: string): Promise<ItemOf<"ability"> | undefined> {
  const all = (await packDocuments("abilities")).filter((one) => one instanceof Item);
  return all.find(
    (one): one is ItemOf<"ability"> =>
      isItem(one, "ability") && one.system.check.subject === subject && !one.system.check.className,
  );
}

/** A character with an ability of its own for it, as a thief has for listening, uses that. */
export async function rollCommonCheck(actor: Character, subject: string, options: RollOptions = {}): Promise<void> {
  const own = itemsOf(actor, "ability").find(({ system }) => system.check.dice && system.check.subject === subject);
  const ability = own ?? (await commonAbility(subject));
  if (!ability) throw refusal("noPack");
  requireAble(actor, ability);
  await rollCheck(actor, ability, options);
}

// What a click does to a character's scores and spells.
import type { Character } from "../../data/actors/creature.js";
import { isItem } from "../../data/items/models.js";
import type { Spell } from "../../data/items/spells.js";
import { rollScores } from "../../play/characters/roll-scores.js";
import { rollCommonCheck, rollScoreCheck } from "../../play/characters/tries.js";
import { replaceTypedHitPoints } from "../../play/experience/classes.js";
import { toggleDeclaration } from "../../play/spells/declare.js";
import { forget, memorise } from "../../play/spells/memorise.js";
import { SCORE_CHECKS } from "../../rules/characters/scores.js";
import { itemAt } from "../creature-actions.js";
import { type Action, type Actions, repeatable } from "../ui/actions.js";

const onSpell =
  (act: (actor: Character, spell: Spell) => Promise<void>): Action<Character> =>
  (actor, { target }) => {
    const item = itemAt(actor, target);
    return item && isItem(item, "spell") && act(actor, item);
  };

export const CHARACTER_ACTIONS: Actions<Character> = {
  rollScores,
  rollHitPoints: replaceTypedHitPoints,
  check(actor, { data: { check = "" }, ask }) {
    const key = SCORE_CHECKS.find((known) => known === check);
    return key ? rollScoreCheck(actor, key, { ask }) : rollCommonCheck(actor, check, { ask });
  },
  memorise: repeatable(onSpell(memorise)),
  forget: repeatable(onSpell(forget)),
  declare: onSpell(toggleDeclaration),
};

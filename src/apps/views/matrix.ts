// A creature's row of the attack matrix, and its five saves.
import type { Creature } from "../../data/actors/creature.js";
import { knownCombatant } from "../../data/actors/veiled.js";
import { tables, tableRules } from "../../platform/settings.js";
import { rankText } from "../../platform/ranks.js";
import { formatNumber, formatSigned, t } from "../../platform/text.js";
import { toHit, attackColumn } from "../../rules/matrix/attack.js";
import { ownStatusTerms } from "../../rules/combat/conditions.js";
import { termsFor } from "../../rules/effects/modifiers.js";
import { totalOf } from "../../rules/lists.js";
import { saveTarget } from "../../rules/matrix/save.js";
import { SAVE_CATEGORIES, type SaveCategory } from "../../rules/types.js";

const ARMOR_CLASSES = Array.from({ length: 21 }, (_, index) => 10 - index);

export interface MatrixView {
  readonly column: string;
  readonly cells: { armorClass: string; needed: string; marked: boolean }[];
  readonly saves: { category: SaveCategory; name: string; title: string; needed: number; bonus: string | 0 }[];
  /** Shown beside the saves of a creature that checks it. */
  readonly morale?: number | false;
}

export function matrixView(actor: Creature): MatrixView {
  const { rank, saveRank } = actor.system;
  const combatant = knownCombatant(actor);
  const bonusOf = (category: SaveCategory): number =>
    combatant.protection +
    totalOf([...termsFor(combatant.modifiers, "saves", { category }), ...ownStatusTerms(combatant, tableRules())]);
  const { group, label } = attackColumn(rank, tables());
  return {
    column: `${t(`Column.${group}`)} ${rankText(label)}`,
    cells: ARMOR_CLASSES.map((armorClass) => ({
      armorClass: formatNumber(armorClass),
      needed: formatNumber(toHit(rank, armorClass, tables())),
      marked: armorClass % 5 === 0,
    })),
    saves: SAVE_CATEGORIES.map((category) => ({
      category,
      name: t(`Save.${category}.name`),
      title: t(`Save.${category}.title`),
      needed: saveTarget(saveRank, category, tables()),
      bonus: bonusOf(category) && formatSigned(bonusOf(category)),
    })),
  };
}

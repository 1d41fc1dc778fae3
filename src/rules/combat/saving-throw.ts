import { termsFor } from "../effects/modifiers.js";
import { totalOf } from "../lists.js";
import { formatRank } from "../matrix/rank.js";
import { saveSucceeds, saveTarget } from "../matrix/save.js";
import type { SaveCategory } from "../types.js";
import type { Combatant, TableRules } from "./combatant.js";
import { ownStatusTerms } from "./conditions.js";
import { type Check, terms } from "./result.js";
import type { Rolling } from "./rolling.js";

export interface SavingThrow {
  readonly category: SaveCategory;
  readonly modifier: number;
  /** It is against an attack on the mind, so wisdom counts. */
  readonly mental: boolean;
  /** The type of the harm, and the kinds of whoever deals it. */
  readonly type?: string;
  readonly kinds?: readonly string[];
}

export function* resolveSave(saver: Combatant, save: SavingThrow, rules: TableRules): Rolling<Check> {
  const needed = saveTarget(saver.saveRank, save.category, rules);
  const modifiers = [
    ...terms({ wisdom: save.mental ? saver.bonuses.mentalSave : 0, protection: saver.protection }),
    ...termsFor(saver.modifiers, "saves", { category: save.category, damageType: save.type, kinds: save.kinds }),
    ...ownStatusTerms(saver, rules),
    ...terms({ situation: save.modifier }),
  ];
  const { total: die } = yield { formula: "1d20" };
  const total = die + totalOf(modifiers);
  const success = saveSucceeds({ die, total, needed });
  return {
    die,
    modifiers,
    total,
    needed,
    success,
    group: "",
    column: formatRank(saver.saveRank),
    armorClass: null,
    armor: [],
  };
}

import { CLASSIC_ATTACKS, STEP, UNIFIED_ATTACKS, type AttackGroup } from "./attack-tables.js";
import { classRules } from "../characters/classes.js";
import { levelOf } from "./rank.js";
import { cell, checkObject, checkSigned, checkInteger, tablesOf } from "../refuse.js";
import type { Rank, TableOptions } from "../types.js";

/** A column has 20 six times running: five more than its fall of one a row would give. */
const EXTRA_TWENTIES = 5;

/** Each group and level that a rank could attack as. */
function standings(rank: Rank): [AttackGroup, number][] {
  const level = levelOf(rank);
  if (rank.kind === "classes") return rank.classes.map((held) => [classRules(held).attack, held.level]);
  if (rank.kind === "lesser") return [["monster", rank.highest <= 2 ? STEP.tiny : STEP.lesser]];
  if (rank.kind !== "dice") return [["fighter", STEP[rank.kind]]];
  if (level > 1) return [["monster", level]];
  return [["monster", rank.bonus < 0 ? STEP.underOne : rank.bonus > 0 ? STEP.onePlus : STEP.one]];
}

/** The best column for a rank, with the number that hits AC 10. */
function bestColumn(rank: Rank, options?: TableOptions): { group: AttackGroup; label: string; needed: number } {
  const tables = tablesOf(options);
  return standings(rank)
    .map(([group, level]) => {
      const columns = (tables === "classic" ? CLASSIC_ATTACKS : UNIFIED_ATTACKS)[group];
      const [label, , printed] = cell(
        columns,
        columns.findLastIndex(([, from]) => from <= level),
      );
      const purist = group === "cleric" ? Math.max(printed, -1) : Math.min(printed, 11);
      return { group, label, needed: tables === "purist" ? purist : printed };
    })
    .reduce((best, column) => (column.needed < best.needed ? column : best));
}

/** The heading that a rank attacks under. */
export function attackColumn(rank: Rank, options?: TableOptions): { group: AttackGroup; label: string } {
  const { group, label } = bestColumn(rank, options);
  return { group, label };
}

/** The total that hits a (descending) armour class. */
export function toHit(rank: Rank, armorClass: number, options?: TableOptions): number {
  const straight = bestColumn(rank, options).needed + 10 - checkSigned("armorClass", armorClass);
  return straight <= 20 ? straight : Math.max(20, straight - EXTRA_TWENTIES);
}

/** The lowest armour class that a total hits, or null if it misses AC 10. */
export function bestArmorClassHit(rank: Rank, total: number, options?: TableOptions): number | null {
  const reach = checkSigned("total", total) + (total < 20 ? 0 : EXTRA_TWENTIES);
  const armorClass = bestColumn(rank, options).needed + 10 - reach;
  return armorClass > 10 ? null : armorClass;
}

/** With `naturals`, a die of 1 always misses and a 20 always hits. */
export function attackHits(roll: { die: number; total: number; needed: number; naturals: boolean }): boolean {
  const die = checkInteger("die", roll.die, 1, 20);
  const reached = checkSigned("total", roll.total) >= checkSigned("needed", roll.needed);
  return roll.naturals && (die === 1 || die === 20) ? die === 20 : reached;
}

/** The chance of a hit, in percent. */
export function hitChance(odds: { needed: number; modifier: number; naturals: boolean }): number {
  checkObject("odds", odds);
  const faces = 21 - checkSigned("needed", odds.needed) + checkSigned("modifier", odds.modifier);
  const certain = odds.naturals ? 1 : 0;
  return 5 * Math.min(20 - certain, Math.max(certain, faces));
}

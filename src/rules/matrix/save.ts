import { classRules, type ClassGroup } from "../characters/classes.js";
import { levelOf } from "./rank.js";
import { cell, checkOneOf, checkSigned, checkInteger, tablesOf } from "../refuse.js";
import { CLASSIC_SAVES, UNIFIED_SAVES } from "./save-tables.js";
import { SAVE_CATEGORIES, type Rank, type SaveCategory, type TableOptions } from "../types.js";

const LAST_PRINTED = 15;

function classicSave(group: ClassGroup, level: number, category: SaveCategory): number {
  const bands = CLASSIC_SAVES[group];
  const [, saves] = cell(
    bands,
    bands.findLastIndex(([from]) => from <= level),
  );
  return cell(saves, SAVE_CATEGORIES.indexOf(category));
}

/** Level -1 is the `0` column and level 0 is `1-1`. Past the table, a straight line runs to the last classic band. */
function unifiedSave(group: ClassGroup, level: number, category: SaveCategory): number {
  const printed = cell(UNIFIED_SAVES[category][group], Math.min(level, LAST_PRINTED) + 1);
  if (level <= LAST_PRINTED) return printed;
  const end = Math.max(...CLASSIC_SAVES[group].map(([from]) => from));
  const fall = (printed - classicSave(group, end, category)) * (Math.min(level, end) - LAST_PRINTED);
  return Math.ceil(printed - fall / (end - LAST_PRINTED));
}

/** The total that saves. A monster saves as a fighter, and several classes use their best figure. */
export function saveTarget(rank: Rank, category: SaveCategory, options?: TableOptions): number {
  let level = levelOf(rank);
  checkOneOf("category", category, SAVE_CATEGORIES);
  const classic = tablesOf(options) === "classic";
  const read = classic ? classicSave : unifiedSave;
  if (rank.kind === "classes")
    return Math.min(...rank.classes.map((held) => read(classRules(held).save, held.level, category)));
  if (classic && level && rank.kind === "dice") level = rank.dice + Math.ceil(Math.max(0, rank.bonus) / 4);
  if (!classic && rank.kind === "zeroLevel") level = -1;
  return read("fighter", level, category);
}

/** A natural 1 always fails. */
export function saveSucceeds(roll: { die: number; total: number; needed: number }): boolean {
  const reached = checkSigned("total", roll.total) >= checkSigned("needed", roll.needed);
  return checkInteger("die", roll.die, 1, 20) > 1 && reached;
}

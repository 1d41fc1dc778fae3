import { checkOneOf, checkInteger } from "../refuse.js";
import { CLASS_NAMES, type ClassLevel, type ClassName, type HitDie } from "../types.js";

/** The four groups that the tables are printed for. */
export type ClassGroup = "fighter" | "cleric" | "thief" | "magicUser";

export interface ClassRules {
  readonly attack: ClassGroup;
  readonly save: ClassGroup;
  readonly die: HitDie;
  readonly diceAtFirst: number;
  /** The last level that adds a die. Each later one adds `hpAfter` hit points. */
  readonly lastDieLevel: number;
  readonly hpAfter: number;
}

function row(
  attack: ClassGroup,
  save: ClassGroup,
  die: HitDie,
  diceAtFirst: number,
  lastDieLevel: number,
  hpAfter: number,
): ClassRules {
  return { attack, save, die, diceAtFirst, lastDieLevel, hpAfter };
}

// prettier-ignore
export const CLASSES: Readonly<Record<ClassName, ClassRules>> = {
  //               attacks as   saves as    die first last after
  fighter:     row("fighter",   "fighter",   10,  1,   9,  3),
  paladin:     row("fighter",   "fighter",   10,  1,   9,  3),
  ranger:      row("fighter",   "fighter",    8,  2,  10,  2),
  cleric:      row("cleric",    "cleric",     8,  1,   9,  2),
  druid:       row("cleric",    "cleric",     8,  1,  14,  0),
  magicUser:   row("magicUser", "magicUser",  4,  1,  11,  1),
  illusionist: row("magicUser", "magicUser",  4,  1,  10,  1),
  thief:       row("thief",     "thief",      6,  1,  10,  2),
  assassin:    row("thief",     "thief",      6,  1,  15,  0),
  monk:        row("cleric",    "thief",      4,  2,  17,  0),
};

export function classRules({ name, level }: ClassLevel): ClassRules {
  checkInteger("level", level, 1);
  return CLASSES[checkOneOf("class", name, CLASS_NAMES)];
}

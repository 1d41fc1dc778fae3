// The parts of a creature that a caller may give, each checked and made whole.
import type { Combatant, Effect } from "../combat/combatant.js";
import { NO_EFFECT } from "../combat/effect.js";
import { DAMAGE_TYPES, WEAPON_GRADES } from "../damage/defences.js";
import { parseDamage } from "../dice.js";
import { type Measures, parseBands, parseLength, parseModifierAmount } from "../effects/amounts.js";
import { KINDS } from "../effects/kinds.js";
import { FIGURES, type Held, type Limits, type Modifier, RANGES } from "../effects/modifiers.js";
import { parseRank } from "../matrix/parse-rank.js";
import { formatRank } from "../matrix/rank.js";
import { checkInteger, checkList, checkNumber, checkObject, checkOneOf, checkText } from "../refuse.js";
import { SCORES } from "../characters/scores.js";
import { STATUSES } from "../effects/statuses.js";
import { type Rank, SAVE_CATEGORIES } from "../types.js";

export const checkFlag = (name: string, value = false): boolean => checkOneOf(name, value, [true, false]);

export const checkBonus = (name: string, value = 0): number => checkInteger(name, value, -1000, 1000);

export const checkOptional = <T extends string>(name: string, value: T | "" = "", choices: readonly T[]): T | "" =>
  value === "" ? value : checkOneOf(name, value, choices);

export const checkSome = <T>(name: string, values: readonly T[] = [], choices: readonly T[]): T[] =>
  Array.from(checkList(name, values), (value) => checkOneOf(name, value, choices));

/** A list of objects, each made whole by `check`. */
export const checkEach = <T, U>(name: string, values: readonly T[] = [], check: (value: T) => U): U[] =>
  Array.from(checkList(name, values), (value, index) => check(checkObject(`${name}[${index}]`, value)));

/** Text that is blank, or that `parse` can read. */
export function checkReadable(text = "", parse: (text: string) => unknown): string {
  if (checkText(text)) parse(text);
  return text;
}

/** A rank that is given whole is held to the same limits as one that is typed. */
export const rankOf = (rank: string | Rank): Rank => parseRank(typeof rank === "string" ? rank : formatRank(rank));

const limitsOf = (given: Partial<Limits>): Limits => ({
  range: checkOptional("range", given.range, RANGES),
  category: checkOptional("category", given.category, SAVE_CATEGORIES),
  damageType: checkOptional("damageType", given.damageType, DAMAGE_TYPES),
  kind: checkOptional("kind", given.kind, KINDS),
  subject: checkText(given.subject ?? ""),
});

export const checkHeld = (modifiers?: readonly Partial<Held>[]): Held[] =>
  checkEach("modifiers", modifiers, (given) => ({
    ...limitsOf(given),
    figure: checkOneOf("figure", given.figure as Held["figure"], FIGURES),
    value: checkNumber("value", given.value as number, -1_000_000, 1_000_000),
    name: checkText(given.name ?? ""),
  }));

function checkModifier(given: Modifier): Modifier {
  const amount = typeof given.amount === "number" ? String(given.amount) : (given.amount ?? "1");
  parseModifierAmount(checkText(amount));
  return { ...limitsOf(given), figure: checkOneOf("figure", given.figure, FIGURES), amount };
}

export function checkEffect(effect: Partial<Effect>): Effect {
  const given = { ...NO_EFFECT, ...checkObject("effect", effect) };
  return {
    category: checkOptional("category", given.category, SAVE_CATEGORIES),
    modifier: checkBonus("modifier", given.modifier),
    onSave: checkOneOf("onSave", given.onSave, ["none", "half"]),
    status: checkOptional("status", given.status, STATUSES),
    damage: checkReadable(given.damage, parseDamage),
    perLevels: checkInteger("perLevels", given.perLevels, 0, 99),
    damageType: checkOptional("damageType", given.damageType, DAMAGE_TYPES),
    heals: checkFlag("heals", given.heals),
    magical: checkFlag("magical", given.magical),
    divided: checkFlag("divided", given.divided),
    byHitPoints: checkFlag("byHitPoints", given.byHitPoints),
    drain: checkInteger("drain", given.drain, 0, 20),
    attack: checkFlag("attack", given.attack),
    attacksAs: checkReadable(given.attacksAs, parseRank),
    modifiers: checkEach("modifiers", given.modifiers, checkModifier),
    reversedOnFoes: checkFlag("reversedOnFoes", given.reversedOnFoes),
    eachRound: checkReadable(given.eachRound, parseDamage),
    length: checkReadable(given.length, parseLength),
    onset: checkReadable(given.onset, parseLength),
    light: NO_EFFECT.light,
    radius: NO_EFFECT.radius,
    fuel: NO_EFFECT.fuel,
    ends: checkSome("ends", given.ends, STATUSES),
    dispels: checkFlag("dispels", given.dispels),
    self: checkFlag("self", given.self),
    kinds: checkSome("kinds", given.kinds, KINDS),
    exceptKinds: checkSome("exceptKinds", given.exceptKinds, KINDS),
    takes: checkReadable(given.takes, parseBands),
    turns: checkFlag("turns", given.turns),
    levelShift: checkInteger("levelShift", given.levelShift, -20, 20),
  };
}

export function checkMeasures(given: Measures): Measures {
  const level = checkInteger("level", checkObject("measures", given).level, 0, 1000);
  const scores = SCORES.flatMap((score) => (given[score] === undefined ? [] : [score]));
  return { ...Object.fromEntries(scores.map((score) => [score, checkBonus(score, given[score])])), level };
}

export function checkDefences(defences: Partial<Combatant["defences"]> = {}): Combatant["defences"] {
  const { magicResistance = 0, hitOnlyBy = "", immune, resistant, vulnerable } = checkObject("defences", defences);
  return {
    magicResistance: checkInteger("magicResistance", magicResistance, 0, 100),
    hitOnlyBy: checkOneOf("hitOnlyBy", hitOnlyBy, WEAPON_GRADES),
    immune: checkSome("immune", immune, DAMAGE_TYPES),
    resistant: checkSome("resistant", resistant, DAMAGE_TYPES),
    vulnerable: checkSome("vulnerable", vulnerable, DAMAGE_TYPES),
  };
}

/** A module's status may have any name. */
export const checkStatuses = (statuses: readonly string[] = []): string[] =>
  Array.from(checkList("statuses", statuses), checkText);

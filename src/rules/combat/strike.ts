// One attack at one target.
import { attackColumn, attackHits, bestArmorClassHit, hitChance, toHit } from "../matrix/attack.js";
import { diceBounds, parseDamage } from "../dice.js";
import { type Occasion, bestFor, termsFor } from "../effects/modifiers.js";
import { totalOf } from "../lists.js";
import type { Combatant, TableRules, Weapon } from "./combatant.js";
import {
  COVER,
  PLAIN,
  type Situation,
  armorTerms,
  backstabTimes,
  isExposed,
  isHelpless,
  ownStatusTerms,
  paceOf,
  targetStatusTerms,
} from "./conditions.js";
import { againstDefences } from "./defence.js";
import { type Check, type Result, type Term, blankResult, terms } from "./result.js";
import type { Rolling } from "./rolling.js";

export interface Strike {
  readonly attacker: Combatant;
  readonly weapon: Weapon;
  readonly target?: Combatant;
  readonly situation?: Situation;
}

/** @param other The creature whose kinds a modifier may be limited to. */
const occasionOf = ({ weapon }: Strike, other: Combatant | undefined): Occasion => ({
  range: weapon.missile ? "missile" : "melee",
  damageType: weapon.damageType,
  subject: weapon.ammunition,
  kinds: other?.kinds,
});

const ownModifiers = ({ attacker, weapon }: Strike): Combatant["modifiers"] => [
  ...attacker.modifiers,
  ...weapon.modifiers,
];

export function strikeModifiers(strike: Strike, rules: TableRules): Record<"toHit" | "damage", Term[]> {
  const { attacker, weapon, target, situation = PLAIN } = strike;
  const { bonuses } = attacker;
  const { plus, missile } = weapon;
  const occasion = occasionOf(strike, target);
  const toHit = [
    ...terms({ muscle: missile ? 0 : bonuses.hit, dexterity: missile ? bonuses.missile : 0, weapon: plus }),
    ...termsFor(ownModifiers(strike), "toHit", occasion),
    ...ownStatusTerms(attacker, rules),
    ...(target
      ? [
          ...targetStatusTerms(target, rules),
          ...termsFor(target.modifiers, "attacked", occasionOf(strike, attacker), "targetEffect"),
        ]
      : []),
    ...terms({
      backstab: situation.backstab ? 4 : 0,
      rear: situation.rear && !situation.backstab ? 2 : 0,
      charge: situation.charge ? 2 : 0,
      cover: COVER[situation.cover] ?? 0,
      range: -2 * situation.range,
      situation: situation.roll,
    }),
  ];
  const damage = [
    ...terms({ muscle: missile ? 0 : bonuses.damage, weapon: plus }),
    ...termsFor(ownModifiers(strike), "damage", occasion),
    ...terms({ situation: situation.damage }),
  ];
  return { toHit, damage };
}

/**
 * Attacks a round with a weapon, which may be a fraction.
 * @param usual What the weapon and the attacker's class give.
 */
export function attackRateOf(strike: Strike, usual: number, rules: TableRules): number {
  const best = bestFor(ownModifiers(strike), "attacks", occasionOf(strike, strike.target));
  return Math.max(usual, best?.value ?? 0) * paceOf(strike.attacker, rules);
}

function armorOf(strike: Strike, target: Combatant, rules: TableRules): { armorClass: number; armor: Term[] } {
  const exposed = isExposed(target, strike.situation ?? PLAIN, rules);
  const armor = armorTerms(target, occasionOf(strike, strike.attacker), exposed);
  return { armorClass: target.armorClass + totalOf(armor), armor };
}

const needsNoRoll = ({ weapon, target }: Strike, rules: TableRules): boolean =>
  Boolean(target && !weapon.missile && isHelpless(target, rules));

/** As a percentage. */
export function chanceToHit(strike: Strike & { target: Combatant }, rules: TableRules): number {
  if (needsNoRoll(strike, rules)) return 100;
  return hitChance({
    needed: toHit(strike.attacker.rank, armorOf(strike, strike.target, rules).armorClass, rules),
    modifier: totalOf(strikeModifiers(strike, rules).toHit),
    naturals: rules.naturals,
  });
}

/** With no target, it succeeds if it hits AC 10, and gives the best armour class that it hits. */
export function* rollToHit(strike: Strike, rules: TableRules): Rolling<Check> {
  const { attacker, target } = strike;
  const { naturals } = rules;
  const { group, label: column } = attackColumn(attacker.rank, rules);
  const { armorClass, armor } = target ? armorOf(strike, target, rules) : { armorClass: 10, armor: [] };
  const needed = toHit(attacker.rank, armorClass, rules);
  const common = { group, column, armor, armorClass, needed };
  if (needsNoRoll(strike, rules)) return { ...common, die: 0, modifiers: [], total: 0, success: true };

  const modifiers = strikeModifiers(strike, rules).toHit;
  const { total: die } = yield { formula: "1d20" };
  const total = die + totalOf(modifiers);
  const check = { ...common, die, modifiers, total, success: attackHits({ die, total, needed, naturals }) };
  if (target) return check;
  const hitsAll = naturals && die === 20;
  return {
    ...check,
    needed: null,
    armorClass: check.success && !hitsAll ? bestArmorClassHit(attacker.rank, total, rules) : null,
  };
}

/** Whether a strike goes on to its damage and its rider. One with no target does, for the GM to apply. */
export const connects = ({ roll }: Pick<Result, "roll">): boolean =>
  Boolean(roll && (roll.success || roll.needed === null));

export function* resolveStrike(strike: Strike, rules: TableRules): Rolling<Result> {
  const { attacker, weapon, target, situation = PLAIN } = strike;
  const result = blankResult("attack");
  result.roll = yield* rollToHit(strike, rules);
  result.weapon = { plus: weapon.plus, silver: weapon.silver, missile: weapon.missile };

  const printed = (target?.isLarge && weapon.damageLarge) || weapon.damage;
  if (printed && connects(result)) {
    const formula = parseDamage(printed);
    const { total, faces } = needsNoRoll(strike, rules)
      ? { total: diceBounds(formula).max, faces: [] }
      : yield { formula };
    const stab = situation.backstab ? total * (backstabTimes(attacker.thiefLevel) - 1) : 0;
    const modifiers = [...terms({ backstab: stab }), ...strikeModifiers(strike, rules).damage];
    result.damage = {
      total: Math.max(1, total + totalOf(modifiers)),
      formula,
      faces,
      modifiers,
      type: weapon.damageType,
    };
  }
  return target ? againstDefences(result, target) : result;
}

import { WEAPON_GRADES } from "../damage/defences.js";
import { diceBounds, sum } from "../dice.js";
import { groupBy, keysOf } from "../lists.js";
import { checkNumber, checkOneOf, checkSigned } from "../refuse.js";
import type { HitDie, Rank } from "../types.js";
import { isAbilityId, PRICING_METHODS, type AbilityId, type PricingMethod } from "./catalogue.js";
import type { Power } from "./powers.js";

export interface FoeAttack {
  readonly count: number;
  /** Blank if it does no damage. */
  readonly damage: string;
  readonly missile: boolean;
  readonly routine: number;
  /** The ability that already prices this attack. If that is paid, the attack derives nothing. */
  readonly pricedBy?: string;
}

/** All that is needed to price a creature, as plain JSON. */
export interface Foe {
  readonly rank: Rank;
  readonly die: HitDie;
  readonly hp: number;
  readonly armorClass: number;
  /** In percent. */
  readonly magicResistance: number;
  readonly hitOnlyBy: (typeof WEAPON_GRADES)[number];
  /** Immune, or resistant, to some type of damage. */
  readonly immune: boolean;
  readonly resistant: boolean;
  readonly attacks: readonly FoeAttack[];
  /** What its items and its fields show. An older award remembers none. */
  readonly powers?: readonly Power[];
  /** What the GM ticked. `modifier` is read only for a variable ability. */
  readonly abilities: readonly { id: string; modifier?: number }[];
  readonly custom: readonly { name: string; special: number; exceptional: number; modifier: number }[];
  /** Derived abilities that the GM switched off. */
  readonly ignored: readonly string[];
  readonly override: number | null;
  readonly challengeLevel: number | null;
}

/** For each routine, the most damage that each of its blows can do, heaviest first. */
function routinesOf(attacks: readonly FoeAttack[]): number[][] {
  const blows = ({ count, damage }: FoeAttack): number[] =>
    Array<number>(Math.ceil(count)).fill(damage ? Math.max(0, diceBounds(damage).max) : 0);
  return [...groupBy(attacks, ({ routine }) => routine).values()].map((all) =>
    all.flatMap(blows).sort((a, b) => b - a),
  );
}

/** What a foe's figures and powers show by one method's thresholds, including any that the GM has switched off. */
export function derivedAbilities(foe: Foe, method: PricingMethod): AbilityId[] {
  const byHitDice = checkOneOf("method", method, PRICING_METHODS) === "hitDice";
  const ticked = foe.abilities.map(({ id }) => id).filter(isAbilityId);
  const powers = (foe.powers ?? [])
    .filter(({ paidBy = [] }) => !ticked.some((id) => paidBy.includes(id)))
    .map(({ id }) => id)
    .filter(isAbilityId);
  const paid = [...ticked, ...powers.filter((id) => !foe.ignored.includes(id))];
  const attacks = foe.attacks.filter(
    ({ count, pricedBy }) => checkNumber("count", count, 0, 100) && !paid.some((id) => id === pricedBy),
  );
  const routines = routinesOf(attacks);
  const most = Math.max(0, ...routines.map(({ length }) => length));
  const heaviest = (blows: number): number => Math.max(0, ...routines.map((all) => sum(all.slice(0, blows))));
  const needs = WEAPON_GRADES.indexOf(checkOneOf("hitOnlyBy", foe.hitOnlyBy, WEAPON_GRADES));

  const shows: Partial<Record<AbilityId, boolean>> = {
    threeAttacks: byHitDice ? most >= 3 : most === 3,
    fourAttacks: !byHitDice && most === 4,
    fiveAttacks: !byHitDice && most >= 5,
    missiles: attacks.some(({ missile }) => missile),
    heavyDamage: byHitDice && (heaviest(1) > 20 || heaviest(2) > 24 || heaviest(3) > 28 || heaviest(most) > 32),
    heavyBlow: !byHitDice && heaviest(1) >= 20,
    heavyRoutine: !byHitDice && routines.some((all) => all.filter(Boolean).length > 1 && sum(all) >= 30),
    lowArmorClass: checkSigned("armorClass", foe.armorClass) <= 0 && byHitDice,
    hitOnlyBySpecial: needs === 1 || needs === 2,
    hitOnlyByPlusTwo: needs > 2,
    magicResistance: checkNumber("magicResistance", foe.magicResistance) > 0,
    resistant: foe.resistant,
    immune: foe.immune,
  };
  return [...new Set([...keysOf(shows).filter((id) => shows[id]), ...powers])];
}

// What a creature's statuses, and the situation, do to a roll.
import { type NamedTerm, type Occasion, bestFor, termsFor } from "../effects/modifiers.js";
import { totalOf } from "../lists.js";
import { HELPLESS, type Status } from "../effects/statuses.js";
import type { Combatant, TableRules } from "./combatant.js";

type ByStatus = Readonly<Partial<Record<Status, number>>>;

const ROLLS: ByStatus = { blind: -4 };
const ATTACKED: ByStatus = { prone: 4, stun: 4, blind: 4, invisible: -4 };
/** These leave it no shield or dexterity. */
const EXPOSING: readonly Status[] = ["prone", "stun"];

/** By the part that is covered: a quarter, a half, three quarters and nine tenths. */
export const COVER = [0, -2, -4, -7, -10] as const;

/** What the roller says of an attack. */
export interface Situation {
  /** Added to the die, and to the damage. */
  roll: number;
  damage: number;
  rear: boolean;
  backstab: boolean;
  charge: boolean;
  /** A place in `COVER`. */
  cover: number;
  /** How many increments of range there are after the first. */
  range: number;
  /** A melee weapon is thrown. */
  thrown: boolean;
}

export const PLAIN: Situation = {
  roll: 0,
  damage: 0,
  rear: false,
  backstab: false,
  charge: false,
  cover: 0,
  range: 0,
  thrown: false,
};

const statusesOf = ({ statuses }: Combatant, rules: TableRules): readonly string[] =>
  rules.conditions ? statuses : [];

function statusTerms(combatant: Combatant, values: ByStatus, term: string, rules: TableRules): NamedTerm[] {
  const statuses = statusesOf(combatant, rules);
  return Object.entries(values).flatMap(([name, value]) => (statuses.includes(name) ? [{ term, name, value }] : []));
}

/** On its own rolls to hit and to save. */
export const ownStatusTerms = (roller: Combatant, rules: TableRules): NamedTerm[] =>
  statusTerms(roller, ROLLS, "status", rules);

export const targetStatusTerms = (target: Combatant, rules: TableRules): NamedTerm[] =>
  statusTerms(target, ATTACKED, "targetStatus", rules);

export const isHelpless = (target: Combatant, rules: TableRules): boolean =>
  HELPLESS.some((status) => statusesOf(target, rules).includes(status));

export const isExposed = (target: Combatant, { rear, backstab }: Situation, rules: TableRules): boolean =>
  rear || backstab || EXPOSING.some((status) => statusesOf(target, rules).includes(status));

/** What its attacks and its movement are multiplied by. */
export function paceOf(combatant: Combatant, rules: TableRules): number {
  const statuses = statusesOf(combatant, rules);
  return (statuses.includes("hasted") ? 2 : 1) * (statuses.includes("slowed") ? 0.5 : 1);
}

/** What a backstab multiplies a weapon's dice by. */
export const backstabTimes = (level: number): number => 1 + Math.ceil(level / 4);

/** How its armour class on some occasion differs from that of its armour alone. */
export function armorTerms(
  target: Pick<Combatant, "armorClass" | "guard" | "modifiers" | "statuses">,
  occasion: Occasion = {},
  exposed = false,
): NamedTerm[] {
  const { armorClass, guard, modifiers } = target;
  const base = bestFor(modifiers, "armorBase", occasion);
  const isOffBalance = exposed || target.statuses.includes("charging");
  // An armour class to start from takes the place of a suit and a shield.
  const worn = armorClass - guard.dexterity - guard.protection - (exposed ? guard.shield : 0);
  return [
    { term: "noShield", name: "", value: exposed ? -guard.shield : 0 },
    { term: "noDexterity", name: "", value: isOffBalance ? Math.max(0, -guard.dexterity) : 0 },
    { term: "effect", name: base?.name ?? "", value: base ? Math.min(0, Math.trunc(base.value) - worn) : 0 },
    ...termsFor(modifiers, "armorClass", occasion),
  ].filter(({ value }) => value !== 0);
}

export const armorClassAgainst = (...args: Parameters<typeof armorTerms>): number =>
  args[0].armorClass + totalOf(armorTerms(...args));

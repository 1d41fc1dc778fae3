// What a creature's powers, spells and magic items are paid as, read from what they do in play.
import type { Effect } from "../combat/combatant.js";
import { diceBounds } from "../dice.js";
import { TIME_UNITS, amountFor, parseLength, parseModifierAmount } from "../effects/amounts.js";
import type { Modifier } from "../effects/modifiers.js";
import { WELCOME } from "../effects/statuses.js";
import { type AbilityId, isAbilityId } from "./catalogue.js";

/** An item, as far as it matters to a price. Each type has only some of these fields. */
export interface Possession {
  readonly type: string;
  readonly modifiers: readonly Modifier[];
  readonly effect?: Effect;
  readonly pricedBy?: string;
  readonly uses?: { readonly per: string };
  /** Of a spell. */
  readonly level?: number;
  readonly memorised?: number;
  readonly magic?: boolean;
  readonly plus?: number;
  readonly worn?: boolean;
  /** Of armour. */
  readonly kind?: string;
}

export interface Power {
  readonly id: AbilityId;
  /** If the GM has ticked one of these, that tick is taken to be for this power. */
  readonly paidBy?: readonly string[];
}

export interface Powerful {
  readonly items: readonly Possession[];
  readonly regenerates: boolean;
  readonly vulnerable: boolean;
}

/** From the lowest, each for two levels of spell. */
const SPELL_GRADES = ["spells1", "spells3", "spells5", "spells7"] as const;
/** What a plain special attack may have been ticked as. */
const NAMED_ATTACKS = ["magicalAttack", "bloodDrain", "breathWeapon", "ensnares", "swallows"] as const;
/** A breath is major if it can do more than this. */
const MINOR_BREATH = 20;
/** Figures of which more is worse for the creature that has them. */
const BURDENS: readonly string[] = ["armorClass", "attacked"];

const valueOf = ({ amount }: Modifier): number => amountFor(parseModifierAmount(amount), { level: 20 }) ?? 0;

const hampers = (modifier: Modifier): boolean =>
  BURDENS.includes(modifier.figure) ? valueOf(modifier) > 0 : modifier.figure !== "armorBase" && valueOf(modifier) < 0;

/** The most rounds that a length can be. One that is blank, or grows with level, has no most. */
function longest(length: string): number {
  if (!length) return Infinity;
  return parseLength(length).reduce(
    (rounds, { formula, unit, perLevels }) =>
      rounds + (perLevels ? Infinity : diceBounds(formula).max * TIME_UNITS[unit]),
    0,
  );
}

function isHostile(effect: Effect): boolean {
  if (effect.self || effect.heals || effect.turns) return false;
  const wounds = Boolean(effect.damage || effect.byHitPoints || effect.eachRound || effect.drain);
  const afflicts = effect.status !== "" && !WELCOME.includes(effect.status);
  return wounds || afflicts || effect.reversedOnFoes || effect.modifiers.some(hampers);
}

function poisonOf({ status, modifier, damage, eachRound }: Effect): AbilityId {
  if (modifier > 0) return "weakPoison";
  if (status === "dead") return "deadlyPoison";
  return damage || eachRound || (status && status !== "poison") ? "poison" : "weakPoison";
}

const isMajorBreath = ({ category, byHitPoints, damage, perLevels }: Effect): boolean =>
  category === "breath" && (byHitPoints || (damage !== "" && (perLevels > 0 || diceBounds(damage).max > MINOR_BREATH)));

/** The first that fits, so that one effect is paid once. */
function attackOf(effect: Effect): AbilityId {
  const { status, damageType, eachRound, magical } = effect;
  if (effect.drain > 0) return "energyDrain";
  if (status === "petrified") return "petrification";
  if (isMajorBreath(effect)) return "breathWeapon";
  if (damageType === "poison") return poisonOf(effect);
  if (status === "paralysis") return longest(effect.length) < TIME_UNITS.turn ? "briefParalysis" : "paralysis";
  if (status === "fear") return "fear";
  if (effect.modifiers.some((modifier) => modifier.figure === "score" && hampers(modifier))) return "weakness";
  if (magical) return "magicalAttack";
  if (effect.onset && longest(effect.onset) >= TIME_UNITS.day) return "disease";
  if (status === "held" || (eachRound && damageType === "blunt")) return "ensnares";
  return eachRound && !damageType ? "bloodDrain" : "specialAttack";
}

function standIns(id: AbilityId, effect: Effect, { uses }: Possession): readonly string[] {
  if (effect.magical) return ["magicalAttack", ...SPELL_GRADES];
  if (id === "specialAttack") return NAMED_ATTACKS;
  // A jet of acid is saved against as a breath is.
  if (id === "breathWeapon") return effect.byHitPoints || uses?.per ? [] : ["specialAttack"];
  return id === "ensnares" || id === "bloodDrain" ? ["specialAttack"] : [];
}

function shownByEffect(item: Possession): Power[] {
  const { effect } = item;
  if (effect?.self && effect.status === "invisible") return [{ id: "invisible" }];
  if (!effect || !isHostile(effect)) return [];
  const id = attackOf(effect);
  return [{ id, paidBy: standIns(id, effect, item).filter((other) => other !== id) }];
}

function shownByAbility(ability: Possession): Power[] {
  const surprises = ability.modifiers.some((modifier) => modifier.figure === "surprise" && valueOf(modifier) > 0);
  return [...shownByEffect(ability), ...(surprises ? [{ id: "stealth" as const }] : [])];
}

const isMagic = ({ magic, plus = 0 }: Possession): boolean => plus > 0 || (Boolean(magic) && plus === 0);

function shownByWeapon(weapon: Possession): Power[] {
  const rider = shownByEffect(weapon);
  if (!isMagic(weapon)) return rider;
  const hasPurpose = weapon.modifiers.some(({ kind }) => kind);
  const magic: Power = hasPurpose
    ? { id: "specialPurposeWeapon" }
    : { id: "magicWeapon", paidBy: ["specialPurposeWeapon"] };
  // Its flame or its frost is part of its magic.
  return [magic, ...rider.filter(({ id }) => id !== "specialAttack" && id !== "magicalAttack")];
}

function shownByGear(gear: Possession): Power[] {
  const guards = (modifier: Modifier): boolean =>
    modifier.figure === "armorBase" || (modifier.figure === "armorClass" && valueOf(modifier) < 0);
  if (!gear.modifiers.some(guards)) return [{ id: "magicItem" }];
  return gear.worn ? [{ id: "protectionItem" }] : [];
}

/** What is used up in a fight still counts, since an award reads its foes afterwards. */
function shownBy(item: Possession): Power[] {
  const { type, pricedBy = "" } = item;
  if (isAbilityId(pricedBy)) return [{ id: pricedBy }];
  if (type === "ability") return shownByAbility(item);
  if (type === "weapon") return shownByWeapon(item);
  if (!isMagic(item)) return [];
  if (type === "gear") return shownByGear(item);
  return item.worn ? [{ id: item.kind === "protection" ? "protectionItem" : "magicArmor" }] : [];
}

/** By the highest that it has memorised. */
function shownBySpells(items: readonly Possession[]): Power[] {
  const spells = items.filter(({ type, level, memorised }) => type === "spell" && level && memorised);
  const highest = Math.max(0, ...spells.map(({ level = 0 }) => level));
  const grade = SPELL_GRADES.findLast((_, index) => highest > 2 * index);
  if (!grade) return [];
  const isMinor = grade === "spells1" && !spells.some(({ effect }) => effect && isHostile(effect));
  return [{ id: isMinor ? "defensiveSpells" : grade }];
}

export function powersOf({ items, regenerates, vulnerable }: Powerful): Power[] {
  const powers = [...items.flatMap(shownBy), ...shownBySpells(items)];
  if (regenerates) powers.push({ id: "regeneration" });
  if (vulnerable) powers.push({ id: "attackVulnerability", paidBy: ["weaponVulnerability", "vulnerable"] });
  return powers;
}

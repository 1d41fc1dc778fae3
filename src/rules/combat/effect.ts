// A spell, an ability, a trap or a rider: what it rolls once, and then what each target makes of it.
import { parseDamage } from "../dice.js";
import { parseLength, rollTerms } from "../effects/amounts.js";
import { fixed, isPenalty } from "../effects/modifiers.js";
import { parseRank } from "../matrix/parse-rank.js";
import { levelOf } from "../matrix/rank.js";
import { WELCOME } from "../effects/statuses.js";
import type { ClassName, Rank } from "../types.js";
import type { Combatant, Effect, TableRules, User } from "./combatant.js";
import { againstDefences, rollResistance } from "./defence.js";
import { type Damage, type Result, blankResult, needsSave, passedOver, canHarm } from "./result.js";
import { type Rolling, secretly } from "./rolling.js";
import { resolveSave } from "./saving-throw.js";
import { type Taking, kindsInDoubt, takenBy } from "./selection.js";
import { rollToHit } from "./strike.js";

/** In feet. */
export const MAX_LIGHT = 1000;

export const NO_EFFECT: Effect = {
  category: "",
  modifier: 0,
  onSave: "none",
  status: "",
  damage: "",
  perLevels: 0,
  damageType: "",
  heals: false,
  magical: false,
  divided: false,
  byHitPoints: false,
  drain: 0,
  attack: false,
  attacksAs: "",
  modifiers: [],
  reversedOnFoes: false,
  eachRound: "",
  length: "",
  onset: "",
  light: 0,
  fuel: "",
  ends: [],
  dispels: false,
  self: false,
  radius: 0,
  kinds: [],
  exceptKinds: [],
  takes: "",
  turns: false,
  levelShift: 0,
};

/** A length by itself is enough: it puts a reminder on the target, as for a levitation. */
const lasts = ({ status, modifiers, eachRound, light, length }: Effect): boolean =>
  status !== "dead" && Boolean(status || modifiers.length > 0 || eachRound || light || length);

export const hasEffect = (effect: Effect): boolean =>
  Boolean(effect.category || effect.damage || effect.status || effect.byHitPoints || effect.drain || effect.dispels) ||
  effect.ends.length > 0 ||
  lasts(effect);

/** Whether it only does what its target would want. */
export function isBoon(effect: Effect): boolean {
  const { category, damage, byHitPoints, drain, eachRound, dispels, attack, status, modifiers } = effect;
  const harms = category || damage || byHitPoints || drain || eachRound || dispels || attack;
  return !harms && (!status || WELCOME.includes(status)) && !modifiers.some(isPenalty);
}

/** A trap, or the GM's own effect. */
export const NOBODY: User = { measures: { level: 1 }, isMagic: false, maxHp: 1 };

export const CASTERS = ["cleric", "druid", "magicUser", "illusionist"] as const satisfies ClassName[];

/** The level of the first of these groups of classes that a rank holds, or else the rank's own level. At least 1. */
export function levelIn(rank: Rank, ...groups: (readonly string[])[]): number {
  const held = rank.kind === "classes" ? rank.classes : [];
  const levels = groups.map((names) => held.filter(({ name }) => names.includes(name)).map(({ level }) => level));
  return Math.max(1, ...(levels.find(({ length }) => length > 0) ?? [levelOf(rank)]));
}

const timesRolled = ({ perLevels }: Effect, level: number): number =>
  perLevels ? Math.ceil(Math.max(1, level) / perLevels) : 1;

const repeated = (formula: string, times: number): string =>
  parseDamage(formula).replace(/(?<![d\d])\d+/g, (count) => String(Number(count) * times));

/** An effect's dice at its user's level. They may be past the limits of a roll. */
export const effectFormula = (effect: Effect, level: number): string =>
  effect.damage && repeated(effect.damage, timesRolled(effect, level));

function* rollDamage({ heals, damageType: type }: Effect, dice: string): Rolling<Damage | null> {
  if (!dice) return null;
  const formula = parseDamage(dice);
  const { total, faces } = yield { formula };
  return { total: Math.max(1, total) * (heals ? -1 : 1), formula, faces, modifiers: [], type };
}

/** What is left of an effect for when its onset has passed. */
const afterOnset = (effect: Effect): Effect => {
  const { status, damage, perLevels, damageType, drain, modifiers, eachRound, light, length } = effect;
  return { ...NO_EFFECT, status, damage, perLevels, damageType, drain, modifiers, eachRound, light, length };
};

/** An effect with all that it rolls only once, aimed at nobody yet. */
export function* resolveEffect(effect: Effect, user: User, withDamage = true): Rolling<Result> {
  const { category, modifier, onSave, damageType: type, eachRound, light } = effect;
  const { level } = user.measures;
  const save = {
    category,
    modifier,
    onSave,
    type,
    magical: effect.magical && !effect.heals,
    kinds: [...(user.combatant?.kinds ?? [])],
  };
  const result = { ...blankResult(category ? "save" : "plain"), save };
  const isMagic = user.isMagic || effect.magical;
  const lasting = { level, isMagic, modifiers: [], eachRound: "", light: 0, next: null };
  if (effect.onset) {
    const rounds = yield* rollTerms(parseLength(effect.onset), level);
    const status = type === "poison" ? "poison" : "";
    return {
      ...result,
      save: { ...save, onSave: "none" },
      status,
      lasting: { ...lasting, rounds, next: afterOnset(effect) },
    };
  }
  const damage = withDamage
    ? yield* rollDamage(effect, effect.byHitPoints ? String(user.maxHp) : effectFormula(effect, level))
    : null;
  const rounds = effect.length ? yield* rollTerms(parseLength(effect.length), level) : null;
  const modifiers = fixed(effect.modifiers, user.measures);
  return {
    ...result,
    damage,
    status: effect.status,
    drain: effect.drain,
    lasting: lasts(effect) ? { ...lasting, rounds, modifiers, eachRound, light } : null,
  };
}

export interface Target {
  readonly combatant: Combatant;
  /** Otherwise the save is left for its owner to roll. */
  readonly savesAtOnce: boolean;
  /** Of the effect's user. */
  readonly isEnemy?: boolean;
  readonly isHidden?: boolean;
}

/** An effect at one target: its defences, then its magic resistance, then its save. */
export function* resolveAtTarget<T extends Result>(
  effect: T,
  { combatant, savesAtOnce }: Target,
  rules: TableRules,
): Rolling<T> {
  const result = againstDefences(effect, combatant);
  result.resistance = yield* rollResistance(result, combatant);
  const { category, modifier, type, kinds } = result.save;
  if (savesAtOnce && category && needsSave(result)) {
    result.roll = yield* resolveSave(combatant, { category, modifier, type, kinds, mental: type === "mind" }, rules);
  }
  return result;
}

/** The ids of what it ends. Dispelling is an even chance, 5% better for each level above the caster's and 2% worse below. */
function* endedOn({ effects }: Combatant, { ends, dispels }: Effect, level: number): Rolling<string[]> {
  const ended: string[] = [];
  for (const effect of effects) {
    const chance = 50 + (level - effect.level) * (level > effect.level ? 5 : 2);
    const isCured = ends.some((status) => effect.statuses.includes(status));
    if (isCured || (dispels && effect.level > 0 && (yield { formula: "1d100", secret: true }).total <= chance))
      ended.push(effect.id);
  }
  return ended;
}

/** An effect that must hit is a weapon with no damage of its own. A trap's is a missile, and so is a flask. */
function* rollTouch(
  { attacksAs, damageType }: Effect,
  user: User,
  target: Combatant,
  rules: TableRules,
): Rolling<Result["touch"]> {
  const blank = {
    ...target,
    bonuses: { hit: 0, damage: 0, missile: 0, mentalSave: 0 },
    kinds: [],
    statuses: [],
    modifiers: [],
  };
  const attacker = {
    ...(user.combatant ?? blank),
    rank: attacksAs || !user.combatant ? parseRank(attacksAs || "1") : user.combatant.rank,
  };
  const weapon = {
    damage: "",
    damageLarge: "",
    damageType,
    missile: !user.combatant || Boolean(user.throws),
    plus: 0,
    silver: false,
    modifiers: [],
  };
  return yield* rollToHit({ attacker, weapon, target }, rules);
}

interface Casting {
  readonly effect: Effect;
  readonly user: User;
  readonly shared: Result;
  readonly rules: TableRules;
}

/** With the GM's ruling asked for, if the effect is for some kinds and the target may or may not be of them. */
function withKindInDoubt(result: Result, effect: Effect, target: Combatant): Result {
  const wanted = kindsInDoubt(effect, target);
  if (wanted.length === 0 || !canHarm(result) || result.defence?.factor === 0) return result;
  return { ...result, defence: { factor: null, reason: "unknownKind", against: [...wanted] } };
}

/** @param darts Its share of an effect that is divided. */
function* resolveOne(
  { effect, user, shared, rules }: Casting,
  target: Target,
  taking: Taking,
  darts: number,
): Rolling<Result> {
  const { combatant } = target;
  if (taking.passed) return { ...passedOver(taking.passed), touch: taking.roll };
  if (effect.divided && darts === 0) return passedOver("spent");
  const touch = effect.attack ? yield* rollTouch(effect, user, combatant, rules) : taking.roll;
  if (touch && !touch.success) return { ...passedOver("missed"), touch };

  const result = { ...shared, touch, ends: yield* endedOn(combatant, effect, user.measures.level) };
  if (effect.divided) result.damage = yield* rollDamage(effect, repeated(effect.damage, darts));
  if (taking.destroys) return { ...result, status: "dead", lasting: null };
  if (result.lasting && effect.reversedOnFoes && target.isEnemy) {
    result.lasting = { ...result.lasting, modifiers: fixed(effect.modifiers, user.measures, -1) };
  }
  const isIdle =
    (effect.dispels || effect.ends.length > 0) && result.ends.length === 0 && !result.damage && !result.lasting;
  return isIdle ? passedOver("nothing") : yield* resolveAtTarget(result, target, rules);
}

/** One result for each target, in their order. With no target, there is one for the GM to apply. */
export function* resolveAtTargets(
  given: Effect,
  caster: User,
  targets: readonly Target[],
  rules: TableRules,
): Rolling<Result[]> {
  const effect = { ...given, divided: given.divided && Boolean(given.damage) && !given.onset && targets.length > 0 };
  const level = caster.measures.level + effect.levelShift;
  const user = { ...caster, measures: { ...caster.measures, level } };
  // The limit on dice holds for all of the darts together.
  if (effect.divided) parseDamage(effectFormula(effect, level));
  const shared = yield* resolveEffect(effect, user, !effect.divided);
  if (targets.length === 0) return [shared];

  const takings = yield* takenBy(
    effect,
    level,
    targets.map(({ combatant }) => combatant),
  );
  const taken = takings.filter(({ passed }) => !passed);
  const results: Result[] = [];
  for (const [index, target] of targets.entries()) {
    const taking = takings[index] ?? { passed: "spent", roll: null };
    const darts = Math.ceil((timesRolled(effect, level) - taken.indexOf(taking)) / taken.length);
    const one = resolveOne({ effect, user, shared, rules }, target, taking, Math.max(0, darts));
    const result = yield* target.isHidden ? secretly(one) : one;
    results.push(withKindInDoubt(result, effect, target.combatant));
  }
  return results;
}

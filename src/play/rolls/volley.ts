// Who swings what at whom.
import { type Creature, conditionOf, isCharacter, isMonster } from "../../data/actors/creature.js";
import { combatantOf, weaponOf } from "../../data/actors/figures.js";
import type { Row } from "../../data/cards/roll.js";
import { type ItemOf, itemsOf } from "../../data/items/models.js";
import { shotsLeft, usesLeft } from "../../data/items/uses.js";
import { tableRules } from "../../platform/settings.js";
import type { Situation } from "../../rules/combat/conditions.js";
import { nearestTargets } from "../../rules/combat/distance.js";
import { landingOf } from "../../rules/combat/result.js";
import { attackRateOf, type Strike } from "../../rules/combat/strike.js";
import { attackRate, attacksInRound } from "../../rules/experience/progression.js";
import { recordBlows } from "../../rules/damage/wound-record.js";
import { replay } from "../../rules/damage/wounds.js";
import { blowOf } from "../damage/wound.js";
import { lengthsBetween, spanBetween } from "./distance.js";
import { type Intent, isThrownAt } from "./range.js";
import { checkCount } from "./targets.js";

export interface Swing {
  readonly attacker: Creature;
  readonly weapon: ItemOf<"weapon">;
  readonly target?: Creature;
  /** Once `withThrows` has settled it. */
  readonly thrown?: boolean;
}

export const strikeOf = ({ attacker, weapon, target }: Swing, situation?: Situation): Strike => ({
  attacker: combatantOf(attacker),
  weapon: weaponOf(attacker, weapon, situation?.thrown),
  target: target && combatantOf(target),
  situation,
});

/** Attacks a round, which may be a fraction. A backstab is one blow. */
export const rateOf = (swing: Swing, situation?: Situation): number =>
  situation?.backstab ? 1 : rateOfStrike(swing, strikeOf(swing, situation));

export function rateOfStrike({ attacker, weapon }: Swing, strike: Strike): number {
  const usual = isCharacter(attacker) && !strike.weapon.missile ? attackRate(attacker.system.classes) : 1;
  return weapon.system.count * attackRateOf(strike, usual, tableRules());
}

/** At several targets, it has only as many as it would against each of them. Outside a combat, it has at least one. */
export function timesInRound(
  attacker: Creature,
  weapon: ItemOf<"weapon">,
  targets: readonly Creature[] = [],
  situation?: Situation,
): number {
  const usual = rateOf({ attacker, weapon }, situation);
  const givesMore = (target: Creature): boolean => rateOf({ attacker, weapon, target }, situation) > usual;
  const [target] = targets.every(givesMore) ? targets : [];
  const round = game.combat?.round ?? 0;
  const times = attacksInRound(target ? rateOf({ attacker, weapon, target }, situation) : usual, round);
  return round === 0 ? Math.max(1, times) : times;
}

/** The actor's own weapon that matches this one, or a monster's whole routine. */
export function weaponsOf(actor: Creature, weapon: ItemOf<"weapon">, routine = false): ItemOf<"weapon">[] {
  const all = itemsOf(actor, "weapon");
  const own = all.find(({ id }) => id === weapon.id) ?? all.find(({ name }) => name === weapon.name);
  if (!own) return [];
  return routine && isMonster(actor) ? all.filter(({ system }) => system.routine === own.system.routine) : [own];
}

/** The fallen are attacked only if nobody else is targeted. */
export function stillStanding(targets: Creature[]): Creature[] {
  const standing = targets.filter((target) => conditionOf(target) === "fit");
  return standing.length > 0 ? standing : targets;
}

/** How many blows it has with a weapon, by its rate and by what it has left. */
function blowsOf({ attacker, weapon }: Swing, targets: Creature[], situation: Situation, isAlone: boolean): number {
  if (usesLeft(weapon) === 0) return 0;
  // One creature by itself is its GM's to decide, even if it is slowed.
  const least = game.user.isGM && isAlone ? 1 : 0;
  const times = Math.max(least, timesInRound(attacker, weapon, targets, situation));
  return Math.min(times, shotsLeft(attacker, weapon, situation.thrown));
}

export interface Plan {
  readonly swings: Swing[];
  /** The map has chosen the targets. */
  readonly isByNearness: boolean;
}

/**
 * One attacker spreads its blows over the targets. In a volley, each attacker keeps to the nearest, or with no map, to
 * one in turn, while there are enough.
 */
export function spread(
  attackers: Creature[],
  weapon: ItemOf<"weapon">,
  targets: Creature[],
  { routine, intent }: { routine?: boolean; intent: Intent },
): Plan {
  const able = attackers.filter((attacker) => weaponsOf(attacker, weapon).length > 0);
  const situation = { ...intent, range: 0, thrown: Boolean(intent.thrown) };
  const blows = able.flatMap((attacker, place) =>
    weaponsOf(attacker, weapon, routine).flatMap((one) => {
      const swing = { attacker, weapon: one };
      const length = blowsOf(swing, targets, situation, attackers.length === 1);
      return Array.from({ length }, () => ({ ...swing, place }));
    }),
  );
  checkCount(blows.length);
  const lengths = able.length > 1 ? lengthsBetween(able, targets) : undefined;
  const nearest = lengths && nearestTargets(lengths);
  const swings = blows.map(({ place, ...swing }, index) => ({
    ...swing,
    target: targets[nearest?.[place] ?? (able.length >= targets.length ? place : index) % targets.length],
  }));
  return { swings, isByNearness: Boolean(nearest) };
}

/** Settles whether one weapon is thrown, now that its targets are known. There may be fewer throws than blows. */
export function withThrows(swings: Swing[], intent: Intent, isAlone: boolean): Swing[] {
  const [first] = swings;
  if (!first) return [];
  const targets = swings.flatMap(({ target }) => target ?? []);
  const thrown = isThrownAt(first.attacker, first.weapon, targets, intent);
  const count = thrown ? blowsOf(first, targets, { ...intent, range: 0, thrown }, isAlone) : swings.length;
  return swings.slice(0, count).map((swing) => ({ ...swing, thrown }));
}

/** Whether the rows that have been rolled so far will fell a target. */
function willFall(target: Creature, rows: readonly Row[]): boolean {
  const { body, wounds } = target.system;
  const blows = rows.flatMap((row, index) => {
    const landing = row.target.uuid === target.uuid && landingOf(row);
    return landing ? [[`planned${index}`, blowOf(row, landing, 0)] as const] : [];
  });
  return replay(body, recordBlows(body, wounds, Object.fromEntries(blows), false).wounds).condition !== "fit";
}

function byNearness(attacker: Creature, targets: Creature[]): Creature[] {
  const measured = targets.map((target) => ({ target, length: spanBetween(attacker, target)?.length ?? 0 }));
  return measured.sort((a, b) => a.length - b.length).map(({ target }) => target);
}

/** A blow whose target has fallen to the blows before it goes to the nearest one standing, or else to the next. */
export function nextTarget(
  { attacker, target }: Swing,
  targets: Creature[],
  rows: readonly Row[],
): Creature | undefined {
  if (!target || targets.length < 2 || !willFall(target, rows)) return target;
  const start = targets.indexOf(target);
  const others = [...targets.slice(start + 1), ...targets.slice(0, start)];
  return byNearness(attacker, others).find((one) => one !== attacker && !willFall(one, rows)) ?? target;
}

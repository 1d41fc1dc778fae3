// A creature's attacks, powers and letters, checked, with what the forecast cannot play set apart.
import type { Effect, Weapon } from "../combat/combatant.js";
import { hasEffect, isBoon } from "../combat/effect.js";
import { DAMAGE_TYPES } from "../damage/defences.js";
import { parseDamage } from "../dice.js";
import type { Measures } from "../effects/amounts.js";
import type { Figure, Held } from "../effects/modifiers.js";
import { checkInteger, checkList, checkNumber, checkObject, checkOneOf, checkText } from "../refuse.js";
import {
  checkBonus,
  checkEach,
  checkEffect,
  checkFlag,
  checkHeld,
  checkMeasures,
  checkOptional,
  checkReadable,
} from "./check.js";
import {
  type ForecastAttack,
  type ForecastCombatant,
  type ForecastPower,
  OMISSIONS,
  type Omission,
  type Usable,
} from "./types.js";

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly uses: number;
  readonly measures: Measures;
}

export interface Attack extends Named {
  readonly weapon: Weapon;
  readonly count: number;
  readonly rate: number;
  readonly toHit: number;
  readonly routine: number;
  readonly harmsAnything: boolean;
  readonly effect: Effect | null;
}

export interface Power extends Named {
  readonly effect: Effect;
  readonly isSpell: boolean;
  readonly throws: boolean;
  readonly aim: "foe" | "area" | "self" | "friend";
  /** It is used only when a letter triggers. */
  readonly isBound: boolean;
}

export interface Letter {
  readonly letter: string;
  /** Its place on the track, from 0. */
  readonly circle: number;
  /** The place of the power that it uses, or else -1. */
  readonly power: number;
  /** The routine that it uses, or else 0. */
  readonly routine: number;
  readonly statuses: readonly string[];
  readonly modifiers: readonly Held[];
  readonly penalty: number;
}

export interface Arms {
  readonly attacks: readonly Attack[];
  readonly powers: readonly Power[];
  readonly letters: readonly Letter[];
  readonly leftOut: readonly Omission[];
}

const namedOf = ({ name = "", id = name, uses = Infinity, measures }: Usable, level: number): Named => ({
  name: checkText(name),
  id: checkText(id),
  uses: uses === Infinity ? uses : checkInteger("uses", uses),
  measures: checkMeasures(measures ?? { level }),
});

function attackOf(given: ForecastAttack, level: number): Attack {
  const effect = given.effect === undefined ? null : checkEffect(given.effect);
  return {
    ...namedOf(given, level),
    weapon: {
      damage: checkReadable(checkText(given.damage), parseDamage),
      damageLarge: checkReadable(given.damageLarge, parseDamage),
      damageType: checkOptional("damageType", given.damageType, DAMAGE_TYPES),
      missile: checkFlag("missile", given.missile),
      plus: checkBonus("plus", given.plus),
      silver: checkFlag("silver", given.silver),
      ammunition: checkText(given.ammunition ?? ""),
      modifiers: checkHeld(given.modifiers),
    },
    count: checkNumber("count", given.count ?? 1, 0, 50),
    rate: checkNumber("rate", given.rate ?? 1, 0, 10),
    toHit: checkBonus("toHit", given.toHit),
    routine: checkInteger("routine", given.routine ?? 1, 1, 1000),
    harmsAnything: checkFlag("harmsAnything", given.harmsAnything),
    effect: effect && hasEffect(effect) ? effect : null,
  };
}

/** A spell for one creature says so. An ability need not, so only one with the marks of an area is taken for one. */
function looksLikeArea({ attack, divided, takes, turns, category, onSave }: Effect, isSpell: boolean): boolean {
  if (attack || divided || takes === "1") return false;
  return isSpell || turns || Boolean(takes) || category === "breath" || onSave === "half";
}

function powerOf(given: ForecastPower, level: number, bound: readonly string[]): Power {
  const named = namedOf(given, level);
  const effect = checkEffect(given.effect);
  const isSpell = checkFlag("isSpell", given.isSpell);
  const isArea = checkFlag("isArea", given.isArea ?? looksLikeArea(effect, isSpell)) && !effect.divided;
  const isForUser = effect.self || (!effect.heals && isBoon(effect));
  const aim = isForUser ? "self" : effect.heals ? "friend" : isArea ? "area" : "foe";
  const isBound = named.id !== "" && bound.includes(named.id);
  return { ...named, effect, isSpell, throws: checkFlag("throws", given.throws), aim, isBound };
}

const UNPLAYED: readonly Figure[] = ["check", "surprise", "alertness", "movement", "score", "scoreBase"];

export const isPlayed = ({ figure }: { figure: Figure }): boolean => !UNPLAYED.includes(figure);

function omissionOf({ effect, aim, isBound }: Power): Omission["reason"] | undefined {
  const { damage, byHitPoints, status, drain, eachRound, modifiers, ends, dispels } = effect;
  if (damage || byHitPoints || status || drain || eachRound || modifiers.some(isPlayed)) {
    return aim === "self" && !effect.heals && !isBound ? "boon" : undefined;
  }
  if (modifiers.length > 0) return "figure";
  return ends.length > 0 || dispels ? "remedy" : "described";
}

/** @param circles Its track. A power that is bound only to letters that are not on it is as good as unbound. */
export function armsOf(given: ForecastCombatant, level: number, circles: readonly string[]): Arms {
  const tactics = checkObject("tactics", given.tactics ?? {});
  const lettered = circles.flatMap((letter, circle) => {
    if (letter === "0") return [];
    const { use = "", status = "", modifiers, penalty = 0, note = "" } = checkObject("tactic", tactics[letter] ?? {});
    const binding = letter === "M" ? { use: "", status: "", modifiers: [] } : { use, status, modifiers };
    return [{ letter, circle, penalty, note: checkText(note), ...binding }];
  });
  const bound = lettered.map(({ use }) => checkText(use));

  checkInteger("attacks", checkList("attacks", given.attacks).length, 0, 100);
  const attacks = checkEach("attacks", given.attacks, (attack) => attackOf(attack, level));
  const all = checkEach("powers", given.powers, (power) => powerOf(power, level, bound));
  const powers = all.filter((power) => !omissionOf(power));

  const letters = lettered.map(({ letter, circle, use, status, modifiers, penalty }): Letter => {
    const isUsed = ({ id }: Named): boolean => use !== "" && id === use;
    return {
      letter,
      circle,
      power: powers.findIndex(isUsed),
      routine: attacks.find(isUsed)?.routine ?? 0,
      statuses: checkText(status) ? [status] : [],
      modifiers: checkHeld(modifiers),
      penalty: checkInteger("penalty", penalty, 0, 100),
    };
  });

  const notes = lettered.flatMap(({ letter, use, status, modifiers = [], note }) =>
    letter !== "M" && note && !use && !status && modifiers.length === 0 ? [`${letter}: ${note}`] : [],
  );
  const leftOut: Omission[] = [
    ...checkEach("leftOut", given.leftOut, ({ name, reason }) => ({
      name: checkText(name),
      reason: checkOneOf("reason", reason, OMISSIONS),
    })),
    ...all.flatMap((power) => {
      const reason = omissionOf(power);
      return reason ? [{ name: power.name, reason }] : [];
    }),
    ...attacks
      .filter(({ weapon, effect }) => !weapon.damage && !effect)
      .map(({ name }) => ({ name, reason: "described" as const })),
    ...[...new Set(notes)].map((name) => ({ name, reason: "note" as const })),
  ];
  return { attacks, powers, letters, leftOut };
}

// What a macro passes in, checked before anything is rolled.
import { effectField, modifierField } from "../data/effects/fields.js";
import { VISIBILITIES } from "../platform/generation.js";
import { refusal } from "../platform/text.js";
import type { RollOptions } from "../play/rolls/cards.js";
import type { Effect } from "../rules/combat/combatant.js";
import { COVER } from "../rules/combat/conditions.js";
import { MAX_LIGHT, NO_EFFECT, hasEffect } from "../rules/combat/effect.js";
import { parseDamage } from "../rules/dice.js";
import { parseBands, parseLength, parseModifierAmount } from "../rules/effects/amounts.js";
import { KINDS } from "../rules/effects/kinds.js";
import { NO_LIMITS, type Modifier } from "../rules/effects/modifiers.js";
import { checkObject, checkOneOf, checkInteger, checkList } from "../rules/refuse.js";
import { STATUSES } from "../rules/effects/statuses.js";

const OPTIONS = [
  "modifier",
  "damageModifier",
  "visibility",
  "targets",
  "allies",
  "routine",
  "mental",
  "ask",
  "rear",
  "backstab",
  "charge",
  "cover",
  "range",
  "thrown",
];

/** A mistake is refused, since to ignore it would roll in public, or at nobody. */
export function checked<T extends RollOptions>(options: T | undefined): T | undefined {
  if (options === undefined) return undefined;
  const given = Object.entries(checkObject("options", options)).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    checkOneOf("option", name, OPTIONS);
    if (name === "modifier" || name === "damageModifier") checkInteger(name, value, -1000, 1000);
    if (name === "cover") checkInteger(name, value, 0, COVER.length - 1);
    if (name === "range") checkInteger(name, value, 0, 20);
    if (name === "visibility") checkOneOf(name, value, VISIBILITIES);
    const isActors = Array.isArray(value) && value.every((one) => one instanceof Actor);
    if ((name === "targets" || name === "allies") && !isActors) throw refusal("notActors", { name });
  }
  return Object.fromEntries(given) as T;
}

/** A macro gives only the limits that it wants, and may give an amount as a number. */
function modifierOf(given: Partial<Modifier>): Modifier {
  const { fields } = modifierField();
  const modifier = { ...NO_LIMITS, ...checkObject("modifier", given) } as Modifier;
  for (const key of Object.keys(modifier)) checkOneOf("modifier", key, Object.keys(fields));
  for (const key of ["figure", "range", "category", "damageType", "kind"] as const) {
    checkOneOf<unknown>(key, modifier[key], Object.values(fields[key].choices ?? {}));
  }
  const amount = String(given.amount ?? 1);
  parseModifierAmount(amount);
  return { ...modifier, amount };
}

/** An effect is held to what an item's could be. */
export function effectOf(given: Partial<Effect>): Effect {
  const { fields } = effectField();
  const effect = { ...NO_EFFECT, ...checkObject("effect", given) };
  for (const key of Object.keys(effect)) checkOneOf("effect", key, Object.keys(fields));
  for (const key of ["category", "damageType", "onSave", "status"] as const) {
    checkOneOf<unknown>(key, effect[key], Object.values(fields[key].choices ?? {}));
  }
  for (const key of ["modifier", "perLevels", "drain", "radius", "levelShift"] as const)
    checkInteger(key, effect[key], fields[key].min, fields[key].max);
  for (const key of ["kinds", "exceptKinds"] as const)
    for (const kind of checkList(key, effect[key])) checkOneOf(key, kind, KINDS);
  for (const status of checkList("ends", effect.ends)) checkOneOf("ends", status, STATUSES);
  for (const length of [effect.length, effect.onset]) if (length) parseLength(length);
  if (effect.takes) parseBands(effect.takes);
  if (effect.eachRound) parseDamage(effect.eachRound);
  checkInteger("light", effect.light, 0, MAX_LIGHT);
  if (!hasEffect(effect)) throw refusal("noEffect");
  return { ...effect, modifiers: checkList("modifiers", effect.modifiers).map(modifierOf) };
}

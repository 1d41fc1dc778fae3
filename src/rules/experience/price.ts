import { keysOf } from "../lists.js";
import { trackDie } from "../matrix/rank.js";
import { checkInteger, checkNumber } from "../refuse.js";
import type { Line, TableOptions } from "../types.js";
import { CATALOGUE, type Ability, type AbilityId, type PricingMethod } from "./catalogue.js";
import { derivedAbilities, type Foe } from "./foe.js";
import { experienceRow, hitDiceXp, priced, times, type Price } from "./hit-dice.js";
import { priceModifiers } from "./modifiers.js";

/** The abilities that count, ticked or derived, with their worth: each once, and only the highest of a set. */
function counted(
  foe: Foe,
  method: PricingMethod,
  worth: (ability: Ability, id: AbilityId) => number,
): [AbilityId, number][] {
  const derived = derivedAbilities(foe, method).filter((id) => !foe.ignored.includes(id));
  const held = new Set([...derived, ...foe.abilities.map(({ id }) => id)]);
  const best = new Map<string, [AbilityId, number]>();
  for (const id of keysOf(CATALOGUE)) {
    const ability = CATALOGUE[id];
    const value = held.has(id) ? worth(ability, id) : 0;
    const slot = (ability.setIn ?? method) === method ? (ability.set ?? id) : id;
    if (value !== 0 && !(value < (best.get(slot)?.[1] ?? -Infinity))) best.set(slot, [id, value]);
  }
  return [...best.values()];
}

const overridden = (value: number): Price => priced([{ term: "override", value: checkInteger("override", value) }]);

/** A foe's experience by hit dice, with a line for each ability that is worth anything. */
export function priceByHitDice(foe: Foe, options?: TableOptions): Price {
  if (foe.override !== null) return overridden(foe.override);
  const row = experienceRow(foe.rank, options);
  const worth = ({ special, exceptional }: { special: number; exceptional: number }): number =>
    checkInteger("special", special) * row.special + checkInteger("exceptional", exceptional) * row.exceptional;
  const abilities = counted(foe, "hitDice", worth).map(([id, value]): Line => {
    const count = CATALOGUE[id].special + CATALOGUE[id].exceptional;
    return times(id, count, value / count);
  });
  const custom = foe.custom.map((own) => ({ term: "custom", name: own.name, value: worth(own) }));
  const { lines } = hitDiceXp({ rank: foe.rank, hp: foe.hp }, options);
  return priced([...lines, ...abilities, ...custom.filter(({ value }) => value)]);
}

/** A foe's experience by ability modifiers, for a fight in the dark or in the light. */
export function priceByModifiers(foe: Foe, options?: { dark: boolean }): Price {
  if (foe.override !== null) return overridden(foe.override);
  const light = options?.dark ? "dark" : "light";
  const abilities = counted(foe, "modifiers", ({ modifier, only, variable }, id) => {
    if (only && only !== light) return 0;
    return variable ? (foe.abilities.find((ticked) => ticked.id === id)?.modifier ?? modifier) : modifier;
  });
  return priceModifiers(foe.rank, trackDie(foe.rank, foe.die), [
    ...abilities.map(([term, count]) => ({ term, count })),
    ...foe.custom
      .filter(({ modifier }) => modifier !== 0)
      .map(({ name, modifier }) => ({ term: "custom", name, count: modifier })),
  ]);
}

/** Whether stored data is a foe that can be priced. */
export function isFoe(stored: unknown): stored is Foe {
  try {
    const foe = { ...(stored as Foe), override: null };
    const { override, challengeLevel } = stored as Foe;
    priceByHitDice(foe);
    priceByModifiers(foe);
    checkNumber("challengeLevel", challengeLevel ?? 0);
    return override === null || overridden(override).total >= 0;
  } catch {
    return false;
  }
}

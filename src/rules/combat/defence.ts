// What a target's defences make of a blow or an effect, before any save.
import { DAMAGE_TYPES, type Verdict, defend } from "../damage/defences.js";
import { bestFor } from "../effects/modifiers.js";
import type { Combatant } from "./combatant.js";
import { type Result, canHarm } from "./result.js";
import type { Rolling } from "./rolling.js";

/** What a spell or a ring stops. One that is limited to melee or to missiles stops only weapons that are not magic. */
function protectionFrom({ weapon }: Result, damageType: string, target: Combatant): Verdict | undefined {
  const range = weapon && weapon.plus <= 0 ? (weapon.missile ? "missile" : "melee") : "";
  const best = bestFor(target.modifiers, "resist", { damageType, range });
  return best && { factor: Math.max(0, 1 - best.value / 100), reason: "protected", against: [best.name] };
}

/** With what a target's immunities and resistances make of it. */
export function againstDefences<T extends Result>(result: T, target: Combatant): T {
  const type = DAMAGE_TYPES.find((known) => known === result.damage?.type || known === result.save.type) ?? "";
  const harms =
    canHarm(result) && (result.damage ? result.damage.total > 0 : Boolean(type) && result.ends.length === 0);
  const own = defend(target.defences, { type, weapon: result.weapon ?? undefined });
  const given = protectionFrom(result, type, target);
  const isBetter = given && (given.factor === 0 || (own.factor !== null && (given.factor ?? 1) < own.factor));
  const verdict = isBetter ? given : own;
  return { ...result, defence: harms && verdict.reason ? verdict : null };
}

/** Magic resistance, or a ward against the status that it sets: whichever gives the better chance. */
export function* rollResistance(result: Result, target: Combatant): Rolling<Result["resistance"]> {
  const { magical, type } = result.save;
  const ward = result.status
    ? bestFor(target.modifiers, "ward", { subject: result.status, damageType: type, kinds: result.save.kinds })
    : undefined;
  const chance = Math.trunc(Math.max(magical ? target.defences.magicResistance : 0, ward?.value ?? 0));
  if (chance <= 0) return null;
  const { total: die } = yield { formula: "1d100", secret: true };
  return { die, chance, resisted: die <= chance };
}

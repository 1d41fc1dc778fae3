import { refuse } from "../refuse.js";
import { tidy } from "../text.js";

const PHYSICAL = ["slashing", "piercing", "blunt"] as const;
export const DAMAGE_TYPES = [...PHYSICAL, "fire", "cold", "lightning", "acid", "poison", "mind", "magic"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const WEAPON_GRADES = ["", "silver", "+1", "+2", "+3", "+4", "+5"] as const;

export interface Defences {
  readonly hitOnlyBy: (typeof WEAPON_GRADES)[number];
  readonly immune: readonly DamageType[];
  readonly resistant: readonly DamageType[];
  readonly vulnerable?: readonly DamageType[];
}

export interface Harm {
  readonly type: DamageType | "";
  /** Present when a weapon deals it. */
  readonly weapon?: { readonly plus: number; readonly silver: boolean };
}

export const DEFENCE_REASONS = [
  "",
  "hitOnlyBy",
  "immune",
  "resistant",
  "vulnerable",
  "protected",
  "unknownKind",
] as const;

export interface Verdict {
  /** `null` when the figures do not settle it, and the GM must. */
  readonly factor: number | null;
  readonly reason: (typeof DEFENCE_REASONS)[number];
  /** The weapon, the damage types or the protection that the reason speaks of. */
  readonly against: string[];
}

/** What a creature's defences make of a blow. */
export function defend(defences: Defences, { type, weapon }: Harm): Verdict {
  const { hitOnlyBy } = defences;
  if (weapon && hitOnlyBy) {
    const enough = hitOnlyBy === "silver" ? weapon.silver || weapon.plus > 0 : weapon.plus >= Number(hitOnlyBy);
    if (!enough) return { factor: null, reason: "hitOnlyBy", against: [hitOnlyBy] };
  }
  // A weapon of no stated type still cuts, pierces or crushes. Anything else could be of any type.
  const possible: readonly DamageType[] = type ? [type] : weapon ? PHYSICAL : DAMAGE_TYPES;
  for (const reason of ["immune", "resistant"] as const) {
    const against = possible.filter((kind) => defences[reason].includes(kind));
    if (against.length === 0) continue;
    return { factor: against.length < possible.length ? null : reason === "immune" ? 0 : 0.5, reason, against };
  }
  if (type && defences.vulnerable?.includes(type)) return { factor: 2, reason: "vulnerable", against: [type] };
  return { factor: 1, reason: "", against: [] };
}

const SYNONYMS: Readonly<Record<string, readonly DamageType[]>> = {
  weapons: PHYSICAL,
  edged: ["slashing"],
  bludgeoning: ["blunt"],
  electricity: ["lightning"],
  frost: ["cold"],
  sleep: ["mind"],
  charm: ["mind"],
  hold: ["mind"],
  none: [],
  nil: [],
  and: [],
};

/** Reads a list such as `Fire, cold and poison`. */
export function parseDamageTypes(text: string): DamageType[] {
  const words = tidy(text).match(/[\p{L}\d]+/gu) ?? [];
  const types = words.flatMap((word) => {
    const found = DAMAGE_TYPES.find((type) => type === word) ?? (Object.hasOwn(SYNONYMS, word) && SYNONYMS[word]);
    return found || refuse("damageType", { text: word.slice(0, 40), types: DAMAGE_TYPES.join(", ") });
  });
  return [...new Set(types)];
}

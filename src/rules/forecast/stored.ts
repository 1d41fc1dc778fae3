// A monster as a compendium's source has it, with no Foundry to fill it in, and the measure that the build stores on it.
import type { Effect, Weapon } from "../combat/combatant.js";
import { CASTERS, levelIn } from "../combat/effect.js";
import { allKinds } from "../effects/all-kinds.js";
import type { Kind } from "../effects/kinds.js";
import { type Modifier, held } from "../effects/modifiers.js";
import { parseRank } from "../matrix/parse-rank.js";
import { CLASS_NAMES, type HitDie, type Rank } from "../types.js";
import { checkEffect } from "./check.js";
import { type KitItem, type StoredTactic, kitOf } from "./kit.js";
import { measureChallengeLevel } from "./measure.js";
import { profileOf } from "./profile.js";
import type { ForecastCombatant } from "./types.js";

interface StoredItem {
  readonly _id: string;
  readonly name: string;
  readonly type: KitItem["type"];
  readonly system: Partial<Omit<Weapon, "modifiers">> & {
    readonly count?: number;
    readonly routine?: number;
    readonly level?: number;
    readonly memorised?: number;
    readonly className?: string;
    readonly pricedBy?: string;
    readonly grantedBy?: readonly string[];
    readonly uses?: { readonly per: string; readonly max?: number };
    readonly check?: { readonly dice?: string; readonly className?: string };
    readonly effect?: Partial<Effect>;
    readonly modifiers?: Modifier[];
    readonly kinds?: readonly Kind[];
  };
}

type Shared = Pick<ForecastCombatant, "track" | "morale" | "leader" | "defences" | "regeneration" | "undeadType">;

export interface StoredMonster {
  readonly name: string;
  readonly items: readonly StoredItem[];
  readonly system: Shared & {
    readonly hitDice: string;
    readonly armorClass: number;
    readonly hitDie?: HitDie;
    readonly hp?: { readonly max: number };
    readonly savesAs?: string;
    readonly size?: string;
    readonly alignment?: string;
    readonly kinds?: readonly Kind[];
    readonly tactics?: Readonly<Record<string, StoredTactic>>;
  };
}

function levelOfItem(rank: Rank, { type, system }: StoredItem): number {
  if (type === "spell") return levelIn(rank, [system.className ?? ""], CASTERS);
  return type === "ability" ? levelIn(rank, [system.check?.className ?? ""], system.grantedBy ?? []) : levelIn(rank);
}

function kitItemOf(rank: Rank, item: StoredItem): KitItem {
  const { _id: id, name, type, system } = item;
  const { damage = "", damageLarge = "", damageType = "", missile = false, plus = 0, silver = false } = system;
  const { count = 1, routine = 1, ammunition, memorised = 1, uses, kinds = [] } = system;
  const { modifiers } = checkEffect({ modifiers: system.modifiers });
  const measures = { level: levelOfItem(rank, item) };
  const weapon = { damage, damageLarge, damageType, missile, plus, silver, ammunition };
  const attack = { ...weapon, count, routine, rate: 1, modifiers: held(modifiers, name, measures) };
  const limit = uses?.per ? (uses.max ?? 1) : Infinity;
  return {
    id,
    name,
    type,
    effect: checkEffect(system.effect ?? {}),
    measures,
    uses: type === "spell" ? memorised : limit,
    modifiers,
    kinds,
    hasCheck: Boolean(system.check?.dice),
    pricedBy: system.pricedBy,
    throws: false,
    attack: type === "weapon" ? attack : undefined,
  };
}

/** Fresh, and counting circles. It reads weapons, abilities and spells, which are all that a bestiary's creatures have. */
export function storedCombatant({ name, system, items }: StoredMonster): ForecastCombatant {
  const { armorClass, track, morale, leader, defences, regeneration, undeadType = 0 } = system;
  const rank = parseRank(system.hitDice);
  const kit = items.map((item) => kitItemOf(rank, item));
  const regenerates = (regeneration?.rate ?? 0) > 0;
  const passive = kit.filter(({ type }) => type === "ability");
  const kinds = allKinds({
    given: [...(system.kinds ?? []), ...passive.flatMap((item) => item.kinds)],
    alignment: system.alignment ?? "",
    rank,
    undeadType,
    isCharacter: false,
    regenerates,
    casts: items.some(({ type, system }) => type === "spell" && system.level !== 0),
  });
  return {
    ...kitOf(kit, system.tactics ?? {}, regenerates),
    name,
    rank,
    saveRank: system.savesAs || rank,
    armorClass,
    hp: system.hp?.max,
    track,
    die: system.hitDie,
    counts: "circles",
    isCharacter: false,
    isLarge: system.size === "large",
    morale,
    leader,
    defences,
    regeneration,
    kinds,
    undeadType,
    modifiers: passive.flatMap((item) => held(item.modifiers, item.name, item.measures)),
  };
}

/** Of a name, only which others it equals can change a fight, and of a note, only that there is one. */
function withoutWording(figures: unknown): string {
  const names: unknown[] = [];
  return JSON.stringify(figures, (key, value: unknown) => {
    if (key === "note") return Boolean(value);
    if (key === "kinds" && Array.isArray(value)) return value.map(String).sort();
    if (key !== "name" || CLASS_NAMES.some((name) => name === value)) return value;
    if (!names.includes(value)) names.push(value);
    return names.indexOf(value);
  });
}

/** The same for any two creatures that must measure the same, whatever they are called and whichever they count. */
export function fingerprintOf(creature: ForecastCombatant): string {
  const { figures, attacks, powers, letters, body, hitDice } = profileOf(creature, false, "hp");
  let hash = 0x811c9dc5;
  for (const character of withoutWording([figures, attacks, powers, letters, body, hitDice])) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

export interface MeasuredLevel {
  readonly circles: number;
  readonly hp: number;
  /** The fingerprint of the creature that was measured. */
  readonly of: string;
}

export const measuredLevelOf = (creature: ForecastCombatant): MeasuredLevel => ({
  circles: measureChallengeLevel([creature], { counts: "circles" }),
  hp: measureChallengeLevel([creature], { counts: "hp" }),
  of: fingerprintOf(creature),
});

// Creatures, weapons and effects as plain, read-only figures.
import type { DamageType, Defences } from "../damage/defences.js";
import type { Measures } from "../effects/amounts.js";
import type { Kind } from "../effects/kinds.js";
import type { Held, Modifier } from "../effects/modifiers.js";
import type { Bonuses } from "../characters/scores.js";
import type { Status } from "../effects/statuses.js";
import type { Rank, SaveCategory, Tables } from "../types.js";

/** Something that lasts on a creature, as far as it matters to what would end it. */
export interface Lasting {
  readonly id: string;
  readonly statuses: readonly string[];
  /** Its caster's, or 0 if it is not magic. */
  readonly level: number;
}

export interface Combatant {
  readonly rank: Rank;
  readonly saveRank: Rank;
  /** Before its modifiers. */
  readonly armorClass: number;
  /** What these add to that armour class. */
  readonly guard: { readonly shield: number; readonly dexterity: number; readonly protection: number };
  readonly isLarge: boolean;
  /** Magic resistance is in percent. */
  readonly defences: Defences & { readonly magicResistance: number };
  /** What its ability scores give. */
  readonly bonuses: Pick<Bonuses, "hit" | "damage" | "missile" | "mentalSave">;
  /** What rings and cloaks add to every save. */
  readonly protection: number;
  readonly kinds: readonly Kind[];
  /** It has been given no kind, so the GM must say whether an effect that is for some kinds takes it. */
  readonly isUnknown?: boolean;
  readonly statuses: readonly string[];
  readonly modifiers: readonly Held[];
  readonly effects: readonly Lasting[];
  /** Its row of the turning table, or 0 if it has none. */
  readonly undeadType: number;
  /** The level that it backstabs at. */
  readonly thiefLevel: number;
}

/** What a spell, an ability, a potion or a poisoned bite does to each of its targets. */
export interface Effect {
  category: SaveCategory | "";
  modifier: number;
  onSave: "none" | "half";
  status: Status | "";
  damage: string;
  /** The damage is rolled once for every so many levels of the user, or part of them. At 0, just once. */
  perLevels: number;
  damageType: DamageType | "";
  heals: boolean;
  /** Whether magic resistance applies. */
  magical: boolean;

  /** Each roll of the damage is a dart or a ray of its own, and they are divided among the targets. */
  divided: boolean;
  /** The damage is its user's maximum hit points, as a dragon's breath is. */
  byHitPoints: boolean;
  /** Levels of energy. */
  drain: number;
  /** It must hit first, as its user or as the rank in `attacksAs`. */
  attack: boolean;
  attacksAs: string;

  modifiers: Modifier[];
  /** Its modifiers count against its user's enemies, and for everyone else. */
  reversedOnFoes: boolean;
  /** Damage at the start of each round while it lasts. */
  eachRound: string;
  /** How long its status, modifiers and damage each round last. Blank for until it is ended. */
  length: string;
  /** How long after a failed save it takes hold. */
  onset: string;

  /** The radius, in feet, that its target lights while it lasts. */
  light: number;
  /** What each use burns one of: the same word as the `ammunition` of some gear. */
  fuel: string;

  /** The statuses that it ends. */
  ends: Status[];
  dispels: boolean;

  /** It is for its user alone. */
  self: boolean;
  /** In feet. Its user may take everyone so near to its target. */
  radius: number;
  /** With any, a target must be of one of them. */
  kinds: Kind[];
  exceptKinds: Kind[];
  /** How many of its targets it takes, weakest first. Blank for all. */
  takes: string;
  /** It takes a target only if the turning table allows. */
  turns: boolean;
  /** Added to its user's level, as a paladin turns at two less. */
  levelShift: number;
}

/** Whoever uses an effect. */
export interface User {
  readonly measures: Measures;
  /** It is a spell, or comes from a magic item, so it can be dispelled. */
  readonly isMagic: boolean;
  readonly maxHp: number;
  /** If it must hit, it is thrown. */
  readonly throws?: boolean;
  /** With none, it is a trap. */
  readonly combatant?: Combatant;
}

export interface Weapon {
  readonly damage: string;
  readonly damageLarge: string;
  readonly damageType: DamageType | "";
  readonly missile: boolean;
  readonly plus: number;
  readonly silver: boolean;
  /** What it shoots, which a modifier may name as its subject. */
  readonly ammunition?: string;
  /** Those that hold only for attacks with it. */
  readonly modifiers: readonly Held[];
}

/** The world's settings that change a roll. */
export interface TableRules {
  readonly tables: Tables;
  /** A natural 1 always misses, and a natural 20 always hits. */
  readonly naturals: boolean;
  /** Statuses change rolls. */
  readonly conditions: boolean;
}

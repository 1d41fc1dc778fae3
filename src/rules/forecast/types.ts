// What a forecast is given. Only a rank, an armour class and a list of attacks are needed of a creature.
import type { Combatant, Effect, TableRules, Weapon } from "../combat/combatant.js";
import type { Measures } from "../effects/amounts.js";
import type { Held } from "../effects/modifiers.js";
import type { HitDie, Rank } from "../types.js";
import type { Counts } from "../damage/wounds.js";

/** What attacks and powers share. */
export interface Usable {
  readonly name?: string;
  /** What a tactic names it by. With none, it is its name. */
  readonly id?: string;
  /** How many it has left. With none, it has no limit. */
  readonly uses?: number;
  /** What its effect grows with. With none, it is its user's level. */
  readonly measures?: Measures;
}

export interface ForecastAttack extends Usable, Partial<Weapon> {
  /** Blank for a touch that does only what its effect does. */
  readonly damage: string;
  /** Attacks a round. At 1.5, the extra one comes in odd rounds. */
  readonly count?: number;
  readonly toHit?: number;
  /** What its user's class multiplies its count by, unless a modifier gives more. */
  readonly rate?: number;
  /** A creature uses all the attacks of one routine in a round. */
  readonly routine?: number;
  /** No immunity stops it, and no need for a better weapon. */
  readonly harmsAnything?: boolean;
  /** What follows a hit. */
  readonly effect?: Partial<Effect>;
}

export interface ForecastPower extends Usable {
  readonly effect: Partial<Effect>;
  /** It is a spell, or something else that a party may choose not to spend. */
  readonly isSpell?: boolean;
  /** It takes half of the other side. If this is not given, it is told from the effect. */
  readonly isArea?: boolean;
  /** If it must hit, it is thrown. */
  readonly throws?: boolean;
}

/** What a letter of a track is bound to. */
export interface ForecastTactic {
  /** The id of an attack or a power that is used when it triggers. */
  readonly use?: string;
  /** These hold while its circle is marked. */
  readonly status?: string;
  readonly modifiers?: readonly Partial<Held>[];
  /** To morale, for an M. */
  readonly penalty?: number;
  readonly note?: string;
}

/** Something that lasts on a creature as the forecast begins. */
export interface ForecastLasting {
  readonly statuses?: readonly string[];
  readonly modifiers?: readonly Partial<Held>[];
  /** How many rounds it holds for, with the first. With none, it holds throughout. */
  readonly rounds?: number;
  readonly eachRound?: string;
  readonly damageType?: string;
  /** What follows when it ends, and at what level. */
  readonly next?: Partial<Effect>;
  readonly level?: number;
}

/** How a creature stands as the forecast begins. */
export interface Present {
  /** In hit points or slashes, whichever it counts. */
  readonly lost?: number;
  /** How much of that regeneration will not restore, and how many rounds ago it was first hurt. */
  readonly scar?: number;
  readonly hurtFor?: number;
  readonly isBleeding?: boolean;
  /** It has fled or given up. */
  readonly hasLeft?: boolean;
  /** The letters that have triggered and have not been used. */
  readonly ready?: readonly string[];
  readonly effects?: readonly ForecastLasting[];
}

/**
 * Why something is not played: it is only described, it needs a check, it only helps, it only ends other effects, it
 * changes only figures that no forecast rolls against, or it is a letter with only a note.
 */
export const OMISSIONS = ["described", "check", "boon", "remedy", "figure", "note"] as const;

export interface Omission {
  readonly name: string;
  readonly reason: (typeof OMISSIONS)[number];
}

type Figures = Pick<Combatant, "isLarge" | "protection" | "kinds" | "isUnknown" | "statuses" | "undeadType">;

export interface ForecastCombatant extends Partial<Figures> {
  readonly rank: string | Rank;
  readonly armorClass: number;
  readonly attacks: readonly ForecastAttack[];
  readonly name?: string;
  /** How many there are of it. */
  readonly count?: number;
  /** With none, they are rolled for each fight. */
  readonly hp?: number;
  readonly track?: string;
  readonly die?: HitDie;
  /** If this is not given, a creature with a track counts circles. */
  readonly counts?: Counts;

  /** It is only unconscious at 0 hit points. If this is not given, those in the party are characters. */
  readonly isCharacter?: boolean;
  readonly henchman?: boolean;
  readonly leader?: boolean;
  readonly morale?: number;

  readonly saveRank?: string | Rank;
  readonly guard?: Partial<Combatant["guard"]>;
  readonly bonuses?: Partial<Combatant["bonuses"]>;
  readonly defences?: Partial<Combatant["defences"]>;
  readonly modifiers?: readonly Partial<Held>[];
  readonly regeneration?: {
    readonly rate: number;
    readonly delay?: number;
    readonly except?: readonly string[];
    readonly rises?: boolean;
  };

  readonly powers?: readonly ForecastPower[];
  /** By letter. */
  readonly tactics?: Readonly<Record<string, ForecastTactic>>;
  readonly present?: Present;
  /** What it has that could not be given as an attack or a power. The forecast lists these with its own. */
  readonly leftOut?: readonly Omission[];
}

export interface Encounter {
  readonly party: readonly ForecastCombatant[];
  readonly foes: readonly ForecastCombatant[];
}

export const SURPRISED = ["nobody", "party", "foes"] as const;

export interface ForecastOptions extends Partial<TableRules> {
  /** 10,000 unless given. */
  readonly fights?: number;
  readonly seed?: number;
  /** Whether anyone checks morale. They do unless this is false. */
  readonly morale?: boolean;
  /** Whether the party spends spells, charges and potions. It does unless this is false. */
  readonly spells?: boolean;
  /** The side that does not act in the first round. */
  readonly surprised?: (typeof SURPRISED)[number];
  /** What every foe counts, in place of its own choice. */
  readonly counts?: Counts;
}

/** Work that can be done a little at a time. How it is divided makes no difference to its result. */
export interface Job<T> {
  /** Plays at most so many more fights. */
  play(fights: number): void;
  readonly isDone: boolean;
  /** Of the fights played so far. */
  result(): T;
}

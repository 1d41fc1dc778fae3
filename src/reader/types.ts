import type { Defences } from "../rules/damage/defences.js";
import type { AbilityId } from "../rules/experience/catalogue.js";

export interface Attack {
  name: string;
  count: number;
  /** A formula, such as `1d6+1`. */
  damage?: string;
  /** Attacks that are made together share a routine. The first is 1. */
  routine: number;
  missile: boolean;
  rider?: "poison" | "paralysis" | "petrification";
  /** What is printed with it besides its name and dice, such as `plus energy drain`. */
  remark?: string;
}

export interface Doubt {
  field: "name" | "count" | "armorClass" | "hitDice" | "hp" | "attacks" | "powers";
  /** The words that give reason for it, as they stand in the block's `text`. Blank if the field is missing. */
  text: string;
}

export interface Special {
  /** What its label says that it holds. */
  kind: "attack" | "defence" | "immunity" | "spells" | "other";
  text: string;
}

export interface StatBlock {
  name?: string;
  count?: number;
  /** Descending. */
  armorClass?: number;
  /** Hit dice or class levels, as `parseRank` reads them. */
  hitDice?: string;
  /** One for each creature when the count is known, unless `hpCount` is flagged. */
  hp: number[];
  attacks: Attack[];
  movement?: string;
  /** As `parseRank` reads it. */
  savesAs?: string;
  /** As printed. One of 12 or less on another scale is left out, lest it pass for this one. */
  morale?: number;
  size?: "small" | "medium" | "large";
  magicResistance?: number;
  hitOnlyBy?: Defences["hitOnlyBy"];
  alignment?: string;
  /** The number appearing, as a formula. Of several, it is the first that is not 0. */
  appearing?: string;
  /** The coins that each one carries, and the treasure of its lair. Each is given only if it is all in dice or figures. */
  pocket?: string;
  hoard?: string;
  /** Suggestions, from its special attacks and defences. */
  abilities: AbilityId[];
  /** Each field of special attacks, defences, immunities or spells, and each power that is listed under the block. */
  specials: Special[];
  doubts: Doubt[];
  missing: ("name" | "armorClass" | "hitDice" | "attacks" | "damage")[];
  flags: ("armorScale" | "moraleScale" | "hpCount" | "nameGuessed" | "scanned")[];
  /** Prose, and each field that was not understood in full. */
  unread: string[];
  /** Its part of a paste, as pasted. From a file, its figures and descriptions written out as plain text. */
  text: string;
}

export interface StatBlockOptions {
  /** Armour class is 20 minus the printed figure. */
  readonly ascendingArmor?: boolean;
  /** A paste of more blocks than this is refused before they are read. Each row or column of a table is one. */
  readonly limit?: number;
}

/** What a reader made of a value, and the rest of the value. */
export type Reading<T> = [value: T, rest: string] | undefined;

// A monster is put together from parts, each of which the GM may decline.
import type { Regeneration, Grade } from "../../reader/powers/types.js";
import type { Effect } from "../../rules/combat/combatant.js";
import type { DamageType, Defences } from "../../rules/damage/defences.js";
import type { Kind } from "../../rules/effects/kinds.js";
import type { Modifier } from "../../rules/effects/modifiers.js";
import type { Binding } from "../../rules/damage/temper.js";

/** An item's stored data, as far as it is read or written here. */
export interface ItemData {
  _id: string;
  name: string;
  type: string;
  img: string;
  system: {
    description?: string;
    effect?: Partial<Effect>;
    modifiers?: Modifier[];
    pricedBy?: string;
    uses?: { per: string; max: number };
    check?: { dice: string };
    damage?: string;
    missile?: boolean;
    level?: number;
    className?: string;
    memorised?: number;
  };
}

export interface MonsterData {
  name: string;
  img: string;
  items: ItemData[];
  system: {
    hitDice: string;
    size?: "small" | "medium" | "large";
    morale?: number;
    kinds: Kind[];
    undeadType: number;
    track: string;
    tactics: Record<string, Binding>;
    defences: Record<Grade, DamageType[]> & { magicResistance?: number; hitOnlyBy?: Defences["hitOnlyBy"] };
    regeneration?: Partial<Regeneration>;
    worth: { abilities: { id: string }[] };
  };
}

export interface Part {
  readonly id: string;
  /** A short phrase of what it does. */
  readonly label: string;
  readonly source: "block" | "namesake";
  /** If not, it is left to the GM. */
  readonly works: boolean;
  readonly addTo: (monster: MonsterData) => void;
}

export const asHtml = (text: string): string => `<p>${foundry.utils.escapeHTML(text).replace(/\r?\n/g, "<br>")}</p>`;

/** The same in every plan, so that a letter can be bound to it before it exists. */
export const itemId = (group: "attack" | "power" | "spell" | "ward", at: number): string =>
  group + String(at).padStart(16 - group.length, "0");

export const listed = (words: readonly string[]): string => [...new Set(words)].join(", ");

/** Pays for an ability, once. */
export function tick({ system: { worth } }: MonsterData, id: string): void {
  if (!worth.abilities.some((ability) => ability.id === id)) worth.abilities.push({ id });
}

/** What is left to the GM is not paid for where something of its kind works, and is paid for already. */
export function payOnce({ items, system: { defences } }: MonsterData): void {
  const isPaid: Partial<Record<string, boolean>> = {
    attackImmunity: defences.immune.length > 0,
    attackResistance: defences.resistant.length > 0,
    spellImmunity: defences.immune.includes("mind"),
    spells1: items.some(({ type }) => type === "spell"),
  };
  for (const [at, item] of items.entries()) {
    if (isPaid[item.system.pricedBy ?? ""] && !item.system.effect) {
      items[at] = { ...item, system: { ...item.system, pricedBy: "" } };
    }
  }
}

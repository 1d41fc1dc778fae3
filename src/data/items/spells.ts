// A character's spells, counted against its slots.
import { sum } from "../../rules/dice.js";
import { type Declaration, isSpoiled } from "../../rules/combat/declaration.js";
import { slotsOf } from "../../rules/characters/spell-slots.js";
import type { ClassName } from "../../rules/types.js";
import { type Character, isCreature } from "../actors/creature.js";
import { type ItemOf, itemsOf } from "./models.js";

export type Spell = ItemOf<"spell">;

export function spoiledOf({ actor, system }: Spell): Declaration[] {
  return isCreature(actor) ? system.declared.filter((one) => isSpoiled(one, actor.system.wounds)) : [];
}

/** Those that were cast, and those that were spoiled. */
export const spellsSpent = (spell: Spell): number => spell.system.cast + spoiledOf(spell).length;

export const spellsLeft = (spell: Spell): number => Math.max(0, spell.system.memorised - spellsSpent(spell));

/** The spells of one level that one class holds. */
export interface SpellLevel {
  /** With none, the character has no class that casts. */
  readonly className: ClassName | undefined;
  readonly level: number;
  /** Level 0 is for innate spells, which take none. */
  readonly slots: number;
  readonly memorised: number;
  readonly spells: Spell[];
}

/** Each level with a slot or a spell. A spell of a class that the character lacks goes with the first that casts. */
export function spellLevelsOf(actor: Character): SpellLevel[] {
  const { classes, scoresNow } = actor.system;
  const casters = classes
    .map(({ name, level }) => ({ name, slots: slotsOf(name, level, scoresNow.wis) }))
    .filter(({ slots }) => slots.length > 0);
  const casterOf = ({ system }: Spell): unknown => casters.find(({ name }) => name === system.className) ?? casters[0];
  return (casters.length > 0 ? casters : [undefined]).flatMap((caster) => {
    const own = itemsOf(actor, "spell").filter((spell) => casterOf(spell) === caster);
    const withSlots = caster?.slots.map((_count, index) => index + 1) ?? [];
    const levels = new Set([...withSlots, ...own.map(({ system }) => system.level)]);
    return [...levels]
      .sort((a, b) => a - b)
      .map((level) => {
        const spells = own.filter(({ system }) => system.level === level);
        const memorised = sum(spells.map(({ system }) => system.memorised));
        return { className: caster?.name, level, slots: caster?.slots[level - 1] ?? 0, memorised, spells };
      });
  });
}

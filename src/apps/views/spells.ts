// A creature's spells: their slots, their rows, and what is declared.
import type { Character, Creature } from "../../data/actors/creature.js";
import { levelFor } from "../../data/actors/figures.js";
import { type Spell, type SpellLevel, spellLevelsOf, spellsLeft } from "../../data/items/spells.js";
import { lengthPhrase } from "../../platform/lengths.js";
import { joined, t } from "../../platform/text.js";
import { fightOf } from "../../play/combat/standing.js";
import { declaredBy } from "../../play/spells/declare.js";
import { sum } from "../../rules/dice.js";
import { type ItemList, type ItemRow, effectText, itemList, itemRow } from "./items.js";
import { countdownView } from "./track.js";

/** A circle is a slot: `free`, `ready` with a spell, or `spent`. */
interface SlotsView {
  readonly label: string;
  readonly circles: { readonly state: "free" | "ready" | "spent"; readonly isExtra: boolean }[];
}

interface SpellRow extends ItemRow {
  readonly memory?: SlotsView;
  readonly declare?: { readonly label: string; readonly isDeclared: boolean };
}

export interface SpellList extends ItemList {
  readonly slots?: SlotsView;
}

/** More than this are given only as a figure. */
const MOST_CIRCLES = 14;

function circlesOf(left: number, memorised: number, slots: number): SlotsView["circles"] {
  const length = Math.max(memorised, slots);
  return Array.from({ length: length > MOST_CIRCLES ? 0 : length }, (_circle, index) => ({
    state: index < left ? "ready" : index < memorised ? "spent" : "free",
    isExtra: index >= slots,
  }));
}

const titleOf = (level: number): string => t("Sheet.spellLevel", { level });

const termsOf = ({ system: { range, castingTime, effect } }: Spell): string =>
  joined(
    range && t("Character.range", { range }),
    effect.length && t("Character.length", { length: lengthPhrase(effect.length) }),
    castingTime && t("Character.castingTime", { time: castingTime }),
  );

/** For the board. */
export function declaredText(actor: Creature): string {
  const declared = declaredBy(actor);
  if (!declared) return "";
  return t(declared.isSpoiled ? "Character.spellSpoiled" : "Character.casting", { spell: declared.spell.name });
}

function declareButton(actor: Character, spell: Spell): SpellRow["declare"] {
  const declared = declaredBy(actor);
  if (declared?.spell === spell) {
    return { label: t(declared.isSpoiled ? "Character.spoiled" : "Character.declared"), isDeclared: true };
  }
  return fightOf(actor) && spellsLeft(spell) > 0 ? { label: t("Character.declare"), isDeclared: false } : undefined;
}

/** On the Fight page. */
export function spellRow(actor: Character, spell: Spell): SpellRow {
  const row = itemRow(actor, spell);
  const hint = [termsOf(spell), row.hint].filter(Boolean).join("\n");
  return { ...row, hint, declare: declareButton(actor, spell) };
}

/** A monster has no slots, so each spell has a circle for each casting. */
export function monsterSpellRow(actor: Creature, spell: Spell): ItemRow {
  const row = itemRow(actor, spell);
  const { effect, memorised: max } = spell.system;
  const left = spellsLeft(spell);
  const hint = [effectText(effect, levelFor(actor, spell)), termsOf(spell), row.hint].filter(Boolean).join("\n");
  return { ...row, hint, detail: "", uses: countdownView(left, max, t("Lasting.uses.day", { left, max })) };
}

function bookRow(actor: Character, spell: Spell): SpellRow {
  const row = itemRow(actor, spell);
  const { memorised } = spell.system;
  const left = spellsLeft(spell);
  const memory = { label: t("Character.memory", { left, memorised }), circles: circlesOf(left, memorised, memorised) };
  const detail = termsOf(spell) || effectText(spell.system.effect, levelFor(actor, spell));
  return { ...row, detail, spent: memorised > 0 && left === 0, memory };
}

function slotsView({ slots, memorised, spells }: SpellLevel): SlotsView {
  const label = t("Character.slots", { memorised, slots });
  return { label, circles: circlesOf(sum(spells.map(spellsLeft)), memorised, slots) };
}

export function spellLists(actor: Character): SpellList[] {
  const levels = spellLevelsOf(actor);
  if (levels.length === 0) return [{ ...itemList("spell", "spells", []), level: 1, title: titleOf(1) }];
  const hasSeveral = new Set(levels.map(({ className }) => className)).size > 1;
  return levels.map((held) => {
    const { className, level, spells } = held;
    const rows = spells.map((spell) => bookRow(actor, spell));
    return {
      ...itemList("spell", "spells", rows),
      level,
      title: joined(hasSeveral && className && t(`Class.${className}`), titleOf(level)),
      slots: className && level > 0 ? slotsView(held) : undefined,
    };
  });
}

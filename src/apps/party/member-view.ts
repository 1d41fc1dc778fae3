// One member's row. Whoever may not read the member's own sheet gets its name and its place, and no more.
import { type Creature, conditionOf, isCharacter, isPrototype, nameOf } from "../../data/actors/creature.js";
import { takesShare } from "../../data/actors/party.js";
import { knownCombatant } from "../../data/actors/veiled.js";
import { itemsOf } from "../../data/items/models.js";
import { spellsLeft } from "../../data/items/spells.js";
import { counted, formatNumber, joined, t } from "../../platform/text.js";
import { loadOf, movementOf, speedOf } from "../../play/party/load.js";
import { armorClassAgainst } from "../../rules/combat/conditions.js";
import { sum } from "../../rules/dice.js";
import { type HealthView, healthView } from "../views/health.js";
import { type ClassView, classesView } from "../views/ledger.js";

interface FiguresView extends HealthView {
  readonly about: string;
  readonly isDead: boolean;
  readonly canMark: boolean;
  readonly armorClass: string;
  /** With none memorised, there is nothing to show. */
  readonly spells: { readonly left: number; readonly memorised: number; readonly names: string } | false;
  readonly load: string;
  readonly speed: string;
  readonly isBurdened: boolean;
  readonly classes: ClassView[];
}

export interface MemberView {
  readonly id: string | null;
  readonly place: number;
  readonly name: string;
  readonly figures: FiguresView | false;
}

export const poundsText = (pounds: number): string => t("Sheet.pounds", { pounds: formatNumber(Math.floor(pounds)) });
export const feetText = (feet: number): string => t("Character.feet", { feet: formatNumber(feet) });

function spellsView(actor: Creature): FiguresView["spells"] {
  const spells = itemsOf(actor, "spell");
  const memorised = sum(spells.map(({ system }) => system.memorised));
  const ready = spells.filter((spell) => spellsLeft(spell) > 0);
  const names = joined(...ready.map((spell) => counted(spell.name, spellsLeft(spell))));
  return memorised > 0 && { left: sum(ready.map(spellsLeft)), memorised, names };
}

function figuresView(actor: Creature): FiguresView {
  const classes = isCharacter(actor) ? classesView(actor) : [];
  const speed = speedOf(actor);
  return {
    ...healthView(actor),
    about: joined(
      ...classes.map(({ name = "", level }) => `${name} ${level}`),
      isCharacter(actor) && actor.system.henchman && t("Field.henchman"),
      !takesShare(actor) && t("Party.carrier"),
    ),
    isDead: conditionOf(actor) === "dead",
    canMark: actor.isOwner && !isPrototype(actor),
    armorClass: formatNumber(armorClassAgainst(knownCombatant(actor))),
    spells: spellsView(actor),
    load: poundsText(loadOf(actor)),
    speed: speed ? feetText(speed.feet) : movementOf(actor),
    isBurdened: Boolean(speed?.isBurdened),
    classes,
  };
}

export function memberView(actor: Creature, index: number): MemberView {
  const figures = actor.testUserPermission(game.user, "OBSERVER") && figuresView(actor);
  return { id: actor.id, place: index + 1, name: nameOf(actor), figures };
}

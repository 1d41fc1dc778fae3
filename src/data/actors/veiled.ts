// What unidentified items do to a creature's figures, and what those figures are without them.
import { armorClassOf } from "../../rules/matrix/armor.js";
import type { Combatant } from "../../rules/combat/combatant.js";
import type { Term } from "../../rules/combat/result.js";
import { sum } from "../../rules/dice.js";
import { scoresWith } from "../../rules/effects/modifiers.js";
import { type Bonuses, type ScoreCheck, type Scores, scoreBonuses, scoreCheck } from "../../rules/characters/scores.js";
import type { Line } from "../../rules/types.js";
import { type Lasting, activeEffectsOf } from "../effects/model.js";
import { isUnidentified, isUnknown, shownName } from "../items/identity.js";
import { isItem, itemsOf } from "../items/models.js";
import type { Influence, Veil } from "../items/veil.js";
import { type Character, type Creature, creatureAt, isCharacter } from "./creature.js";
import { combatantOf, protectionOf } from "./figures.js";
import { type Cause, modifiersOf, passiveItems, standingModifiers, startedEffects } from "./modifiers.js";

export const veilOf = (item: Item): Veil | null =>
  isUnidentified(item)
    ? { owner: item.actor?.uuid ?? "", item: item.id ?? "", name: item.name, img: item.img ?? "" }
    : null;

/** Identifying the item lifts it. Once the item has gone from its owner, it stays. */
export function stillHangs(veil: Veil | null): boolean {
  if (!veil) return false;
  const item: Item | undefined = creatureAt(veil.owner)?.items.get(veil.item);
  return !item || isUnidentified(item);
}

/** Whether this user is kept from what is behind it. */
export const hides = (veil: Veil | null): boolean => !game.user.isGM && stillHangs(veil);

const veilOver = (cause: Cause): Veil | null => (cause instanceof Item ? veilOf(cause) : cause.system.veil);

/** Its unidentified items that change a figure, and the effects of any that do. */
function veiledCauses(actor: Creature): Cause[] {
  const items: Item[] = [
    ...passiveItems(actor).filter((item) => item.system.modifiers.length > 0 || isItem(item, "armor")),
    ...startedEffects(actor),
  ];
  const effects: Lasting[] = activeEffectsOf(actor).filter(({ system }) => system.modifiers.length > 0);
  return [...new Set(items), ...effects].filter((cause) => stillHangs(veilOver(cause)));
}

export interface CharacterFigures {
  readonly scores: Scores;
  readonly bonuses: Bonuses;
  readonly armor: { readonly total: number; readonly lines: Line[] };
}

/** A suit or a shield that is left out still counts as the common piece that it looks like. */
function figuresWithout(actor: Character, without: readonly Cause[]): CharacterFigures {
  const { rank, classes, armorAdjustment } = actor.system;
  const scores = scoresWith(actor.system.scores, standingModifiers(actor, rank, actor.system.scores, without));
  const names = classes.map(({ name }) => name);
  const bonuses = { ...scoreBonuses(scores, names), experience: actor.system.bonuses.experience };
  const pieces = itemsOf(actor, "armor")
    .filter(({ system }) => system.worn)
    .map((item) => {
      const { kind, armorClass, plus } = item.system;
      return { name: shownName(item), kind, armorClass, plus: isUnknown(item) ? 0 : plus };
    });
  return { scores, bonuses, armor: armorClassOf(pieces, bonuses.armor, armorAdjustment) };
}

/** What each unidentified thing adds to the number that a check of a score needs. */
export function veiledScoreTerms(actor: Character, check: ScoreCheck): Term[] {
  const causes = veiledCauses(actor);
  const targetWithout = (count: number): number =>
    scoreCheck(figuresWithout(actor, causes.slice(0, count)).scores, check).target;
  return causes.flatMap((cause, index) => {
    const value = targetWithout(index) - targetWithout(index + 1);
    return value === 0 ? [] : [{ term: "effect", name: veilOver(cause)?.name ?? "", value }];
  });
}

const unknownCauses = (actor: Creature): Cause[] => (game.user.isGM ? [] : veiledCauses(actor));

/** A character's scores and armour, as far as this user knows them. */
export const knownFigures = (actor: Character): CharacterFigures => figuresWithout(actor, unknownCauses(actor));

const protectionFrom = (cause: Cause): number =>
  cause instanceof Item && isItem(cause, "armor") && cause.system.kind === "protection" ? cause.system.plus : 0;

/** A creature as far as this user knows it. It is for showing, and never for a roll. */
export function knownCombatant(actor: Creature): Combatant {
  const combatant = combatantOf(actor);
  const without = unknownCauses(actor);
  if (without.length === 0) return combatant;
  const protection = protectionOf(actor) - sum(without.map(protectionFrom));
  const known = { ...combatant, protection, modifiers: modifiersOf(actor, without) };
  if (!isCharacter(actor)) return known;
  const { bonuses, armor } = figuresWithout(actor, without);
  const guard = { ...combatant.guard, dexterity: bonuses.armor, protection: -protection };
  return { ...known, bonuses, guard, armorClass: armor.total };
}

function partsOf(actor: Creature, cause: Cause): Influence["parts"] {
  const partIn = (bonus: keyof Combatant["bonuses"]): number =>
    isCharacter(actor) ? actor.system.bonuses[bonus] - figuresWithout(actor, [cause]).bonuses[bonus] : 0;
  return {
    hit: partIn("hit"),
    damage: partIn("damage"),
    missile: partIn("missile"),
    mentalSave: partIn("mentalSave"),
    protection: protectionFrom(cause),
  };
}

/** What a card about this creature must keep from players. */
export function influencesOn(actor: Creature): Influence[] {
  const causes = veiledCauses(actor);
  return causes.flatMap((cause) => {
    const veil = veilOver(cause);
    // Two of one name give one term, which stays on show if the other is known.
    const hasKnownTwin = modifiersOf(actor, causes).some(({ name }) => name === veil?.name);
    return veil
      ? [{ ...veil, name: hasKnownTwin ? "" : veil.name, bearer: actor.uuid, parts: partsOf(actor, cause) }]
      : [];
  });
}

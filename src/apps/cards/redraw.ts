// A card reads what its blows left from their targets, so it is drawn again when an earlier blow is corrected.
import { type Creature, creatureAt } from "../../data/actors/creature.js";
import { type Card, cardAt, isCard } from "../../data/cards/models.js";
import { type Row, blowId, cardIdOfBlow } from "../../data/cards/roll.js";
import type { Veil } from "../../data/items/veil.js";
import { redrawCard } from "../../platform/chat.js";
import type { Step } from "../../rules/damage/wounds.js";

/** There is none once the target has been deleted, or the blow has been folded away. */
export const stepOf = (card: Card<"roll">, key: string, { result, target }: Row): Step | undefined =>
  result ? creatureAt(target.uuid)?.system.health.steps[blowId(card.id, key)] : undefined;

const stepsOn = (card: Card<"roll">): string =>
  JSON.stringify(Object.entries(card.system.rows).map(([key, row]) => stepOf(card, key, row)));

const drawnSteps = new WeakMap<ChatMessage, string>();

const drawn = new WeakSet<ChatMessage>();

export function noteDrawn(card: ChatMessage): void {
  drawn.add(card);
  if (isCard(card, "roll")) drawnSteps.set(card, stepsOn(card));
}

export function redrawCardsOf(actors: Iterable<Creature>): void {
  const ids = new Set([...actors].flatMap(({ system }) => Object.keys(system.wounds.blows)).map(cardIdOfBlow));
  for (const id of ids) {
    const card = cardAt(id, "roll");
    if (card?.visible && drawnSteps.has(card) && drawnSteps.get(card) !== stepsOn(card)) redrawCard(card);
  }
}

function veilsOn(card: ChatMessage): (Veil | null)[] {
  if (isCard(card, "check")) return [card.system.veil, ...card.system.influences];
  if (!isCard(card, "roll")) return [];
  return Object.values(card.system.rows).flatMap(({ veil, influences }) => [veil, ...influences]);
}

/** Call it when an item is identified, or the reverse. */
export function redrawCardsAbout(item: Item): void {
  const isAbout = (card: ChatMessage): boolean => veilsOn(card).some((veil) => veil?.item === item.id);
  game.messages.filter((card: ChatMessage) => drawn.has(card) && isAbout(card)).forEach(redrawCard);
}

import type { Rolling } from "../rules/combat/rolling.js";
import type { DiceResult } from "../rules/dice.js";

/** Rolls the dice for one card, and keeps those that the card may carry. */
export class DiceRoller {
  readonly rolls: Roll[] = [];

  /** @param quiet Never ask for dice to be entered by hand: the roller must not see them, or they are too many. */
  constructor(private readonly quiet = false) {}

  /** @param hidden Leave the dice off the card, where Dice So Nice would show them. */
  async roll(formula: string, hidden = false): Promise<DiceResult> {
    const roll = await new Roll(formula).evaluate({ allowInteractive: !this.quiet });
    if (!hidden && roll.dice.length > 0) this.rolls.push(roll);
    return { total: roll.total, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
  }

  /** Runs one of the rules' resolutions, rolling whatever it asks for. */
  async resolve<T>(rolling: Rolling<T>, hidden = false): Promise<T> {
    let step = rolling.next();
    while (!step.done) step = rolling.next(await this.roll(step.value.formula, hidden || step.value.secret));
    return step.value;
  }
}

/** The total of dice that no card shows. */
export const rollUnseen = async (formula: string): Promise<number> => (await new DiceRoller(true).roll(formula)).total;

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** In milliseconds. Dice stop if their tab is put in the background, and a blow must not wait on them for ever. */
const LONGEST_THROW = 10_000;

/** The module marks a card whose dice it shows. Its older releases never tell of the end of one that they skip. */
const isAnimating = (card: ChatMessage): boolean => "_dice3danimating" in card && Boolean(card._dice3danimating);

/** Resolves when Dice So Nice, if it is installed, has shown a card's dice. */
export async function diceAtRest(card: ChatMessage): Promise<void> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d || !card.id || card.rolls.length === 0) return;
  // The module hears of a new card just after this system does.
  await Promise.resolve();
  if (!isAnimating(card) || document.hidden) return;
  const limit = new Promise((resolve) => setTimeout(resolve, LONGEST_THROW));
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(card.id), limit]);
}

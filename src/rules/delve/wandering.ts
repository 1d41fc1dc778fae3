// How a party meets what wanders by.
import { isSurprised } from "../combat/morale.js";

/** How far off it is: the dice, and the feet to each pip. */
export const DISTANCE = { dice: "2d6", step: 10 } as const;

interface SurpriseRoll {
  readonly total: number;
  readonly chance: number;
}

/** The side that loses the first round. If both are surprised, neither has the better of it. */
export function caughtOut({ party, foes }: Record<"party" | "foes", SurpriseRoll>): "nobody" | "party" | "foes" {
  const isPartySurprised = isSurprised(party.total, party.chance);
  if (isPartySurprised === isSurprised(foes.total, foes.chance)) return "nobody";
  return isPartySurprised ? "party" : "foes";
}

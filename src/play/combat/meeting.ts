// The GM's secret rolls when two sides meet.
import type { Creature } from "../../data/actors/creature.js";
import { modifiersOf } from "../../data/actors/modifiers.js";
import { modifierFor } from "../../platform/ask.js";
import { DiceRoller } from "../../platform/dice.js";
import { callPreHook, callHook } from "../../platform/hooks.js";
import { t } from "../../platform/text.js";
import { termsFor } from "../../rules/effects/modifiers.js";
import { totalOf } from "../../rules/lists.js";
import { isSurprised, SURPRISE } from "../../rules/combat/morale.js";
import { type RollOptions, postCheck } from "../rolls/cards.js";
import { creatures } from "../rolls/targets.js";
import { rollSides } from "./initiative.js";
import { requireGM } from "../permissions.js";
import { rosterOf, sideOf } from "./roster.js";
import { isFighting } from "./standing.js";

/** In 6, that one side is surprised by another. A side is as alert as the best of it, and as stealthy as the worst. */
export function chanceOfSurprise(side: readonly Creature[], by: readonly Creature[]): number {
  const figures = (actors: readonly Creature[], figure: "surprise" | "alertness"): number[] =>
    actors.filter(isFighting).map((actor) => totalOf(termsFor(modifiersOf(actor), figure)));
  const stealth = figures(by, "surprise");
  const alertness = figures(side, "alertness");
  return (
    SURPRISE + (stealth.length > 0 ? Math.min(...stealth) : 0) - (alertness.length > 0 ? Math.max(...alertness) : 0)
  );
}

const creaturesOn = (combat: Combat, side?: string): Creature[] =>
  creatures(combat.combatants.filter((one) => sideOf(one, rosterOf(combat)) === side).map(({ actor }) => actor));

export async function rollSurprise(combat: Combat): Promise<void> {
  requireGM();
  if (!callPreHook("RollSurprise", combat)) return;
  const rolled = await rollSides(combat, new DiceRoller(true));
  const lines = rolled.map((line) => {
    // Bystanders surprise nobody.
    const others = creaturesOn(combat, line.key === "party" ? "foes" : "party");
    const against = chanceOfSurprise(creaturesOn(combat, line.key), others);
    return { ...line, against, good: !isSurprised(line.total, against) };
  });
  callHook("rollSurprise", combat, await postCheck({ kind: "surprise", lines }, { visibility: "secret" }));
}

export async function rollReaction(options: RollOptions): Promise<void> {
  requireGM();
  const config = { modifier: 0, ...options };
  const title = t("Round.reaction");
  if (!callPreHook("RollReaction", config)) return;
  const modifier = await modifierFor(title, config);
  if (modifier === undefined) return;
  const { faces, total: rolled } = await new DiceRoller(true).roll("2d6");
  const total = rolled + modifier;
  const lines = [{ faces, modifier, total, good: total > 5 }];
  callHook("rollReaction", await postCheck({ kind: "reaction", lines }, { visibility: "secret" }));
}

// Health Estimate: it reads the manifest's `primaryTokenAttribute` of every token, and logs an error where there is none.
import { isCreature } from "../data/actors/creature.js";
import { isPile } from "../data/actors/pile.js";

interface HealthEstimate {
  _handleOverlay?: (token: { actor: Actor | null } | null, isShown: boolean) => void;
}

/** A party has no health, and a heap of loot is not unharmed. The module has no hook for this. */
export function estimateOnlyCreatures(): void {
  if (!("healthEstimate" in game)) return;
  const { healthEstimate } = game as { healthEstimate?: HealthEstimate };
  const draw = healthEstimate?._handleOverlay?.bind(healthEstimate);
  if (!healthEstimate || !draw) return;
  healthEstimate._handleOverlay = (token, isShown) => {
    const actor = token?.actor;
    draw(token, isShown && isCreature(actor) && !isPile(actor));
  };
}

// What this system tells other modules. Without its module, none of it has any effect.
import { attempt } from "../platform/text.js";
import { registerBabele } from "./babele.js";
import { keepRoundTime } from "./calendaria.js";
import { registerCarousel } from "./carousel.js";
import { estimateNoParty } from "./health-estimate.js";
import { markNaturalAttacks, mayDeletePile, registerItemPiles } from "./item-piles.js";

/** Foundry's hooks, for names that its types do not list. */
interface Listener {
  on(name: string, listener: (...args: never[]) => unknown): unknown;
}

/** Call it before `init`, in which some modules fire their own. */
export function watchModules(): void {
  const hooks: Listener = Hooks;
  hooks.on("babele.init", registerBabele);
  hooks.on("calendaria.init", keepRoundTime);
  hooks.on("combat-tracker-dock-init", registerCarousel);
  Hooks.once("canvasReady", estimateNoParty);
  hooks.on("item-piles-ready", () => {
    registerItemPiles();
    hooks.on("item-piles-preDeleteItemPile", mayDeletePile);
    Hooks.on("updateActor", (actor) => void attempt(() => markNaturalAttacks(actor)));
    Hooks.on("updateToken", (token, changes) => {
      if ("flags" in changes) void attempt(() => markNaturalAttacks(token.actor));
    });
  });
}

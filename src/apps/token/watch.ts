// Tells the tokens on the map of whatever may change their tracks. Each redraws only if its own has changed.
import { ID } from "../../platform/id.js";
import { FONT } from "./paint.js";
import { TrackedToken } from "./token.js";

function follow(tokens: readonly unknown[]): void {
  for (const token of tokens) if (token instanceof TrackedToken) token.followWounds();
}

export const refreshTokens = (): void => follow(canvas.ready ? (canvas.tokens?.placeables ?? []) : []);

/** An effect may be on an item, which may be on an actor. */
function followOwner(document: { readonly parent: unknown }): void {
  const { parent } = document;
  if (document instanceof Actor) follow(document.getActiveTokens());
  else if (parent instanceof Actor || parent instanceof Item) followOwner(parent);
}

export function registerTokens(): void {
  Object.assign(CONFIG.Token, { objectClass: TrackedToken });
  // Foundry loads these before it draws a scene. A stylesheet's font is loaded only when a page uses it.
  const urls = [`systems/${ID}/fonts/alegreya-latin-700-normal.woff2`];
  Object.assign(CONFIG.fontDefinitions, { [FONT]: { editor: false, fonts: [{ urls, weight: "bold" }] } });

  Hooks.on("updateActor", followOwner);
  Hooks.on("updateToken", (token) => follow([token.object]));
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Item`, followOwner);
    Hooks.on(`${change}ActiveEffect`, followOwner);
  }
  // One that the GM rules to have fled has no letter ready.
  Hooks.on("updateCombat", (_combat, changes) => {
    if (foundry.utils.hasProperty(changes, `flags.${ID}.roster`)) refreshTokens();
  });
  Hooks.on("deleteCombat", refreshTokens);
}

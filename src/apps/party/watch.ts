// A party's sheet follows its members, and where weight sets movement, their sheets follow its pack.
import { isParty, membersOf } from "../../data/actors/party.js";
import { setting } from "../../platform/settings.js";
import { attempt } from "../../platform/text.js";
import { admitPlayersOf } from "../../play/party/members.js";
import { refreshOdds } from "../cards/wandering-odds.js";
import { CharacterSheet } from "../sheets/character-sheet.js";
import { openWindows } from "../ui/window.js";
import { PartySheet } from "./sheet.js";

export function refreshParties(): void {
  openWindows(PartySheet).forEach((sheet) => void sheet.render());
  refreshOdds();
}

function refreshBearers(changed: unknown): void {
  if (!(changed instanceof Actor) || !isParty(changed) || !setting("encumbrance")) return;
  const members: Actor[] = membersOf(changed);
  for (const sheet of openWindows(CharacterSheet)) if (members.includes(sheet.actor)) void sheet.render();
}

export function watchParties(): void {
  // Many documents change at once, so this waits for the last.
  const refreshSoon = foundry.utils.debounce(refreshParties, 10);
  for (const change of ["create", "update", "delete"] as const) {
    for (const document of ["Actor", "Item", "ActiveEffect", "Token", "Combat", "RollTable"] as const)
      Hooks.on(`${change}${document}`, () => refreshSoon());
    Hooks.on(`${change}Item`, (item: Item) => refreshBearers(item.parent));
  }
  Hooks.on("updateWorldTime", () => refreshSoon());
  Hooks.on("updateActor", (actor, changes) => {
    refreshBearers(actor);
    if ("ownership" in changes) void attempt(() => admitPlayersOf(actor));
  });
}

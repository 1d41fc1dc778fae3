// What happens in the world, passed on to the windows that show it.
import { isCreature, type Creature } from "../data/actors/creature.js";
import { JOURNAL_ID, isAwardPage } from "../data/awards/journal.js";
import { promptsAbout } from "../data/cards/lookup.js";
import { redrawCard } from "../platform/chat.js";
import { attempt } from "../platform/text.js";
import { summariesOf } from "../play/experience/award-summary.js";
import { AwardDialog, openAward } from "./award/dialog.js";
import { AwardList } from "./award/list.js";
import { FightBoard } from "./board/board.js";
import { redrawCardsAbout, redrawCardsOf } from "./cards/redraw.js";
import { EffectDialog } from "./effect-dialog.js";
import { addForecastButton } from "./forecast/hud.js";
import { ForecastWindow } from "./forecast/window.js";
import { onHotbarDrop } from "./hotbar.js";
import { refreshParties } from "./party/watch.js";
import { refreshPlan } from "./plan/watch.js";
import { CharacterSheet } from "./sheets/character-sheet.js";
import { CreatureSheet } from "./sheets/creature-sheet.js";
import { addDirectoryButtons, addTrackerTracks } from "./sidebar.js";
import { refreshTokens } from "./token/watch.js";
import { openWindows } from "./ui/window.js";
import { watchDelve } from "./welcome/guide.js";

/** The forecast follows whatever the board does. */
function refreshBoard(): void {
  for (const window of [...openWindows(FightBoard), ...openWindows(ForecastWindow)]) window.refresh();
}

const redraw = (...windows: { render(): unknown }[][]): void => windows.flat().forEach((window) => window.render());

function refreshAwards(): void {
  openWindows(AwardDialog).forEach((dialog) => dialog.refresh());
  redraw(openWindows(AwardList));
}

export function onSettingChanged(): void {
  refreshTokens();
  refreshPlan();
  refreshParties();
  refreshAwards();
  redraw(openWindows(CreatureSheet));
  refreshBoard();
}

function watchAwards(): void {
  // An award that waits follows its foes and its characters.
  const refreshSoon = foundry.utils.debounce(refreshAwards, 10);
  const changed = (journal: JournalEntry | null): void => {
    if (journal?.id !== JOURNAL_ID || !game.user.isGM) return;
    refreshAwards();
    void ui.actors?.render();
  };
  Hooks.on("deleteJournalEntry", changed);
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}JournalEntryPage`, (page: JournalEntryPage) => changed(page.parent));
    for (const document of ["Actor", "Item", "ActiveEffect", "Token"] as const)
      Hooks.on(`${change}${document}`, () => refreshSoon());
  }
}

function watchWounds(): void {
  const hurt = new Set<Creature>();
  const redrawSoon = foundry.utils.debounce(() => {
    redrawCardsOf(hurt);
    hurt.clear();
  }, 10);
  Hooks.on("updateActor", (actor) => {
    if (isCreature(actor)) hurt.add(actor);
    redrawSoon();
  });
}

/** A card offers only what can still be done. */
function watchButtons(): void {
  Hooks.on("updateJournalEntryPage", (page: JournalEntryPage, changes: object) => {
    const isReopened = foundry.utils.getProperty(changes, "system.reversed") === false;
    const hasMoved = game.user.isGM && foundry.utils.getProperty(changes, "system.loot") !== undefined;
    if (isAwardPage(page) && (isReopened || hasMoved)) summariesOf(page).forEach(redrawCard);
  });
  Hooks.on("deleteCombat", (combat) => promptsAbout(combat.id ?? "").forEach(redrawCard));
}

/** Any creature may be under an effect of an item that has just been identified. */
function watchIdentities(): void {
  Hooks.on("updateItem", (item: Item, changes: object) => {
    if (!foundry.utils.hasProperty(changes, "system.unidentified")) return;
    redrawCardsAbout(item);
    redraw(openWindows(CreatureSheet));
  });
}

export function watchWindows(): void {
  watchIdentities();
  watchButtons();
  watchAwards();
  watchWounds();
  watchDelve();
  // Many tokens are targeted or hurt at once, so these wait for the last.
  const retarget = foundry.utils.debounce(() => redraw(openWindows(CreatureSheet), openWindows(EffectDialog)), 10);
  const retrack = foundry.utils.debounce(() => void addTrackerTracks(ui.combat?.element, ui.combat?.viewed), 10);

  Hooks.on("five-percent.awardPending", (id) => void attempt(() => openAward(id)));
  Hooks.on("hotbarDrop", (_bar, data, slot) => onHotbarDrop(data, slot));
  Hooks.on("renderTokenHUD", (_hud, html) => addForecastButton(html));
  Hooks.on("renderActorDirectory", (_app, html) => addDirectoryButtons(html));
  Hooks.on("renderCombatTracker", (app, html) => void addTrackerTracks(html, app.viewed));
  Hooks.on("updateActor", () => retrack());
  Hooks.on(
    "controlToken",
    foundry.utils.debounce(() => redraw(openWindows(EffectDialog)), 10),
  );
  // A GM's chance to hit follows the range.
  Hooks.on("updateToken", (_token, changes) => {
    const hasMoved = ["x", "y", "elevation"].some((key) => key in changes);
    if (hasMoved && game.user.isGM && game.user.targets.size > 0) retarget();
  });
  Hooks.on("targetToken", (user) => {
    if (!user.isSelf) return;
    retarget();
    refreshBoard();
  });

  for (const document of ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage"] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${document}`, refreshBoard);
  }
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}RollTable`, refreshBoard);
  Hooks.on("updateWorldTime", () => {
    retarget();
    refreshBoard();
  });
  // A spell can be declared only in a combat, and for one round.
  const redrawCasters = foundry.utils.debounce(() => {
    redraw(openWindows(CharacterSheet).filter(({ actor }) => actor.items.some(({ type }) => type === "spell")));
  }, 10);
  Hooks.on("updateCombat", () => redrawCasters());
  Hooks.on("deleteCombat", () => redrawCasters());
  Hooks.on("canvasReady", refreshBoard);
  // `game.combat` is the one that the tracker shows.
  Hooks.on("renderCombatTracker", refreshBoard);
}

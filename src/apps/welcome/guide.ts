// The welcome card, and the small window that keeps its step in sight once the chat has moved on.
import { redrawCard } from "../../platform/chat.js";
import { ID } from "../../platform/id.js";
import { renderTemplate } from "../../platform/templates.js";
import { attempt } from "../../platform/text.js";
import { delveScene } from "../../play/world/delve.js";
import { WELCOME_ID } from "../../play/world/sample.js";
import { type Actions, windowActions } from "../ui/actions.js";
import { Panel, openWindows } from "../ui/window.js";
import { DELVE_ACTIONS } from "./actions.js";
import { type WelcomeView, welcomeView } from "./view.js";

/** Over the top of the sidebar, which is the one place that the windows it opens do not cover. */
const POSITION = { width: 284, right: 8, top: 112 };

/** In the tab's `sessionStorage` while the guide is open, so that a reload brings it back. */
const OPEN_KEY = `${ID}.guide`;

class DelveGuide extends Panel {
  static override DEFAULT_OPTIONS: typeof Panel.DEFAULT_OPTIONS = {
    id: "fp-guide",
    window: { title: "FP.Delve.name", icon: "fa-solid fa-dungeon", resizable: false },
    actions: windowActions(DELVE_ACTIONS),
  };

  readonly template = "cards/welcome";

  view(): WelcomeView {
    return welcomeView();
  }

  changed(): void {
    // It has no fields.
  }

  protected override async _preClose(...args: Parameters<Panel["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    sessionStorage.removeItem(OPEN_KEY);
  }
}

async function openGuide(): Promise<void> {
  const { width, right, top } = POSITION;
  await new DelveGuide({ position: { width, top, left: window.innerWidth - width - right } }).show();
  sessionStorage.setItem(OPEN_KEY, "open");
}

/** These lead to rolls, whose cards push the welcome card out of sight. */
const guided = (action: () => unknown) => async (): Promise<void> => {
  await openGuide();
  await action();
};

export const WELCOME_ACTIONS: Actions<unknown> = {
  ...DELVE_ACTIONS,
  cast: guided(DELVE_ACTIONS.cast),
  strike: guided(DELVE_ACTIONS.strike),
  board: guided(DELVE_ACTIONS.board),
  end: guided(DELVE_ACTIONS.end),
  award: guided(DELVE_ACTIONS.award),
  form: guided(DELVE_ACTIONS.form),
  party: guided(DELVE_ACTIONS.party),
  enter: guided(DELVE_ACTIONS.enter),
};

/** What the card was last drawn from, if it has been drawn. */
let drawn = "";

export function drawWelcome(): Promise<string> {
  const view = welcomeView();
  drawn = JSON.stringify(view);
  return renderTemplate("cards/welcome", { ...view, isCard: true });
}

function refresh(): void {
  for (const guide of openWindows(DelveGuide)) void guide.render();
  const card = game.messages.get(WELCOME_ID);
  if (card && drawn && drawn !== JSON.stringify(welcomeView())) redrawCard(card);
}

export function watchDelve(): void {
  Hooks.once("ready", () => {
    if (sessionStorage.getItem(OPEN_KEY) && game.user.isGM && delveScene()) void attempt(openGuide);
  });
  const refreshSoon = foundry.utils.debounce(refresh, 10);
  for (const document of [
    "Scene",
    "Token",
    "Actor",
    "Item",
    "ActiveEffect",
    "Combat",
    "Combatant",
    "ChatMessage",
    "JournalEntry",
    "JournalEntryPage",
  ] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${document}`, () => refreshSoon());
  }
}

import { CARD_MODELS, isByGM, isCard } from "../../data/cards/models.js";
import { callHook } from "../../platform/hooks.js";
import { renderTemplate } from "../../platform/templates.js";
import { t } from "../../platform/text.js";
import { keepKeys } from "../ui/window.js";
import { drawWelcome } from "../welcome/guide.js";
import { actOnCard } from "./actions.js";
import { awardView } from "./award-view.js";
import { checkView } from "./check-view.js";
import { gearView } from "./gear-card.js";
import { promptView } from "./prompt-view.js";
import { noteDrawn } from "./redraw.js";
import { rollView } from "./roll-view.js";
import { wanderingView } from "./wandering-card.js";

const note = (text: string): Promise<string> => renderTemplate("cards/note", { text });

/** `undefined` for a message that is not one of this system's cards. */
async function contentOf(card: ChatMessage): Promise<string | undefined> {
  if (!Object.hasOwn(CARD_MODELS, card.type)) return undefined;
  if (!card.isContentVisible) return note(t("Card.private"));
  if (isCard(card, "roll")) return renderTemplate("cards/roll", rollView(card));
  if (isCard(card, "check")) return renderTemplate("cards/check", await checkView(card));
  if (isCard(card, "gear")) return renderTemplate("cards/gear", gearView(card));
  if (!isByGM(card)) return note(t("Card.notByGM"));
  if (isCard(card, "prompt")) return renderTemplate("cards/prompt", promptView(card));
  if (isCard(card, "award")) return renderTemplate("cards/award", awardView(card));
  if (isCard(card, "wandering"))
    return game.user.isGM ? renderTemplate("cards/wandering", wanderingView(card)) : note(t("Card.private"));
  return drawWelcome();
}

/** Foundry replaces a card when it changes. This gives the keyboard its place in the new one. */
function keepFocus(card: ChatMessage, html: HTMLElement): void {
  const old = document.activeElement?.closest(`[data-message-id="${card.id}"]`);
  const place = [...(old?.querySelectorAll("[data-card]") ?? [])].findIndex((button) => button.matches(":focus"));
  if (place < 0) return;
  const buttons = [...html.querySelectorAll<HTMLElement>("[data-card]")];
  requestAnimationFrame(() => (buttons[place] ?? buttons.at(-1))?.focus({ preventScroll: true }));
}

/** Draws this system's cards from their data, afresh for each viewer. */
export class FivePercentMessage extends ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    noteDrawn(this);
    const [html, drawn] = await Promise.all([super.renderHTML(...args), contentOf(this)]);
    const content = html.querySelector(".message-content");
    if (drawn === undefined || !content) return html;
    html.classList.add("five-percent", "fp-message");
    content.innerHTML = drawn;
    html.addEventListener("click", (event) => {
      const button = (event.target as HTMLElement).closest<HTMLButtonElement>("button[data-card]");
      if (button) void actOnCard(this, event, button);
    });
    html.addEventListener("keydown", keepKeys);
    keepFocus(this, html);
    // Foundry's own hook fired before this content was there, so what a module added to it then has gone.
    callHook("renderCard", this, html);
    return html;
  }
}

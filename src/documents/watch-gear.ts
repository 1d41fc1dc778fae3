// What calls for gear cards to be carried out, and for treasure to be handed out.
import { isAwardPage } from "../data/awards/journal.js";
import { isCard } from "../data/cards/models.js";
import { redrawCard } from "../platform/chat.js";
import { fileGearCard, openGearCards, settleGear } from "../play/gear/settle.js";
import { settleTreasure } from "../play/treasure/hand-out.js";

/** Each waits for what the other has begun, so whatever calls for one calls for both. */
function settle(): void {
  void settleTreasure();
  void settleGear();
}

function cardChanged(card: ChatMessage): void {
  if (!isCard(card, "gear")) return;
  fileGearCard(card);
  settle();
}

export function watchGear(): void {
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}ChatMessage`, cardChanged);
  Hooks.on("userConnected", () => {
    // An open card says whether it waits for a GM.
    openGearCards().forEach(redrawCard);
    settle();
  });
  Hooks.on("updateJournalEntryPage", (page: JournalEntryPage) => {
    if (isAwardPage(page)) settle();
  });
  Hooks.once("ready", () => {
    game.messages.forEach(fileGearCard);
    settle();
  });
}

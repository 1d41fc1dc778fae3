// Opening the system's own journals: the manual, which the build makes from docs/, and any other.
import { ID, idFrom } from "../../platform/id.js";
import { refusal } from "../../platform/text.js";

/** The page of docs/ that explains each window, by the window's template. */
export const MANUAL_PAGES: Readonly<Record<string, string>> = {
  "ask/effect": "editor",
  "award/dialog": "experience",
  "award/list": "experience",
  "board/board": "fight",
  "cards/welcome": "sample",
  "forecast/window": "forecast",
  "party/sheet": "party",
  paste: "importing",
  "plan/window": "plan",
  "sheets/character": "characters",
  "sheets/item": "editor",
  "sheets/monster": "tracks",
  "sheets/unidentified": "characters",
};

/** Opens a compendium's journal at a page. */
export async function openJournal(journal: unknown, pageId: string | undefined): Promise<void> {
  if (!(journal instanceof JournalEntry)) throw refusal("noPack");
  const sheet = journal.sheet as unknown as { render(force: boolean, options: object): unknown };
  // Both kinds of window take this form, and a module's journal may be of the older kind.
  await sheet.render(true, { pageId });
}

/** @param page The name of its file in docs/, without the ending. */
export async function openManual(page = "sample"): Promise<void> {
  const journal = await game.packs.get(`${ID}.rules`)?.getDocument(idFrom("manual"));
  await openJournal(journal, idFrom("manual", page));
}

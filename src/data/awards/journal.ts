// Where awards are kept.
import { idFrom } from "../../platform/id.js";
import { isUnderWay } from "./loot.js";
import type { AwardModel } from "./model.js";

export const JOURNAL_ID = idFrom("awards");

export type AwardPage = JournalEntryPage.Stored & { system: AwardModel };

export const isAwardPage = (page: JournalEntryPage | undefined): page is AwardPage =>
  page?.type === "award" && page.parent?.id === JOURNAL_ID;

export const awardJournal = (): JournalEntry | undefined => game.journal.get(JOURNAL_ID);

/** An award that a combat ended with has that combat's id. */
export function awardPage(id: string): AwardPage | undefined {
  const page: JournalEntryPage | undefined = awardJournal()?.pages.get(id);
  return isAwardPage(page) ? page : undefined;
}

/** Newest first. */
export function awardPages(): AwardPage[] {
  const pages: JournalEntryPage[] = awardJournal()?.pages.contents ?? [];
  return pages.filter(isAwardPage).sort((a, b) => b.system.time - a.system.time || a.id.localeCompare(b.id));
}

/** The uuids of those whom treasure is on its way to or from. Their gear waits until it has arrived. */
export function bearersInTransfer(): string[] {
  const transfers = awardPages().flatMap(({ system: { loot } }) => (isUnderWay(loot) ? [loot.transfer] : []));
  return transfers.flatMap(({ from, to }) => [...from, ...to]).map(({ uuid }) => uuid);
}

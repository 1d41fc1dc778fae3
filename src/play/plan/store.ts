// Writing the plan. A write carries one encounter, or one figure of it.
import type { Character } from "../../data/actors/creature.js";
import { FORMAT } from "../../data/format.js";
import {
  type EncounterPage,
  PLAN_ID,
  encounterPage,
  encounterPages,
  partyChoices,
  planJournal,
  unreadablePages,
} from "../../data/plan/journal.js";
import type { StoredEncounter } from "../../data/plan/model.js";
import { deleting } from "../../platform/generation.js";
import { ID } from "../../platform/id.js";
import { refusal, t } from "../../platform/text.js";
import { allWritten, confirmUpdate, confirmWrite, enqueue } from "../../platform/writes.js";
import { MAX_ENCOUNTERS } from "../../rules/experience/plan.js";
import { requireGM } from "../permissions.js";

/** A second journal of the same id may replace the first, so it is made when the window opens, ahead of any encounter. */
async function createJournal(): Promise<void> {
  const journal = {
    _id: PLAN_ID,
    name: t("Plan.title"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
  };
  await confirmWrite(
    journal.name,
    () => Boolean(planJournal()),
    () => JournalEntry.create(journal, { keepId: true }),
  );
}

/** Runs a change in the write queue, once there is a journal to write to. */
export async function changePlan(change?: () => Promise<void>): Promise<void> {
  requireGM();
  await enqueue(async () => {
    await createJournal();
    await change?.();
  });
}

export function requireRoom(): void {
  if (encounterPages().length >= MAX_ENCOUNTERS) throw refusal("planFull", { limit: MAX_ENCOUNTERS });
}

/** It goes last. */
export const createEncounter = (name: string, system: Partial<StoredEncounter>): Promise<void> =>
  changePlan(async () => {
    requireRoom();
    const id = foundry.utils.randomID();
    const sort = (encounterPages().at(-1)?.sort ?? 0) + 1;
    const page = { _id: id, name, sort, type: "encounter", system: { ...system, format: FORMAT } } as const;
    await confirmWrite(
      name,
      () => Boolean(encounterPage(id)),
      async () => planJournal()?.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true }),
    );
  });

/** The changes are worked out from the page as earlier writes have left it. One that has been removed stays so. */
export const updateEncounter = (id: string, changesTo: (page: EncounterPage) => object): Promise<void> =>
  changePlan(async () => {
    const page = encounterPage(id);
    if (page) await confirmUpdate(page.name, page, changesTo(page));
  });

/** Moves it by so many places, later if positive, unless that would take it past an end. */
export const moveEncounter = (id: string, by: number): Promise<void> =>
  changePlan(async () => {
    const pages = encounterPages();
    const from = pages.findIndex((page) => page.id === id);
    const moved = pages[from];
    if (!moved || !pages[from + by]) return;
    const ordered = pages.toSpliced(from, 1).toSpliced(from + by, 0, moved);
    await allWritten(ordered.map((page, place) => confirmUpdate(page.name, page, { sort: place + 1 })));
  });

/** It removes one that cannot be read, too. */
export const removeEncounter = (id: string, name: string): Promise<void> =>
  changePlan(async () => {
    const find = (): JournalEntryPage | undefined =>
      encounterPage(id) ?? unreadablePages().find((page) => page.id === id);
    await confirmWrite(
      name,
      () => !find(),
      async () => find()?.delete(),
    );
  });

export const chooseMember = ({ id, name }: Character, ticked: boolean): Promise<void> =>
  changePlan(async () => {
    const journal = planJournal();
    if (journal && id) await confirmUpdate(name, journal, { flags: { [ID]: { party: { [id]: { name, ticked } } } } });
  });

export const forgetMember = (id: string): Promise<void> =>
  changePlan(() =>
    confirmWrite(
      t("Plan.party"),
      () => !partyChoices().has(id),
      async () => planJournal()?.update({ flags: { [ID]: { party: deleting([id]) as Record<string, never> } } }),
    ),
  );

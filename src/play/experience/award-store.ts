// Writing awards. Each is a page of its own, so a write carries one award, or one figure of it.
import { currentAward, policy } from "../../data/awards/current.js";
import { type AwardPage, JOURNAL_ID, awardJournal, awardPage, awardPages } from "../../data/awards/journal.js";
import { type StoredAward, stateOf } from "../../data/awards/model.js";
import { t } from "../../platform/text.js";
import { confirmWrite, exists } from "../../platform/writes.js";
import { type RulesError, orRefusal } from "../../rules/error.js";
import type { Award } from "../../rules/experience/award.js";
import { type Settlement, isMeasured, settle } from "../../rules/experience/settle.js";
import { isPartOf } from "../../rules/lists.js";
import { withTreasure } from "../treasure/haul.js";
import { type MeasuredAward, withMeasures } from "./award-measure.js";

/** The oldest paid awards past this number are deleted. They stay in each character's ledger. */
const PAID_KEPT = 200;

export const isOpen = ({ state }: Pick<Award, "state">): boolean => state === "pending" || state === "paying";

/** With its measures, if it is paid by them and they are known. */
export function measuredAwardOf({ id, system }: AwardPage): MeasuredAward {
  const award = withTreasure(currentAward(id, system), system);
  return isMeasured(award) ? withMeasures(award, system) : { award };
}

export const awardOf = (page: AwardPage): Award => measuredAwardOf(page).award;

/** The award, once nothing that it pays by is left to measure. A foe may be edited meanwhile, so it is read afresh. */
export async function finishMeasuring(page: AwardPage): Promise<Award> {
  for (;;) {
    const { award, errand } = measuredAwardOf(page);
    if (!errand) return award;
    await errand.run();
  }
}

/** Newest first. */
export const openAwards = (): AwardPage[] => awardPages().filter(({ system }) => isOpen({ state: stateOf(system) }));

/** Those that were paid, and perhaps reversed, newest first. */
export const paidAwards = (): AwardPage[] => awardPages().filter(({ system }) => system.paid || system.reversed);

/** What an award would pay, or why it cannot be paid. */
export const settled = (award: Award, rules = policy()): Settlement | RulesError =>
  orRefusal(() => settle(award, rules));

/** A second journal of the same id may replace the first, so one GM makes it when the world opens, ahead of any award. */
export async function createAwardJournal(): Promise<void> {
  const journal = {
    _id: JOURNAL_ID,
    name: t("Award.journal"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
  };
  await confirmWrite(
    journal.name,
    () => Boolean(awardJournal()),
    () => JournalEntry.create(journal, { keepId: true }),
  );
}

/** Stores an award, unless one with its id is there. Call it from the write queue. */
export async function createAward(id: string, system: StoredAward): Promise<void> {
  await createAwardJournal();
  const page = { _id: id, name: currentAward(id, system).title, type: "award", system } as const;
  await confirmWrite(
    page.name,
    () => Boolean(awardPage(id)),
    async () => awardJournal()?.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true }),
  );
}

/**
 * Call it from the write queue.
 * @param time Its new date. Another GM's date may stand in its place.
 */
export const updateAward = (page: AwardPage, system: object, time?: number): Promise<void> =>
  confirmWrite(
    page.name,
    () => !exists(page) || isPartOf(system, page.system._source),
    () => page.update({ system: { ...structuredClone(system), ...(time && { time }) } }),
  );

/** A discarded award is kept as long as a paid one, so that a second GM's late write finds it discarded. */
export async function forgetOldAwards(): Promise<void> {
  const discarded = awardPages().filter(({ system }) => stateOf(system) === "discarded");
  const ids = [...paidAwards().slice(PAID_KEPT), ...discarded.slice(PAID_KEPT)].map(({ id }) => id);
  await confirmWrite(
    t("Award.journal"),
    () => !ids.some(awardPage),
    async () => awardJournal()?.deleteEmbeddedDocuments("JournalEntryPage", ids),
  );
}

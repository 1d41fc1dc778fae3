// Paying and reversing awards. The payments are fixed on the award first, and each ledger entry takes the award's id,
// so a double click, a second GM or a retry writes the same entries again and pays nothing more.
import { type Character, creatureAt, isCharacter } from "../../data/actors/creature.js";
import { policy } from "../../data/awards/current.js";
import { type AwardPage, awardPage } from "../../data/awards/journal.js";
import { isUnderWay } from "../../data/awards/loot.js";
import { type StoredAward, stateOf } from "../../data/awards/model.js";
import { callHook, callPreHook } from "../../platform/hooks.js";
import { keyOf } from "../../platform/id.js";
import { refusal } from "../../platform/text.js";
import { confirmUpdate, confirmWrite, enqueue } from "../../platform/writes.js";
import { sum } from "../../rules/dice.js";
import type { Award } from "../../rules/experience/award.js";
import { type Entry, entryToWrite } from "../../rules/experience/ledger.js";
import { isMeasured, partPaid, settle } from "../../rules/experience/settle.js";
import { memberOf } from "../combat/roster.js";
import { requireGM } from "../permissions.js";
import { hasTreasure } from "../treasure/haul.js";
import { finishTransfers, transferDue } from "../treasure/hand-out.js";
import { participantEntry } from "./award-draft.js";
import { awardOf, finishMeasuring, forgetOldAwards, isOpen, updateAward } from "./award-store.js";
import { postSummary, summaryCard } from "./award-summary.js";
import { writeEntry } from "./ledger.js";

type Terms = Pick<StoredAward, "title" | "payments" | "reversed">;

/** Makes every ledger hold what the award says of it, and no more. */
async function writeLedgers(id: string, { title, payments, reversed }: Terms): Promise<void> {
  const amounts = new Map(payments.map(({ uuid, amount }) => [uuid, amount]));
  const everyone = new Set<Actor | undefined>([...game.actors, ...payments.map(({ uuid }) => creatureAt(uuid))]);
  const characters = [...everyone].filter(isCharacter);
  const write = async (actor: Character): Promise<void> => {
    const amount = amounts.get(actor.uuid) ?? 0;
    const due: Entry = { kind: "award", amount, factor: reversed ? 0 : 1, time: Date.now(), reason: title, levels: [] };
    const entry = entryToWrite(actor.system.experience.ledger, id, due);
    if (entry) await writeEntry(actor, id, entry);
  };
  const writes = await Promise.allSettled(characters.map(write));
  const names = characters.filter((_, index) => writes[index]?.status === "rejected").map(({ name }) => name);
  if (names.length > 0) throw refusal("awardFailed", { names: names.join(", ") });
}

const termsOf = ({ system: { title, payments, reversed } }: AwardPage): string =>
  JSON.stringify([title, payments, reversed]);

/** Another GM may fix other payments, or reverse them, while these are on their way. */
async function writeLedgersUntilSteady(page: AwardPage): Promise<void> {
  let written: string;
  do {
    written = termsOf(page);
    await writeLedgers(page.id, page.system);
  } while (written !== termsOf(page));
}

/** Gives whether the payments are fixed. A hook may call it off. */
async function fixPayments(page: AwardPage): Promise<boolean> {
  const draft = await finishMeasuring(page);
  // Another GM may have paid or discarded it while it was measured.
  if (draft.state !== "pending") return draft.state === "paying" || draft.state === "paid";
  const rules = policy();
  const { pay, remainder, total } = settle(draft, rules);
  const paid = pay.filter(({ participant }) => participant.ticked);
  const isOwed = hasTreasure(draft, page.system);
  if (paid.length === 0) throw refusal("nobodyToAward", { title: draft.title });
  if (total === 0 && !isOwed) throw refusal("nothingToAward", { title: draft.title });
  const payments = paid.map(({ participant: { uuid, name }, amount }) => ({ uuid, name, amount }));
  const paidFor = draft.foes.filter((foe) => partPaid(foe, rules) > 0).map(({ uuid }) => uuid);
  const award: Award = { ...draft, state: "paying", payments, remainder, paidFor };
  if (!callPreHook("Award", award)) return false;
  const system = { title: award.title, payments: award.payments, remainder: award.remainder, paidFor: award.paidFor };
  await confirmWrite(
    award.title,
    () => page.system.payments.length > 0,
    () => page.update({ name: award.title, system: { ...system, loot: { isOwed } } }),
  );
  return true;
}

/** Gives whether the award now stands paid. */
export async function payAward(id: string): Promise<boolean> {
  requireGM();
  const waiting = awardPage(id);
  // The write queue is not kept waiting for this.
  if (waiting && isMeasured(waiting.system) && stateOf(waiting.system) === "pending") await finishMeasuring(waiting);
  return enqueue(async () => {
    const page = awardPage(id);
    if (!page) return false;
    const state = stateOf(page.system);
    if (!isOpen({ state })) return state === "paid";
    if (state === "pending" && !(await fixPayments(page))) return false;
    await writeLedgersUntilSteady(page);
    await finishTransfers(page);
    await postSummary(page);
    if (stateOf(page.system) === "paying") {
      const award = awardOf(page);
      await updateAward(page, { paid: true }, Date.now());
      callHook("award", award);
      await forgetOldAwards();
    }
    return stateOf(page.system) === "paid";
  });
}

/**
 * Takes a whole award back, even one that is now only in the ledgers. A level that it bought is never lowered.
 * @param isKept Its treasure stays where it is.
 */
export async function reverseAward(id: string, isKept = false): Promise<void> {
  requireGM();
  await enqueue(async () => {
    const page = awardPage(id);
    if (page && stateOf(page.system) === "pending") return;
    await writeLedgers(id, { title: "", payments: page?.system.payments ?? [], reversed: true });
    if (page) {
      if (!page.system.reversed) await updateAward(page, { reversed: true, loot: { isKept } });
      await writeLedgersUntilSteady(page);
    }
    const card = summaryCard(id, page?.system.reopened);
    const kept = page ? page.system.loot.isKept : true;
    if (card) await confirmUpdate(card.system.title, card, { system: { reversed: true, kept } });
    if (page) await finishTransfers(page);
  });
}

/** An award that was paid in format 1 kept only its payments, so it starts again from their sum. */
function fromPayments({ payments, remainder }: StoredAward): object {
  const characters = payments.map(({ uuid }) => creatureAt(uuid)).filter(isCharacter);
  const entries = characters.map((actor, sort) => [
    keyOf(actor.uuid),
    { ...participantEntry(memberOf(actor, null), sort), percent: 100 },
  ]);
  return {
    participants: Object.fromEntries(entries),
    treasure: 0,
    extra: sum(payments.map(({ amount }) => amount)) + remainder,
  };
}

/** Makes a reversed award a draft again, to be put right and paid. */
export async function reopenAward(id: string): Promise<void> {
  requireGM();
  await enqueue(async () => {
    const page = awardPage(id);
    if (!page?.system.reversed) return;
    const { participants, reopened, loot, title } = page.system;
    if (isUnderWay(loot) || transferDue(page)) throw refusal("treasureUnderWay", { title });
    const draft = { payments: [], paidFor: [], discarded: false, paid: false, reversed: false, reopened: reopened + 1 };
    await updateAward(
      page,
      { ...draft, ...(Object.keys(participants).length === 0 && fromPayments(page.system)) },
      Date.now(),
    );
  });
}

// Makes purses and packs agree with the awards. Only the referee does it, in the same queue as the moving of gear.
// A transfer is fixed on its award, taken, given, and then marked as finished, so one that is cut off is taken up again.
import { currentAward } from "../../data/awards/current.js";
import { type AwardPage, awardPages } from "../../data/awards/journal.js";
import { type Parcel, type StoredLoot, isHandedOut, isUnderWay } from "../../data/awards/loot.js";
import { stateOf } from "../../data/awards/model.js";
import { idFrom } from "../../platform/id.js";
import { attempt, notify, refusal, t } from "../../platform/text.js";
import { confirmUpdate, enqueue, exists } from "../../platform/writes.js";
import { updateAward } from "../experience/award-store.js";
import { giftsOf, summaryCard } from "../experience/award-summary.js";
import { bearerAt } from "../gear/ends.js";
import { isBegun, openGearCards } from "../gear/settle.js";
import { isReferee } from "../permissions.js";
import { haulOf } from "./haul.js";
import { type Receipt, writeParcel } from "./parcels.js";
import { spentText } from "./words.js";
import { handingOut, shortfallsOf, takenFrom, takingBack } from "./transfers.js";

/** The transfer that an award calls for, and that has not been fixed. */
export function transferDue({ system }: AwardPage): "out" | "back" | undefined {
  const state = stateOf(system);
  if (isHandedOut(system.loot)) return state === "reversed" && !system.loot.isKept ? "back" : undefined;
  return (state === "paying" || state === "paid") && system.loot.isOwed ? "out" : undefined;
}

export const isUnsettled = (page: AwardPage): boolean => isUnderWay(page.system.loot) || Boolean(transferDue(page));

async function showOnCard({ id, name, system }: AwardPage, changes: object): Promise<void> {
  const card = summaryCard(id, system.loot.transfer.reopened);
  if (card) await confirmUpdate(name, card, { system: changes });
}

function fixHandingOut(page: AwardPage): Promise<void> {
  const { id, system } = page;
  const serial = system.loot.transfer.serial + 1;
  const award = currentAward(id, system);
  const haul = haulOf(award, system);
  const parcels = handingOut(award, haul, idFrom(id, serial));
  const transfer = { serial, kind: "out", reopened: system.reopened, worth: haul.worth, ...parcels };
  // What is left on a foe may be taken by hand afterwards, so its copy keeps only what this takes.
  // One that is only in the award keeps its whole copy, for when the award is reopened.
  const carried: StoredLoot["carried"] = {};
  for (const source of haul.sources) {
    if (source.foe && bearerAt(source.uuid ?? ""))
      carried[source.foe.key] = { ...takenFrom(source, haul), isTurned: false };
  }
  return updateAward(page, { loot: { transfer, carried, wares: haul.wares } });
}

/** It is taken back whole or not at all, so that paying again makes nothing twice. */
async function fixTakingBack(page: AwardPage): Promise<void> {
  const { loot, title } = page.system;
  const serial = loot.transfer.serial + 1;
  const shortfalls = shortfallsOf(loot);
  if (shortfalls.length === 0) {
    return updateAward(page, {
      loot: { transfer: { serial, kind: "back", ...takingBack(loot, idFrom(page.id, serial)) } },
    });
  }
  await showOnCard(page, { kept: true });
  await updateAward(page, { loot: { isKept: true } });
  notify("warn", t("Loot.stays", { title, spent: spentText(shortfalls) }));
}

async function writeParcels(page: AwardPage, parcels: readonly Parcel[], receipt: Receipt): Promise<void> {
  const { loot, title } = page.system;
  const writes = await Promise.allSettled(parcels.map((parcel) => writeParcel(parcel, loot.wares, receipt)));
  const names = parcels.filter((_, index) => writes[index]?.status === "rejected").map(({ name }) => name);
  if (names.length > 0) throw refusal("treasureFailed", { title, names: names.join(", ") });
}

/** Another GM may become the referee between any two steps. */
async function carryOut(page: AwardPage): Promise<void> {
  const { loot } = page.system;
  const { serial, from, to } = loot.transfer;
  const id = idFrom(page.id, serial);
  const shown = isHandedOut(loot) ? { treasure: giftsOf(loot) } : { kept: false };
  const steps = [
    () => writeParcels(page, from, { side: "gave", id }),
    () => writeParcels(page, to, { side: "got", id }),
    () => showOnCard(page, shown),
    () => updateAward(page, { loot: { finished: serial } }),
  ];
  for (const step of steps) if (isReferee() && page.system.loot.finished < serial) await step();
}

/**
 * Finishes any transfer that has begun, and then makes those that this award calls for. None is fixed while gear is
 * half moved. Call it from the write queue.
 */
export async function finishTransfers(page: AwardPage): Promise<void> {
  while (isReferee() && exists(page) && isUnsettled(page)) {
    const begun = awardPages().find(({ system }) => isUnderWay(system.loot));
    if (begun) await carryOut(begun);
    else if (openGearCards().some(isBegun)) return;
    else await (transferDue(page) === "out" ? fixHandingOut(page) : fixTakingBack(page));
  }
}

export async function settleTreasure(): Promise<void> {
  if (!isReferee() || !awardPages().some(isUnsettled)) return;
  const finishAll = async (): Promise<void> => {
    for (const page of awardPages().reverse()) await finishTransfers(page);
  };
  await attempt(() => enqueue(finishAll));
}

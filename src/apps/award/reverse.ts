import { isCharacter } from "../../data/actors/creature.js";
import { awardPage } from "../../data/awards/journal.js";
import { isHandedOut, isUnderWay } from "../../data/awards/loot.js";
import { confirm } from "../../platform/ask.js";
import { t } from "../../platform/text.js";
import { reopenAward, reverseAward } from "../../play/experience/award.js";
import { shortfallsOf } from "../../play/treasure/transfers.js";
import { spentText } from "../../play/treasure/words.js";
import { openAward } from "./dialog.js";

/** An old award is only in the ledgers. */
function titleOf(id: string): string {
  const actors: Actor[] = game.actors.contents;
  const inLedgers = (): string | undefined =>
    actors
      .filter(isCharacter)
      .map(({ system }) => system.experience.ledger[id]?.reason)
      .find(Boolean);
  return awardPage(id)?.system.title ?? inLedgers() ?? t("Award.untitled");
}

export async function askToReverse(id: string): Promise<void> {
  const title = titleOf(id);
  const loot = awardPage(id)?.system.loot;
  const isOut = loot !== undefined && isHandedOut(loot);
  const spent = isOut && !isUnderWay(loot) ? spentText(shortfallsOf(loot)) : "";
  const whole = t(isOut ? "Loot.reverseAsk" : "Award.reverseAsk", { title });
  const question = spent ? t("Loot.keepAsk", { title, spent }) : whole;
  if (await confirm(t("Award.reverse"), question)) await reverseAward(id, spent !== "");
}

export async function reopen(id: string): Promise<void> {
  await reopenAward(id);
  await openAward(id);
}

// The public summary of an award.
import { awardPage } from "../../data/awards/journal.js";
import type { Card } from "../../data/cards/models.js";
import { formatNumber, t } from "../../platform/text.js";
import { isUnsettled } from "../../play/treasure/hand-out.js";
import { treasureText } from "../../play/treasure/words.js";

export interface AwardCardView {
  readonly title: string;
  readonly reversed: boolean;
  readonly payments: {
    readonly name: string;
    readonly amount: string;
    readonly levels: boolean;
    readonly missing: boolean;
  }[];
  readonly remainder: string;
  readonly treasure: { readonly name: string; readonly things: string }[];
  readonly isKept: boolean;
  readonly canFinish: boolean;
  readonly canReverse: boolean;
  readonly canReopen: boolean;
}

export function awardView({ system }: Card<"award">): AwardCardView {
  const { award, title, payments, remainder, reversed, treasure, kept } = system;
  const { isGM, isActiveGM } = game.user;
  const page = awardPage(award);
  return {
    title,
    reversed,
    payments: payments.map((payment) => ({ ...payment, amount: formatNumber(payment.amount) })),
    remainder: remainder > 0 ? t("Award.leftOver", { remainder: formatNumber(remainder) }) : "",
    treasure: treasure.map(({ name, coins, items }) => ({ name, things: treasureText(coins, items) })),
    isKept: reversed && kept && treasure.length > 0,
    canFinish: isActiveGM && page !== undefined && isUnsettled(page),
    canReverse: isGM && !reversed,
    canReopen: isGM && reversed && Boolean(page?.system.reversed),
  };
}

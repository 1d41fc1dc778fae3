// The card of a move or a purchase: its words and its buttons.
import { isUnidentified } from "../../data/items/identity.js";
import { counted, t } from "../../platform/text.js";
import { type GearCard, agentOf, bearerAt } from "../../play/gear/ends.js";
import { mayUndo, subjectOf, sumText, undoGear } from "../../play/gear/requests.js";
import { settleGear } from "../../play/gear/settle.js";
import { stackAt } from "../../play/gear/stacks.js";
import type { Actions } from "../ui/actions.js";

export interface GearView {
  readonly title: string;
  readonly img: string;
  readonly line: string;
  readonly flag: string | false;
  readonly problem: string;
  /** Nothing has changed hands. */
  readonly isVoid: boolean;
  readonly canUndo: boolean;
  readonly canFinish: boolean;
}

function problemText({ system }: GearCard): string {
  const { state, problem, from, to, kind } = system;
  if (!problem) return "";
  const isUndo = state === "done";
  const name = isUndo || kind === "purchase" ? to.name : from.name;
  const reason = t(isUndo && problem === "notAllowed" ? "Gear.notYours" : `Gear.problem.${problem}`, { name });
  return isUndo ? t("Gear.notUndone", { reason }) : reason;
}

/** It stores the name that everyone may read. A GM is told what an unidentified thing is, while it can be found. */
function itemName(card: GearCard): string {
  const { item, from, to } = card.system;
  const stack = stackAt(bearerAt(to.uuid), item.arrived) ?? stackAt(bearerAt(from.uuid), item.source);
  return stack && game.user.isGM && isUnidentified(stack)
    ? t("Unidentified.marked", { name: stack.name })
    : subjectOf(card);
}

export function gearView(card: GearCard): GearView {
  const { kind, state, item, quantity, price, from, to, isOpen } = card.system;
  const agent = isOpen ? agentOf(card) : undefined;
  return {
    title: counted(itemName(card), quantity),
    img: item.img,
    line: t(kind === "purchase" ? "Gear.purchase" : "Gear.move", {
      from: from.name,
      to: to.name,
      price: sumText(price),
    }),
    flag: state !== "done" && t(isOpen && !agent ? "Gear.waitsForGM" : `Gear.state.${state}`),
    problem: problemText(card),
    isVoid: state === "undone" || state === "refused",
    canUndo: mayUndo(card),
    canFinish: agent?.id === game.user.id,
  };
}

export const GEAR_ACTIONS: Actions<GearCard> = { undo: undoGear, finish: settleGear };

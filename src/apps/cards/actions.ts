// What the buttons on each kind of card do, by their `data-card`.
import { type Card, isByGM, isCard } from "../../data/cards/models.js";
import { RULINGS } from "../../data/cards/roll.js";
import { breakOff } from "../../play/combat/morale.js";
import { answerCall } from "../../play/combat/prompts.js";
import {
  applyToSelected,
  dismissCard,
  dismissRow,
  release,
  retryRow,
  ruleRow,
  setUndone,
} from "../../play/damage/corrections.js";
import { answerSaves } from "../../play/rolls/save.js";
import { settleTreasure } from "../../play/treasure/hand-out.js";
import { keysOf } from "../../rules/lists.js";
import { askToReverse, reopen } from "../award/reverse.js";
import { type Actions, perform } from "../ui/actions.js";
import { WELCOME_ACTIONS } from "../welcome/guide.js";
import { GEAR_ACTIONS } from "./gear-card.js";
import { WANDERING_ACTIONS } from "./wandering-card.js";

const ROLL_ACTIONS: Actions<Card<"roll">> = {
  rule(card, { data }) {
    const ruling = keysOf(RULINGS).find((name) => name === data.ruling);
    return ruling && ruleRow(card, data.row ?? "", ruling);
  },
  undo: (card, { data }) => setUndone(card, true, data.row),
  redo: (card, { data }) => setUndone(card, false, data.row),
  apply: release,
  dismiss: (card, { data }) => (data.row ? dismissRow(card, data.row) : dismissCard(card)),
  retry: (card, { data }) => retryRow(card, data.row ?? ""),
  applySelected: (card, { data }) => applyToSelected(card, data.row ?? ""),
  save: (card, { data: { row }, ask }) => answerSaves(card, row ? [row] : Object.keys(card.system.rows), { ask }),
};

const CHECK_ACTIONS: Actions<Card<"check">> = {
  breakOff(card, { data }) {
    const outcome = data.outcome === "routed" ? "routed" : "surrendered";
    return breakOff(card, outcome === card.system.outcome ? "" : outcome);
  },
};

const PROMPT_ACTIONS: Actions<Card<"prompt">> = {
  call: (card, { data, ask }) => answerCall(card, data.row ?? "", { ask }),
};

const AWARD_ACTIONS: Actions<Card<"award">> = {
  reverse: ({ system }) => askToReverse(system.award),
  reopen: ({ system }) => reopen(system.award),
  finish: settleTreasure,
};

export async function actOnCard(card: ChatMessage, event: MouseEvent, button: HTMLElement): Promise<void> {
  const run = async <T>(actions: Actions<T>, subject: T): Promise<void> => {
    const action = actions[button.dataset.card ?? ""];
    if (action) await perform(action, subject, event, button);
  };
  if (isCard(card, "roll")) await run(ROLL_ACTIONS, card);
  if (isCard(card, "check")) await run(CHECK_ACTIONS, card);
  if (isCard(card, "gear")) await run(GEAR_ACTIONS, card);
  if (!isByGM(card)) return;
  if (isCard(card, "prompt")) await run(PROMPT_ACTIONS, card);
  if (isCard(card, "award")) await run(AWARD_ACTIONS, card);
  if (isCard(card, "wandering")) await run(WANDERING_ACTIONS, card);
  if (isCard(card, "welcome")) await run(WELCOME_ACTIONS, card);
}

// Key bindings. Foundry's own defaults take none of these keys.
import { isMonster, nameOf } from "../data/actors/creature.js";
import { type Card, isCard } from "../data/cards/models.js";
import { isAimed, isHeld } from "../data/cards/outcome.js";
import { itemsOf } from "../data/items/models.js";
import { shotsLeft, usesLeft } from "../data/items/uses.js";
import { ID } from "../platform/id.js";
import { attempt, notify, refusal, t } from "../platform/text.js";
import { runExclusive } from "../platform/writes.js";
import { setUndone } from "../play/damage/corrections.js";
import { chosenCreatures } from "../play/rolls/targets.js";
import { useItem } from "../play/rolls/use.js";
import { groupBy } from "../rules/lists.js";
import { FightBoard, openBoard } from "./board/board.js";
import { rollView } from "./cards/roll-view.js";
import { openWindows } from "./ui/window.js";

async function toggleBoard(): Promise<void> {
  const [board] = openWindows(FightBoard);
  await (board ? board.close() : openBoard());
}

/** Each makes the first attack on its sheet that is not used up. Monsters of one kind make a volley. */
async function attackAsUsual(ask: boolean): Promise<void> {
  const groups = groupBy(chosenCreatures(), (actor) => (isMonster(actor) ? actor.id : actor.uuid));
  for (const [actor, ...allies] of groups.values()) {
    const weapon = itemsOf(actor, "weapon").find((one) => usesLeft(one) > 0 && shotsLeft(actor, one) > 0);
    await attempt(() => {
      if (!weapon) throw refusal("noUsualAttack", { name: nameOf(actor) });
      return useItem(actor, weapon, { ask, allies, routine: true });
    });
  }
}

const canBeUndone = (card: ChatMessage): card is Card<"roll"> =>
  isCard(card, "roll") &&
  !isHeld(card.system) &&
  Object.values(card.system.rows).some((row) => isAimed(row) && !row.undone);

/** The card may be out of sight, so it is named. */
async function undoLastCard(): Promise<void> {
  const messages: ChatMessage[] = game.messages.contents;
  const card = messages.findLast(canBeUndone);
  if (!card) throw refusal("nothingToUndo");
  await setUndone(card, true);
  notify("info", t("Map.undone", { title: rollView(card).title }));
}

/** A second press while the first is under way does nothing. */
function press(action: (isShift: boolean) => Promise<void>, isShift = false): true {
  void runExclusive(action, () => attempt(() => action(isShift)));
  return true;
}

export function registerKeys(): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  game.keybindings.register(ID, "board", {
    name: "FP.Map.key.board",
    hint: "FP.Map.key.boardHint",
    editable: [{ key: "KeyB" }],
    restricted: true,
    onDown: () => press(toggleBoard),
  });
  game.keybindings.register(ID, "attack", {
    name: "FP.Map.key.attack",
    hint: "FP.Map.key.attackHint",
    editable: [{ key: "KeyX" }],
    reservedModifiers: [SHIFT],
    onDown: ({ isShift }) => press(attackAsUsual, isShift),
  });
  game.keybindings.register(ID, "undo", {
    name: "FP.Map.key.undo",
    hint: "FP.Map.key.undoHint",
    editable: [{ key: "KeyZ", modifiers: [SHIFT] }],
    restricted: true,
    onDown: () => press(undoLastCard),
  });
}

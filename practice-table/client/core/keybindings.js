/** A system's key bindings, at their defaults. The table has no window for changing them. */
import { fault, guarded, strict } from "./strict.js";

const MODIFIERS = { Shift: "shiftKey", Control: "ctrlKey", Alt: "altKey" };
const actions = new Map();

function register(namespace, name, action) {
  if (game.ready) fault("key bindings must be registered in init.");
  actions.set(`${namespace}.${name}`, action);
}

/** A reserved modifier may be held or not. Any other must be as the binding says. */
const matches = (event, { key, modifiers = [] }, reserved) =>
  event.code === key &&
  !event.metaKey &&
  Object.entries(MODIFIERS).every(
    ([name, held]) => reserved.includes(name) || event[held] === modifiers.includes(name),
  );

document.addEventListener("keydown", (event) => {
  if (event.repeat || document.activeElement.matches("input, select, textarea, :read-write")) return;
  for (const { editable = [], reservedModifiers = [], restricted, onDown } of actions.values()) {
    if (restricted && !game.user.isGM) continue;
    if (!editable.some((binding) => matches(event, binding, reservedModifiers))) continue;
    if (guarded(() => onDown(strict("key context", { isShift: event.shiftKey })))) return event.preventDefault();
  }
});

export const keybindings = strict("game.keybindings", { register });

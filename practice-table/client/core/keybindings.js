/** A system's key bindings, at their defaults. The table has no window for changing them. */
import { fault, guarded, strict } from "./strict.js";

const MODIFIERS = { Shift: "shiftKey", Control: "ctrlKey", Alt: "altKey" };
const actions = new Map();
const bindings = new Map();

export const KeyboardManager = { MODIFIER_KEYS: { SHIFT: "Shift", CONTROL: "Control", ALT: "Alt" } };

function register(namespace, name, action) {
  if (game.ready) fault("key bindings must be registered in init.");
  const keys = (action.editable ?? []).map((binding) => ({ modifiers: [], ...binding }));
  for (const modifier of [...keys.flatMap(({ modifiers }) => modifiers), ...(action.reservedModifiers ?? [])]) {
    if (!Object.hasOwn(MODIFIERS, modifier)) fault(`${modifier} is not a value of MODIFIER_KEYS.`);
  }
  actions.set(`${namespace}.${name}`, action);
  bindings.set(`${namespace}.${name}`, keys);
}

/** A reserved modifier may be held or not. Any other must be as the binding says. */
const matches = (event, { key, modifiers }, reserved) =>
  event.code === key &&
  !event.metaKey &&
  Object.entries(MODIFIERS).every(
    ([name, held]) => reserved.includes(name) || event[held] === modifiers.includes(name),
  );

/** Whether the focused element keeps the keyboard to itself, by the rule in Foundry's API reference. */
function hasFocus(element) {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return element.matches("input, select, textarea, :read-write, form button");
}

document.addEventListener("keydown", (event) => {
  if (event.repeat || hasFocus(document.activeElement)) return;
  for (const [id, { reservedModifiers = [], restricted, onDown }] of actions) {
    if (restricted && !game.user.isGM) continue;
    if (!bindings.get(id).some((binding) => matches(event, binding, reservedModifiers))) continue;
    if (guarded(() => onDown(strict("key context", { isShift: event.shiftKey })))) return event.preventDefault();
  }
});

export const keybindings = strict("game.keybindings", { register, bindings });

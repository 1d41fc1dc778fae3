/** A window's frame: its header, and how it is placed, moved and resized. */
import { label } from "../core/text.js";
import { el, iconButton, onDrag } from "../ui/dom.js";

let topmost = 100;
export const raise = (element) => (element.style.zIndex = ++topmost);

/** Foundry keeps these in a menu in the header. */
function headerControl({ action, icon, label: text }) {
  const glyph = el("i", { className: icon, "aria-hidden": true });
  const name = label(text);
  return el("button.icon", { type: "button", "data-action": action, "aria-label": name, title: name }, glyph);
}

export function buildFrame(app) {
  const { tag, classes, window: look } = app.options;
  const title = el("h2.window-title", { id: `${app.id}-window-title` });
  const close = iconButton("Close window", "xmark");
  close.dataset.action = "close";
  const header = el(
    "div.window-header",
    look.icon && el("i", { className: look.icon, "aria-hidden": true }),
    title,
    look.controls.map(headerControl),
    close,
  );
  const content = el(`${look.contentTag}.window-content`);
  content.classList.add(...look.contentClasses);
  const element = el(`${tag}.application`, { id: app.id, "aria-labelledby": title.id, tabIndex: -1 }, header, content);
  element.classList.add(...classes);
  if (tag === "div") element.role = "dialog";
  if (tag === "form") element.autocomplete = "off";

  onDrag(header, () => {
    const { left, top } = element.getBoundingClientRect();
    return (x, y) => app.setPosition({ left: left + x, top: top + y });
  });
  if (look.resizable) {
    onDrag(element.appendChild(el("div.window-resize-handle")), () => {
      const { width, height } = element.getBoundingClientRect();
      return (x, y) => app.setPosition({ width: width + x, height: height + y });
    });
  }
  return { element, header, title, close, content };
}

/** Sheets cascade from the left, where the board makes room for them. Other windows open in the middle. */
export function place(element, position) {
  for (const side of ["width", "height"]) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const { offsetWidth: width, offsetHeight: height } = element;
  const step = 24 * ((document.querySelectorAll(".application.sheet").length - 1) % 6);
  const isSheet = element.classList.contains("sheet");
  const within = (value, most) => Math.max(0, Math.min(value, most));
  position.left = within(position.left ?? (isSheet ? 8 + step : (innerWidth - 300 - width) / 2), innerWidth - width);
  position.top = within(position.top ?? (isSheet ? 82 + step : (innerHeight - height) / 2), innerHeight - height);
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
  element.style.maxHeight = `calc(100vh - ${position.top}px)`;
  dispatchEvent(new Event("windowsmoved"));
}

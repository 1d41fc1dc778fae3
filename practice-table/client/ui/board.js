/** The board: the active scene's tokens, scaled to fit the room that open sheets leave. */
import { getDragEventData } from "../applications/text-editor.js";
import { Hooks } from "../core/hooks.js";
import { coalesce } from "../core/work.js";
import { fromUuid } from "../documents/packs.js";
import { PORTRAIT } from "../documents/schemas.js";
import { $, el, icon, onDrag } from "./dom.js";
import { drawMap } from "./map.js";
import { deleteSelected, drawHud, openSheet, placeActor, targetSelected } from "./token-actions.js";
import { drawingOf, floatText } from "./token-drawing.js";

/** What is kept clear of tokens at the bottom, for the hotbar, the HUD and what a system puts above that. */
const HUD_HEIGHT = 250;

const board = $("#board");
const buttons = new Map();
/** The tokens that have things of PIXI's, which include those that this user cannot see. */
let drawn = [];
/** Where the scene's origin lies on the board, and pixels on the board for each of the scene's. */
let view = { x: 0, y: 0, scale: 1 };

function fit(tokens) {
  const size = canvas.scene?.grid.size ?? 100;
  const area = board.getBoundingClientRect();
  const sheets = [...document.querySelectorAll(".application.sheet")].map((sheet) => sheet.getBoundingClientRect());
  const edges = sheets
    .filter(({ left, right }) => left < area.left && area.right - right > 220)
    .map(({ right }) => right - area.left);
  const covered = Math.max(0, ...edges);
  const span = (at, length) =>
    tokens.length
      ? [
          Math.min(...tokens.map((t) => t[at])) - size / 3,
          Math.max(...tokens.map((t) => t[at] + t[length] * size)) + size / 3,
        ]
      : [canvas.stage.pivot[at] - size, canvas.stage.pivot[at] + size];
  const [left, right] = span("x", "width");
  const [top, bottom] = span("y", "height");
  const height = area.height - Math.min(HUD_HEIGHT, area.height * 0.4);
  const scale = Math.min(84 / size, (area.width - covered) / (right - left), height / (bottom - top));
  view = {
    scale,
    x: (area.width + covered - (left + right) * scale) / 2,
    y: (height - (top + bottom) * scale) / 2,
  };
  board.style.cssText = `--square: ${size * scale}px; background-position: ${view.x}px ${view.y}px`;
  $("#board-pane").style.setProperty("--covered", `${covered}px`);
}

function createButton(token) {
  const target = (event) => token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  const hover = (isOver) => {
    token.hover = isOver;
    token.renderFlags.set({ refreshState: true });
  };
  const keys = {
    t: (event) =>
      !event.shiftKey && token.controlled && canvas.tokens.controlled.length > 1 ? targetSelected() : target(event),
    enter: () => openSheet(token),
    delete: deleteSelected,
  };
  return el("button.token", {
    type: "button",
    "data-token-id": token.id,
    onclick({ shiftKey }) {
      if (shiftKey && token.controlled) token.release();
      else if (token.isOwner) token.control({ releaseOthers: !shiftKey });
    },
    onpointerenter: () => hover(true),
    onpointerleave: () => hover(false),
    ondblclick: () => openSheet(token),
    oncontextmenu: target,
    onkeydown(event) {
      const run = keys[event.key.toLowerCase()];
      if (!run || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      run(event);
    },
  });
}

function drawToken(token, isRedrawn) {
  const { x, y, width, height, name, hidden, texture, disposition } = token.document;
  if (!buttons.has(token)) buttons.set(token, board.appendChild(createButton(token)));
  const button = buttons.get(token);
  const drawing = drawingOf(token, view.scale, isRedrawn);
  const bar = token.bars.visible && token.bars.getLocalBounds().width > 0 && token.document.getBarAttribute("bar1");
  const effects = token.actor?.effects.filter((effect) => effect._isDrawn) ?? [];
  const defeated = Boolean(token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  const states = { controlled: token.controlled, targeted: token.isTargeted, hidden, defeated };
  for (const [state, on] of Object.entries(states)) button.classList.toggle(state, on);
  const notes = [
    bar?.max && `${bar.value} of ${bar.max}`,
    token.isTargeted && "targeted",
    hidden && "hidden",
    ...effects.map((e) => e.name),
  ];
  Object.assign(button, {
    title: name,
    ariaLabel: [name, ...notes].filter(Boolean).join(", "),
    ariaPressed: token.controlled,
  });
  Object.assign(button.dataset, { name, disposition });
  button.style.cssText = `left: ${view.x + x * view.scale}px; top: ${view.y + y * view.scale}px; --wide: ${width}; --high: ${height}`;
  const parts = [
    el("img.token-picture", { src: texture.src ?? PORTRAIT, alt: "" }),
    el(
      "span.token-effects",
      effects.map(({ img }) => img && el("img", { src: img, alt: "" })),
    ),
    token.isTargeted && el("span.token-target", icon("crosshairs")),
    el("span.token-label", name),
  ];
  const fresh = el("span", parts);
  const shown = [...button.children].filter((child) => child !== drawing).map((child) => child.outerHTML);
  if (fresh.innerHTML !== shown.join("")) button.replaceChildren(...fresh.childNodes);
  if (!drawing) return;
  if (drawing.parentNode !== button) button.append(drawing);
  drawing.classList.toggle("token-bar", Boolean(bar));
  if (bar) Object.assign(drawing.dataset, { value: bar.value, max: bar.max });
}

export const drawBoard = coalesce(async () => {
  if (!globalThis.game?.user) return;
  for (const token of drawn) if (!token.document.object) token._tearDown();
  drawn = canvas.tokens.placeables;
  const redrawn = new Set();
  for (const token of drawn) if (await token._tick()) redrawn.add(token);
  const tokens = new Set(drawn.filter(({ visible }) => visible));
  for (const [token, button] of buttons) if (!tokens.has(token) && buttons.delete(token)) button.remove();
  fit([...tokens].map((token) => token.document));
  drawMap(board, canvas.scene, view);
  // One that has just come into sight may have been redrawn while out of it.
  for (const token of tokens) drawToken(token, redrawn.has(token) || !buttons.has(token));
  $("#scene-name").textContent =
    canvas.scene?.name ?? (game.user.isGM ? "Drag an actor here to begin" : "Waiting for the Gamemaster");
  drawHud();
});

const box = el("div.selection-box");
onDrag(
  board,
  (start) => {
    const kept = start.shiftKey ? canvas.tokens.controlled : [];
    if (!start.shiftKey) canvas.tokens.releaseAll();
    return (x, y) => {
      const left = start.clientX + Math.min(x, 0);
      const top = start.clientY + Math.min(y, 0);
      board.appendChild(box).style.cssText =
        `left: ${left}px; top: ${top}px; width: ${Math.abs(x)}px; height: ${Math.abs(y)}px`;
      for (const [token, button] of buttons) {
        const at = button.getBoundingClientRect();
        const across = at.left + at.width / 2 - left;
        const down = at.top + at.height / 2 - top;
        if (across > 0 && across < Math.abs(x) && down > 0 && down < Math.abs(y))
          token.control({ releaseOthers: false });
        else if (!kept.includes(token)) token.release();
      }
    };
  },
  () => box.remove(),
);

board.onkeydown = ({ key }) => {
  if (key.toLowerCase() === "t") targetSelected();
  if (key === "Delete") deleteSelected();
};
board.oncontextmenu = (event) => {
  event.preventDefault();
  if (event.target === board) for (const token of game.user.targets) token.setTarget(false);
};
board.ondragover = (event) => event.preventDefault();
board.ondrop = async (event) => {
  event.preventDefault();
  const { left, top } = board.getBoundingClientRect();
  const point = { x: (event.clientX - left - view.x) / view.scale, y: (event.clientY - top - view.y) / view.scale };
  const { type, uuid } = getDragEventData(event);
  if (type === "Actor" && game.user.isGM) await placeActor(await fromUuid(uuid), point);
};

for (const hook of ["controlToken", "targetToken"]) Hooks.on(hook, () => void drawBoard());
for (const event of ["resize", "windowsmoved"]) addEventListener(event, drawBoard);
document.addEventListener("tokenflagged", drawBoard);
document.addEventListener("scrollingtext", (/** @type {CustomEvent} */ { detail: { origin, text, style } }) => {
  const at = { x: view.x + origin.x * view.scale, y: view.y + origin.y * view.scale };
  floatText(board, at, view.scale, text, style);
});

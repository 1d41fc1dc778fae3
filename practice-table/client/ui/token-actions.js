/** What can be done to the selected tokens, and the bar of controls that does it. */
import { Hooks } from "../core/hooks.js";
import { $, button, el, redraw } from "./dom.js";
import { createCombat } from "./tracker.js";

const selected = () => canvas.tokens.controlled.map((token) => token.document);

export function openSheet({ actor }) {
  if (actor?.visible) actor.sheet?.render({ force: true });
}

export function targetSelected() {
  canvas.tokens.controlled.forEach((token, index) => token.setTarget(true, { releaseOthers: index === 0 }));
}

export async function deleteSelected() {
  if (game.user.isGM)
    await canvas.scene.deleteEmbeddedDocuments(
      "Token",
      selected().map(({ id }) => id),
    );
}

/** Puts an actor on the first free square at or after a point. */
export async function placeActor(given, point = canvas.stage.pivot) {
  if (!canvas.scene) await Scene.create({ name: "Scene", active: true });
  const actor = given.pack ? await game.actors.importFromCompendium(game.packs.get(given.pack), given.id) : given;
  const { size } = canvas.scene.grid;
  const square = { x: Math.floor(point.x / size) * size, y: Math.floor(point.y / size) * size };
  const covers = ({ x, y, width, height }) =>
    square.x >= x && square.x < x + width * size && square.y >= y && square.y < y + height * size;
  while (canvas.scene.tokens.some(covers)) square.y += size;
  await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(square)).toObject()]);
}

async function addToCombat() {
  const joining = selected().filter((token) => !token.inCombat);
  const data = joining.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
  await (game.combat ?? (await createCombat())).createEmbeddedDocuments("Combatant", data);
}

function barInput(token) {
  const bar = token.getBarAttribute("bar1");
  if (!bar) return null;
  const onchange = ({ target }) => {
    const text = target.value.trim().replace(/[−–]/, "-");
    target.value = bar.value;
    target.blur();
    if (!/^[+-]?\d+$/.test(text))
      return ui.notifications.warn("Type a number, such as 5, or a change, such as -3 or +2.");
    return token.actor.modifyTokenAttribute(bar.attribute, Number(text), /^[+-]/.test(text), bar.type === "bar");
  };
  const onfocus = ({ target }) => target.select();
  const input = el("input", {
    name: "bar1",
    value: bar.value,
    disabled: !bar.editable,
    "aria-label": "Token bar",
    onchange,
    onfocus,
  });
  return el("label", input, bar.type === "bar" && `of ${bar.max}`);
}

// It is a form, as Foundry's is, so a button in it keeps the keyboard from the key bindings.
$("#token-hud").addEventListener("submit", (event) => event.preventDefault());

/** What the HUD last showed. Whatever a system adds to it is not drawn again until that changes. */
let drawn = "";

export function drawHud() {
  const tokens = selected();
  const [first] = tokens;
  const control = (text, name, run) => button(text, run, { "data-action": name });
  const hide = () =>
    canvas.scene.updateEmbeddedDocuments(
      "Token",
      tokens.map(({ id }) => ({ _id: id, hidden: !first.hidden })),
    );
  // Leave a half-typed entry alone.
  if (first && document.activeElement.matches("#token-hud input")) return;
  const state = JSON.stringify(
    tokens.map((token) => [token.uuid, token.name, token.hidden, token.inCombat, token.getBarAttribute("bar1")]),
  );
  if (state === drawn) return;
  drawn = state;
  if (!first) return redraw($("#token-hud"));
  redraw(
    $("#token-hud"),
    el("strong", tokens.length > 1 ? `${tokens.length} tokens` : first.name),
    tokens.length === 1 && [barInput(first), control("Sheet", "sheet", () => openSheet(first))],
    control("Target", "target", targetSelected),
    game.user.isGM && [
      control(first.hidden ? "Reveal" : "Hide", "visibility", hide),
      tokens.some((token) => !token.inCombat) && control("Add to combat", "combat", addToCombat),
      control("Delete", "delete", deleteSelected),
    ],
    el("div.col.middle"),
  );
  Hooks.callAll("renderTokenHUD", { object: first.object }, $("#token-hud"), {}, {});
}

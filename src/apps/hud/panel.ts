// The panel over a token's HUD. Foundry draws the HUD when it likes, so the panel keeps itself up to date.
import { type Creature, isCreature } from "../../data/actors/creature.js";
import { renderTemplate } from "../../platform/templates.js";
import { t } from "../../platform/text.js";
import { CREATURE_ACTIONS } from "../creature-actions.js";
import { perform } from "../ui/actions.js";
import { morph } from "../ui/morph.js";
import { keepKeys } from "../ui/window.js";
import { hudView } from "./view.js";

/** There is one HUD, for one token at a time. */
let shown: { readonly actor: Creature; readonly panel: HTMLElement } | undefined;
let isFolded = false;

async function draw(): Promise<void> {
  const drawn = shown;
  if (!drawn?.panel.isConnected || isFolded) return;
  morph(drawn.panel, await renderTemplate("hud", hudView(drawn.actor)));
}

function act(actor: Creature, event: MouseEvent): void {
  const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
  const action = CREATURE_ACTIONS[target?.dataset.action ?? ""];
  // The HUD has actions of its own.
  event.stopPropagation();
  if (target && action) void perform(action, actor, event, target);
}

/** A button that kept the focus after a click would take the next Space, which was meant to pause the game. */
function giveBackKeys({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as HTMLElement).closest("button")?.blur();
}

function createPanel(page: Document, actor: Creature): HTMLElement {
  const panel = Object.assign(page.createElement("section"), {
    id: "fp-hud",
    className: "five-percent fp-hud",
    ariaLabel: t("Map.hud"),
    hidden: isFolded,
  });
  panel.addEventListener("click", (event) => act(actor, event));
  panel.addEventListener("click", giveBackKeys);
  panel.addEventListener("keydown", keepKeys);
  return panel;
}

/** The panel covers some of the map, so it can be put away. */
function createToggle(page: Document, panel: HTMLElement): HTMLElement {
  const toggle = Object.assign(page.createElement("button"), {
    type: "button",
    className: "control-icon fp-hud-toggle",
    title: t("Map.hud"),
    ariaLabel: t("Map.hud"),
    ariaExpanded: String(!isFolded),
    innerHTML: '<i class="fa-solid fa-dice-d20" aria-hidden="true"></i>',
  });
  toggle.addEventListener("click", () => {
    isFolded = !isFolded;
    panel.hidden = isFolded;
    toggle.ariaExpanded = String(!isFolded);
    void draw();
  });
  toggle.addEventListener("click", giveBackKeys);
  return toggle;
}

function addPanel(hud: HTMLElement, actor: Actor | null | undefined): void {
  for (const old of hud.querySelectorAll(".fp-hud, .fp-hud-toggle")) old.remove();
  if (!isCreature(actor) || !actor.isOwner) return;
  // The same creature keeps its panel, and so any roll that is under way from it.
  const panel = shown?.actor === actor ? shown.panel : createPanel(hud.ownerDocument, actor);
  shown = { actor, panel };
  hud.querySelector(".col.middle")?.prepend(createToggle(hud.ownerDocument, panel));
  hud.append(panel);
  void draw();
}

export function watchHud(): void {
  Hooks.on("renderTokenHUD", (hud, html) => addPanel(html, hud.object?.actor));
  const drawSoon = foundry.utils.debounce(() => void draw(), 10);
  const refresh = (): void => {
    if (shown?.panel.isConnected) drawSoon();
  };
  for (const document of ["Actor", "Item", "ActiveEffect", "Token", "Combat"] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${document}`, refresh);
  }
  Hooks.on("targetToken", refresh);
  Hooks.on("updateWorldTime", refresh);
}

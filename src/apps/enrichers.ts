// Buttons in journal text: [[/save breath]], [[/save poison -2 3d6 half]], [[/damage 2d6 fire]], [[/heal 1d8]],
// [[/morale]] and [[/award 200]]. Each may be followed by {its label}.
import { ID } from "../platform/id.js";
import { attempt, formatNumber, refusal, t } from "../platform/text.js";
import { rollEffect } from "../play/rolls/effect.js";
import { rollMorale } from "../play/combat/morale.js";
import { rollSaves } from "../play/rolls/save.js";
import { chosenCreatures, selectedCreatures, targetedCreatures } from "../play/rolls/targets.js";
import { parseAmount, parseSigned } from "../rules/amount.js";
import type { Effect } from "../rules/combat/combatant.js";
import { NO_EFFECT, hasEffect } from "../rules/combat/effect.js";
import { DAMAGE_TYPES } from "../rules/damage/defences.js";
import { parseDamage } from "../rules/dice.js";
import { RulesError, orRefusal } from "../rules/error.js";
import { STATUSES } from "../rules/effects/statuses.js";
import type { SaveCategory } from "../rules/types.js";
import { openAward } from "./award/dialog.js";
import { keepKeys } from "./ui/window.js";
import { effectText } from "./views/items.js";

const CATEGORIES: readonly [RegExp, SaveCategory][] = [
  [/^(death|poison|paraly)/, "death"],
  [/^(petri|poly|stone)/, "petrification"],
  [/^(wand|rod|sta[fv])/, "wand"],
  [/^(breath|dragon)/, "breath"],
  [/^spell/, "spell"],
];

function readEffect(command: string, text: string): Effect {
  const effect = { ...NO_EFFECT, heals: command === "heal" };
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/(?<=\d)\s*([+\p{Pd}−])\s*(?=\d)/gu, "$1")
      .match(/[^\s,]+/g) ?? [];
  for (const word of words.filter((one) => !/^(vs?\.?|versus|against|for|or|at|damage|weapons?|ray)$/.test(one))) {
    const category = command === "save" && CATEGORIES.find(([name]) => name.test(word))?.[1];
    const type = DAMAGE_TYPES.find((name) => name === word);
    const status = STATUSES.find((name) => name === word);
    if (category && !effect.category) effect.category = category;
    else if (word === "half") effect.onSave = word;
    else if (type) effect.damageType = type;
    else if (status) effect.status = status;
    else if (category === effect.category) continue;
    else if (/^[+\p{Pd}−]/u.test(word)) effect.modifier = parseSigned(word);
    else effect.damage = parseDamage(word);
  }
  if (command === "save" ? !effect.category : command !== "morale" && !hasEffect(effect)) throw refusal("noEffect");
  return effect;
}

function labelOf(command: string, text: string): string {
  if (command === "award") return t("Award.button", { total: formatNumber(parseAmount(text, "xp")) });
  const effect = readEffect(command, text);
  return command === "morale" ? t("Tactic.morale") : effectText(effect);
}

function run({ command = "", text = "", label }: DOMStringMap, ask: boolean): unknown {
  if (command === "award")
    return openAward(undefined, { extra: parseAmount(text, "xp"), ...(label && { title: label }) });
  const effect = readEffect(command, text);
  const { category, modifier, damage, status } = effect;
  if (command === "morale") return rollMorale(chosenCreatures(), { modifier, ask });
  if (category && (!game.user.isGM || !(damage || status)))
    return rollSaves(chosenCreatures(), category, { modifier, ask });
  const targets = targetedCreatures().length > 0 ? targetedCreatures() : selectedCreatures();
  return rollEffect({ name: label ?? "", effect }, { targets, ask });
}

/** What cannot be read stays as text, with the reason as its tooltip. */
async function enricher([source, name = "", text = "", label = ""]: RegExpMatchArray): Promise<HTMLElement> {
  const command = name.toLowerCase();
  const standard = orRefusal(() => labelOf(command, text));
  if (standard instanceof RulesError) {
    const unread = { className: "five-percent fp-unread", textContent: source, title: standard.message };
    return Object.assign(document.createElement("span"), unread);
  }
  // Foundry disables a real button on any sheet that its reader cannot edit.
  const button = Object.assign(document.createElement("a"), {
    className: "five-percent fp-inline",
    role: "button",
    tabIndex: 0,
    textContent: label || standard,
  });
  Object.assign(button.dataset, { command, text, label });
  return button;
}

export function registerEnrichers(): void {
  const buttons = {
    id: `${ID}-roll`,
    pattern: /\[\[\s*\/(save|damage|heal|morale|award)\b([^\]]{0,200})]](?:\{([^}]{1,200})})?/gi,
    enricher,
    onRender(element: HTMLElement): void {
      const button = element.querySelector("a");
      if (!button) return;
      const press = (event: MouseEvent | KeyboardEvent): void => {
        event.preventDefault();
        void attempt(() => run(button.dataset, event.shiftKey));
      };
      button.onclick = press;
      button.onkeydown = (event) => {
        keepKeys(event);
        if (event.key === "Enter" || event.key === " ") press(event);
      };
    },
  };
  CONFIG.TextEditor.enrichers.push(buttons);
}

// What a click does to one creature, on its sheet or on its row of the board.
import { type Creature, isMonster } from "../data/actors/creature.js";
import { effectsOf, type Lasting } from "../data/effects/model.js";
import { isCarried } from "../data/items/carried.js";
import { applyDamage, markSlashes, aid } from "../play/damage/damage.js";
import { rollMorale } from "../play/combat/morale.js";
import { useTactic } from "../play/combat/prompts.js";
import { endEffect, lengthenEffect } from "../play/effects/lasting.js";
import { setIdentified } from "../play/gear/identify.js";
import { rollSaves } from "../play/rolls/save.js";
import { restoreUse } from "../play/rolls/spending.js";
import { selectedCreatures } from "../play/rolls/targets.js";
import { useItem } from "../play/rolls/use.js";
import { leadingSign, parseMagnitude } from "../rules/amount.js";
import { SAVE_CATEGORIES } from "../rules/types.js";
import { type Actions, type Click, repeatable } from "./ui/actions.js";
import { readControl } from "./ui/refusals.js";

const boxBeside = (target: HTMLElement): HTMLInputElement | null | undefined =>
  target.closest(".fp-row")?.querySelector("input.fp-points");

/** @param sign 1 for damage and -1 for healing. With none, a typed plus heals, as it does on the token's bar. */
async function applyBox(actor: Creature, { target }: Click, sign?: number): Promise<void> {
  const box = boxBeside(target);
  const points = box ? readControl(box, (text) => parseMagnitude(text, "hp")) : undefined;
  if (!box || points === undefined) return box?.focus();
  const heals = leadingSign(box.value) > 0;
  box.value = "";
  await applyDamage(actor, points * (sign ?? (heals ? -1 : 1)));
}

const slash = (actor: Creature, { target }: Click, slashes: number): unknown =>
  actor.system.counts === "hp" && boxBeside(target) ? boxBeside(target)?.focus() : markSlashes(actor, slashes);

/** A monster that is one of the selected tokens acts with the rest of them. */
function alliesOf(actor: Creature): Creature[] {
  const all = isMonster(actor) ? selectedCreatures() : [];
  return all.length > 1 && all.includes(actor) ? all.filter(isMonster) : [];
}

export const itemAt = (actor: Actor, target: HTMLElement): Item | undefined =>
  actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");

export async function identify(actor: Actor, { target, data }: Click): Promise<void> {
  const item = itemAt(actor, target);
  if (isCarried(item)) await setIdentified(item, "identified" in data);
}

const effectAt = (actor: Actor, target: HTMLElement): Lasting | undefined =>
  effectsOf(actor).find(({ id }) => id === target.closest<HTMLElement>("[data-effect-id]")?.dataset.effectId);

export const CREATURE_ACTIONS: Actions<Creature> = {
  slash: repeatable((actor, click) => slash(actor, click, 1)),
  unslash: repeatable((actor, click) => slash(actor, click, -1)),
  points: repeatable((actor, click) => applyBox(actor, click)),
  damage: (actor, click) => applyBox(actor, click, 1),
  heal: (actor, click) => applyBox(actor, click, -1),
  aid,
  identify,
  endEffect(actor, { target }) {
    const effect = effectAt(actor, target);
    return effect && endEffect(actor, effect);
  },
  lengthen: repeatable((actor, { target, ask }) => {
    const effect = effectAt(actor, target);
    return effect && lengthenEffect(actor, effect, ask ? -1 : 1);
  }),
  restoreUse: repeatable((actor, { target }) => {
    const item = itemAt(actor, target);
    return item && restoreUse(actor, item);
  }),
  tactic: (actor, { data, ask }) => useTactic([actor], data.letter ?? "", { ask }),
  morale: (actor, { ask }) => rollMorale([actor], { ask }),
  save(actor, { data, ask }) {
    const category = SAVE_CATEGORIES.find((name) => name === data.category);
    return category && rollSaves([actor], category, { ask });
  },
  use(actor, { target, data, ask }) {
    const item = itemAt(actor, target);
    return (
      item &&
      useItem(actor, item, {
        ask,
        routine: "routine" in data,
        backstab: "backstab" in data,
        thrown: "thrown" in data || undefined,
        allies: alliesOf(actor),
      })
    );
  },
};

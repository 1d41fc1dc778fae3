// A class ability's roll against the number for its owner's level.
import { type Creature, isCharacter } from "../../data/actors/creature.js";
import { levelFor } from "../../data/actors/figures.js";
import { modifiersOf } from "../../data/actors/modifiers.js";
import type { Card } from "../../data/cards/models.js";
import type { ItemOf } from "../../data/items/models.js";
import { modifierFor } from "../../platform/ask.js";
import { callHook, callPreHook } from "../../platform/hooks.js";
import type { Term } from "../../rules/combat/result.js";
import { parseDamage } from "../../rules/dice.js";
import { parseModifierAmount } from "../../rules/effects/amounts.js";
import { type Held, type Modifier, termsFor } from "../../rules/effects/modifiers.js";
import { totalOf } from "../../rules/lists.js";
import { type RollOptions, postCheck, rollerFor } from "./cards.js";

function goesByDexterity({ figure, amount }: Modifier): boolean {
  const parsed = parseModifierAmount(amount);
  return figure === "check" && parsed.kind !== "flat" && parsed.by === "dex";
}

/** What its owner's race, scores and effects add to its chance. Its own table for dexterity is named as that. */
function checkTerms(held: readonly Held[], { name, system }: ItemOf<"ability">): Term[] {
  const terms = termsFor(held, "check", { subject: system.check.subject });
  if (!system.modifiers.some(goesByDexterity)) return terms;
  return terms.map((term) => (term.name === name ? { ...term, term: "dexterity", name: "" } : term));
}

/** The number that it needs, if it names any. A bonus always makes it easier. */
export function checkTarget(
  actor: Creature,
  item: ItemOf<"ability">,
  modifier = 0,
  held: readonly Held[] = modifiersOf(actor),
): number | undefined {
  const { targets, succeeds } = item.system.check;
  const base = targets[levelFor(actor, item) - 1] ?? targets.at(-1);
  const bonus = modifier + totalOf(checkTerms(held, item));
  return base === undefined ? undefined : base + bonus * (succeeds === "under" ? 1 : -1);
}

export async function rollCheck(
  actor: Creature,
  item: ItemOf<"ability">,
  options: RollOptions,
): Promise<Card<"check"> | undefined> {
  const config = {
    modifier: 0,
    ...(item.system.check.blind && !game.user.isGM && { visibility: "blind" as const }),
    ...options,
  };
  if (!callPreHook("RollCheck", actor, item, config)) return undefined;
  const modifier = await modifierFor(item.name, config);
  if (modifier === undefined) return undefined;
  const { dice, succeeds } = item.system.check;
  const roller = rollerFor(config);
  const against = checkTarget(actor, item, modifier) ?? null;
  const terms = against === null ? [] : checkTerms(modifiersOf(actor), item);
  const { total: rolled, faces } = await roller.roll(parseDamage(dice));
  const total = rolled + (against === null ? modifier : 0);
  const good = against === null || (succeeds === "under" ? total <= against : total >= against);
  const lines = [{ key: succeeds, formula: dice, faces, modifier, terms, total, against, good }];
  // With no number to beat, the description says how to read the roll. A monster's would give it away.
  const description = against === null && isCharacter(actor) ? item.system.description : "";
  const posting = { speaker: actor, roller, visibility: config.visibility };
  const card = await postCheck({ kind: "ability", title: item.name, lines, description }, posting);
  callHook("rollCheck", actor, item, card);
  return card;
}

// What changes a creature's figures: its items, its effects, and the letters of its track that have triggered.
import { CASTERS, levelIn } from "../../rules/combat/effect.js";
import type { Measures } from "../../rules/effects/amounts.js";
import { type Held, held } from "../../rules/effects/modifiers.js";
import type { Scores } from "../../rules/characters/scores.js";
import type { Rank } from "../../rules/types.js";
import { type Lasting, activeEffectsOf } from "../effects/model.js";
import { type ItemOf, type ItemType, type Power, isItem, isPower } from "../items/models.js";
import type { Creature } from "./creature.js";

/** The level that an item is used at: its own, that of its own class, or for a spell, of any class that casts. */
export function levelOfItem(rank: Rank, item: Item): number {
  if (isItem(item, "spell")) return levelIn(rank, [item.system.className], CASTERS);
  if (isItem(item, "gear") && item.system.level > 0) return item.system.level;
  if (isItem(item, "class")) return item.system.level;
  return isItem(item, "ability") ? levelIn(rank, [item.system.check.className], item.system.grantedBy) : levelIn(rank);
}

type Passive = ItemOf<Exclude<ItemType, "weapon" | "spell">>;

/** The items that count for their owner just by being had, or worn. */
export const passiveItems = (actor: Actor): Passive[] =>
  actor.items.contents.flatMap((item: Item): Passive[] => {
    if (isItem(item, "armor") || isItem(item, "gear"))
      return item.system.worn && item.system.quantity > 0 ? [item] : [];
    return isItem(item, "ability") || isItem(item, "race") || isItem(item, "class") ? [item] : [];
  });

/** What gives modifiers. */
export type Cause = Item | Lasting;

/** From its items and its effects. These are all that can change a score, so they need only its rank. */
export function standingModifiers(actor: Actor, rank: Rank, scores?: Scores, without: readonly Cause[] = []): Held[] {
  const counts = (cause: Cause): boolean => !without.includes(cause);
  return [
    ...passiveItems(actor)
      .filter(counts)
      .flatMap((item) => held(item.system.modifiers, item.name, { ...scores, level: levelOfItem(rank, item) })),
    // Two potions that players know by one plain name are still two causes.
    ...activeEffectsOf(actor)
      .filter(counts)
      .flatMap(({ name, system }) =>
        held(system.modifiers, system.veil?.name ?? name, { ...scores, level: system.level || levelIn(rank) }),
      ),
  ];
}

/** The item whose effect a letter starts, if it is bound to one. */
export function startedBy(actor: Creature, letter: string): Power | undefined {
  const [bound, id = ""] = (actor.system.tactics[letter]?.action ?? "").split(":");
  const item = bound === "effect" && letter !== "M" ? actor.items.get(id) : undefined;
  return item && isPower(item) ? item : undefined;
}

/** Each holds for as long as its letter's circle is marked. */
export const startedEffects = (actor: Creature): Power[] => [
  ...new Set(actor.system.health.triggers.flatMap(({ letter }) => startedBy(actor, letter) ?? [])),
];

const scoresOf = ({ system }: Creature): Scores | undefined => ("scoresNow" in system ? system.scoresNow : undefined);

export const measuresFor = (actor: Creature, item: Item): Measures => ({
  ...scoresOf(actor),
  level: levelOfItem(actor.system.rank, item),
});

export const modifiersOf = (actor: Creature, without: readonly Cause[] = []): Held[] => [
  ...standingModifiers(actor, actor.system.rank, scoresOf(actor), without),
  ...startedEffects(actor)
    .filter((item) => !without.includes(item))
    .flatMap((item) => held(item.system.effect.modifiers, item.name, measuresFor(actor, item))),
];

// What a creature is, which says what a spell, a ranger or a cleric can affect.
import { levelOf } from "../matrix/rank.js";
import { refuse } from "../refuse.js";
import { tidy } from "../text.js";
import type { Rank } from "../types.js";

// prettier-ignore
export const KINDS = [
  "person", "undead", "giantClass", "animal", "plant", "construct", "elemental", "fiend",
  "elf", "goblinoid", "giant", "dragon", "reptile", "lycanthrope",
  // For one that is known to be none of those.
  "monster",
  // These follow from a creature's figures, though they can be given too.
  "evil", "good", "lesser", "regenerating", "caster",
] as const;
export type Kind = (typeof KINDS)[number];

const PLURALS: Readonly<Record<string, Kind>> = { people: "person", elves: "elf" };

/** Reads a list such as `Person, giant-class and undead`. */
export function parseKinds(text: string): Kind[] {
  const words =
    tidy(text)
      .replace(/giant[- ]class/g, "giantclass")
      .match(/[\p{L}\d]+/gu) ?? [];
  const kinds = words.flatMap((word) => {
    if (word === "and" || word === "or") return [];
    const found = KINDS.find((kind) => [word, word.replace(/s$/, "")].includes(kind.toLowerCase()));
    return (
      found ??
      (Object.hasOwn(PLURALS, word)
        ? (PLURALS[word] ?? [])
        : refuse("kind", { text: word.slice(0, 40), kinds: KINDS.join(", ") }))
    );
  });
  return [...new Set(kinds)];
}

/** An alignment is free text, in full or by its initials. */
export function kindsOfAlignment(alignment: string): Kind[] {
  if (/\bevil\b|^[lnc]e$/i.test(alignment)) return ["evil"];
  return /\bgood\b|^[lnc]g$/i.test(alignment) ? ["good"] : [];
}

/** Hit dice or levels, by which the weakest is told. A bonus counts as half a die, or past +4 as a whole one. */
export function strengthOf(rank: Rank): number {
  if (rank.kind === "dice" && rank.bonus > 4) return rank.dice + 1;
  if (rank.kind === "dice") return rank.dice + Math.sign(rank.bonus) / (rank.bonus > 0 ? 2 : 4);
  return rank.kind === "manAtArms" ? 1 : levelOf(rank) || 0.5;
}

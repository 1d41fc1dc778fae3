// Babele: where the text that people read is kept. Its own mapping already has names, owned items, tables and journals.
import { type Kind, kindsOfAlignment } from "../rules/effects/kinds.js";

interface Babele {
  registerConverters(converters: Record<string, (...args: never[]) => unknown>): unknown;
  registerMapping(mapping: object): unknown;
}

interface Aligned {
  readonly alignment?: string;
  readonly kinds?: readonly Kind[];
}

/** Good and evil are read from the words of an alignment, so one that is translated is given them as kinds. */
function kindsAsWritten(
  system: Aligned,
  _translation: unknown,
  _source: unknown,
  _pack: unknown,
  entry?: Aligned,
): Aligned | undefined {
  if (!entry?.alignment) return undefined;
  return { kinds: [...new Set([...(system.kinds ?? []), ...kindsOfAlignment(system.alignment ?? "")])] };
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");

const MAPPING = {
  Actor: {
    description: "system.description",
    notes: "system.notes",
    race: "system.race",
    movement: "system.movement",
    alignment: "system.alignment",
    alignmentKinds: { path: "system", converter: "fivePercentKinds" },
    ...Object.fromEntries(LETTERS.map((letter) => [`tactic${letter}`, `system.tactics.${letter}.note`])),
  },
  Item: {
    description: "system.description",
    plainName: "system.plainName",
    movement: "system.movement",
    range: "system.range",
    castingTime: "system.castingTime",
  },
};

export function registerBabele(babele: Babele): void {
  babele.registerConverters({ fivePercentKinds: kindsAsWritten });
  babele.registerMapping(MAPPING);
}

// A control says what it takes. Its text is parsed once, here, into the value that is stored.
//   data-read           Its reader, from the table below.
//   data-min, data-max  The limits of an amount.
//   data-unit           The unit that may follow an amount.
//   data-adds           A leading sign adds to the present value.
//   data-blank          What a blank means, as JSON.
import { refusal } from "../../platform/text.js";
import { type AmountOptions, UNITS, parseMagnitude, readAmount } from "../../rules/amount.js";
import { parseDamageTypes } from "../../rules/damage/defences.js";
import { parseDamage } from "../../rules/dice.js";
import { parseBands, parseDamageSteps, parseLength, parseModifierAmount } from "../../rules/effects/amounts.js";
import { parseKinds } from "../../rules/effects/kinds.js";
import { keysOf } from "../../rules/lists.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { parseStrength } from "../../rules/characters/scores.js";
import { formatTrack, parseTrack } from "../../rules/damage/track.js";
import { parseTypedTreasure } from "../../rules/treasure/typed-treasure.js";
import { parsePocket, parseTreasure } from "../../rules/treasure/treasure-line.js";
import { parseStatuses } from "../editor/statuses.js";
import type { Control } from "./refusals.js";

/** For text that is stored as it was typed, once it is known that it can be read. */
const asTyped =
  (parse: (text: string) => unknown) =>
  (text: string): string => {
    parse(text);
    return text.trim();
  };

const READERS = {
  whole: readAmount,
  decimal: (text, options) => readAmount(text, { ...options, fractional: true }),
  gold: (text, options) => readAmount(text, { ...options, fractional: true, unit: "gp" }),
  /** A penalty, typed with its sign or without. */
  magnitude: (text, options) => readAmount(String(parseMagnitude(text)), options),
  wholes(text, options) {
    const words = text.replace(/\s+%/g, "%").match(/[^\s,;]+/g) ?? [];
    return words.map((word) => readAmount(word, options));
  },
  rank: asTyped(parseRank),
  modifier: asTyped(parseModifierAmount),
  length: asTyped(parseLength),
  bands: asTyped(parseBands),
  steps: asTyped(parseDamageSteps),
  loot: asTyped(parseTypedTreasure),
  treasure: asTyped(parseTreasure),
  pocket: asTyped(parsePocket),
  kinds: (text) => parseKinds(text),
  statuses: (text) => parseStatuses(text),
  /** What a modifier names as its subject, in one spelling: `Open locks` is `openLocks`. */
  word: (text) =>
    text
      .trim()
      .replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())
      .replace(/\s+(.)/gu, (_, next: string) => next.toUpperCase()),
  track: (text) => formatTrack(parseTrack(text)),
  damage: (text) => parseDamage(text),
  types: (text) => parseDamageTypes(text),
  strength: (text) => parseStrength(text),
  name(text) {
    if (!text.trim()) throw refusal("blankName");
    return text.trim();
  },
} satisfies Record<string, (text: string, options: AmountOptions) => unknown>;

export type Reader = keyof typeof READERS;

/** Reads text as the control with these data attributes would. Throws a `RulesError` if it cannot. */
export function readText(text: string, data: DOMStringMap, present: number): unknown {
  if (data.blank && !text.trim()) return JSON.parse(data.blank);
  const reader = keysOf(READERS).find((name) => name === data.read);
  if (!reader) return text;
  return READERS[reader](text, {
    min: data.min ? Number(data.min) : undefined,
    max: data.max ? Number(data.max) : undefined,
    unit: UNITS.find((name) => name === data.unit),
    present: "adds" in data ? present : 0,
  });
}

/** The figure that a control was drawn with. */
export const shownFigure = (control: Control): number => Number(control.getAttribute("value"));

/** Throws a `RulesError` if it cannot be read. */
export function valueOf(control: Control): unknown {
  if ("checked" in control && control.type === "checkbox") return control.checked;
  return readText(control.value, control.dataset, shownFigure(control));
}

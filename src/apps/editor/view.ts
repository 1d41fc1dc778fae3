// Every field of an effect, for `partials/editor.hbs`: the common ones, and then the rare ones in folds.
import { t } from "../../platform/text.js";
import type { Effect } from "../../rules/combat/combatant.js";
import { keysOf } from "../../rules/lists.js";
import { type Field, type FieldMaker, type Fold, foldOf } from "../ui/fields.js";
import { effectSentence } from "../views/effect-text.js";
import { faultsOf } from "./limits.js";
import { type ModifierRows, modifierRows } from "./modifier-rows.js";

export interface EditorView {
  readonly sentence: string;
  /** Of an effect that was not made in the editor. */
  readonly faults: string[];
  readonly rows: Field[][];
  readonly modifiers: ModifierRows;
  readonly folds: Fold[];
}

type Layout = readonly (readonly (keyof Effect)[])[];

const COMMON: Layout = [
  ["damage", "damageType", "perLevels", "heals"],
  ["category", "modifier", "onSave"],
  ["status", "length", "magical"],
];

const RARE = {
  reach: [
    ["takes", "radius"],
    ["kinds", "exceptKinds"],
    ["self", "reversedOnFoes"],
  ],
  attack: [["attack", "attacksAs"]],
  later: [["onset", "eachRound"]],
  light: [["light", "fuel"]],
  harm: [["drain", "divided", "byHitPoints"]],
  cures: [["ends", "dispels"]],
  turning: [["turns", "levelShift"]],
} as const satisfies Record<string, Layout>;

const HINTED = ["length", "onset", "takes", "kinds", "ends", "attacksAs", "fuel"] as const;

interface Options {
  /** Of its user. */
  readonly level?: number;
  /** The fields that mean nothing where it is used. */
  readonly without?: readonly (keyof Effect)[];
}

export function editorView(effect: Effect, field: FieldMaker, { level, without = [] }: Options = {}): EditorView {
  const fieldFor = (key: keyof Effect): Field => {
    const hinted = HINTED.find((name) => name === key);
    const made = field(`effect.${key}`, hinted && { placeholder: t(`Editor.hint.${hinted}`) });
    const isFigure = typeof made.value === "number";
    return isFigure ? { ...made, value: made.value || "", blank: "0", adds: false } : made;
  };
  const rowsOf = (layout: Layout): Field[][] =>
    layout.map((row) => row.filter((key) => !without.includes(key)).map(fieldFor)).filter(({ length }) => length > 0);
  return {
    sentence: effectSentence(effect, level),
    faults: faultsOf(effect).map(({ message }) => message),
    rows: rowsOf(COMMON),
    modifiers: modifierRows(effect.modifiers, field("effect.modifiers").name),
    folds: keysOf(RARE).map((key) => foldOf(key, t(`Editor.${key}`), rowsOf(RARE[key]))),
  };
}

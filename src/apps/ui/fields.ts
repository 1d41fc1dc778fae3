// Describes a stored field for `partials/fields.hbs`. Its kind, limits and choices come from its schema.
import { labels } from "../../platform/text.js";
import type { Unit } from "../../rules/amount.js";
import { statusWord } from "../editor/statuses.js";
import type { Reader } from "./controls.js";

export interface Field {
  name: string;
  label: string;
  value: unknown;
  isBox?: boolean;
  options?: Record<string, string>;
  read?: Reader;
  unit?: Unit;
  /** A leading sign adds to its value. */
  adds?: boolean;
  /** What a blank stores, as JSON. With none, a blank goes to the reader. */
  blank?: string;
  min?: number;
  max?: number;
  placeholder?: string | number;
  hint?: string;
  /** Its width: a figure, a word or a phrase. */
  size?: "figure" | "word" | "phrase";
}

/** Rows of fields under a title, for `partials/fold.hbs`. */
export interface Fold {
  readonly key: string;
  readonly title: string;
  readonly open: boolean;
  readonly rows: Field[][];
}

export const isSet = ({ value }: Field): boolean => Boolean(value);

/** It is closed unless one of its fields is set. */
export const foldOf = (key: string, title: string, rows: Field[][]): Fold => ({
  key,
  title,
  open: rows.flat().some(isSet),
  rows,
});

interface Schema {
  getField(path: string): { label?: string } | undefined;
}

/** By the last part of a path: how text is read. */
const READ: Readonly<Record<string, Reader>> = {
  hitDice: "rank",
  savesAs: "rank",
  track: "track",
  damage: "damage",
  damageLarge: "damage",
  dice: "damage",
  immune: "types",
  resistant: "types",
  vulnerable: "types",
  except: "types",
  targets: "wholes",
  attacksAs: "rank",
  eachRound: "damage",
  damageByLevel: "steps",
  length: "length",
  onset: "length",
  takes: "bands",
  kinds: "kinds",
  exceptKinds: "kinds",
  ends: "statuses",
  subject: "word",
};

/** By the last part of a path: the unit that may be typed after it. */
const UNIT: Readonly<Record<string, Unit>> = {
  pp: "pp",
  gp: "gp",
  ep: "ep",
  sp: "sp",
  cp: "cp",
  cost: "gp",
  weight: "lb",
  max: "hp",
  override: "xp",
  bonus: "%",
  magicResistance: "%",
  targets: "%",
};

/** By the last part of a path: where in the language file its choices are named. */
const CHOICES: Readonly<Record<string, string>> = {
  hitDie: "Die",
  counts: "Counts",
  size: "Size",
  commoner: "Commoner",
  hitOnlyBy: "Grade",
  damageType: "Type",
  kind: "Armor",
  key: "Class",
  className: "Class",
  category: "Category",
  onSave: "OnSave",
  status: "Status",
  succeeds: "Succeeds",
  per: "UseLimit",
  form: "WeaponForm",
};

/** An entry of a list, as its reader takes it. */
function wordFor(reader: Reader | undefined, entry: string): string {
  if (reader === "statuses") return statusWord(entry);
  return reader === "kinds" ? entry.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`) : entry;
}

function controlFor(field: unknown, key: string, value: unknown): Partial<Field> {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  if (field instanceof BooleanField) return { isBox: true };
  if (!(field instanceof NumberField || field instanceof StringField)) {
    const words = [value].flat().map((entry) => wordFor(READ[key], String(entry)));
    return { read: READ[key], unit: UNIT[key], value: words.join(", "), size: "phrase" };
  }
  const options = Array.isArray(field.choices) ? labels(CHOICES[key] ?? key, field.choices) : undefined;
  if (field instanceof StringField) return { options, read: READ[key], blank: field.blank ? '""' : "", size: "word" };
  const { min, max, integer, nullable } = field;
  return {
    options,
    min,
    max,
    read: integer ? "whole" : "decimal",
    unit: UNIT[key],
    // Where a figure cannot be negative, a sign can only mean a change.
    adds: min !== undefined && min >= 0,
    blank: nullable ? "null" : "",
    size: "figure",
  };
}

/** Gives a function from a path, and anything to change, to that field. Foundry has labelled it, by its model's `LOCALIZATION_PREFIXES`. */
export const fieldsOf =
  (schema: Schema, source: object, prefix = "system.") =>
  (path: string, more: Partial<Field> = {}): Field => {
    const key = path.split(".").at(-1) ?? "";
    const value = foundry.utils.getProperty(source, path);
    const field = schema.getField(path);
    return { name: prefix + path, label: field?.label ?? "", value, ...controlFor(field, key, value), ...more };
  };

export type FieldMaker = ReturnType<typeof fieldsOf>;

export function systemFields(document: Actor | Item, prefix?: string): FieldMaker {
  // Foundry's types allow for a subtype with no model.
  const { schema, _source } = document.system as { schema: Schema; _source: object };
  return fieldsOf(schema, _source, prefix);
}

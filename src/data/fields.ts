// The kinds of field that the schemas use. None of them can be undefined.
import { HIT_DICE, type HitDie } from "../rules/types.js";

const { fields } = foundry.data;

type Limits = { min?: number; max?: number };
type Optional = { required: true; nullable: true; initial: null };
type Schema = foundry.data.fields.DataSchema;
type Field = foundry.data.fields.DataField.Any;

export const numberField = (initial = 0, limits: Limits = {}) =>
  new fields.NumberField({ required: true, nullable: false, initial, ...limits });

export const integerField = (initial = 0, limits: Limits = {}) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, ...limits });

export const nullableNumberField = (limits: Limits = {}) =>
  new fields.NumberField({ required: true, nullable: true, initial: null, ...limits });

export const booleanField = (initial = false) => new fields.BooleanField({ required: true, initial });

export const htmlField = () => new fields.HTMLField({ required: true, blank: true, initial: "" });

export const stringField = (initial = "") => new fields.StringField({ required: true, blank: true, initial });

/** Text that is stored only if `parse` can read it, or if it is blank and starts blank. */
export const parsedField = (parse: (text: string) => unknown, initial = "") =>
  new fields.StringField({
    required: true,
    blank: initial === "",
    initial,
    validate: (value: unknown) => {
      if (value) parse(String(value));
    },
  });

/** One of a list of words. The first is the initial value. */
export const choiceField = <const T extends string>(choices: readonly T[]) =>
  new fields.StringField<{ required: true; blank: boolean; initial: T | undefined; choices: T[] }, T, T, T>({
    required: true,
    blank: choices.some((word) => word === ""),
    initial: choices[0],
    choices: [...choices],
  });

export const schemaField = <S extends Schema>(schema: S): foundry.data.fields.SchemaField<S> =>
  new fields.SchemaField<S>(schema);

const coinField = () => integerField(0, { min: 0 });

export const purseField = () =>
  schemaField({ pp: coinField(), gp: coinField(), ep: coinField(), sp: coinField(), cp: coinField() });

export const nullableSchemaField = <S extends Schema>(schema: S): foundry.data.fields.SchemaField<S, Optional> =>
  new fields.SchemaField<S, Optional>(schema, { required: true, nullable: true, initial: null });

export const arrayField = <F extends Field>(element: F): foundry.data.fields.ArrayField<F> =>
  new fields.ArrayField(element);

/** Entries by key. Unlike a list, which an update replaces whole, entries written at once by two clients both land. */
export const recordField = <F extends Field>(element: F): foundry.data.fields.TypedObjectField<F> =>
  new fields.TypedObjectField(element);

export const nullableStringField = () =>
  new fields.StringField({ required: true, blank: true, nullable: true, initial: null });

type DieOptions = { required: true; nullable: false; initial: 8; choices: HitDie[] };

export const hitDieField = () =>
  new fields.NumberField<DieOptions, HitDie, HitDie, HitDie>({
    required: true,
    nullable: false,
    initial: 8,
    choices: [...HIT_DICE],
  });

type Plain<T> = { [Key in keyof T]: T[Key] };
type CheckedOptions = { required: true; validate: (value: unknown) => boolean };

/** Plain data whose shape the rules vouch for. */
export const checkedField = <T extends object>(isValid: (value: unknown) => value is T) =>
  new fields.ObjectField<CheckedOptions, Plain<T>, Plain<T>, Plain<T>>({ required: true, validate: isValid });

// A card or a lasting effect outlives the item that had a part in it, so it keeps a veil: a note of what it must not show.
import { integerField, nullableSchemaField, schemaField, stringField, arrayField } from "../fields.js";

const veilFields = () => ({
  /** The uuid of whoever had the item, and its id. */
  owner: stringField(),
  item: stringField(),
  /** The true ones. */
  name: stringField(),
  img: stringField(),
});

export interface Veil {
  owner: string;
  item: string;
  name: string;
  img: string;
}

/** A veil over something that changes a creature's rolls. Its modifiers are the terms that have its name. */
export interface Influence extends Veil {
  /** The uuid of that creature. */
  bearer: string;
  /** Its part in the terms that have no name. */
  parts: { hit: number; damage: number; missile: number; mentalSave: number; protection: number };
}

/** `null` unless the cause was an unidentified item. */
export const veilField = () => nullableSchemaField(veilFields());

export const influencesField = () =>
  arrayField(
    schemaField({
      ...veilFields(),
      bearer: stringField(),
      parts: schemaField({
        hit: integerField(),
        damage: integerField(),
        missile: integerField(),
        mentalSave: integerField(),
        protection: integerField(),
      }),
    }),
  );

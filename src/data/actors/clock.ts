// The dungeon clock, as a party stores it. Its marks are not stored: they follow from the world's clock.
import { parseTrack } from "../../rules/damage/track.js";
import {
  arrayField,
  integerField,
  nullableNumberField,
  numberField,
  parsedField,
  recordField,
  schemaField,
  stringField,
} from "../fields.js";

export const clockFields = () => ({
  clock: schemaField({
    track: parsedField(parseTrack, "00W00W"),
    /** In 6, that something wanders by. */
    chance: integerField(1, { min: 0, max: 6 }),
    /** The uuid of the roll table that says what comes. With none, the GM chooses. */
    table: stringField(),
    /** The GM's, by letter. */
    notes: recordField(stringField()),
    /** By the world's clock, or `null` while it is stopped. */
    began: nullableNumberField(),
    /** When each of the latest turns that a GM marked began. These can be undone. */
    passed: arrayField(numberField()),
    /** How many turns have had their letters dealt with. */
    triggered: integerField(0, { min: 0 }),
  }),
});

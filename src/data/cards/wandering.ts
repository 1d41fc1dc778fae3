import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  numberField,
  schemaField,
  stringField,
} from "../fields.js";

const surpriseField = () => schemaField({ total: integerField(), chance: integerField() });

const schema = () => ({
  /** The party's id. */
  party: stringField(),
  /** With 0, the GM asked for the check. */
  turn: integerField(),
  /** By the world's clock. */
  time: numberField(),
  /** The d6, and the most that brings something. */
  check: integerField(),
  chance: integerField(),
  /** New with each draw, and blank if there has been none. Its tokens and its combat take their ids from this. */
  draw: stringField(),
  /** The name of the last table that was rolled on. */
  table: stringField(),
  problem: choiceField(["", "noTable", "noRow", "tooDeep", "brokenLink", "badNumber"]),
  /** What the table says besides a creature and its number. */
  note: stringField(),
  /** The uuid and the name of what comes. Both are blank if the table named no creature. */
  creature: stringField(),
  name: stringField(),
  /** Blank once the GM has corrected the count. */
  dice: stringField(),
  count: integerField(1, { min: 1 }),
  /** In feet. */
  distance: integerField(),
  surprise: schemaField({ party: surpriseField(), foes: surpriseField() }),
  /** The faces of its dice. */
  reaction: arrayField(integerField()),
  placed: booleanField(),
});

/** Whispered to the GMs: a check for wandering monsters, and what the party's table brought. */
export class WanderingCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;
}

export type Wandering = WanderingCardModel["_source"];

import {
  arrayField,
  booleanField,
  choiceField,
  htmlField,
  integerField,
  nullableNumberField,
  schemaField,
  stringField,
} from "../fields.js";
import { influencesField, veilField } from "../items/veil.js";
import { termsField } from "./roll.js";

/** With a blank kind, a card is drawn from its `title`, and its lines' `label`, `working` and `verdict`, as they stand. */
const KINDS = [
  "",
  "initiative",
  "surprise",
  "reaction",
  "morale",
  "ability",
  "score",
  "scores",
  "begins",
  "level",
  "night",
  "fullRest",
  "turn",
  "runningOut",
] as const;
export type CheckKind = (typeof KINDS)[number];

const schema = () => ({
  kind: choiceField(KINDS),
  /** The name of an item. */
  title: stringField(),
  veil: veilField(),
  /** What unidentified items did for those who rolled. */
  influences: influencesField(),
  /** The round, or the level. */
  ordinal: integerField(),
  lines: arrayField(
    schemaField({
      /** What the line is about: a side, a figure, a class, or which way a check is rolled. */
      key: stringField(),
      /** The name of a creature or a kind, and how many there are of it. */
      label: stringField(),
      count: integerField(1),
      formula: stringField(),
      faces: arrayField(integerField()),
      modifier: integerField(),
      /** What items and effects add, besides that modifier. */
      terms: termsField(),
      total: nullableNumberField(),
      /** What the total is compared with: the number needed, or the figure before. */
      against: nullableNumberField(),
      good: booleanField(),
      hidden: booleanField(),
      working: stringField(),
      verdict: stringField(),
    }),
  ),
  /** Uuids of those whose morale failed. */
  broken: arrayField(stringField()),
  outcome: choiceField(["", "routed", "surrendered"]),
  description: htmlField(),
});

/** A roll that wounds nobody: morale, initiative, surprise, reaction, a check, new scores, a new level or a rest. */
export class CheckCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;
}

export type CheckLine = CheckCardModel["lines"][number];

export const newLine = (fields: Partial<CheckLine>): CheckLine => ({
  key: "",
  label: "",
  count: 1,
  formula: "",
  faces: [],
  modifier: 0,
  terms: [],
  total: null,
  against: null,
  good: true,
  hidden: false,
  working: "",
  verdict: "",
  ...fields,
});

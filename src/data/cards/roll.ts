// The card is the record. Its author rolls every die, so whoever applies it, however often, gets the same result.
import { PLAIN } from "../../rules/combat/conditions.js";
import { PASSES, type Result } from "../../rules/combat/result.js";
import { DEFENCE_REASONS } from "../../rules/damage/defences.js";
import { SAVE_CATEGORIES } from "../../rules/types.js";
import { remainderFields } from "../effects/fields.js";
import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  nullableNumberField,
  nullableSchemaField,
  numberField,
  recordField,
  schemaField,
  stringField,
} from "../fields.js";
import { influencesField, veilField } from "../items/veil.js";
import { upgradeRollCard } from "../migrations/roll-card.js";

/** What the GM can say of a row, with the part of its damage that then lands. */
export const RULINGS = { none: 0, half: 0.5, full: 1, double: 2 } as const;
export type Ruling = keyof typeof RULINGS;

/** Why a player's card is held for the GM. */
export const DOUBTS = ["edited", "ruling", "private", "owner", "unable", "item", "dice", "status", "setting"] as const;
export type Doubt = (typeof DOUBTS)[number];

export const UPKEEP = ["", "bleeding", "regeneration", "eachRound", "ended", "onset"] as const;

export const termsField = () =>
  arrayField(schemaField({ term: stringField(), value: integerField(), name: stringField() }));
const creatureField = () => schemaField({ uuid: stringField(), name: stringField() });

const checkField = () =>
  nullableSchemaField({
    die: integerField(),
    modifiers: termsField(),
    total: integerField(),
    needed: nullableNumberField(),
    success: booleanField(),
    group: choiceField(["", "fighter", "cleric", "thief", "magicUser", "monster"]),
    column: stringField(),
    armorClass: nullableNumberField(),
    armor: termsField(),
  });

/** Stores a `Result` of the rules. */
const resultFields = () => ({
  kind: choiceField(["attack", "save", "plain"]),
  roll: checkField(),
  resistance: nullableSchemaField({ die: integerField(), chance: integerField(), resisted: booleanField() }),
  save: schemaField({
    category: choiceField(["", ...SAVE_CATEGORIES]),
    modifier: integerField(),
    type: stringField(),
    magical: booleanField(),
    onSave: choiceField(["none", "half"]),
    kinds: arrayField(stringField()),
  }),
  damage: nullableSchemaField({
    total: integerField(),
    formula: stringField(),
    faces: arrayField(integerField()),
    modifiers: termsField(),
    type: stringField(),
  }),
  weapon: nullableSchemaField({ plus: integerField(), silver: booleanField(), missile: booleanField() }),
  status: stringField(),
  defence: nullableSchemaField({
    factor: nullableNumberField(),
    reason: choiceField(DEFENCE_REASONS),
    against: arrayField(stringField()),
  }),
  touch: checkField(),
  passed: choiceField(PASSES),
  lasting: nullableSchemaField(remainderFields()),
  drain: integerField(0, { min: 0 }),
  ends: arrayField(stringField()),
});

const rowFields = () => ({
  ...resultFields(),
  /** The id and the name of the source's item. */
  item: stringField(),
  label: stringField(),
  /** If that item was unidentified, in which case the label and the title are its plain name. */
  veil: veilField(),
  /** What unidentified items did for its source and its target. */
  influences: influencesField(),
  source: creatureField(),
  /** With a blank uuid when nothing was targeted. */
  target: creatureField(),
  /** Its source or target is hidden, so players are not shown it. */
  hidden: booleanField(),
  /** How far it was, in the scene's units, if that made a difference. It is only shown. */
  distance: nullableSchemaField({ length: numberField(), units: stringField(), isOutOfReach: booleanField() }),
  /** What its author added, by hand, by macro or by the map. */
  typed: schemaField({
    roll: integerField(),
    damage: integerField(),
    rear: booleanField(),
    backstab: booleanField(),
    charge: booleanField(),
    cover: integerField(0, { min: 0 }),
    range: integerField(0, { min: 0 }),
    thrown: booleanField(),
  }),
  /** Every face that a player's effect rolled, in order, on the first of its rows, so that it can be checked. */
  faces: arrayField(integerField()),
  /** What happened by itself, on a card of upkeep. Regeneration on circles is in slashes. */
  upkeep: choiceField(UPKEEP),
  inSlashes: booleanField(),
  /** The key of the attack's row, if this is what that attack carries with it. */
  riderOf: stringField(),
  /** The row of another card that this save answers. */
  answers: nullableSchemaField({ card: stringField(), row: stringField() }),
  ruling: choiceField(["", "none", "half", "full", "double"]),
  undone: booleanField(),
  /** Written by the GM's client: what it tried to land, and how that went. */
  result: nullableSchemaField({
    state: choiceField(["applied", "gone", "late", "failed", "dismissed", "retrying"]),
    factor: numberField(),
    status: stringField(),
    holds: booleanField(),
    /** When what lasts will end. Undoing and redoing it does not move this. */
    endsAt: nullableNumberField(),
    /** The factor that stands on the target. */
    landed: numberField(),
  }),
});

const schema = () => ({
  /** A card that does not give its format may be of the first. */
  format: integerField(1, { min: 1 }),
  /** The name of an item or an effect. Blank for saves. */
  title: stringField(),
  img: stringField(),
  /** Why it is not being applied: a setting says to wait for a click, no GM was connected, or it is in doubt. */
  waiting: choiceField(["", "click", "gm", "held", "dismissed"]),
  doubt: choiceField(["", ...DOUBTS]),
  /** When a GM's client last checked it. Writing this makes a GM the card's last writer, which is what is trusted. */
  checked: numberField(),
  /** Of a card of upkeep: the world's clock, and the id of the combat whose round it began, if any. */
  upkeep: nullableSchemaField({ clock: numberField(), combat: stringField() }),
  rows: recordField(schemaField(rowFields())),
});

/** Attacks, saves and effects. Each row is one blow at one target. */
export class RollCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeRollCard(source);
    return super.migrateData(source);
  }
}

export type Row = RollCardModel["rows"][string];
export type RowResult = NonNullable<Row["result"]>;

const NOBODY = { uuid: "", name: "" };

export const newRow = (result: Result, fields: Partial<Row>): Row => ({
  ...result,
  item: "",
  label: "",
  veil: null,
  influences: [],
  source: NOBODY,
  target: NOBODY,
  hidden: false,
  distance: null,
  typed: PLAIN,
  faces: [],
  upkeep: "",
  inSlashes: false,
  riderOf: "",
  answers: null,
  ruling: "",
  undone: false,
  result: null,
  ...fields,
});

/** Rows are keyed `r0`, `r1` and so on. */
export const rowKey = (index: number): string => `r${index}`;

/** The id of a row's blow, on its target. */
export const blowId = (cardId: string, key: string): string => cardId + key;

/** A document's id has 16 characters. */
export const cardIdOfBlow = (id: string): string => id.slice(0, 16);

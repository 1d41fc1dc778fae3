// A creature's blows, as they are stored.
import { BLOW_CAUSES, COUNTS } from "../../rules/damage/wounds.js";
import {
  arrayField,
  booleanField,
  choiceField,
  hitDieField,
  integerField,
  nullableNumberField,
  nullableSchemaField,
  nullableStringField,
  numberField,
  recordField,
  schemaField,
  stringField,
} from "../fields.js";

const bodyField = () =>
  nullableSchemaField({
    counts: choiceField(COUNTS),
    track: stringField("0"),
    die: hitDieField(),
    maxHp: integerField(1, { min: 1 }),
  });

export const woundsField = () =>
  schemaField({
    baseline: schemaField({
      lost: integerField(0, { min: 0 }),
      order: integerField(),
      body: bodyField(),
      reached: nullableStringField(),
      ready: stringField(),
      course: schemaField({
        hurtSince: numberField(),
        bleedsSince: nullableNumberField(),
        upkept: nullableNumberField(),
        scar: integerField(0, { min: 0 }),
      }),
    }),
    horizon: numberField(),
    blows: recordField(
      schemaField({
        amount: integerField(),
        unit: choiceField(["points", "slashes"]),
        factor: numberField(1, { min: 0 }),
        order: integerField(),
        time: numberField(),
        status: stringField(),
        isCure: booleanField(),
        body: bodyField(),
        clock: numberField(),
        type: stringField(),
        cause: choiceField(BLOW_CAUSES),
      }),
    ),
    used: recordField(integerField()),
    /** The statuses that have been set for these wounds. Each is set once, so the GM can clear it by hand. */
    statusesSet: arrayField(schemaField({ cause: stringField(), status: stringField() })),
    /** Keys of the ready triggers that the GM has been prompted for. */
    prompted: arrayField(stringField()),
  });

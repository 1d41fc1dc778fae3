// Effects and modifiers, as they are stored.
import { MAX_FEET } from "../../rules/combat/distance.js";
import { MAX_LIGHT } from "../../rules/combat/effect.js";
import { DAMAGE_TYPES } from "../../rules/damage/defences.js";
import { parseDamage } from "../../rules/dice.js";
import { parseBands, parseLength, parseModifierAmount } from "../../rules/effects/amounts.js";
import { KINDS } from "../../rules/effects/kinds.js";
import { FIGURES, RANGES } from "../../rules/effects/modifiers.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { STATUSES } from "../../rules/effects/statuses.js";
import { SAVE_CATEGORIES } from "../../rules/types.js";
import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  nullableNumberField,
  nullableSchemaField,
  parsedField,
  schemaField,
  stringField,
} from "../fields.js";

export const kindsField = () => arrayField(choiceField(KINDS));

export const modifierField = () =>
  schemaField({
    figure: choiceField(FIGURES),
    amount: parsedField(parseModifierAmount, "1"),
    range: choiceField(["", ...RANGES]),
    category: choiceField(["", ...SAVE_CATEGORIES]),
    damageType: choiceField(["", ...DAMAGE_TYPES]),
    kind: choiceField(["", ...KINDS]),
    subject: stringField(),
  });

export const modifiersField = () => arrayField(modifierField());

const lightField = () => integerField(0, { min: 0, max: MAX_LIGHT });

/** Stores an `Effect` of the rules, which says what each field means. */
const effectFields = () => ({
  category: choiceField(["", ...SAVE_CATEGORIES]),
  modifier: integerField(0, { min: -100, max: 100 }),
  damage: parsedField(parseDamage),
  perLevels: integerField(0, { min: 0, max: 99 }),
  damageType: choiceField(["", ...DAMAGE_TYPES]),
  heals: booleanField(),
  onSave: choiceField(["none", "half"]),
  status: choiceField(["", ...STATUSES]),
  magical: booleanField(),
  divided: booleanField(),
  byHitPoints: booleanField(),
  drain: integerField(0, { min: 0, max: 20 }),
  attack: booleanField(),
  attacksAs: parsedField(parseRank),
  modifiers: modifiersField(),
  reversedOnFoes: booleanField(),
  eachRound: parsedField(parseDamage),
  length: parsedField(parseLength),
  onset: parsedField(parseLength),
  light: lightField(),
  fuel: stringField(),
  ends: arrayField(choiceField(STATUSES)),
  dispels: booleanField(),
  self: booleanField(),
  radius: integerField(0, { min: 0, max: MAX_FEET }),
  kinds: kindsField(),
  exceptKinds: kindsField(),
  takes: parsedField(parseBands),
  turns: booleanField(),
  levelShift: integerField(0, { min: -20, max: 20 }),
});

export const effectField = () => schemaField(effectFields());

/** Stores a `Remainder` of the rules. */
export const remainderFields = () => ({
  rounds: nullableNumberField({ min: 0 }),
  modifiers: modifiersField(),
  eachRound: parsedField(parseDamage),
  light: lightField(),
  next: nullableSchemaField(effectFields()),
  level: integerField(),
  isMagic: booleanField(),
});

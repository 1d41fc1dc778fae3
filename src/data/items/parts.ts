// Fields that several kinds of item share.
import { CLASS_NAMES } from "../../rules/types.js";
import { kindsField, modifiersField } from "../effects/fields.js";
import {
  arrayField,
  booleanField,
  choiceField,
  htmlField,
  integerField,
  numberField,
  schemaField,
  stringField,
} from "../fields.js";
import { formatField } from "../format.js";
import { THINGS } from "./identity.js";

export const itemFields = () => ({
  format: formatField(),
  description: htmlField(),
  /** The classes that it came with. It goes when the last of them does. */
  grantedBy: arrayField(choiceField(CLASS_NAMES)),
  /** What it gives for as long as it is had, or worn. A weapon's hold only for attacks with it. */
  modifiers: modifiersField(),
  /** The kinds that it makes its owner. */
  kinds: kindsField(),
});

export const carriedFields = () => ({
  ...itemFields(),
  quantity: integerField(1, { min: 0 }),
  /** In pounds, each. */
  weight: numberField(0, { min: 0 }),
  /** In gold pieces, each. */
  cost: numberField(0, { min: 0 }),
  magic: booleanField(),
  /** Players see nothing of it but its plain name. It works as it would if they knew. */
  unidentified: booleanField(),
  /** What players call it meanwhile, such as "Cloudy potion". */
  plainName: stringField(),
  /** What a compendium's magic item is, such as a potion, in whatever language it is named. */
  thing: choiceField(["", ...THINGS]),
});

export const USE_LIMITS = ["", "day", "week", "charges", "consumed"] as const;

/** What using it takes. A night's rest restores `day`, and a full rest `week` too. `consumed` takes one of its quantity. */
export const useFields = () => ({
  uses: schemaField({
    per: choiceField(USE_LIMITS),
    max: integerField(1, { min: 0 }),
    spent: integerField(0, { min: 0 }),
  }),
  xpCost: integerField(0, { min: 0 }),
});

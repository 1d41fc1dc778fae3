// An award is a page of a journal that players cannot open. Its foes and participants are keyed, and its state is a
// set of marks, so whatever two GMs write at once, both writes land and neither takes the award back a step.
import { BASES, METHODS, type AwardState } from "../../rules/experience/award.js";
import { DIFFICULTIES } from "../../rules/experience/challenge.js";
import { isFoe } from "../../rules/experience/price.js";
import { OUTCOMES } from "../../rules/combat/roster.js";
import { CONDITIONS } from "../../rules/damage/wounds.js";
import {
  arrayField,
  booleanField,
  checkedField,
  choiceField,
  integerField,
  nullableNumberField,
  numberField,
  recordField,
  schemaField,
  stringField,
} from "../fields.js";
import { formatField } from "../format.js";
import { lootFields } from "./loot.js";

/** The largest figure that any one box takes. */
export const MAX_FIGURE = 10_000_000;

const entryFields = () => ({
  uuid: stringField(),
  name: stringField(),
  sort: numberField(),
  /** How it was when the fight began. */
  joined: choiceField(CONDITIONS),
  /** The GM's word on whether it counts. Blank leaves that to the rules. */
  tick: choiceField(["", "yes", "no"]),
});

const foeFields = () => ({
  ...entryFields(),
  /** The uuid of the actor that prices it. `name`, `kind`, `hidden` and `foe` stand in once that has gone. */
  actor: stringField(),
  kind: stringField(),
  hidden: booleanField(),
  foe: checkedField(isFoe),
  /** The key of its copy among `combatants`, which it is measured by once its actor has gone. */
  combatant: stringField(),
  /** The hoard of one that was added by hand. It stands in for an actor that is in a compendium, or has gone. */
  hoard: stringField(),
  outcome: choiceField(OUTCOMES),
  guard: booleanField(),
  /** The GM's figures for this award alone. */
  value: nullableNumberField({ min: 0, max: MAX_FIGURE }),
  challengeLevel: nullableNumberField({ min: 0, max: 100 }),
});

const participantFields = () => ({
  ...entryFields(),
  level: integerField(0, { min: 0 }),
  /** With `null`, each of these is read from the character. */
  share: nullableNumberField({ min: 0, max: 100 }),
  percent: nullableNumberField({ min: 0, max: 10_000 }),
  difficulty: choiceField(["", ...DIFFICULTIES]),
  story: booleanField(),
});

const schema = () => ({
  format: formatField(),
  /** Blank for one made from the foes that the players saw. */
  title: stringField(),
  time: numberField(),
  method: choiceField(METHODS),
  dark: booleanField(),
  treasure: numberField(0, { min: 0, max: MAX_FIGURE }),
  extra: numberField(0, { min: 0, max: MAX_FIGURE }),
  storyRate: numberField(0, { min: 0, max: MAX_FIGURE }),
  challengeLevel: nullableNumberField({ min: 0, max: 100 }),
  basis: choiceField(BASES),
  shift: integerField(0, { min: -1, max: 1 }),
  combatants: recordField(stringField()),
  foes: recordField(schemaField(foeFields())),
  participants: recordField(schemaField(participantFields())),
  loot: schemaField(lootFields()),
  /** These three are fixed when paying begins. */
  payments: arrayField(schemaField({ uuid: stringField(), name: stringField(), amount: integerField() })),
  remainder: integerField(),
  paidFor: arrayField(stringField()),
  discarded: booleanField(),
  paid: booleanField(),
  reversed: booleanField(),
  /** How many times it has been reversed and opened again. */
  reopened: integerField(0, { min: 0 }),
});

export class AwardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  JournalEntryPage.Implementation
> {
  static override defineSchema = schema;
}

export const PAGE_MODELS = { award: AwardModel };

export type StoredAward = Pick<AwardModel, keyof ReturnType<typeof schema>>;
export type StoredFoe = StoredAward["foes"][string];
export type StoredParticipant = StoredAward["participants"][string];

/** Paying wins over a discard made at the same moment. */
export function stateOf({ reversed, paid, payments, discarded }: StoredAward): AwardState {
  if (reversed) return "reversed";
  if (paid) return "paid";
  if (payments.length > 0) return "paying";
  return discarded ? "discarded" : "pending";
}

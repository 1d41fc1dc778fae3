import { CLASS_NAMES } from "../../rules/types.js";
import { arrayField, booleanField, choiceField, integerField, schemaField, stringField } from "../fields.js";

/** `waiting` leads to `done` or `refused`. `undoing` leads to `undone`, or back to `done` with a problem. */
const STATES = ["waiting", "done", "refused", "undoing", "undone"] as const;

const PROBLEMS = ["", "gone", "tooFew", "tooPoor", "price", "used", "notAllowed", "notSaved"] as const;
export type Problem = Exclude<(typeof PROBLEMS)[number], "">;

const count = () => integerField(0, { min: 0 });

/** The name is the one that players read when the card was posted. */
const endField = () => schemaField({ uuid: stringField(), name: stringField() });

const schema = () => ({
  kind: choiceField(["move", "purchase", "coins"]),
  state: choiceField(STATES),
  /** Why it was refused, or could not be undone. */
  problem: choiceField(PROBLEMS),
  /** Blank for a purchase. */
  from: endField(),
  to: endField(),
  item: schemaField({
    /** Of a move, its id with the giver. Of a purchase, its uuid in the compendium. */
    source: stringField(),
    /** Its id with the receiver, once it is there. */
    arrived: stringField(),
    name: stringField(),
    img: stringField(),
  }),
  quantity: integerField(1, { min: 1 }),
  /** For all of them, in copper pieces. */
  price: count(),
  /** How the giver held it, for an undo. */
  held: schemaField({
    sort: integerField(),
    worn: booleanField(),
    routine: integerField(1, { min: 1, max: 9 }),
    grantedBy: arrayField(choiceField(CLASS_NAMES)),
  }),
  /** The coins that pass. Of a purchase, the buyer's coins beforehand, for an undo. */
  purse: schemaField({ pp: count(), gp: count(), ep: count(), sp: count(), cp: count() }),
});

/** Gear or coins that pass from one actor to another, or gear that is bought. */
export class GearCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;

  /** The world has yet to agree with it. */
  get isOpen(): boolean {
    return this.state === "waiting" || this.state === "undoing";
  }
}

// An award's treasure: what there is, whom it is for, and the record of handing it out.
import type { Purse } from "../../rules/treasure/coins.js";
import { parseTypedTreasure } from "../../rules/treasure/typed-treasure.js";
import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  numberField,
  parsedField,
  purseField,
  recordField,
  schemaField,
  stringField,
} from "../fields.js";

/** Some of one ware. */
export interface Lot {
  /** Its key among the award's `wares`. */
  ware: string;
  quantity: number;
  /** The id of the item that it is taken from or added to. */
  stack: string;
  /** How it is held there. */
  worn: boolean;
  routine: number;
}

export interface Bundle {
  coins: Purse;
  lots: Lot[];
}

/** What one actor gives or gets. */
export interface Parcel extends Bundle {
  uuid: string;
  name: string;
}

const bundleFields = () => ({
  coins: purseField(),
  lots: arrayField(
    schemaField({
      ware: stringField(),
      quantity: integerField(0, { min: 0 }),
      stack: stringField(),
      worn: booleanField(),
      routine: integerField(1),
    }),
  ),
});

const parcelsField = () => arrayField(schemaField({ uuid: stringField(), name: stringField(), ...bundleFields() }));

export const lootFields = () => ({
  /** As the GM typed it. */
  typed: parsedField(parseTypedTreasure),
  /** Each kind of item, as JSON. All who have one share its copy. */
  wares: recordField(stringField()),
  /** By the key of a foe. It stands in once the foe's actor has gone. */
  carried: recordField(schemaField({ ...bundleFields(), isTurned: booleanField() })),
  /** Hoards that were rolled, and items that were dropped in. One with no name has been taken out again. */
  finds: recordField(schemaField({ name: stringField(), ...bundleFields() })),
  /** The GM's word on where `coins` or a ware goes: `shares`, `party`, `nobody`, or the key of a participant. */
  recipients: recordField(stringField()),
  /** There was treasure when paying began. */
  isOwed: booleanField(),
  /** It was last reversed without its treasure. */
  isKept: booleanField(),
  /** The latest handing out or taking back. It is fixed before anything moves. */
  transfer: schemaField({
    serial: integerField(0, { min: 0 }),
    kind: choiceField(["", "out", "back"]),
    /** Which paying of the award it belongs to. */
    reopened: integerField(0, { min: 0 }),
    /** In gold pieces, for experience. */
    worth: numberField(0, { min: 0 }),
    from: parcelsField(),
    to: parcelsField(),
  }),
  /** The serial of the last transfer that was finished. */
  finished: integerField(0, { min: 0 }),
});

export interface Transfer {
  serial: number;
  kind: "" | "out" | "back";
  reopened: number;
  worth: number;
  from: Parcel[];
  to: Parcel[];
}

export interface StoredLoot {
  typed: string;
  wares: Record<string, string>;
  carried: Record<string, Bundle & { isTurned: boolean }>;
  finds: Record<string, Bundle & { name: string }>;
  recipients: Record<string, string>;
  isOwed: boolean;
  isKept: boolean;
  transfer: Transfer;
  finished: number;
}

export const blankLoot = (): StoredLoot => ({
  typed: "",
  wares: {},
  carried: {},
  finds: {},
  recipients: {},
  isOwed: false,
  isKept: false,
  transfer: { serial: 0, kind: "", reopened: 0, worth: 0, from: [], to: [] },
  finished: 0,
});

export const isUnderWay = ({ transfer, finished }: StoredLoot): boolean => transfer.serial > finished;

/** Its treasure is with those whom it was paid to, or on its way to them. */
export const isHandedOut = ({ transfer }: StoredLoot): boolean => transfer.kind === "out";

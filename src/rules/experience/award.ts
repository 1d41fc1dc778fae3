// An award with every figure worked out: what the dialog shows, what `settle` prices, and what the hooks are given.
import type { Outcome } from "../combat/roster.js";
import type { Difficulty } from "./challenge.js";
import type { Foe } from "./foe.js";
import type { Measure } from "./measured.js";

export const METHODS = ["hitDice", "modifiers", "challenge", "challengeGroup"] as const;
export type Method = (typeof METHODS)[number];

/** Where an encounter's challenge level comes from. */
export const BASES = ["hitDice", "measured"] as const;
export type Basis = (typeof BASES)[number];

/** Of the foes that count, and of those that stand guard. */
export type Measures = Readonly<Record<"main" | "guards", Measure>>;

export type AwardState = "pending" | "discarded" | "paying" | "paid" | "reversed";

export interface AwardFoe {
  /** Of its entry in the stored award. */
  key: string;
  uuid: string;
  /** Its token's, as players read it. */
  name: string;
  kind: string;
  /** Players could not see it. */
  hidden: boolean;
  foe: Foe;
  outcome: Outcome;
  ticked: boolean;
  /** Why the rules leave it out: it had fallen before the fight, or another award covers it. */
  reason: "" | "dead" | "down" | "paid";
  /** By challenge level, guards are a second encounter at double value. */
  guard: boolean;
}

export interface Participant {
  key: string;
  uuid: string;
  name: string;
  level: number;
  ticked: boolean;
  reason: "" | "dead" | "down";
  /** It has been deleted, so its share goes unpaid. */
  missing: boolean;
  share: number;
  /** Its own percentage. 100 changes nothing. */
  percent: number;
  /** Blank unless the GM has overruled it. */
  difficulty: Difficulty | "";
  story: boolean;
}

export interface Payment {
  uuid: string;
  name: string;
  amount: number;
}

export interface Award {
  id: string;
  /** Players read it, in chat and in their ledgers. */
  title: string;
  /** When it was drafted, until it is paid or discarded. */
  time: number;
  /** While it is `paying`, its payments are fixed and some may have been written. */
  state: AwardState;
  method: Method;
  dark: boolean;
  foes: AwardFoe[];
  participants: Participant[];
  /** In gold pieces. */
  treasure: number;
  /** The worth, in gold pieces, of the coins and valuables that it hands out. It counts on top of `treasure`. */
  found?: number;
  /** Experience that the GM types in, divided like the rest. */
  extra: number;
  /** For each level of a character who earns the story award. */
  storyRate: number;
  /** `null` takes the suggestion. */
  challengeLevel: number | null;
  /** What the suggestion goes by. With none, it is hit dice. */
  basis?: Basis;
  /** Missing until the measuring is done. */
  measures?: Measures;
  /** Surprise or cover makes it a step harder for everyone at 1, and a step easier at -1. */
  shift?: number;
  payments: Payment[];
  remainder: number;
  /** Uuids of the foes that it paid for. */
  paidFor: string[];
}

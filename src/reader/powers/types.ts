import type { Effect } from "../../rules/combat/combatant.js";
import type { DamageType } from "../../rules/damage/defences.js";
import type { Kind } from "../../rules/effects/kinds.js";
import type { AbilityId } from "../../rules/experience/catalogue.js";
import type { Status } from "../../rules/effects/statuses.js";
import type { Special } from "../types.js";
import type { Topic } from "./topics.js";

/** One thing that a block says of its creature. */
export interface Statement {
  /** A `remark` is printed with an attack, and `prose` is a sentence from around the block. */
  readonly kind: Special["kind"] | "remark" | "prose";
  /** What comes before its colon, if it has one. */
  readonly title: string;
  readonly body: string;
  /** The attack that it is printed with. */
  readonly attack?: number;
}

/** A `button` is used by itself, and a `hit` follows an attack. It is blank where the block does not say. */
export type Form = "hit" | "breath" | "gaze" | "button" | "";

/** A special attack, or anything else that may become a rider or an ability. */
export interface Deed {
  /** With none, the reader does not know what it is. */
  readonly topic: Topic | undefined;
  readonly title: string;
  readonly text: string;
  readonly form: Form;
  /** Only what the block states. */
  readonly effect: Partial<Effect>;
  /** The attacks that the block says carry it. */
  readonly attacks: readonly number[];
  /** The attack that is only this power under another heading. */
  readonly replaces?: number;
  readonly usesPerDay?: number;
  /** Added to its chance in 6 to surprise. */
  readonly surprise?: number;
  /** It has dice that could not be used, so nothing else may stand in for it. */
  readonly isUnread?: boolean;
}

export const GRADES = ["immune", "resistant", "vulnerable"] as const;
export type Grade = (typeof GRADES)[number];

export interface Ward {
  readonly status: Status;
  /** In percent. */
  readonly chance: number;
}

export interface Regeneration {
  rate: number;
  delay: number;
  except: DamageType[];
  rises: boolean;
}

export interface Powers extends Record<Grade, DamageType[]> {
  readonly deeds: Deed[];
  readonly wards: Ward[];
  /** Only what the block states, which may not be its rate. */
  readonly regeneration: Partial<Regeneration> | undefined;
  readonly kinds: Kind[];
  /** Its row of the turning table, or 0. */
  readonly undeadType: number;
  /** As printed. */
  readonly spellLists: string[];
  /** The block's suggested abilities that none of the above accounts for. */
  readonly others: AbilityId[];
  /** Every price that the block has spoken of, so that a namesake need not. */
  readonly mentioned: AbilityId[];
  /** The fields that the block says are empty. */
  readonly lacks: Special["kind"][];
}

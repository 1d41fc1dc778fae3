// A fight, remembered apart from its tokens.
import type { Foe } from "../experience/foe.js";
import { CONDITIONS, type Condition } from "../damage/wounds.js";

export const SIDES = ["party", "foes", "neutral"] as const;
export type Side = (typeof SIDES)[number];

export const OUTCOMES = ["slain", "subdued", "routed", "surrendered", "bypassed", "standing"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Member {
  /** Of its actor. A creature with two tokens is one member. */
  readonly uuid: string;
  readonly name: string;
  /** The name of the actor that its token was made from. */
  readonly kind: string;
  /** Players could not see its token. */
  readonly hidden: boolean;
  readonly isCharacter: boolean;
  readonly side: Side;
  readonly leader?: boolean;
  readonly joined: Condition;
  /** Dead, or at 0 hit points. */
  readonly fallen: boolean;
  /** What its wounds and statuses show. */
  readonly state: "standing" | "slain" | "subdued";
  /** What the GM has said of it. */
  readonly ruled: Outcome | "";
  readonly foe: Foe;
  /** What it is measured by, if its token fights otherwise than the actor that it was made from. */
  readonly combatant?: string;
  /** What it carries, as text, if it is not of the party. */
  readonly loot?: string;
}

export const outcomeOf = ({ state, ruled }: Member): Outcome => (state === "slain" ? state : ruled || state);

/** Whether ending this fight calls for an award. */
export const anyFoeFell = (members: readonly Member[]): boolean =>
  members.some((member) => member.side !== "party" && member.joined === "fit" && outcomeOf(member) !== "standing");

/** Whether stored data is a member, leaving aside its `foe`. A combat's flags have no schema to vouch for them. */
export function isMember(stored: unknown): stored is Member {
  const { uuid, name, kind, side, joined, state, ruled } = (stored ?? {}) as Member;
  return (
    [uuid, name, kind].every((text) => typeof text === "string") &&
    SIDES.includes(side) &&
    CONDITIONS.includes(joined) &&
    OUTCOMES.includes(state) &&
    (ruled === "" || OUTCOMES.includes(ruled))
  );
}

// What a strike, a save or an effect came to at one target. A card stores one in each of its rows.
import type { AttackGroup } from "../matrix/attack-tables.js";
import type { Verdict } from "../damage/defences.js";
import type { Modifier, NamedTerm } from "../effects/modifiers.js";
import type { SaveCategory } from "../types.js";
import type { Effect } from "./combatant.js";

export type Term = NamedTerm;

/** A d20 against a number. */
export interface Check {
  /** 0 for a blow at the helpless, which needs no roll. */
  die: number;
  modifiers: Term[];
  total: number;
  needed: number | null;
  success: boolean;
  /** The table that an attack was read from. Blank for a save. */
  group: AttackGroup | "";
  /** An attack's printed heading, or the rank that a save was made as. */
  column: string;
  /** The target's, or with no target, the best that was hit. */
  armorClass: number | null;
  /** What changed the target's armour class for this blow. */
  armor: Term[];
}

export interface Damage {
  /** Negative heals. */
  total: number;
  formula: string;
  faces: number[];
  modifiers: Term[];
  type: string;
}

/** What stays on a target once an effect has taken hold. */
export interface Remainder {
  /** `null` for until it is ended. */
  rounds: number | null;
  modifiers: Modifier[];
  eachRound: string;
  /** The radius that it lights, in feet. */
  light: number;
  /** What follows when it ends, if it is only an onset. */
  next: Effect | null;
  level: number;
  isMagic: boolean;
}

/** Why an effect does nothing to a target. */
export const PASSES = ["", "kind", "strong", "spent", "missed", "unturned", "nothing"] as const;

export interface Result {
  kind: "attack" | "save" | "plain";
  /** `null` on a save that is still to be rolled. */
  roll: Check | null;
  resistance: { die: number; chance: number; resisted: boolean } | null;
  /** `type` is the kind of harm, which an immunity or a bonus may meet, and `kinds` are its user's. */
  save: {
    category: SaveCategory | "";
    modifier: number;
    type: string;
    magical: boolean;
    onSave: "none" | "half";
    kinds: string[];
  };
  damage: Damage | null;
  /** The weapon's plus, which a target chosen later may need. */
  weapon: { plus: number; silver: boolean; missile: boolean } | null;
  status: string;
  defence: Verdict | null;
  /** An effect's roll to hit, or to turn. */
  touch: Check | null;
  passed: (typeof PASSES)[number];
  lasting: Remainder | null;
  /** Levels of energy. */
  drain: number;
  /** Ids of the target's effects that it ends. */
  ends: string[];
}

export const blankResult = (kind: Result["kind"]): Result => ({
  kind,
  roll: null,
  resistance: null,
  save: { category: "", modifier: 0, type: "", magical: false, onSave: "none", kinds: [] },
  damage: null,
  weapon: null,
  status: "",
  defence: null,
  touch: null,
  passed: "",
  lasting: null,
  drain: 0,
  ends: [],
});

export const passedOver = (passed: Result["passed"]): Result => ({ ...blankResult("plain"), passed });

/** The terms of a sum, without those that add nothing. */
export const terms = (values: Readonly<Record<string, number>>): Term[] =>
  Object.entries(values).flatMap(([term, value]) => (value ? [{ term, value, name: "" }] : []));

/** Whether it would change its target at all, for worse or for better. */
export const canHarm = ({ damage, status, lasting, drain, ends }: Result): boolean =>
  Boolean(damage || status || lasting || drain || ends.length);

export const needsSave = ({ kind, roll, resistance, defence }: Result): boolean =>
  kind === "save" && !roll && !resistance?.resisted && defence?.factor !== 0;

export const wasSaved = ({ kind, roll, resistance }: Result): boolean =>
  kind === "save" && Boolean(roll?.success ?? resistance?.resisted);

/** The part of its damage that the dice alone let through. */
export function rolledFactor(result: Result): number {
  if (result.resistance?.resisted) return 0;
  if (!wasSaved(result)) return 1;
  return result.save.onSave === "half" && result.damage ? 0.5 : 0;
}

/** What lands on a target: a part of the damage, and a status. */
export interface Landing {
  readonly factor: number;
  readonly status: string;
  /** Whether what lasts, what it drains and what it ends take hold. */
  readonly holds: boolean;
}

export const NO_LANDING: Landing = { factor: 0, status: "", holds: false };

export const landing = ({ status, lasting, drain, ends }: Result, factor: number, takesHold: boolean): Landing => ({
  factor,
  status: takesHold ? status : "",
  holds: takesHold && Boolean(lasting || drain || ends.length),
});

/** What the dice and the target's defences let land, or `undefined` while a save or the GM's ruling is needed. */
export function landingOf(result: Result): Landing | undefined {
  const rolled = rolledFactor(result);
  if (needsSave(result) || (rolled > 0 && result.defence?.factor === null)) return undefined;
  const factor = rolled * (result.defence?.factor ?? 1);
  return landing(result, factor, factor > 0 && !wasSaved(result));
}

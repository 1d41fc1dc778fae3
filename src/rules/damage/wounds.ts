// A creature's health is never stored. It is a replay of the blows that it took, so any of them can be halved or undone.
// Each blow remembers the body that took it, so editing a creature's figures writes nothing here.
import { MAX_AMOUNT } from "../refuse.js";
import { lettersTouched, lettersWithout, slashesFor, triggeredLetters } from "./track.js";
import type { HitDie } from "../types.js";

export const COUNTS = ["circles", "hp"] as const;
export type Counts = (typeof COUNTS)[number];

export const CONDITIONS = ["fit", "down", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What takes the blows. */
export interface Body {
  readonly counts: Counts;
  readonly circles: readonly string[];
  readonly die: HitDie;
  readonly maxHp: number;
  /** How far below 0 hit points it dies: 10 for a character, 0 for a monster. */
  readonly margin: number;
  /** The types of damage that it never restores, and whether it is only down while it can restore any. */
  readonly regeneration?: { readonly except: readonly string[]; readonly rises: boolean };
}

/** A body as a blow remembers it. `null` stands for the creature's present body. */
export type PastBody = { counts: Counts; track: string; die: HitDie; maxHp: number } | null;

export const pastBody = ({ counts, circles, die, maxHp }: Body): NonNullable<PastBody> => ({
  counts,
  track: circles.join(""),
  die,
  maxHp,
});

const bodyThen = (past: PastBody, now: Body): Body =>
  past ? { ...now, counts: past.counts, circles: [...past.track], die: past.die, maxHp: past.maxHp } : now;

export interface Blow {
  /** Negative heals. */
  readonly amount: number;
  readonly unit: "points" | "slashes";
  readonly factor: number;
  readonly order: number;
  /** When its card was made, or 0 if it has none. */
  readonly time: number;
  /** A status that it sets, unless its factor is 0. */
  readonly status: string;
  /** It does nothing for the dead. Other healing is the GM's correction. */
  readonly isCure: boolean;
  readonly body: PastBody;
  /** The world's clock when it landed, and the type of its damage. */
  readonly clock?: number;
  readonly type?: string;
  readonly cause?: (typeof BLOW_CAUSES)[number];
}

/** `upkeep` is what happens by itself as time passes, and `aid` only stops bleeding. */
export const BLOW_CAUSES = ["", "upkeep", "aid"] as const;

/** What time does to its wounds. Times are by the world's clock. */
export interface Course {
  /** When it was first hurt, since it last had nothing that regeneration could restore. */
  readonly hurtSince: number;
  /** When it began to bleed, if it is bleeding. */
  readonly bleedsSince: number | null;
  /** When upkeep last changed its wounds. */
  readonly upkept: number | null;
  /** How much of what it has lost regeneration will not restore. */
  readonly scar: number;
}

export const NO_COURSE: Course = { hurtSince: 0, bleedsSince: null, upkept: null, scar: 0 };

/** The state after every blow up to `order`. Those blows can no longer be changed. */
export interface Baseline {
  readonly lost: number;
  readonly order: number;
  readonly body: PastBody;
  /** The letters that have triggered. With `null`, all that are marked have. */
  readonly reached: string | null;
  /** Those of them that have not been used. */
  readonly ready: string;
  readonly course?: Course;
}

export interface Wounds {
  readonly baseline: Baseline;
  /** Blows from cards as old as this have been forgotten, so such cards are refused. */
  readonly horizon: number;
  readonly blows: Readonly<Record<string, Blow>>;
  /** The order of the last blow before a trigger was used. A bare letter as key stands for all of its triggers. */
  readonly used: Readonly<Record<string, number>>;
}

/** One letter of a track that has triggered. */
export interface Trigger {
  /** `M2` is the track's second M. */
  readonly key: string;
  readonly letter: string;
  /** The id of the blow that reached it, or blank if that has been folded away. */
  readonly blow: string;
  readonly isUsed: boolean;
}

/** What one blow did, and how it left the creature. */
export interface Step {
  /** Slashes or hit points, whichever the creature counted. */
  readonly lost: number;
  readonly triggered: readonly string[];
  readonly marked: number;
  readonly left: number;
  readonly condition: Condition;
  readonly body: Body;
}

export interface Health {
  readonly lost: number;
  /** Slashes or hit points left, out of `max`. */
  readonly value: number;
  readonly max: number;
  readonly marked: number;
  readonly condition: Condition;
  /** Those whose circles have not been cleared, in the order that they triggered. */
  readonly triggers: readonly Trigger[];
  /** The letters of those that have not been used. */
  readonly ready: readonly string[];
  readonly steps: Readonly<Record<string, Step>>;
  readonly course: Course;
}

interface State {
  readonly body: Body;
  /** In hit points it can pass the point of death, so that a higher maximum keeps every point lost. */
  readonly lost: number;
  readonly marked: number;
  readonly triggers: readonly Trigger[];
  readonly course: Course;
}

const slashesOn = (body: Body): number => 2 * body.circles.length;
const capacity = (body: Body): number => (body.counts === "hp" ? body.maxHp : slashesOn(body));
const limit = (body: Body): number => capacity(body) + (body.counts === "hp" ? body.margin : 0);

const markedBy = (body: Body, lost: number): number =>
  Math.min(slashesOn(body), Math.floor((slashesOn(body) * lost) / capacity(body)));

const shownLost = ({ body, lost }: State): number => Math.min(lost, limit(body));

function conditionOf({ body, lost, course }: State): Condition {
  if (lost < capacity(body)) return "fit";
  if (body.regeneration?.rises && course.scar < capacity(body)) return "down";
  return lost < capacity(body) + body.margin ? "down" : "dead";
}

function costOf(body: Body, { amount, factor, unit }: Blow): number {
  const size = Math.floor(Math.abs(amount) * factor);
  const converts = unit === "points" && body.counts === "circles";
  return Math.sign(amount) * (converts ? slashesFor(Math.min(size, MAX_AMOUNT), body.die) : size);
}

/**
 * The same wounds on an edited body. A new maximum keeps the points lost. A new track keeps the fraction lost, and a
 * switch of what is counted keeps every slash; neither defeats nor revives.
 */
function reshape(state: State, body: Body): State {
  const from = state.body;
  if (from.counts === "hp" && body.counts === "hp") return { ...state, body, marked: markedBy(body, state.lost) };
  const slashes = slashesOn(body);
  const course = { ...state.course, scar: Math.round((state.course.scar * capacity(body)) / capacity(from)) };
  if (state.lost >= capacity(from)) {
    return { ...state, body, course, lost: capacity(body) + state.lost - capacity(from), marked: slashes };
  }
  const marked = Math.min(slashes - 1, Math.round((state.marked * slashes) / slashesOn(from)));
  const lost = Math.min(capacity(body) - 1, Math.ceil((marked * capacity(body)) / slashes));
  return { ...state, body, course, lost, marked };
}

const lettersOf = (triggers: readonly Trigger[]): string[] => triggers.map(({ letter }) => letter);

/** Triggers for more letters, numbered on from those that there are. */
function withTriggers(
  triggers: readonly Trigger[],
  letters: readonly string[],
  blow: string,
  isUsed: (key: string, letter: string) => boolean,
): Trigger[] {
  const all = [...triggers];
  for (const letter of letters) {
    const key = `${letter}${all.filter((trigger) => trigger.letter === letter).length + 1}`;
    all.push({ key, letter, blow, isUsed: isUsed(key, letter) });
  }
  return all;
}

/** The triggers that these letters account for: with one M among them, `M1` and not `M2`. */
const triggersAmong = (triggers: readonly Trigger[], letters: readonly string[]): Trigger[] =>
  triggers.filter(({ key, letter }) => Number(key.slice(1)) <= letters.filter((one) => one === letter).length);

const usedSince =
  ({ used }: Wounds, order: number) =>
  (key: string, letter: string): boolean =>
    order <= Math.max(used[key] ?? -1, used[letter] ?? -1);

function startOf(now: Body, wounds: Wounds): State {
  const { lost, order, reached, ready, course = NO_COURSE } = wounds.baseline;
  const body = bodyThen(wounds.baseline.body, now);
  const marked = markedBy(body, lost);
  const letters = reached === null ? lettersTouched({ circles: body.circles, marked }) : [...reached];
  const spent = withTriggers([], lettersWithout(letters, [...ready]), "", () => true);
  const waiting = lettersWithout(letters, lettersOf(spent));
  return { body, lost, marked, course, triggers: withTriggers(spent, waiting, "", usedSince(wounds, order)) };
}

function heal(state: State, points: number): State {
  const { body } = state;
  const lost = Math.max(0, shownLost(state) - points);
  const marked = markedBy(body, lost);
  const touched = lettersTouched({ circles: body.circles, marked });
  const triggers = triggersAmong(state.triggers, touched);
  // The blow that felled it triggered nothing, and what that blow passed over stays passed.
  const rises = conditionOf(state) !== "fit" && lost < capacity(body);
  const passed = rises ? lettersWithout(touched, lettersOf(triggers)) : [];
  return { ...state, lost, marked, triggers: withTriggers(triggers, passed, "", () => true) };
}

function hurt(state: State, points: number, id: string, isUsed: (key: string, letter: string) => boolean): State {
  const { body } = state;
  const lost =
    body.counts === "hp" ? state.lost + points : Math.max(state.lost, Math.min(limit(body), state.lost + points));
  const marked = markedBy(body, lost);
  const letters = triggeredLetters({ circles: body.circles, marked }, lettersOf(state.triggers));
  return { ...state, lost, marked, triggers: withTriggers(state.triggers, letters, id, isUsed) };
}

/** Upkeep that was undone still counts as dealt with, so it does not come again. */
function courseAfter(before: State, after: State, cost: number, { clock = 0, type = "", cause, factor }: Blow): Course {
  const { body, course } = before;
  const isBelowZero = body.counts === "hp" && body.margin > 0 && conditionOf(after) === "down";
  const stopsBleeding = cost < 0 || (cause === "aid" && factor > 0);
  const scarred = cost > 0 && body.regeneration?.except.includes(type) ? cost : 0;
  const bleedsSince = conditionOf(before) === "down" ? course.bleedsSince : null;
  return {
    hurtSince: before.lost <= course.scar ? clock : course.hurtSince,
    bleedsSince: stopsBleeding ? null : (bleedsSince ?? (cost > 0 && isBelowZero ? clock : null)),
    upkept: cause === "upkeep" ? clock : course.upkept,
    scar: Math.min(course.scar + scarred, shownLost(after)),
  };
}

/** The blows that still count, oldest first. */
export function liveBlows({ blows, baseline }: Wounds): [string, Blow][] {
  return Object.entries(blows)
    .filter(([, blow]) => blow.order > baseline.order)
    .sort(([idA, a], [idB, b]) => a.order - b.order || (idA < idB ? -1 : 1));
}

export const lastOrder = (wounds: Wounds): number => liveBlows(wounds).at(-1)?.[1].order ?? wounds.baseline.order;

/** The state after the last blow, on the body that took it. */
function play(now: Body, wounds: Wounds): { state: State; steps: Record<string, Step> } {
  let state = startOf(now, wounds);
  const steps: Record<string, Step> = {};
  for (const [id, blow] of liveBlows(wounds)) {
    const body = bodyThen(blow.body, now);
    const before = reshape(state, body);
    const cost = blow.isCure && conditionOf(before) === "dead" ? 0 : costOf(body, blow);
    if (cost > 0) state = hurt(before, cost, id, usedSince(wounds, blow.order));
    if (cost < 0) state = heal(before, -cost);
    state = { ...state, course: courseAfter(cost === 0 ? state : before, state, cost, blow) };
    const after = cost === 0 ? before : state;
    steps[id] = {
      lost: shownLost(after) - shownLost(before),
      triggered: lettersOf(after.triggers.filter((trigger) => trigger.blow === id)),
      marked: after.marked,
      left: capacity(body) - shownLost(after),
      condition: conditionOf(after),
      body,
    };
  }
  return { state, steps };
}

const readyLetters = (triggers: readonly Trigger[]): string[] => lettersOf(triggers.filter(({ isUsed }) => !isUsed));

/** The baseline that stands for all of these wounds. */
export function baselineOf(body: Body, wounds: Wounds): Baseline {
  const { state } = play(body, wounds);
  return {
    lost: state.lost,
    order: lastOrder(wounds),
    body: pastBody(state.body),
    reached: lettersOf(state.triggers).join(""),
    ready: readyLetters(state.triggers).join(""),
    course: state.course,
  };
}

export function replay(body: Body, wounds: Wounds): Health {
  const { state: last, steps } = play(body, wounds);
  const state = reshape(last, body);
  const triggers = triggersAmong(state.triggers, body.circles);
  return {
    lost: shownLost(state),
    value: capacity(body) - shownLost(state),
    max: capacity(body),
    marked: state.marked,
    condition: conditionOf(state),
    triggers,
    ready: readyLetters(triggers),
    steps,
    course: { ...state.course, bleedsSince: conditionOf(state) === "down" ? state.course.bleedsSince : null },
  };
}

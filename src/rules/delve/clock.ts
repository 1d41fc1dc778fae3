// The dungeon clock: a track whose circles are turns, and which starts again at its end.
import { TIME_UNITS } from "../effects/amounts.js";
import { NIGHT, SECONDS_IN_ROUND } from "../effects/time.js";
import { type Track, parseTrack } from "../damage/track.js";

export const SECONDS_IN_TURN = TIME_UNITS.turn * SECONDS_IN_ROUND;

/** The letter that checks for wandering monsters. */
export const WANDERING = "W";

/** Five rounds are a slash, which is how a combat takes its share. */
const slashesAfter = (seconds: number): number => Math.floor((2 * Math.max(0, seconds)) / SECONDS_IN_TURN);

/** How many circles have had a slash, on this lap and those before it. */
export const turnsReached = (seconds: number): number => Math.ceil(slashesAfter(seconds) / 2);

/** A full track stays full until the next slash. */
export function clockAfter(track: string, seconds: number): Track {
  const { circles } = parseTrack(track);
  const slashes = slashesAfter(seconds);
  return { circles, marked: slashes === 0 ? 0 : ((slashes - 1) % (2 * circles.length)) + 1 };
}

/** The turns after one, up to and including another. The first turn is 1. */
export const turnsBetween = (after: number, upTo: number): number[] =>
  Array.from({ length: Math.max(0, upTo - after) }, (_, index) => after + index + 1);

/** Blank for a plain circle. */
export function letterAt(track: string, turn: number): string {
  const { circles } = parseTrack(track);
  const circle = circles[(turn - 1) % circles.length];
  return circle && circle !== "0" ? circle : "";
}

/** The letters that show a note, once each. */
export const noteLetters = (track: string): string[] =>
  [...new Set(parseTrack(track).circles)].filter((circle) => circle !== "0" && circle !== WANDERING);

/**
 * A night or more at once is a rest or a new date, and so is a time before the clock began. Neither is turns of a delve.
 * @param reached The turns that it had reached before.
 */
export const endsDelve = (seconds: number, reached: number): boolean =>
  seconds < 0 || turnsReached(seconds) - reached >= NIGHT / TIME_UNITS.turn;

interface Timed {
  readonly rounds: number | null;
  readonly endsAt: number | null;
}

/** Whether something that was to last more than a turn is in its last. */
export const isRunningOut = ({ rounds, endsAt }: Timed, now: number): boolean =>
  endsAt !== null && (rounds ?? 0) > TIME_UNITS.turn && endsAt > now && endsAt - now <= SECONDS_IN_TURN;

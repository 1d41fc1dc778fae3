import { levelOf } from "../matrix/rank.js";
import { checkDie, checkSigned, checkInteger, refuse, shown } from "../refuse.js";
import { tidy } from "../text.js";
import type { HitDie, Rank } from "../types.js";

export const MAX_CIRCLES = 100;
const PLAIN = "0";

export interface Track {
  /** Each is "0" or a capital letter. */
  readonly circles: readonly string[];
  /** Slashes, from the left: two to a circle. */
  readonly marked: number;
}

export interface Marking {
  readonly track: Track;
  /** The slashes really added (negative if cleared), which stop at either end of the track. */
  readonly slashes: number;
  readonly triggered: string[];
  readonly defeated: boolean;
}

function checkTrack(track: Track): Track {
  const isCircle = (circle: unknown): boolean => typeof circle === "string";
  if (!Array.isArray(track?.circles) || !track.circles.length || !track.circles.every(isCircle))
    refuse("notTrack", { value: shown(track) });
  checkInteger("marked", track.marked, 0, 2 * track.circles.length);
  return track;
}

const plain = (count: number): string[] => Array<string>(count).fill(PLAIN);
const clampCircles = (circles: number): number => Math.min(MAX_CIRCLES, Math.max(1, circles));

export function parseTrack(text: string): Track {
  const typed = tidy(text).replace(/ /g, "");
  if (!/^[0a-wyz]+$/.test(typed)) refuse("badTrack", { text });
  if (typed.length > MAX_CIRCLES) refuse("trackTooLong", { circles: typed.length, limit: MAX_CIRCLES });
  return { circles: [...typed.toUpperCase().replace(/O/g, PLAIN)], marked: 0 };
}

/** The circles in groups of five, without their marks. */
export const formatTrack = (track: Track): string =>
  checkTrack(track)
    .circles.join("")
    .replace(/.{5}(?=.)/g, "$& ");

/** One plain circle a level, and at least one. */
export const newTrack = (rank: Rank): Track => ({ circles: plain(clampCircles(levelOf(rank))), marked: 0 });

/** A hit is the die less one, and is two slashes. A remainder of 2 or more is one. */
export function slashesFor(damage: number, die: HitDie): number {
  const hit = checkDie(die) - 1;
  return 2 * Math.floor(checkInteger("damage", damage) / hit) + (damage % hit >= 2 ? 1 : 0);
}

/** The letters whose circles have a slash. */
export const lettersTouched = ({ circles, marked }: Track): string[] =>
  circles.slice(0, Math.ceil(marked / 2)).filter((circle) => circle !== PLAIN);

/** Takes away one letter for each of the others: `MAM` without `M` is `AM`. */
export function lettersWithout(letters: readonly string[], others: readonly string[]): string[] {
  const left = [...letters];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

/** What a blow triggers: each letter that now has a slash and has not triggered before, unless the blow defeats. */
export const triggeredLetters = (after: Track, earlier: readonly string[]): string[] =>
  after.marked < 2 * after.circles.length ? lettersWithout(lettersTouched(after), earlier) : [];

/** Adds slashes, or clears them from the right. */
export function addSlashes(track: Track, slashes: number): Marking {
  const { circles, marked: before } = checkTrack(track);
  const marked = Math.min(2 * circles.length, Math.max(0, before + checkSigned("slashes", slashes)));
  const after = { circles, marked };
  const triggered = triggeredLetters(after, lettersTouched(track));
  return { track: after, slashes: marked - before, triggered, defeated: marked === 2 * circles.length };
}

export const markTrack = (track: Track, damage: number, die: HitDie): Marking =>
  addSlashes(track, slashesFor(damage, die));

export const healTrack = (track: Track, points: number, die: HitDie): Track =>
  addSlashes(track, -slashesFor(points, die)).track;

/** Adds or removes plain circles on the left, never a letter. The fraction lost is kept, rounded down. */
export function resizeTrack(track: Track, length: number): Track {
  const before = checkTrack(track).circles.length;
  let spare = before - checkInteger("circles", length, 1, MAX_CIRCLES);
  const circles = [
    ...plain(Math.max(0, -spare)),
    ...track.circles.filter((circle) => circle !== PLAIN || spare-- <= 0),
  ];
  return { circles, marked: Math.floor((track.marked * circles.length) / before) };
}

/** The track of another size of the same creature: a circle more or fewer for each level of difference. */
export function trackForSize(track: Track, from: Rank, to: Rank): Track {
  const gained = clampCircles(levelOf(to)) - clampCircles(levelOf(from));
  return resizeTrack(track, clampCircles(checkTrack(track).circles.length + gained));
}

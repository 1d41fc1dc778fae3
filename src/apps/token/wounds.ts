// What a token shows of a creature's health, as plain values.
import type { Body, Health } from "../../rules/damage/wounds.js";

export interface Circle {
  /** Blank for a plain circle. */
  readonly letter: string;
  readonly marks: number;
  readonly isReady: boolean;
  /** How much of it lost hit points have filled, from 0 to 1. They are finer than slashes. */
  readonly stain: number;
}

/** @param waiting The letters that can be used now. */
export function circlesOf(
  { circles: track, counts }: Pick<Body, "circles" | "counts">,
  { lost, max, marked, triggers }: Pick<Health, "lost" | "max" | "marked" | "triggers">,
  waiting: readonly string[],
): Circle[] {
  const ready = triggers.filter(({ letter, isUsed }) => !isUsed && waiting.includes(letter)).map(({ key }) => key);
  const stained = counts === "hp" ? (track.length * lost) / max : 0;
  return track.map((circle, index) => {
    const ordinal = track.slice(0, index + 1).filter((other) => other === circle).length;
    return {
      letter: circle === "0" ? "" : circle,
      marks: Math.max(0, Math.min(2, marked - 2 * index)),
      isReady: ready.includes(`${circle}${ordinal}`),
      stain: Math.floor(stained) === index ? stained - index : 0,
    };
  });
}

export type WoundWord = "hurt" | "bloodied" | "staggering" | "fallen";

/** The down and the dead look alike, since a troll that will rise must not say so. */
export function woundWord({ value, max }: Pick<Health, "value" | "max">, isStanding: boolean): WoundWord | null {
  if (!isStanding) return "fallen";
  if (value <= max / 4) return "staggering";
  if (value <= max / 2) return "bloodied";
  return value < max ? "hurt" : null;
}

/** More than this many are not counted at a glance. */
const MOST_SLASHES = 5;

/** `///` for three slashes, `−7` for seven hit points, and either after a plus for what is given back. */
export function lossText(lost: number, inSlashes: boolean): string {
  const size = Math.abs(lost);
  if (!inSlashes) return `${lost > 0 ? "−" : "+"}${size}`;
  const slashes = size > MOST_SLASHES ? `/ ×${size}` : "/".repeat(size);
  return lost > 0 ? slashes : `+ ${slashes}`;
}

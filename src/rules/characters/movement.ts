import { tidy } from "../text.js";

/**
 * A rate such as `120 ft` or `90'`, with some feet added and then multiplied by a pace. Any other text gives
 * `undefined`, since a bare `12` may be in inches and `120 (40)` is two rates.
 */
export function feetAfter(movement: string, added: number, pace: number): number | undefined {
  const [, feet] = /^(\d{1,4}) ?(?:-?ft\.?|feet|['’′])$/i.exec(tidy(movement)) ?? [];
  return feet === undefined ? undefined : Math.max(0, Math.floor((Number(feet) + added) * pace));
}

/** The rate on foot, which comes first: 90 of `90 ft, flies 240 ft`. */
export const feetOnFoot = (movement: string): number | undefined => feetAfter(movement.split(/[,;]/, 1).join(), 0, 1);

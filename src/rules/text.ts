import { checkText, refuse } from "./refuse.js";

const MAX_TEXT = 200;

/** A short entry in one spelling. */
export function tidy(text: string): string {
  if (checkText(text).length > MAX_TEXT) refuse("tooLong", { length: text.length, limit: MAX_TEXT });
  return fold(text);
}

/** Typed or pasted text in one spelling: lower case, plain signs and digits, and no space around a sign. */
export function fold(text: string): string {
  return (
    text
      // Fractions and footnote marks stay as they are, or 4² would become 42.
      .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
      .toLowerCase()
      .replace(/\p{Cf}/gu, "")
      .replace(/[\p{Pd}−]/gu, "-")
      .replace(/⁄/g, "/")
      .replace(/×/g, "x")
      .replace(/\s+/g, " ")
      .replace(/ ?([-+/]) ?/g, "$1")
      .trim()
  );
}

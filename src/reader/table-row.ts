// A row of a roll table as GMs write them: `2d4 Orcs`, `Orcs (2-8)`, or `[[/r 2d4]] @UUID[…]{Orcs}`.
import { singular } from "./singular.js";

export interface Appearing {
  /** Dice, a range or a figure. */
  readonly dice: string;
  /** As in `1d10 × 5`. */
  readonly times: number;
}

export interface TableRow {
  /** As it would be shown, with no marks of a link or a roll. */
  readonly text: string;
  /** The uuid of its first link, or blank. */
  readonly link: string;
  readonly number: Appearing | undefined;
  /** The text without its number. */
  readonly subject: string;
}

/** In characters. The rest is not read. */
const LONGEST = 1000;

const LINK = /@UUID\[([^\]]+)\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[(?:\/\w+ )?([^\]#]*)(?:#[^\]]*)?\]\](?:\{[^}]*\})?/g;
const NUMBER = String.raw`(\d*d\d+(?: ?[-+] ?\d+)?|\d+(?: ?(?:-|to) ?\d+)?)(?: ?[x×*] ?(\d+))?`;
const LEADING = new RegExp(String.raw`^\(?${NUMBER}\)?(?: ?[x×])?(?: |$)`, "i");
const TRAILING = new RegExp(String.raw`(?: ?[(×:,] ?| x ?| (?=\d*d\d))${NUMBER}\)?\.?$`, "i");

export function readTableRow(written: string): TableRow {
  const start = written.slice(0, LONGEST);
  const [first] = start.matchAll(LINK);
  const text = start.replace(LINK, "$2").replace(INLINE_ROLL, "$1").replace(/\s+/g, " ").trim();
  const plain = text.normalize("NFKC").replace(/[\p{Pd}−]/gu, "-");
  const found = LEADING.exec(plain) ?? TRAILING.exec(plain);
  const [whole = "", dice, times = "1"] = found ?? [];
  return {
    text,
    link: first?.[1] ?? "",
    number: dice ? { dice: dice.toLowerCase(), times: Number(times) } : undefined,
    subject: plain.replace(whole, "").trim(),
  };
}

/** The same for `Giant rats` and `Rat, giant`. */
export function creatureKey(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !["a", "an", "the"].includes(word))
    .map((word) => singular(word))
    .sort()
    .join(" ");
}

// Pasted text in one spelling. A pattern that meets the whole paste must take linear time.
import { RulesError, orRefusal } from "../error.js";

/**
 * In order: a table's rule; a code fence; a bullet, or a heading's "#" but not that of "# Appearing"; an HTML tag; a
 * picture; the brackets and target of a link; an anchor; emphasis and footnote marks, but not a star between figures,
 * as in 3"*12"; and the hyphen of a word broken over two lines.
 */
const MARKUP =
  /^[ \t|:+=-]{3,}$|^```\w{0,9}\r?$\n?|^[ \t\ufeff]{0,9}(?:[>|•▶■]|##+ ?|# (?!of |A(?:pp|PP|tt|TT|T\b)|Enc)|[-*+] (?=\D))|<\/?[a-zA-Z][^<>\n]{0,200}>|!\[[^[\]]{0,80}\]\([^()]{0,200}\)(?:\{[^{}]{0,80}\})?|\[(?=[^[\]]{1,80}\]\()|\]\([^()\s]{0,200}\)|\[[[\]]|\]\]|\{#[\w-]{0,40}\}|(?<!\d["”]?)\*|\*(?!\d)|[_\\†‡]|(?<=[a-z])(?<![Nn]on|[Ss]emi)[-‐\xad] ?\r?\n(?=[a-z])(?![a-z]{2}-[a-z])|(?<=[A-Z]{2})(?<!NON|SEMI)[-‐\xad] ?\r?\n(?!FREQ|CLIM|ARMO|HIT D)(?=[A-Z]{2})|\r(?=\n)/gm;

const plain = (sign: string): string =>
  // Fractions stay as they are, and so does Arabic, where one sign can stand for a whole phrase.
  (/[\p{No}\p{sc=Arab}]/u.test(sign) ? sign : sign.normalize("NFKC"))
    .replace(/\p{Cf}/u, "")
    .replace(/[\p{Pd}−]/u, "-")
    .replace(/[“”]|′′/, '"')
    .replace(/[‘’′`]/, "'")
    .replace(/[\r\f\v\u2028\u2029]/, "\n")
    .replace("|", "\t")
    .replace("⁄", "/")
    .replace("×", "x");

/** Plain text, with a tab between table cells, and the place in the paste that each character came from. */
export function clean(pasted: string): [text: string, places: number[]] {
  // Markup becomes as many zero-width spaces, so that every character keeps its place.
  const hidden = pasted
    .replace(/\p{Zs}/gu, " ")
    // A scanner's letter for a one or a nought: "ld8", "l-6", "3 + l", "1-1O", "AC O" or "Save Fl".
    .replace(/\bl(?=[-d]\d|[-+]l\b|dl)|\bI(?=d[l\d])|(?<=(?:\d|\bl) ?[-+] ?)l\b|(?<=\b[\dlI]d)l(?=[\dO]\b)/g, "1")
    .replace(/(?<=\d|\bAC:? )O\b/g, "0")
    .replace(/(?<=(?:;|Save)\sF)l(?=;)/g, "1")
    // Values in boxes: "AC: [5]HD: [2]".
    .replace(/(?<=: )\[([^[\]\n]{1,40})\](?=[a-zA-Z#%]| {0,9}(?:[\r\n]|$))/g, "\u200b$1\n")
    .replace(/&nbsp;|<br ?\/?>|(?:<\/t[dh]>)?<\/(tr|p|li|h\d)>|<\/(t[dh])>/gi, (gap, line, cell) =>
      (line ? "\n" : cell ? "\t" : " ").padEnd(gap.length, "\u200b"),
    )
    .replace(MARKUP, (markup) => "\u200b".repeat(markup.length));
  const places: number[] = [];
  const text = hidden.replace(/[^]\p{M}{0,3}/gu, (sign, at: number) => {
    const spelt = /^[\n -_a-{]$/.test(sign) ? sign : plain(sign);
    for (let left = spelt.length; left--;) places.push(at);
    return spelt;
  });
  return [text, places];
}

/** The same text with what is in brackets blotted out, unless `keep` says otherwise. */
export const blot = (text: string, keep?: (inside: string) => boolean): string =>
  text.replace(/[([]((?:[^()[\]]|[([][^()[\]]{0,200}[)\]]){0,600})[)\]]/g, (all, inside: string) =>
    keep?.(inside) ? all[0] + blot(inside, keep) + all.at(-1) : "_".repeat(all.length),
  );

/** On one line, with no punctuation at either end. */
export const trim = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/^[ ,;:.)\]]+|(?<![ ,;:.([])[ ,;:.([]+$/g, "");

export const hasWords = (text: string): boolean => /[\p{L}\d]/u.test(text);

export const isNothing = (text: string): boolean => /^\W*(nil|none|no|n\/?a|standard|normal|0%?)?\W*$/i.test(text);

/** What `read` gives, or nothing if it refuses. */
export function attempt<T>(read: (text: string) => T, text: string): T | undefined {
  const value = orRefusal(() => read(text));
  return value instanceof RulesError ? undefined : value;
}

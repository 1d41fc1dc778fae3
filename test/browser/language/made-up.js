/** A language made from English: every letter accented, and a third longer. It can be turned back. */

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "ąḃćďěḟğĥįĵķłḿńőṗɋřśţůṽŵẋŷž";
/** Follows every third letter, and stands for none. */
const FILLER = "ă";

/** The marks within a figure such as 1,250, which a translator would write in their own way. */
const PLAIN_MARKS = ",.";
const OTHER_MARKS = "‚․";

const inBothCases = (letters) => [...letters, ...letters.toUpperCase()];
const pairUp = (from, to) => new Map(inBothCases(from).map((letter, at) => [letter, inBothCases(to)[at]]));
const TO_ACCENTED = pairUp(PLAIN + PLAIN_MARKS, ACCENTED + OTHER_MARKS);
const TO_PLAIN = pairUp(ACCENTED + OTHER_MARKS, PLAIN + PLAIN_MARKS);

/** A placeholder, a tag or an entity, which is kept, or else one letter. */
const PIECE = /\{\w+\}|<\/?[a-z][^>]*>|&#?\w+;|([a-z]|(?<=\d)[,.](?=\d))/gi;
const MADE_UP = new RegExp(`[${ACCENTED}${OTHER_MARKS}${FILLER}]`, "giu");

export function translate(english) {
  let letters = 0;
  return english.replace(PIECE, (piece, letter) => {
    if (!letter) return piece;
    letters += 1;
    return TO_ACCENTED.get(letter) + (letters % 3 === 2 ? FILLER : "");
  });
}

export const toEnglish = (text) => text.replace(MADE_UP, (letter) => TO_PLAIN.get(letter) ?? "");
export const isTranslated = (text) => text.search(MADE_UP) >= 0;

/** Changes each string within lists and plain objects. Keys are kept, and so plural forms are. */
export function mapStrings(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((entry) => mapStrings(entry, change));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, mapStrings(entry, change)]));
}

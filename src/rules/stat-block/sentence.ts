// The words that name a creature, in the sentence that leads up to its figures.
import { CALLING, NUMBER, REMARK, ROLLED, STATS } from "./name.js";

const VERBS = "is|are|was|were|be|been|has|have|will|(?:hold|contain|live|include)s?|here|there";
const PLACES = "in|inside|on|at|behind|near|under|around|within|from";
const POINTERS = "an?|the|this|these|those|their|his|her|its|another|many|several|some";

/** A count, a word that points at a noun, or any other word that is no part of a name. */
const BREAK = new RegExp(
  `(?<![\\w'-])(?:(${ROLLED}|${NUMBER})(?: ?x)?(?= +(?!levels?\\b|hd|hp|f(?:ee|oo)?t\\b|of\\b|rounds|turns)\\w)(?<!level \\d+)|(${POINTERS})|${VERBS}|${PLACES}|of|into|with|by|to|for|as|also|each|who|which|that|actually|named|called|\\w+self)(?![\\w'-])`,
  "g",
);

/** The small words inside a name: "Boris the Bold", "sons of Orm" or "eye of the deep". */
const IN_TITLE =
  /(?<=(?:\b[A-Z][\w'-]+|[^si]s) )(?:of the|of|the|at)(?= [A-Z])|(?<=^\w+ |men )(?:of the|of|at)(?= \w+$)/g;

const hasWord = (words: string, text: string): boolean => new RegExp(`(^| )(${words})( |$)`).test(text);

/** Where the name starts and ends, with its count. Brackets are blotted. A heading such as "Ant, giant" is all name. */
export function nameInSentence(sentence: string, isBracketed: boolean): [number, number] {
  const text = sentence
    .replace(/\s/g, " ")
    .replace(CALLING, "")
    .replace(STATS, "")
    .replace(REMARK, (remark) => (isBracketed && /\d|\b(an?|the) /.test(remark) ? remark : ""))
    .replace(IN_TITLE, (words) => "-".repeat(words.length))
    .replace(/^\W*[A-Z](?=[a-z]* )/, (start) => start.toLowerCase());
  const breaks = [...text.matchAll(BREAK)];
  const isProse = isBracketed || hasWord(VERBS, text) || text.split(/ [a-z]/).length > 5;
  const phrases = breaks.flatMap(({ 0: word, 1: count, 2: pointer, index }, at) => {
    const after = index + word.length + Number(/^,? +(and |or )?|/.exec(text.slice(index + word.length))?.[0].length);
    const words = text.slice(after, breaks[at + 1]?.index).replace(/(?<![ ,])[ ,]*( and| or)? *$/, "");
    const isPlural = /[^su']s$|men$|^[A-Z]/.test(words);
    // The noun is no creature in "behind the curtain" or "a kind of".
    const isPlace = hasWord(PLACES, `${/\w+(?= +$)/.exec(text.slice(0, index))}`.toLowerCase());
    const isLikely = count ?? (breaks[at + 1]?.[0] !== "of" && (pointer ? !isPlace : isPlural));
    // "Six goblins sleep" ends at its plural, and "the witch Ysolde" starts at her name.
    const length = (count && /^.*([^su']s|men)(?=( [a-z]+)*$)/.exec(words)?.[0].length) || words.length;
    const proper = /^the$/i.test(word) ? words.search(/(?<=^[a-z' -]+ )[A-Z]|^(?![a-z' -]+ [A-Z])/) : 0;
    // "Six shapes are zombies" keeps its count.
    const counted = word === "are" && isPlural && breaks[at - 1]?.[1] ? breaks[at - 1]?.index : undefined;
    return /\p{L}/u.test(words)
      ? { from: counted ?? (count ? index : after + proper), to: after + length, isLikely }
      : [];
  });
  const found = isProse && (phrases.findLast(({ isLikely }) => isLikely) ?? phrases.at(-1));
  // In "Sir Bors is" no word points at the name.
  if (!found) return [sentence.search(/[\p{L}\d]|$/u), (isProse && breaks[0]?.index) || sentence.length];
  return [found.from, /\p{L}/u.test(text.slice(found.to)) ? found.to : sentence.length];
}

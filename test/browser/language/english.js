/** Runs in the page. Finds the English that shows through: plain letters that no user or compendium wrote. */
import { unwritten, wordsIn } from "./written.js";

export const SPOKEN = [
  "title",
  "aria-label",
  "aria-description",
  "placeholder",
  "alt",
  "label",
  "data-tooltip",
  "data-tooltip-text",
];

/** What a user writes in, and prose. */
const WRITTEN = "textarea, prose-mirror, .fp-prose, [translate=no]";
/** Foundry's own words, which come with its own translation. */
const FOUNDRYS =
  ".window-header button, .message-metadata, .whisper-to, dialog [data-action=yes], dialog [data-action=no]";

const isPlain = (word) => /^[a-z]{2,}$/.test(word);

/** The browser supplies these in the language that it is asked for. */
function browsersWords(lang) {
  const lists = ["conjunction", "disjunction"].map((type) => new Intl.ListFormat(lang, { type }).format(["1", "2"]));
  const dates = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleDateString(lang, { dateStyle: "medium" }),
  );
  return wordsIn([...lists, ...dates].join(" "));
}

/** What a message quotes, and the letters of a track. */
const NOT_WORDS = /"[^"]*"|“[^”]*”|\b[0A-Z]*0[0A-Z]*\b/g;
/** A track's own label may have letters with no plain circle among them. */
const TRACKS = ".fp-track, .fp-tracker-track";
const LETTERS = /\b[0A-Z]+\b/g;
/** As in 1,250 and 2.5, which a language with a decimal comma writes the other way round. */
const ENGLISH_NUMBER = /\b\d+,\d{3}\b|\b\d+\.\d\d?\b/g;

/** Gives `{ element, fault, text }` for each text under the root with English in it. */
export function englishIn(root) {
  const { lang } = game.i18n;
  const supplied = browsersWords(lang);
  const hasDecimalComma = (0.5).toLocaleString(lang) === "0,5";
  const isEnglish = (word) => isPlain(word) && !supplied.includes(word);

  return [root, ...root.querySelectorAll("*")]
    .filter((element) => !element.closest(`${WRITTEN}, ${FOUNDRYS}`))
    .flatMap((element) => {
      const own = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
      return [own.join(" "), ...SPOKEN.map((name) => element.getAttribute(name) ?? "")].flatMap((text) => {
        const said = text.replace(element.matches(TRACKS) ? LETTERS : NOT_WORDS, " ");
        const numbers = (hasDecimalComma && said.match(ENGLISH_NUMBER)) || [];
        const english = [...unwritten(wordsIn(said)).filter(isEnglish), ...numbers];
        return english.length > 0 ? { element, fault: `English (${[...new Set(english)].join(" ")})`, text } : [];
      });
    });
}

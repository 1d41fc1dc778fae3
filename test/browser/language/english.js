/** Runs in the page. Finds the English that shows through: plain letters that no user or compendium wrote. */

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
/** The stored fields that the system shows as they were written, and does not read. */
const AS_WRITTEN = /^(name|title|label|\w+Name)$/;

const WORD = /[\p{L}]+/gu;
const wordsIn = (text) => text.toLowerCase().match(WORD) ?? [];
const isPlain = (word) => /^[a-z]{2,}$/.test(word);

/** Each name's words with a space between, kept after its document has gone, since a card may still show it. */
const names = new Set();
/** Any word of what was typed or pasted may be quoted. */
const typed = new Set();

export const hearTyping = ({ target }) => wordsIn(String(target.value ?? "")).forEach((word) => typed.add(word));

function learn(value, key = "") {
  if (typeof value === "string" && AS_WRITTEN.test(key)) names.add(wordsIn(value).join(" "));
  if (value && typeof value === "object") for (const [key, inner] of Object.entries(value)) learn(inner, key);
}

export function learnNames() {
  const { actors, items, scenes, journal, folders, messages, combats, tables, users, macros } = game;
  const stored = [actors, items, scenes, journal, folders, messages, combats, tables, users, macros];
  const shown = [...foundry.applications.instances.values()].flatMap((app) => ("document" in app ? app.document : []));
  for (const document of [...stored.flatMap((all) => all.contents), ...shown]) learn(document._source);
  for (const pack of game.packs) learn([{ name: pack.title }, ...pack.index]);
  learn({ name: game.system.title });
}

/** The browser supplies these in the language that it is asked for. */
function browsersWords(lang) {
  const lists = ["conjunction", "disjunction"].map((type) => new Intl.ListFormat(lang, { type }).format(["1", "2"]));
  return wordsIn([...lists, new Date().toLocaleDateString(lang, { dateStyle: "medium" })].join(" "));
}

const LONGEST_NAME = 24;

/** The words that are not part of a whole name. */
function besideNames(words) {
  const named = new Set();
  for (let start = 0; start < words.length; start++)
    for (let end = Math.min(words.length, start + LONGEST_NAME); end > start; end--)
      if (names.has(words.slice(start, end).join(" "))) for (let at = start; at < end; at++) named.add(at);
  return words.filter((_, at) => !named.has(at));
}

/** What a message quotes, and the letters of a track. */
const NOT_WORDS = /"[^"]*"|“[^”]*”|\b[0A-Z]*0[0A-Z]*\b/g;
/** As in 1,250 and 2.5, which a language with a decimal comma writes the other way round. */
const ENGLISH_NUMBER = /\b\d+,\d{3}\b|\b\d+\.\d\d?\b/g;

/** Gives `{ element, fault, text }` for each text under the root with English in it. */
export function englishIn(root) {
  const { lang } = game.i18n;
  const supplied = browsersWords(lang);
  const hasDecimalComma = (0.5).toLocaleString(lang) === "0,5";
  const isEnglish = (word) => isPlain(word) && !typed.has(word) && !supplied.includes(word);

  return [root, ...root.querySelectorAll("*")]
    .filter((element) => !element.closest(`${WRITTEN}, ${FOUNDRYS}`))
    .flatMap((element) => {
      const own = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
      return [own.join(" "), ...SPOKEN.map((name) => element.getAttribute(name) ?? "")].flatMap((text) => {
        const said = text.replace(NOT_WORDS, " ");
        const numbers = (hasDecimalComma && said.match(ENGLISH_NUMBER)) || [];
        const english = [...besideNames(wordsIn(said)).filter(isEnglish), ...numbers];
        return english.length > 0 ? { element, fault: `English (${[...new Set(english)].join(" ")})`, text } : [];
      });
    });
}

/**
 * Runs in the page. Knows what users and compendiums wrote, which no language file can translate: every name, each field
 * of an actor or item that takes any text, and whatever was typed. A field that the rules parse does not count.
 */

export const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

const NAME = /^(name|title|label|units|\w+Name)$/;
/** So many words in a row are taken for a quotation from a longer text. */
const QUOTATION = 3;

/** These outlast their documents, since a card may still show them. */
const texts = new Set();
const phrases = new Set();
const typed = new Set();

export const hearTyping = ({ target }) => wordsIn(String(target.value ?? "")).forEach((word) => typed.add(word));

function learn(text) {
  if (texts.has(text)) return;
  texts.add(text);
  for (const words of [text, text.replace(/<[^>]*>|&\w+;/g, " "), ...text.split(/<[^>]*>/)].map(wordsIn)) {
    phrases.add(words.slice(0, QUOTATION).join(" "));
    for (let end = QUOTATION; end <= words.length; end++) phrases.add(words.slice(end - QUOTATION, end).join(" "));
  }
}

function learnNames(value, key = "") {
  if (typeof value === "string" && NAME.test(key)) learn(value);
  if (value && typeof value === "object") for (const [key, inner] of Object.entries(value)) learnNames(inner, key);
}

function learnFreeText(field, value) {
  if (!value) return;
  if ("fields" in field) for (const [key, inner] of Object.entries(field.fields)) learnFreeText(inner, value[key]);
  else if ("element" in field) for (const entry of Object.values(value)) learnFreeText(field.element, entry);
  else if (typeof value === "string" && !field.choices && !field.options.validate) learn(value);
}

function learnDocument(document) {
  learnNames(document._source);
  if (document instanceof Actor) document.items.forEach(learnDocument);
  if (document instanceof Actor || document instanceof Item)
    learnFreeText(document.system.schema, document.system._source);
}

export function learnWorld() {
  const { actors, items, scenes, journal, folders, messages, combats, tables, users, macros } = game;
  const stored = [actors, items, scenes, journal, folders, messages, combats, tables, users, macros];
  const shown = [...foundry.applications.instances.values()].flatMap((app) => ("document" in app ? app.document : []));
  const onScene = canvas.scene?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  [...stored.flatMap((all) => all.contents), ...shown, ...onScene].forEach(learnDocument);
  for (const pack of game.packs) learnNames([{ title: pack.title }, ...pack.index]);
  for (const target of document.querySelectorAll("textarea")) hearTyping({ target });
  learn(game.system.title);
}

/** The words that are not typed, nor part of a whole name or of a quotation. */
export function unwritten(words) {
  const quoted = new Set();
  for (let start = 0; start < words.length; start++)
    for (let end = start + 1; end <= start + QUOTATION; end++)
      if (phrases.has(words.slice(start, end).join(" "))) for (let at = start; at < end; at++) quoted.add(at);
  return words.filter((word, at) => !quoted.has(at) && !typed.has(word));
}

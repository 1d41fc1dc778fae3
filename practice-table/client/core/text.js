import DOMPurify from "dompurify";
import { flattenObject } from "../../shared/objects.js";
import { fault, strict } from "./strict.js";
import { track } from "./work.js";

const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (mark) => ESCAPES[mark]);

export const sanitize = (html) =>
  DOMPurify.sanitize(html, { USE_PROFILES: { html: true }, FORBID_TAGS: ["style"], SANITIZE_DOM: false });

export async function fetchText(path) {
  const text = await track(fetch(path).then((response) => (response.ok ? response.text() : null)));
  return text ?? fault(`${path} does not exist.`);
}

const strings = new Map();

async function loadLanguage(path) {
  const flat = flattenObject(JSON.parse(await fetchText(path)));
  for (const [key, text] of Object.entries(flat)) {
    for (const { index } of key.matchAll(/\./g))
      if (key.slice(0, index) in flat) fault(`"${key}" lies under a key that is a string.`);
    strings.set(key, text);
  }
}

let language = "en";

/** The chosen language's files are laid over the English ones. */
export async function loadLanguages(files, chosen) {
  language = chosen;
  for (const wanted of new Set(["en", chosen]))
    await Promise.all(files.filter(({ lang }) => lang === wanted).map(({ path }) => loadLanguage(path)));
}

export const i18n = strict("game.i18n", {
  get lang() {
    return language;
  },
  has: (key) => strings.has(key),
  localize: (key) => strings.get(key) ?? fault(`the language file lacks "${key}".`),
  format: (key, data = {}) =>
    i18n
      .localize(key)
      .replace(/{(\w+)}/g, (_, name) => (data[name] === undefined ? fault(`"${key}" needs {${name}}.`) : data[name])),
  getListFormatter: (options) => new Intl.ListFormat(language, options),
});

/** For titles and labels, which Foundry takes as a key or as finished text. */
export const label = (text = "") =>
  strings.has(text) || /^[A-Z][\w-]+(\.[\w-]+)+$/.test(text) ? i18n.localize(text) : text;

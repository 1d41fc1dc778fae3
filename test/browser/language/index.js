/** Puts a practice table under the made-up language. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { mapStrings, toEnglish, translate } from "./made-up.js";

/** The table's `translation`. Numbers, dates and lists are written as in the language `lang`. */
export function madeUpLanguage(systemDir, lang) {
  const english = JSON.parse(readFileSync(join(systemDir, "lang/en.json"), "utf8"));
  return { lang, strings: mapStrings(english, translate) };
}

async function bundleChecks() {
  const { build } = await import("vite");
  const lib = { entry: fileURLToPath(new URL("page.js", import.meta.url)), formats: ["iife"], name: "checks" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false, minify: false },
  });
  return output[0].code;
}

let bundling;

/** The script that gives a page `window.language`. */
export const checksScript = () => (bundling ??= bundleChecks());

const READERS = ["evaluate", "evaluateAll", "inputValue"];
const translatedPages = new WeakSet();
const wrapped = new WeakSet();

function wrapReaders(prototype, pageOf) {
  if (wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const name of READERS.filter((name) => name in prototype)) {
    const read = prototype[name];
    prototype[name] = function (...given) {
      const answer = read.apply(this, given);
      return translatedPages.has(pageOf(this)) ? inEnglish(answer) : answer;
    };
  }
}

async function inEnglish(answer) {
  try {
    return mapStrings(await answer, toEnglish);
  } catch (error) {
    error.message = toEnglish(error.message);
    throw error;
  }
}

/** Has a page and its locators answer in English, both what they return and what they throw. */
export function answerInEnglish(page) {
  translatedPages.add(page);
  wrapReaders(Object.getPrototypeOf(page), (page) => page);
  wrapReaders(Object.getPrototypeOf(page.locator("body")), (locator) => locator.page());
}

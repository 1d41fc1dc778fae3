// The drain and regeneration that format 1 could only state in words.
import type { DamageType } from "../../rules/damage/defences.js";

const NUMBER_WORDS = ["one", "two", "three", "four", "five"];
const COUNT = String.raw`(\d|an?|one|two|three|four|five)`;
const MAX_TEXT = 4000;

const DRAINS = new RegExp(String.raw`\bdrains? ${COUNT} (?:(?:energy|experience|life) ){0,2}levels?\b`);
const DRAIN = new RegExp(String.raw`\b(?:energy|level|life)[- ]drain\b(?:\W{1,3}${COUNT} levels?\b)?`);
const RATE =
  /\bregenerat\w*[^.;\d]{0,30}([1-9]\d?) ?(?:hps?|hit points?|points?)? ?(?:\/|a|per|each|every) ?(?:melee |combat )?(?:round|rnd|rd|r)\b/;
const DELAY = new RegExp(String.raw`\b${COUNT} rounds after\b|\bafter ${COUNT} rounds\b`);
const FIRE_AND_ACID =
  /\b(?:only(?: by)?|except(?: from| for)?|not from) (?:fire (?:and|or) acid|acid (?:and|or) fire)\b/;
/** What comes after these in a clause is not a power of its own. */
const DENIAL = /\b(?:immun|imperv|unaffected|protect|cannot|does not|no\b)[^.;\n]*/g;

export interface StatedRegeneration {
  rate: number;
  delay: number;
  except: DamageType[];
  rises: boolean;
}

const plain = (text: string): string =>
  text
    .slice(0, MAX_TEXT)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n");

/** On one line, without what it denies. */
const claimed = (text: string): string => plain(text).replace(DENIAL, "").replace(/\n/g, " ");

const countOf = (word: string): number =>
  /\d/.test(word) ? Number(word) : Math.max(1, NUMBER_WORDS.indexOf(word) + 1);

/** The levels that it drains, or 0. */
export function drainIn(text: string): number {
  const found = DRAINS.exec(claimed(text)) ?? DRAIN.exec(claimed(text));
  return found ? countOf(found[1] ?? "one") : 0;
}

/** Nothing, unless it gives a rate by the round. */
export function regenerationIn(text: string): StatedRegeneration | undefined {
  const stated = claimed(text);
  const found = RATE.exec(stated);
  if (!found) return undefined;
  // Its terms are in that sentence or the next two.
  const terms = stated.slice(found.index).split(".", 3).join(".");
  const delay = DELAY.exec(terms);
  const isTrollLike = FIRE_AND_ACID.test(terms);
  return {
    rate: Number(found[1]),
    delay: delay ? countOf(delay[1] ?? delay[2] ?? "0") : 0,
    except: isTrollLike ? ["fire", "acid"] : [],
    rises: isTrollLike,
  };
}

// Classes and levels, however they are put.
import { RulesError, orRefusal } from "../../rules/error.js";
import { ABBREVIATIONS, parseRank } from "../../rules/matrix/parse-rank.js";
import { CLASS_NAMES } from "../../rules/types.js";

/** What `read` gives, or nothing if it refuses. */
export function attempt<T>(read: (text: string) => T, text: string): T | undefined {
  const value = orRefusal(() => read(text));
  return value instanceof RulesError ? undefined : value;
}

export interface Levels {
  /** As `parseRank` reads it. */
  readonly rank: string;
  /** A race stood for the class, and was taken as a fighter. */
  readonly isGuess: boolean;
  readonly rest: string;
}

const MAX_LENGTH = 300;

const SHORT_NAMES = ABBREVIATIONS.flatMap((spellings) => spellings.split("|"));
const CLASSES = new Set([...CLASS_NAMES.map((name) => name.toLowerCase()), ...SHORT_NAMES]);
/** Spellings that `parseRank` does not know. */
const RESPELT = new Map(Object.entries({ m: "MU", th: "T", thieves: "thief" }));
/** In B/X these are classes. */
const RACES = new Set(["e", "h", "dw", "elf", "dwarf", "halfling"]);

const PIECE = /magic[- ]?users?|m-u|[a-z]+|\d+(?:st|nd|rd|th|d\b)?|\//gi;

function classOf(word: string): string | undefined {
  const lower = word.toLowerCase().replace(/[- ]/, "");
  if (CLASSES.has(lower)) return word;
  return lower.length > 4 && lower.endsWith("s") && CLASSES.has(lower.slice(0, -1))
    ? word.slice(0, -1)
    : RESPELT.get(lower);
}

/** "F3", "C2/T3", "F/MU 3/4", "fighter (level 3)", "3rd-level elven fighter" or a normal man. */
export function readLevels(text: string): Levels | undefined {
  if (text.length > MAX_LENGTH || /\b(spells?|room|area)\b/i.test(text)) return;
  const [commoner] = /\b(normal (hu)?man|n[mh]|(0|zero)[- ]level|level 0)\b/i.exec(text) ?? [];
  if (commoner)
    return { rank: /^n/i.test(commoner) ? "NM" : commoner, isGuess: false, rest: text.replace(commoner, "") };

  const pieces = [...text.matchAll(PIECE)].map(({ 0: word, index }) => ({ word, index, end: index + word.length }));
  const names: string[] = [];
  const levels: number[] = [];
  const used: typeof pieces = [];
  let race: string | undefined;
  /** What the piece before was, for a figure is a level only after a class, the word "level", or another and a slash. */
  let leadsLevel = false;
  for (const [at, piece] of pieces.entries()) {
    const { word, end } = piece;
    const next = pieces[at + 1];
    const figure = parseInt(word);
    const isJoined = next?.index === end || pieces[at - 1]?.word === "/";
    const isLevelWord = /^(l|lvl|level)$/i.test(word);
    // One letter is a class only in "F3" or "F/T", or if it and its level are all there is.
    const mayBeClass = word.length > 2 || isJoined || pieces.length === 2 || word === "MU";
    const name = mayBeClass ? classOf(word) : undefined;
    const isRace = mayBeClass && RACES.has(word.toLowerCase());
    const isLevel: boolean =
      figure > 0 && (leadsLevel || `${figure}` !== word || /^(\/\d+ [a-z]+\/|.(level|lvl))/i.test(text.slice(end)));
    const isCount = /^( ?hp|[-d]\d)/i.test(text.slice(end)) || (text[piece.index - 1] === "(" && text[end] === ")");
    if (name && !names.some((other) => attempt(parseRank, `${other}1/${name}1`) === undefined))
      names.push(next?.index === end && next.word !== "/" ? name : `${name} `);
    if (isRace) race = word;
    if (isLevel && !isCount) levels.push(figure);
    if (name || isLevelWord || (isLevel && !isCount)) used.push(piece);
    leadsLevel = Boolean(name) || isRace || isLevelWord || (word === "/" && levels.length > 0);
    if (text[end] === ",") leadsLevel = false;
  }
  const isGuess = !names[0] && race !== undefined;
  if (isGuess) names.push("F");
  const rank = names.map((name, at) => `${name}${levels[at]}`).join("/");
  if (!rank || names.length !== levels.length || !attempt(parseRank, rank)) return;
  const rest = isGuess ? text : text.slice(0, used[0]?.index) + text.slice(used.at(-1)?.end);
  return { rank, isGuess, rest };
}

// A block's number appearing and its treasure. What is not wholly in dice or figures is left to its notes.
import { diceBounds, parseDamage } from "../../rules/dice.js";
import { RulesError, orRefusal } from "../../rules/error.js";
import { parsePocket, parseTreasure } from "../../rules/treasure/treasure-line.js";
import type { TreasureLine } from "../../rules/treasure/treasure.js";
import type { StatBlock } from "../types.js";
import { markAt } from "./labels.js";
import { type Tokens, endsSentence, is, isSmall, plain, tokenise } from "./tokens.js";

/** More than a pocket and a hoard may hold. */
const MAX_TREASURE = 1300;

const LABEL = /(?<![a-z])(?:treasure(?: type)?|hoard|loot|TT)[*_ ]{0,3}[:\t|]/gi;
const INDIVIDUAL =
  /^individuals? ?[-:]? ?(?<before>.*?)(?: each)?$|^(?<after>.*) (?:per individual|for individuals|each)$/i;
/** A remark before the figures, as in "(For a typical individual)". */
const REMARK = /^\(for [a-z ,]+\) ?/i;
const LAIR = /(?:^|[,;.] ?)\(?(?:in )?lair(?: only)?\)? ?[-:]? ?/i;

/** The first of "1d6 (2d10)", which is the number in a dungeon. One that is never met there has the second. */
export function readAppearing(value: string): string | undefined {
  const [first = ""] = value.replace(/^0 ?\(/, "").split(/[(),;/]| or /);
  const dice = orRefusal(() => parseDamage(first));
  return typeof dice === "string" && diceBounds(dice).min > 0 ? dice : undefined;
}

/** Whether the line goes on past this break, as one copied from a page does. */
function isWrapped(tokens: Tokens, at: number): boolean {
  const next = tokens[at + 1];
  if (is(tokens[at], "\n\n")) return false;
  return is(tokens[at - 1], ",", ";", "x") || isSmall(next) || is(next, "(") || next?.kind === "number";
}

function endsValue(tokens: Tokens, at: number): boolean {
  const token = tokens[at];
  if (token?.kind === "cell") return true;
  if (token?.kind === "line") return !isWrapped(tokens, at);
  // "Lair" and "SP" are labels elsewhere.
  const isLair = tokens.slice(at, at + 3).some((near) => is(near, "lair")) && !is(token, "%");
  if (isLair || is(token, "sp")) return false;
  return endsSentence(tokens, at) || markAt(tokens, at) !== undefined;
}

function readable(text: string, parse: (text: string) => TreasureLine): string | undefined {
  const line = orRefusal(() => parse(text));
  return line instanceof RulesError || line.length === 0 ? undefined : text.replace(/(?<=[\d)])x(?=\d)/g, "×");
}

/** From a line such as "Treasure: Individual 3d6 sp; Lair 1d12×1,000 cp (75%)". With two, neither is known to be its own. */
export function treasureIn(text: string): Pick<StatBlock, "pocket" | "hoard"> {
  const [label, second] = text.matchAll(LABEL);
  if (!label || second) return {};
  const from = label.index + label[0].length;
  const tokens = tokenise(text.slice(from, from + MAX_TREASURE).replace(/^[*_ \t|]+/, ""));
  const end = tokens.findIndex((_, at) => endsValue(tokens, at));
  const value = plain(end < 0 ? tokens : tokens.slice(0, end)).replace(REMARK, "");
  const [own = "", ...lair] = value.split(LAIR.test(value) ? LAIR : /(?<=individuals?|each);/i);
  const { before, after } = INDIVIDUAL.exec(own.trim())?.groups ?? {};
  const carried = before ?? after;
  if (carried === undefined && lair.length === 0) return { hoard: readable(own, parseTreasure) };
  return { pocket: readable(carried ?? "", parsePocket), hoard: readable(lair.join(";").trim(), parseTreasure) };
}

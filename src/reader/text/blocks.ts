// Which labels belong together, and where each value ends.
import { type Key, type Mark, isIncidental, isSpecial, isSpellLevel, markAt } from "./labels.js";
import { type Tokens, endsSentence, is, isBreak, isSmall, isWordy, plain, trim, wordSet } from "./tokens.js";

export interface Field {
  readonly key: Key;
  readonly value: Tokens;
  /** With its label, if that stands beside it. */
  readonly whole: Tokens;
  /** The name of a power that is listed under the block. */
  readonly caption?: string;
  /** Part of it may be on another line. */
  readonly isBroken?: boolean;
}

/** The fields of one block, and its place among the tokens. */
export interface Group {
  readonly start: number;
  end: number;
  readonly fields: Field[];
  /** Prose between its fields. */
  readonly asides: Tokens[];
}

const MAX_FIELDS = 60;
/** In tokens: how far apart a block's armour class and hit dice may be, its parts, and a block and its spells. */
const REACH = { core: 40, parts: 30, spells: 150 };

const JOINERS = wordSet(", / + & - or and by plus to");
const GAITS = wordSet("fl fly flying sw swim swimming climb burrow web or");

export const has = (fields: readonly Pick<Field, "key">[], ...keys: Key[]): boolean =>
  fields.some(({ key }) => keys.includes(key));

const isBegun = (fields: readonly Field[]): boolean => has(fields, "armorClass", "hitDice");

const isSingle = (key: Key): boolean => !isIncidental(key) && key !== "loose" && !isSpecial(key);

const hasCore = (fields: readonly Pick<Field, "key">[]): boolean =>
  has(fields, "armorClass") && has(fields, "hitDice", "hp");

export function isBlock({ fields }: Group): boolean {
  const figures = fields.filter(({ key }) => !isIncidental(key) && key !== "loose");
  return hasCore(fields) || (isBegun(fields) && (has(fields, "hp", "attacks", "damage") || figures.length > 2));
}

/** Every label of a paste, by its token. */
type Marks = readonly (Mark | undefined)[];

function holdsBlock(marks: Marks, from: number, to: number): boolean {
  return hasCore(marks.slice(from, Math.min(to, from + REACH.core)).filter((mark) => mark !== undefined));
}

/** Whether a value goes on past the comma or semicolon at this place. */
function passesStop(key: Key, tokens: Tokens, at: number): boolean {
  const isComma = is(tokens[at], ",");
  const rest = trim(tokens.slice(at + 1, at + 9));
  const isFigure = rest[0]?.kind === "number";
  if (isSpecial(key)) return true;
  if (key === "movement") return isFigure || GAITS.has(`${rest[0]?.lower}`);
  if (key === "hitDice" && isComma && is(rest[0], "each", "and")) return true;
  if (key === "hp") return isFigure || is(rest[0], "and");
  if (key === "armorClass" || key === "hitDice" || key === "morale")
    return isComma && (is(rest[0], "or") || (isFigure && !is(rest[1], "d")));
  if (key !== "attacks" && key !== "damage" && key !== "missiles") return isComma;
  return (
    isComma ||
    is(rest[0], "or") ||
    (!is(tokens[at - 1], "nil", "none") && /^[a-z ]*\(?\d+[-d]\d+(?![\d ]*[cegps]p)/.test(plain(rest)))
  );
}

/** Whether a value goes on past the line break at this place. */
function passesLine(key: Key, tokens: Tokens, at: number): boolean {
  const next = tokens[at + 1];
  const after = tokens[at + 2];
  if (key === "hp" && is(after, "☐")) return true;
  if (key === "spells" && isSpellLevel(tokens, at + (is(next, "•") ? 2 : 1))) return true;
  if (is(tokens[at], "\n\n")) return false;
  if (JOINERS.has(`${tokens[at - 1]?.lower}`) || isSmall(next) || is(next, "(", "/", "+", "☐", "each", "and", "or"))
    return true;
  return next?.kind === "number" && after?.gap === 0 && is(after, "d", "-", ",", ";", ")");
}

/** Labels that follow one another with only their values between them. */
function readRun(tokens: Tokens, marks: Marks, start: number): Group {
  const fields: Field[] = [];
  const seen: { key: Key }[] = [];
  const isRepeat = (key: Key): boolean => isSingle(key) && has(seen, key);
  /** A label that comes again is part of a remark, as in "SD head is AC 3", unless another creature has begun. */
  const startsAnother = (at: number, key: Key): boolean =>
    (isBreak(tokens[at - 1]) && !isSmall(tokens[at])) ||
    (hasCore(seen) && key !== "savesAs" && holdsBlock(marks, at, Infinity));

  /** Where the value ends, and whether it has run into the next creature. */
  function endOfValue({ key, value }: Mark, from: number): [number, boolean] {
    for (let at = value; at < tokens.length; at++) {
      const mark = at > from ? marks[at] : undefined;
      // A value may open with a label's word, as in "Damage: Special".
      if (mark && (at > value || mark.hasColon || tokens[at - 1]?.kind === "line")) {
        if (!isRepeat(mark.key)) return [at, false];
        if (startsAnother(at, mark.key)) return [at, true];
      }
      const span = tokens[at]?.span ?? 0;
      if (span && holdsBlock(marks, at, at + span)) return [at, true];
      if (span) at += span;
      else if (is(tokens[at], ")", "]", "•") && key !== "spells") return [at, false];
      else if (is(tokens[at], ")", "]") || endsSentence(tokens, at)) return [at, false];
      else if (is(tokens[at], ",", ";") && !passesStop(key, tokens, at)) return [at, false];
      else if (tokens[at]?.kind === "line" && !passesLine(key, tokens, at)) return [at, false];
    }
    return [tokens.length, false];
  }

  let from = start;
  let end = start;
  let mark = marks[start];
  while (mark && fields.length < MAX_FIELDS) {
    const { key, value } = mark;
    seen.push({ key });
    const [stop, isOverrun] = endOfValue(mark, from);
    if (isOverrun && key === "loose") break;
    // The next creature's name is given back.
    const last = tokens.slice(value, stop).findLastIndex((token) => token.kind === "line" || is(token, ",", ";"));
    end = isOverrun && last > 0 ? value + last : stop;
    fields.push({ key, value: tokens.slice(value, end), whole: tokens.slice(from, end) });
    if (isOverrun) break;

    from = end;
    while (isBreak(tokens[from]) || is(tokens[from], ",", ";", ".", "•")) from++;
    mark = marks[from];
    if (mark && isRepeat(mark.key) && (startsAnother(from, mark.key) || !is(tokens[end], ",", ";"))) break;
    const isClause = is(tokens[end], ",", ";") && isWordy(tokens[from]) && !is(tokens[from - 1], "\n\n");
    if (!mark || isRepeat(mark.key)) mark = isClause ? { key: "loose", value: from, hasColon: false } : undefined;
  }
  return { start, end, fields, asides: [] };
}

const isFigures = (gap: Tokens): boolean =>
  gap.some(isWordy) && gap.every(({ kind }) => kind === "number" || kind === "sign");

/** Whether a run goes on with the block before it, after a broken line or a stray sentence. */
function continues({ fields }: Group, run: Group, gap: Tokens): boolean {
  const repeats = run.fields.filter(({ key }) => isSingle(key) && has(fields, key));
  if (isBegun(repeats) || fields.length > MAX_FIELDS) return false;
  if (!gap.some(isWordy) || isFigures(gap)) return true;
  if (run.fields[0]?.key === "spells" && !isBegun(run.fields)) return isBegun(fields) && gap.length <= REACH.spells;
  // Words that end in a colon or a bracket are the name of the next creature.
  const reach = run.fields[0]?.value.some((token) => is(token, "☐")) ? REACH.spells : REACH.parts;
  if (repeats[0] || gap.length > reach || is(gap[0], ")", "]") || is(gap.at(-1), ":", "(")) return false;
  const isParted = is(gap[0], ".") || gap.some((token) => is(token, "\n\n"));
  if (!isBegun(fields)) return fields.length > 2 || has(fields, "name") || (fields.length > 1 && !isParted);
  return !isParted || run.fields.length > 1 || has(run.fields, "hp");
}

/** Labelled fields, a group for each block. Stray labels in prose make groups too. */
export function findGroups(tokens: Tokens, taken: ReadonlySet<number>): Group[] {
  const marks = tokens.map((_, at) => (taken.has(at) ? undefined : markAt(tokens, at)));
  const groups: Group[] = [];
  let block: Group | undefined;
  for (let at = 0; at < tokens.length; at++) {
    if (!marks[at]) continue;
    const run = readRun(tokens, marks, at);
    // Spells belong to the last block, whatever stray labels have come since.
    const group = run.fields[0]?.key === "spells" ? block : groups.at(-1);
    const gap = tokens.slice(Math.max(group?.end ?? 0, at - REACH.spells - 1), at);
    if (group && continues(group, run, gap)) {
      // Figures on the same line belong to the value before them, as in "hp 9. 8;".
      const last = isFigures(gap) ? group.fields.pop() : undefined;
      if (last) group.fields.push({ ...last, value: [...last.value, ...gap], whole: [...last.whole, ...gap] });
      else group.asides.push(gap);
      group.fields.push(...run.fields);
      group.end = run.end;
    } else groups.push(run);
    if (isBegun(run.fields)) block = groups.at(-1);
    at = Math.max(at, run.end - 1);
  }
  return groups;
}

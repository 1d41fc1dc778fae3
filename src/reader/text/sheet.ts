// One creature's values by field, with a record of what was not understood and what is in doubt.
import type { Doubt, Reading } from "../types.js";
import type { Field } from "./blocks.js";
import { isNothing } from "./figures.js";
import { type Key, isIncidental, isSpecial } from "./labels.js";
import { type Tokens, isWordy, plain, printed, trim } from "./tokens.js";

/** The most characters in a value. With this bound, no parser's time grows with the paste. */
const MAX_VALUE = 400;
/** A list of hit points, of powers or of spells may be longer. */
const MAX_LIST = 4000;

/** The doubt that each field gives rise to. A figure that decides no fight is only left unread. */
const DOUBTS: Partial<Record<Key, Doubt["field"]>> = {
  name: "name",
  count: "count",
  armorClass: "armorClass",
  hitDice: "hitDice",
  level: "hitDice",
  hp: "hp",
  attacks: "attacks",
  damage: "attacks",
  missiles: "attacks",
  weapons: "attacks",
};

/** A scanner's slip was mended in it, or it holds what may be a page's number. */
const isSpoilt = (value: Tokens): boolean =>
  value.some(
    ({ isMended, kind }, at) =>
      isMended || (kind === "number" && value[at - 1]?.kind === "line" && value[at + 1]?.kind === "line"),
  );

export class Sheet {
  readonly fields: Field[] = [];
  readonly unread: string[] = [];
  readonly doubts: Doubt[] = [];

  constructor(fields: readonly Field[]) {
    for (const field of fields) {
      const { key, value } = field;
      const isRepeat = key in DOUBTS && this.field(key) !== undefined;
      const length = plain(value).length;
      if (isRepeat || length > (key === "hp" || isSpecial(key) ? MAX_LIST : MAX_VALUE)) this.reject(field);
      else if (length) this.fields.push(field);
      const about = DOUBTS[key];
      if (about && (field.isBroken || isSpoilt(trim(value)))) this.doubt(about, field.whole);
    }
  }

  field(wanted: Key): Field | undefined {
    return this.fields.find(({ key }) => key === wanted);
  }

  /** Without the box of a form, as in "AC: [4]". */
  text(key: Key): string {
    return plain(this.field(key)?.value ?? []).replace(/^\[ ?([^[\]]*?) ?\]$/, "$1");
  }

  /** A field has one doubt, the first. */
  doubt(field: Doubt["field"], tokens: Tokens = []): void {
    if (!this.doubts.some((doubt) => doubt.field === field)) this.doubts.push({ field, text: printed(tokens) });
  }

  leave(tokens: Tokens = []): void {
    if (tokens.some(isWordy)) this.unread.push(plain(tokens));
  }

  reject({ key, whole }: Field): void {
    if (!isIncidental(key)) this.leave(whole);
    const about = isSpecial(key) ? "powers" : DOUBTS[key];
    if (about) this.doubt(about, whole);
  }

  /**
   * A field's value. It is in doubt if it cannot be read, or if a figure or a sign follows it. A figure in brackets is
   * for a special case, as in "8 (6 in water)", and is only left unread.
   */
  read<T>(key: Key, parse: (value: string) => Reading<T>): T | undefined {
    const field = this.field(key);
    const text = this.text(key);
    if (!field || isNothing(text.replace(/^0$/, "zero"))) return;
    const [value, rest] = parse(text) ?? [];
    if (rest === undefined || /^[^(]*\d|^[-+]$/.test(rest) || (key === "hp" && /\d/.test(rest))) this.reject(field);
    else if (/\d|^[^(]{16}/.test(rest)) this.leave(field.whole);
    return value;
  }
}

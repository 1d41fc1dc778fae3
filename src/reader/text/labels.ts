// The labels of a stat block, and where a word is one.
import { keysOf } from "../../rules/lists.js";
import { type Token, type Tokens, is, isBreak, isCapital, isSmall, isWordy, plain, wordSet } from "./tokens.js";

/** Each field's spellings, without their punctuation. One that ends in a colon is a label only with it. */
const ALIASES = {
  name: "name:, monster:, creature:, monster name:, creature name:, npc:",
  count: "number:, no:, qty:, quantity:, count:, #:",
  armorClass: "ac, a c, armor class, armour class, armor, armour, descending ac, descending armor class",
  hitDice: "hd, h d, hit dice, hit die, hitdice",
  level: "level, lvl, class level",
  calling: "class:, race:, race sex:, race class:",
  hp: "hp, hps, h p, hit points, hitpoints, htk, hits",
  attacks: `attacks, attack, att, atts, attk, attks, atk, atks, at, # at, # att, # atk, # attacks, # of attacks,
    no of attacks, number of attacks, no attacks, melee attacks, melee attack, melee:`,
  damage: `damage, dmg, dam, damg, d, da, dg, dm, d a, damage attack, damage attacks, damage per attack, dam attack,
    dam att, dmg att, dmg attack`,
  missiles: "missile attacks, missile attack, ranged attacks, ranged attack, missile:, ranged:",
  weapons: "weapon:, weapons:",
  movement: "mv, move, mov, movement, movement rate, speed",
  savesAs: "save, saves, sav, sv, save as, saves as, saving throw, saving throws, st:",
  morale: "morale, ml, mor",
  size: "size, sz",
  magicResistance: "magic resistance, magical resistance, mr",
  alignment: "alignment, align, al",
  attack: "sa, spa, special attack, special attacks",
  defence: "sd, special defense, special defenses, special defence, special defences, defenses:, defences:",
  immunity: "immunities:, immunity:, immune:, immune to:",
  spells: `spells:, spell:, spell list:, spells known:, spells memorized:, spells memorised:, spells prepared:,
    spells carried:`,
  other: "special, sp, sq, special ability, special abilities, special qualities, powers:",
  thac0: "thac 0, thaco, t h a c 0",
  appearing: "no appearing, number appearing, # appearing, # app, no enc, no encountered, number encountered, na",
  // These are known so that they end the value before them.
  unused: `frequency, % in lair, in lair:, lair:, lair probability, lair chance, wandering group, lair group, treasure, treasure type,
    tt, tc, hc, hoard class, hoard:, loot, xp, x p, xpv, exp, xp value, experience, experience points, level xp,
    level x p value, level xp value, cl xp, hde xp, cl, challenge level, challenge level xp, to hit:, attack bonus, ab,
    bhb, thb, aac, ascending ac, ascending armor class, init, intelligence, int, psionic ability, psionics, attack defense modes, climate terrain, terrain,
    habitat:, organization, organisation, activity cycle, diet, senses, languages:, type:, source:, s, str, dex, con,
    wis, cha, strength, dexterity, constitution, wisdom, charisma, abilities:`,
};

/** A clause with no label is `loose`. */
export type Key = keyof typeof ALIASES | "loose";

export const SPECIALS = ["attack", "defence", "immunity", "spells", "other"] as const;

export const isSpecial = (key: Key): boolean => SPECIALS.some((kind) => kind === key);

/** A field that says nothing of a fight. It makes no block, and parts none from the next. */
export const isIncidental = (key: Key): boolean => key === "unused" || key === "appearing";

/** How a value must begin when no colon marks its label. */
const OPENINGS: Partial<Record<Key, RegExp>> = {
  armorClass: /^([-+]? ?\d|n\/a|var|see |[a-z ]+-?\d+ ?\[)/i,
  hitDice: /^([\d½¼]|[a-z]{1,2} ?\d|n\/a|var|see )/i,
  level: /^(\d|[a-z]{1,2}\d)/i,
  hp: /^\d/,
  damage: /^(\(?d?\d|by |as |weap|see |special|nil|none)/i,
  movement: /^(\(?\d|fl|sw|nil|none)/i,
  savesAs: /^(\d|[a-z-]+:? ?\d|n[mh/]|normal|by )/i,
  morale: /^([-+]?\d|n\/a|[a-z ]+\(\d)/i,
  size: /^([tsmlhg]\b|tiny|small|med|man|large|huge|garg|var)/i,
  magicResistance: /^(\(?\d|standard|nil|none|see|special)/i,
  alignment: /^([lnc][gne]?\b|law|neu|cha|any|non|true|un|var)/i,
};

/** These are no words of prose, so they are labels wherever they stand. */
const SHORT = wordSet("ac hd hp mv ml dmg thaco");
/** These are words of prose, or parts of names, unless a figure follows. */
const BEFORE_FIGURE = wordSet("at s str dex con wis cha strength dexterity constitution wisdom charisma");

const ORDINALS = wordSet("st nd rd th first second third fourth fifth sixth");

interface Alias {
  readonly key: Key;
  readonly needsColon: boolean;
}

const LABELS = new Map<string, Alias>();
/** The first words of each alias, so that a search ends as soon as it cannot succeed. */
const STEMS = new Set<string>();
for (const key of keysOf(ALIASES))
  for (const alias of ALIASES[key].split(",")) {
    const words = alias.replace(":", "").trim().split(" ");
    LABELS.set(words.join(" "), { key, needsColon: alias.endsWith(":") });
    words.forEach((_, at) => STEMS.add(words.slice(0, at + 1).join(" ")));
  }

const MAX_ALIAS = 10;

/** The longest alias that starts here, and where it ends. */
export function aliasAt(tokens: Tokens, start: number): (Alias & { end: number }) | undefined {
  let found;
  let words = "";
  for (const [at, token] of tokens.slice(start, start + MAX_ALIAS).entries()) {
    if (at && is(token, ".", "/", "-", "\n")) continue;
    words += at ? ` ${token.lower}` : token.lower;
    if (!STEMS.has(words)) break;
    const alias = LABELS.get(words);
    if (alias) found = { ...alias, end: start + at + 1 };
  }
  return found;
}

/** The field of a column with this caption. */
export function keyOfCaption(caption: Tokens): Key | undefined {
  const alias = aliasAt(caption, 0);
  return alias && !isWordy(caption[alias.end]) ? alias.key : undefined;
}

/** A label in the text. */
export interface Mark {
  readonly key: Key;
  /** Where its value starts. */
  readonly value: number;
  readonly hasColon: boolean;
}

const ahead = (tokens: Tokens, at: number): string => plain(tokens.slice(at, at + 8));

/** Whether a list of spells has a level's caption here: "1st level:", "Level 2:" or "3rd:". */
export const isSpellLevel = (tokens: Tokens, at: number): boolean =>
  /^(level \d|\d(st|nd|rd|th)?|first|second|third|fourth|fifth|sixth)([- ](level|lvl))?( spells)?( \(\d\))? ?(:|- )/i.test(
    ahead(tokens, at),
  );

/** A figure with its label after it: "4 HD," or "9 hp each;". */
function figureAt(tokens: Tokens, at: number): Mark | undefined {
  const text = tokens.slice(at, at + 8).map((token) => (isBreak(token) ? ";" : token.lower));
  const [, unit] = /^[-+\d½]+(hd|hitdice|hp|hitpoint|xp)s?(each)?([,;)]|$|(?<=dice)\()/.exec(text.join("")) ?? [];
  if (!unit) return;
  return { key: unit === "xp" ? "unused" : unit.includes("d") ? "hitDice" : "hp", value: at, hasColon: false };
}

/** A dash after a label is a minus only before armour class or morale, and not if "HD" has the same dash. */
function isMinus(tokens: Tokens, key: Key, at: number): boolean {
  const near = tokens.slice(Math.max(0, at - 20), at + 20);
  const isSame = (token: Token, index: number): boolean =>
    is(token, "-") && is(near[index - 1], "hd", "dice") && token.gap === tokens[at]?.gap;
  return (key === "armorClass" || key === "morale") && !near.some(isSame);
}

/** Past the full stop, colon, dash, row of dots or break that follows a label. */
function valueAfter(tokens: Tokens, key: Key, end: number, opensCell: boolean): Omit<Mark, "key"> {
  let value = end;
  while (is(tokens[value], ".")) value++;
  // As in "Attack (x2):" or "Spells (3/2):".
  const aside = tokens[value]?.span ?? 0;
  if (aside && is(tokens[value + aside + 1], ":") && !is(tokens[value + 1], "x")) value += aside + 1;
  const hasColon = is(tokens[value], ":", "=") || (opensCell && tokens[value]?.kind === "cell") || value > end + 2;
  if (is(tokens[value], ":", "=") || (is(tokens[value], "-") && !isMinus(tokens, key, value))) value++;
  for (const limit = value + 4; value < limit && isBreak(tokens[value]) && (hasColon || is(tokens[value], "\n"));)
    value++;
  return { value, hasColon };
}

/** The label that starts here, if these words are one. */
export function markAt(tokens: Tokens, at: number): Mark | undefined {
  const token = tokens[at];
  const before = tokens[at - 1];
  const opensCell = !before || isBreak(before) || is(before, "•");
  const opens = opensCell || is(before, ",", ";", ":", ".", "(", "[");
  // "Level 2:" after a blank line is more likely a heading, and "2:" a row of a table.
  const isOrdinal = ORDINALS.has(`${tokens[token?.kind === "number" ? at + 1 : at]?.lower}`);
  if ((isOrdinal || is(token, "level")) && isSpellLevel(tokens, at))
    return opensCell && (isOrdinal || !is(before, "\n\n")) ? { key: "spells", value: at, hasColon: true } : undefined;
  if (is(token, "level") && (ORDINALS.has(`${before?.lower}`) || is(before, "-"))) return;
  if (token?.kind === "number")
    return (opens && !opensCell) || (is(before, "has") && is(tokens[at + 2], "dice"))
      ? figureAt(tokens, at)
      : undefined;
  const alias = token && STEMS.has(token.lower) ? aliasAt(tokens, at) : undefined;
  // "D&D:" is no damage.
  if (!token || !alias || (is(before, "&") && !token.gap)) return;
  const { key } = alias;
  const mark = { key, ...valueAfter(tokens, key, alias.end, opensCell) };
  const value = ahead(tokens, mark.value);
  // In a row of ability scores, "D 13, C 15" is no damage.
  if (key === "damage" && /^\d+[,; ]+(w|c|co|con|ch):? ?\d/i.test(value)) return;
  // The ascending figure is passed over only beside the descending one.
  if (is(token, "ascending") && !tokens.slice(Math.max(0, at - 9), at).some((other) => is(other, "ac", "class")))
    return;
  // A name may end in a label: "Rust Monster: HD 5".
  const endsName = !opens && isIncidental(key) && /^\(?(ac|hd)\b/i.test(value);
  // A cell may hold a label's word, as in a row of damages with "Special" among them.
  if (key === "other" && before?.kind === "cell" && tokens[mark.value]?.kind === "number") return;
  if (key === "spells") return mark.hasColon || is(before, ";") ? mark : undefined;
  // In "Breath weapon:" the last word is no label.
  if (endsName || (alias.needsColon && !(mark.hasColon && opens))) return;
  if (mark.hasColon) return mark;
  if (!opens && !token.gap) return;

  const first = tokens[mark.value];
  // In "attack anyone unmarked" it is a verb.
  if (token.text === "attack" && /^[a-z ]{12}|^[a-z ]+(\.|$)/.test(value)) return;
  if (!isWordy(first) && !is(first, "-", "+", "(", "[")) return;
  if (BEFORE_FIGURE.has(token.lower) && first?.kind !== "number") return;
  // "D6" is a die and "D3;" a druid, but "D2-7" and "D1d6" are damage.
  if (is(token, "d") && first?.gap === 0 && first.kind === "number" && !/^(\d+[-d]\d|1 [a-z])/.test(value)) return;
  const namesWeapon = key === "damage" && is(before, ";", ",") && isCapital(token) && /^[a-z]{3}/i.test(value);
  if (!namesWeapon && OPENINGS[key]?.test(value) === false) return;
  if (opens || SHORT.has(token.lower) || is(token, "#")) return mark;
  return isSmall(token) || key === "level" || is(token, "s") ? undefined : mark;
}

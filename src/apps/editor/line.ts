// An effect typed as one line, such as `Bless: +1 to hit and morale, 6 rounds`. Any part that is not understood is refused.
import { refusal } from "../../platform/text.js";
import type { Effect } from "../../rules/combat/combatant.js";
import { NO_EFFECT } from "../../rules/combat/effect.js";
import { DAMAGE_TYPES, type DamageType } from "../../rules/damage/defences.js";
import { parseDamage } from "../../rules/dice.js";
import { parseLength } from "../../rules/effects/amounts.js";
import { parseKinds } from "../../rules/effects/kinds.js";
import { type Figure, type Limits, type Modifier, NO_LIMITS } from "../../rules/effects/modifiers.js";
import { RulesError, orRefusal } from "../../rules/error.js";
import { keysOf } from "../../rules/lists.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { checkInteger } from "../../rules/refuse.js";
import { tidy } from "../../rules/text.js";
import type { SaveCategory } from "../../rules/types.js";
import { LIMITS_OF, checkEffect } from "./limits.js";
import { statusNamed } from "./statuses.js";

type Part = Partial<Effect>;

const CATEGORIES: readonly (readonly [RegExp, SaveCategory])[] = [
  [/^(death|poison|paralysis)$/, "death"],
  [/^(petrification|polymorph|stone)$/, "petrification"],
  [/^(wands?|rods?|staff|staves)$/, "wand"],
  [/^breath( weapons?)?$/, "breath"],
  [/^spells?$/, "spell"],
];

const FIGURE_WORDS: readonly (readonly [RegExp, Figure])[] = [
  [/^(hit|attacks?( rolls?)?)$/, "toHit"],
  [/^(damage|dmg)$/, "damage"],
  [/^(saves?|saving throws?)$/, "saves"],
  [/^be hit$/, "attacked"],
  [/^morale$/, "morale"],
  [/^(move|movement)$/, "movement"],
  [/^surprise$/, "surprise"],
];

const categoryOf = (word: string): SaveCategory | undefined => CATEGORIES.find(([form]) => form.test(word))?.[1];
const typeOf = (word: string): DamageType | undefined => DAMAGE_TYPES.find((type) => type === word);

const VERSUS = String.raw`(?:vs?\.?|versus|against)`;
const SAVE = new RegExp(
  String.raw`^(?:save|saving throw) ${VERSUS} ?([a-z ]+?)(?:(?: at)?([-+]\d+))?( (?:for )?half(?: damage)?| negates)?$`,
);
const LIMIT = new RegExp(String.raw`^(.*?)(?: (?:${VERSUS}|in|with|from) (.+))?$`);

function readSave(part: string): Part | undefined {
  if (/^(for )?half( damage)?$/.test(part)) return { onSave: "half" };
  const [, word = "", modifier = "0", outcome = ""] = SAVE.exec(part) ?? [];
  const category = categoryOf(word);
  if (!category) return undefined;
  return {
    category,
    modifier: checkInteger(part, Number(modifier), -100, 100),
    ...(outcome.includes("half") && { onSave: "half" }),
  };
}

function readAttack(part: string): Part | undefined {
  const [whole, attacksAs = ""] = /^(?:attacks?|must hit|hits?)(?: as (?:an? )?(.+))?$/.exec(part) ?? [];
  if (attacksAs) parseRank(attacksAs);
  return whole ? { attack: true, attacksAs } : undefined;
}

function readTime(part: string): Part | undefined {
  const [, word, length] = /^(?:(after|onset|lasts|for) )?(d?\d.*(?:round|turn|hour|day|week).*)$/.exec(part) ?? [];
  if (!length) return undefined;
  parseLength(length);
  return word === "after" || word === "onset" ? { onset: length } : { length };
}

const DAMAGE =
  /^(heals? )?(d?\d[-+d\d]*)(?: (?!damage|dmg|hp)([a-z]+))?(?: (?:damage|dmg|hp))?((?:\/| (?:a|per|each|every) )rounds?)?$/;

function readDamage(part: string): Part | undefined {
  if (/^\d+$/.test(part)) throw refusal("bareNumber", { text: part });
  const [, heals, dice, word, eachRound] = DAMAGE.exec(part) ?? [];
  const damageType = word ? typeOf(word) : "";
  if (!dice || damageType === undefined) return undefined;
  return {
    [eachRound ? "eachRound" : "damage"]: parseDamage(dice),
    ...(damageType && { damageType }),
    ...(heals && { heals: true }),
  };
}

function readDrain(part: string): Part | undefined {
  const [, levels] = /^drains? (a|\d+) levels?$/.exec(part) ?? [];
  return levels ? { drain: levels === "a" ? 1 : checkInteger(part, Number(levels), 1, 20) } : undefined;
}

function readStatus(part: string): Part | undefined {
  const status = statusNamed(part.replace(/^(be|fall|falls) /, ""));
  return status && { status };
}

function limitNamed(word: string, figure: Figure): Partial<Limits> | undefined {
  const damageType = typeOf(word);
  const category = categoryOf(word);
  const kinds = orRefusal(() => parseKinds(word));
  if (/^(melee|missiles?)$/.test(word)) return { range: word === "melee" ? "melee" : "missile" };
  if (damageType) return { damageType };
  if (category && figure === "saves") return { category };
  return kinds instanceof RulesError || kinds.length !== 1 ? undefined : { kind: kinds[0] };
}

/** @param carried The amount of the part before, which `+1 to hit and damage` gives to both. */
function figureAndAmount(text: string, carried?: string): Pick<Modifier, "figure" | "amount"> | undefined {
  const [, points, way] = /^ac (\d{1,2}) (better|worse)$/.exec(text) ?? [];
  if (points) return { figure: "armorClass", amount: (way === "better" ? "-" : "+") + points };
  // Some tables read `+2 AC` as better, and some as worse.
  if (/\bac\b|armou?r class/.test(text)) throw refusal("whichArmor", { text });
  const [, before, words = "", after] = /^([-+]\d{1,3})? ?(?:(?:to|on)[ -])?([a-z ]+)([-+]\d{1,3})?$/.exec(text) ?? [];
  const figure = FIGURE_WORDS.find(([form]) => form.test(words))?.[1];
  const amount = before ?? after ?? carried;
  return figure && amount && !(before && after) ? { figure, amount } : undefined;
}

function readModifier(part: string, carried?: string): Modifier | undefined {
  const [, head = "", word] = LIMIT.exec(part) ?? [];
  const found = figureAndAmount(head, carried);
  const limit = found && (word ? limitNamed(word, found.figure) : {});
  const isHeeded = limit && keysOf(limit).every((key) => LIMITS_OF[found.figure].includes(key));
  return isHeeded ? { ...found, ...NO_LIMITS, ...limit } : undefined;
}

const READERS = [readSave, readAttack, readDamage, readTime, readDrain, readStatus];

function readPart(part: string): Part | undefined {
  for (const reader of READERS) {
    const found = reader(part);
    if (found) return found;
  }
  return undefined;
}

/** Where a comma has been left out: before a length, and between two modifiers. */
const BREAKS = [
  / (?=(?:for|after) d?\d)/,
  /(?<=[a-z])(?<!\b(?:for|after|onset|lasts|and)) (?=d?\d[-+d\d]* ?(?:round|turn|hour|day|week))/,
  /(?<=^[-+]\d+[a-z ]+)(?=[-+]\d)/,
];

function partsOf(text: string): string[] {
  let parts = tidy(text)
    .replace(/\.$/, "")
    .replace(/(?<![a-z])rn?ds?\b/g, "rounds")
    .split(/[,;:&()]| (?:and|or)\b/);
  for (const pattern of BREAKS) parts = parts.flatMap((part) => part.trim().split(pattern));
  return parts.map((part) => part.trim().replace(/^(and|or)\b ?/, "")).filter(Boolean);
}

/** What comes before a colon is a name, unless it looks like some of the effect. */
function splitName(line: string): { name: string; text: string } {
  const [, name = "", text = ""] = /^(?:([^:：]*)[:：])?(.*)$/s.exec(line) ?? [];
  const isEffect = /[,;]|^[-+]\d|^\d*d\d|^(save (v|against)|attacks? as )/.test(tidy(name));
  return isEffect ? { name: "", text: line } : { name: name.trim(), text };
}

export function parseLine(line: string): { name: string; effect: Effect } {
  const { name, text } = splitName(line);
  const given: Part = {};
  const modifiers: Modifier[] = [];
  let carried: string | undefined;
  for (const part of partsOf(text)) {
    const found = readPart(part);
    const modifier = found ? undefined : readModifier(part, carried);
    if (!found && !modifier) throw refusal("badLine", { text: part });
    const isRepeated = keysOf(found ?? {}).some(
      (key) => key in given && (key !== "damageType" || given[key] !== found?.[key]),
    );
    if (isRepeated) throw refusal("lineRepeats", { text: part });
    Object.assign(given, found);
    if (modifier) modifiers.push(modifier);
    carried = modifier?.figure === "armorClass" ? undefined : modifier?.amount;
  }
  // A bonus against poison goes by the type of the harm, and not by the save.
  const isPoison = given.category === "death" && partsOf(text).some((part) => SAVE.exec(part)?.[1] === "poison");
  const effect: Effect = { ...NO_EFFECT, damageType: isPoison ? "poison" : "", ...given, modifiers };
  checkEffect(effect);
  return { name, effect };
}

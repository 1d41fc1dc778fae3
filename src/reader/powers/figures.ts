// The figures in a statement: dice, lengths, saves, uses and rates.
import type { Effect } from "../../rules/combat/combatant.js";
import type { DamageType } from "../../rules/damage/defences.js";
import { parseDamage } from "../../rules/dice.js";
import { TIME_UNITS } from "../../rules/effects/amounts.js";
import { SURPRISE } from "../../rules/combat/morale.js";
import type { SaveCategory } from "../../rules/types.js";
import { attempt } from "../text/levels.js";
import type { Regeneration } from "./types.js";
import { finder, joinWords, lookup, setOf } from "./words.js";

type Tokens = readonly string[];

export const isDice = (token: string): boolean => /^\d*d\d|^\d+-\d/.test(token);
const isCount = (token: string): boolean => /^[1-9]\d?$/.test(token);
const isTime = (token = ""): boolean => Object.hasOwn(TIME_UNITS, token);

export const elementsIn = lookup<DamageType>({
  fire: "fire, fiery, flame, flames, flaming, steam",
  cold: "cold, frost, ice, icy, freezing",
  lightning: "lightning, electric*",
  acid: "acid, acidic",
  poison: "poison*, chlorine",
});

const NOT_DAMAGE = setOf("ft in on times x uses hd level % / chance targets creatures str strength");
const POINTS = setOf("damage hp point");

/** In a statement longer than this, or of a chance, dice are damage only if it says so. */
const TERSE = 20;

export function damageIn(tokens: Tokens): string | undefined {
  const candidates = [...tokens.entries()].filter(([at, token]) => {
    const next = tokens[at + 1] ?? "";
    if (!isDice(token)) return isCount(token) && POINTS.has(next);
    const isByRound = next === "/" && tokens[at + 2] === "round";
    return isByRound || !(isTime(next) || NOT_DAMAGE.has(next) || tokens[at - 1] === "on");
  });
  const stated = candidates.find(([at]) => tokens.slice(at + 1, at + 4).some((next) => POINTS.has(next)));
  const isTerse = tokens.length <= TERSE && !tokens.includes("chance");
  const [, found] = stated ?? (isTerse ? candidates[0] : undefined) ?? [];
  return found && attempt(parseDamage, found);
}

const DELAYS = setOf("in within after onset");

/** How long it lasts, and how long it takes to begin. */
export function timesIn(tokens: Tokens): Partial<Pick<Effect, "length" | "onset">> {
  const times: Partial<Effect> = {};
  for (const [at, token] of tokens.entries()) {
    const formula = isTime(tokens[at + 1]) && (isDice(token) || isCount(token)) && attempt(parseDamage, token);
    if (!formula || tokens[at - 1] === "every") continue;
    const isOnset = DELAYS.has(tokens[at - 1] ?? "") || tokens[at + 2] === "later";
    times[isOnset ? "onset" : "length"] ??= `${formula} ${tokens[at + 1]}${formula === "1" ? "" : "s"}`;
  }
  return times;
}

const categoriesIn = lookup<SaveCategory>({
  death: "vs death, vs poison, vs paraly*",
  petrification: "vs petrif*, vs stone, vs turn to, vs polymorph",
  wand: "vs wand*",
  breath: "vs breath, vs dragon",
  spell: "vs spell*, vs magic",
});
const hasNoSave = finder("no save");
const NOT_A_SAVE = setOf("hit attack attacks damage weapon weapons ac");
/** How many words may stand between a save and its modifier. */
const SAVE_REACH = 6;

export function saveIn(tokens: Tokens): Partial<Pick<Effect, "category" | "modifier">> {
  const words = joinWords(tokens);
  if (hasNoSave(words)) return { category: "" };
  const [category] = categoriesIn(words);
  const modifier = tokens.find(
    (token, at) =>
      /^[-+]\d$/.test(token) &&
      tokens[at - 1] !== "in" &&
      !tokens.slice(at + 1, at + 3).some((next) => NOT_A_SAVE.has(next)) &&
      (tokens.length <= 2 || tokens.slice(Math.max(0, at - SAVE_REACH), at + SAVE_REACH).includes("save")),
  );
  return { ...(category && { category }), ...(modifier && { modifier: Number(modifier) }) };
}

const USES = / ([1-9]\d?) (?:(?:times?|x|uses?) )?(?:(?:\/|per|a|each) day|daily) /;
export const usesIn = (tokens: Tokens): number | undefined => Number(USES.exec(joinWords(tokens))?.[1]) || undefined;

const LEVELS = / ([1-9]) (?:(?:energy|experience|life) ){0,2}level | drain ([1-9]) $/;

export function levelsIn(tokens: Tokens): number | undefined {
  const [, named, bare] = LEVELS.exec(joinWords(tokens)) ?? [];
  return Number(named ?? bare) || undefined;
}

/** From `1-4`, `4 in 6` or `4-in-6`. */
export function surpriseIn(tokens: Tokens): number | undefined {
  const [, range, chance] =
    / 1-([3-5]) (?!(?:in|on) -?d?(?:8|10|12|20) )| ([3-5]) in -?6 /.exec(joinWords(tokens)) ?? [];
  return Number(range ?? chance) - SURPRISE || undefined;
}

const RATE =
  / ([1-9]\d?) (?:hp |hit |point |of damage )*(?:\/|a|per|each|every|at the start of each) (?:melee |combat )?round /;
const LONE_RATE = /^ regen\w* ([1-9]\d?) (?:hp )?$/;
const DELAY = / (\d\d?) round after | after (\d\d?) round /;
const hasException = finder("except, only, but, not, save, unless, cannot");

export function regenerationIn(tokens: Tokens): Partial<Regeneration> {
  const words = joinWords(tokens);
  const [, rate] = RATE.exec(words) ?? LONE_RATE.exec(words) ?? [];
  const [, before, after] = DELAY.exec(words) ?? [];
  const delay = before ?? after;
  const except = hasException(words) ? elementsIn(words) : [];
  return {
    ...(rate && { rate: Number(rate) }),
    ...(delay && { delay: Number(delay) }),
    ...(except.length > 0 && { except, rises: except.includes("fire") && except.includes("acid") }),
  };
}

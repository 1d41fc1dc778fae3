// Effects and modifiers in words.
import { lengthPhrase, perLevels, sumPhrase } from "../../platform/lengths.js";
import { rankText } from "../../platform/ranks.js";
import { formatNumber, formatSigned, labelFor, lowered, t } from "../../platform/text.js";
import type { Effect } from "../../rules/combat/combatant.js";
import { effectFormula } from "../../rules/combat/effect.js";
import { type Amount, type Band, amountFor, parseBands, parseModifierAmount } from "../../rules/effects/amounts.js";
import type { Kind } from "../../rules/effects/kinds.js";
import type { Figure, Modifier } from "../../rules/effects/modifiers.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { formatRank } from "../../rules/matrix/rank.js";
import { SCORES } from "../../rules/characters/scores.js";
import { statusWord } from "../editor/statuses.js";

type Part = string | false | 0 | undefined;

const listOf = (parts: readonly Part[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(game.i18n.lang, { type }).format(parts.filter((part): part is string => Boolean(part)));

const kindsPhrase = (kinds: readonly Kind[], type?: Intl.ListFormatType): string =>
  listOf(
    kinds.map((kind) => t(`Kind.${kind}`)),
    type,
  );

const harmOf = (type: Effect["damageType"]): string =>
  type ? t("Does.typedHarm", { type: t(`Type.${type}`) }) : t("Does.harm");

export function scoreName(word: string): string {
  const score = SCORES.find((name) => name === word);
  return score ? t(`Model.character.FIELDS.scores.${score}.label`) : word;
}

function measureName(by: string, count: number): string {
  if (by === "level") return t("Modifier.level", { count });
  const score = lowered(scoreName(by));
  return count === 1 ? score : t("Modifier.points", { count, score });
}

/** What a figure's own phrase names: the check, the score, the damage or the status. */
function subjectOf({ figure, subject, damageType }: Modifier): string {
  if (figure === "resist") return harmOf(damageType);
  if (figure === "ward")
    return subject ? t("Modifier.being", { status: statusWord(subject) }) : t("Modifier.anyStatus");
  if (subject) return lowered(scoreName(subject.replace(/(?<=[a-z])(?=[A-Z])/g, " ")));
  if (figure === "check") return t("Modifier.everyCheck");
  return t(figure === "score" ? "Modifier.everyScore" : "Modifier.anyScore");
}

/** The figures of a creature's own attacks. The rest are of what is done to it. */
const OFFENSIVE: readonly Figure[] = ["toHit", "damage", "attacks"];
const WITH_SUBJECT: readonly Figure[] = ["check", "score", "scoreBase", "ward"];
const UNSIGNED: readonly Figure[] = ["armorBase", "attacks", "scoreBase"];

function limitsOf({ figure, range, category, damageType, kind, subject }: Modifier): Part[] {
  const isOwn = OFFENSIVE.includes(figure);
  const means = isOwn ? "Modifier.with" : figure === "saves" ? "Modifier.versus" : "Modifier.from";
  return [
    range && t(range === "melee" ? "Modifier.melee" : isOwn ? "Modifier.withMissiles" : "Modifier.fromMissiles"),
    category && t("Modifier.versus", { what: lowered(t(`Category.${category}`)) }),
    damageType && figure !== "resist" && t(means, { what: t(`Type.${damageType}`) }),
    subject && !WITH_SUBJECT.includes(figure) && t(means, { what: subject }),
    kind && t(figure === "attacked" ? "Modifier.by" : "Modifier.against", { what: t(`Kind.${kind}`) }),
  ];
}

function figureText(figure: Figure, value: number): string {
  if (figure === "resist" || figure === "ward") return `${formatNumber(value)}%`;
  return UNSIGNED.includes(figure) ? formatNumber(value) : formatSigned(value);
}

function amountPhrase(modifier: Modifier, amount: Amount): string {
  const { figure } = modifier;
  const phraseWith = (text: string): string =>
    t(`Modifier.${figure}`, { amount: text, subject: subjectOf(modifier), count: text === "1" ? 1 : 2 });
  if (amount.kind === "steps") {
    const [from = "", ...later] = amount.steps.map(([, step]) => figureText(figure, Number(step)));
    return phraseWith(later.length > 0 ? t("Modifier.span", { from, to: later.at(-1) ?? "" }) : from);
  }
  const { value } = amount;
  const phrase =
    figure === "armorClass"
      ? t(value > 0 ? "Modifier.armorWorse" : "Modifier.armorBetter", { amount: formatNumber(Math.abs(value)) })
      : phraseWith(figureText(figure, value));
  return amount.kind === "each"
    ? t("Modifier.each", { phrase, measure: measureName(amount.by, amount.every) })
    : phrase;
}

/** As in `+1 to hit`, or `+2 to saves vs fire`. With a level, an amount that grows with it is worked out. */
export function modifierPhrase(modifier: Modifier, level?: number): string {
  const typed = parseModifierAmount(modifier.amount);
  const value = level && typed.kind !== "flat" && typed.by === "level" ? amountFor(typed, { level }) : undefined;
  const amount: Amount = value === undefined ? typed : { kind: "flat", value };
  const phrase = [amountPhrase(modifier, amount), ...limitsOf(modifier)].filter(Boolean).join(" ");
  if (amount.kind !== "steps") return phrase;
  const [[from] = [0], ...later] = amount.steps;
  return t(later.length > 0 ? "Modifier.steps" : "Modifier.step", { phrase, from, measure: measureName(amount.by, 1) });
}

function bandPhrase({ amount: terms, inHitDice, upTo }: Band, level?: number): string {
  const amount = sumPhrase(terms, level, (_, values) => t(inHitDice ? "Does.hitDice" : "Does.creatures", values));
  return upTo === Infinity ? amount : t("Does.band", { amount, hitDice: `${Math.floor(upTo)}${upTo % 1 ? "+" : ""}` });
}

function rankPhrase(text: string): string {
  const rank = parseRank(text);
  const words = rankText(formatRank(rank));
  return rank.kind === "dice" ? t("Does.dice", { rank: words }) : words;
}

/** A hundred is how an ability says that it takes an area. */
const PLAIN_TAKINGS: Readonly<Record<string, "Does.takesOne" | "Does.takesArea">> = {
  1: "Does.takesOne",
  100: "Does.takesArea",
};

function reachOf(effect: Effect, level?: number): Part[] {
  const { self, radius, kinds, exceptKinds, takes, turns, levelShift, attack, attacksAs } = effect;
  const bands = takes ? parseBands(takes).map((band) => bandPhrase(band, level)) : [];
  return [
    self && t("Does.self"),
    radius && t("Map.radius", { feet: radius }),
    turns && t("Does.turns"),
    levelShift && t(levelShift > 0 ? "Does.higher" : "Does.lower", { count: Math.abs(levelShift) }),
    kinds.length > 0 && t("Does.only", { kinds: kindsPhrase(kinds) }),
    exceptKinds.length > 0 && t("Does.except", { kinds: kindsPhrase(exceptKinds, "disjunction") }),
    takes && t(PLAIN_TAKINGS[takes] ?? "Does.takes", { bands: listOf(bands, "disjunction") }),
    attack && (attacksAs ? t("Does.attackAs", { rank: rankPhrase(attacksAs) }) : t("Does.attack")),
  ];
}

function damagePhrase(effect: Effect, level?: number): Part {
  const harm = harmOf(effect.damageType);
  if (effect.byHitPoints) return effect.heals ? t("Does.healsByHitPoints") : t("Does.byHitPoints", { harm });
  if (!effect.damage) return undefined;
  const amount = level ? effectFormula(effect, level) : effect.damage;
  const damage = perLevels(
    t(effect.heals ? "Does.heals" : "Does.damage", { amount, harm }),
    level ? 0 : effect.perLevels,
  );
  return effect.divided ? t("Does.divided", { damage }) : damage;
}

function lastingPhrase({ status, modifiers, eachRound, damageType, light, length }: Effect, level?: number): Part {
  if (status === "dead") return t("Does.kills");
  const what = listOf([
    status && statusWord(status),
    ...modifiers.map((modifier) => modifierPhrase(modifier, level)),
    eachRound && t("Does.eachRound", { damage: t("Does.damage", { amount: eachRound, harm: harmOf(damageType) }) }),
    light && t("Does.light", { feet: light }),
  ]);
  if (!length) return what && t("Does.open", { what });
  return t(what ? "Does.lasting" : "Does.reminder", { what, length: lengthPhrase(length, level) });
}

function outcomesOf(effect: Effect, level?: number): Part[] {
  const { drain, onset } = effect;
  const outcomes = [
    damagePhrase(effect, level),
    drain && t("Does.drain", { count: drain }),
    lastingPhrase(effect, level),
  ];
  return onset ? [t("Does.onset", { length: lengthPhrase(onset, level), what: listOf(outcomes) || "…" })] : outcomes;
}

function savePhrase({ category, modifier, onSave, damage, byHitPoints, onset }: Effect): Part {
  if (!category) return undefined;
  const save = t(`Save.${category}.versus`) + (modifier ? ` ${t("Does.at", { amount: formatSigned(modifier) })}` : "");
  return t(onSave === "half" && (damage || byHitPoints) && !onset ? "Does.half" : "Does.negates", { save });
}

const sentenceOf = (text: string): string =>
  t("Does.sentence", { text: text.charAt(0).toLocaleUpperCase(game.i18n.lang) + text.slice(1) });

/** Some modifiers as a sentence, or nothing if there are none. */
export const modifiersSentence = (modifiers: readonly Modifier[], level?: number): string =>
  modifiers.length > 0 ? sentenceOf(listOf(modifiers.map((modifier) => modifierPhrase(modifier, level)))) : "";

/**
 * What an effect does, in the order that it happens. It is blank for one that has nothing set.
 * @param userLevel With it, whatever grows with level is worked out.
 */
export function effectSentence(effect: Effect, userLevel?: number): string {
  const level = userLevel && Math.max(1, userLevel + effect.levelShift);
  const parts = [
    ...reachOf(effect, level),
    ...outcomesOf(effect, level),
    effect.reversedOnFoes && effect.modifiers.length > 0 && t("Does.reversed"),
    effect.ends.length > 0 && t("Does.ends", { statuses: listOf(effect.ends.map(statusWord), "disjunction") }),
    effect.dispels && t("Does.dispels"),
    savePhrase(effect),
    effect.fuel && t("Does.fuel", { fuel: labelFor("Fuel", effect.fuel) }),
  ].filter((part): part is string => Boolean(part));
  if (parts.length > 0 && effect.magical && !effect.heals) parts.push(t("Does.magical"));
  return parts.map(sentenceOf).join(" ");
}

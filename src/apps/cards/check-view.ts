// The cards of rolls that wound nobody. Each stores its figures, and is put into words here.
import type { CheckKind, CheckLine } from "../../data/cards/check.js";
import type { Card } from "../../data/cards/models.js";
import { counted, formatSigned, joined, labelFor, modified, t } from "../../platform/text.js";
import { plus, sum } from "../../rules/dice.js";
import { reactionTo } from "../../rules/combat/morale.js";
import { SAVE_CATEGORIES } from "../../rules/types.js";
import { nameBehind } from "../views/identity.js";
import { modifierText } from "../views/working.js";
import { seenLine } from "./roll-veils.js";

interface LineView {
  readonly total: number | string | null;
  readonly good: boolean;
  readonly label?: string;
  readonly working?: string;
  readonly verdict?: string;
}

export interface CheckView {
  readonly title: string;
  readonly lines: LineView[];
  readonly description: string;
  readonly outcomes: { readonly id: string; readonly label: string; readonly chosen: boolean }[];
}

type Check = Card<"check">["system"];

/** As in `1d10 (7) +1 ÷ 2`. */
function levelWorking({ key, formula, faces, modifier, count }: CheckLine): string {
  const rolled = key === "average" ? t("Character.average", { dice: formula }) : formula;
  const dice = modified(faces.length > 0 ? `${rolled} (${sum(faces)})` : formula, modifier);
  return count > 1 ? `${dice} ÷ ${count}` : dice;
}

function levelLine(line: CheckLine): Partial<LineView> {
  const { key, total, against } = line;
  if (key === "hitPoints") {
    return {
      label: t("Sheet.hitPoints"),
      working: levelWorking(line),
      verdict: formatSigned((total ?? 0) - (against ?? 0)),
    };
  }
  const category = SAVE_CATEGORIES.find((name) => name === key);
  const verdict = total === against ? "" : t("Level.was", { was: against ?? "" });
  return { label: t(category ? `Save.${category}.name` : "Level.toHit"), verdict };
}

/** As in `−2 +1 Bless`: what was typed, and then each named term. */
const amountsOf = ({ modifier, terms }: CheckLine): string =>
  `${modifier ? formatSigned(modifier) : ""} ${modifierText(terms)}`.trim();

function abilityLine(line: CheckLine): Partial<LineView> {
  const { key, formula: dice, modifier, against: target, good } = line;
  const amount = amountsOf(line);
  if (target === null) return { working: dice + plus(modifier) };
  const working = t(key === "over" ? "Check.over" : "Check.under", { dice, target });
  return {
    working: amount ? `${working} (${t("Check.modified", { amount })})` : working,
    verdict: t(good ? "Check.success" : "Check.failure"),
  };
}

function initiativeLine(line: CheckLine, { lines }: Check): Partial<LineView> {
  const isTied = lines.some((other) => other !== line && !other.hidden && other.total === line.total);
  const verdict = isTied ? t("Round.together") : line.good ? t("Round.first") : "";
  return { label: line.label || labelFor("Side", line.key), verdict };
}

const scoreName = (key = ""): string => labelFor("Character", `check.${key}`);

/** A party's card has one line for each member, which names it and counts its spells. */
function restLine({ key, label, count }: CheckLine): Partial<LineView> {
  if (!label) return { label: labelFor("Rest", key) };
  return { label, working: joined(labelFor("Rest", key), count > 0 && t("Party.spellsRestored", { count })) };
}

/** A check for wandering monsters, or with no die, the GM's note for a letter. */
function turnLine({ key: letter, label: note, against: chance, good }: CheckLine): Partial<LineView> {
  if (chance === null) return { total: letter, label: note || t("Clock.noNote") };
  return {
    label: t("Clock.wandering"),
    working: t("Clock.chanceIn", { chance }),
    verdict: t(good ? "Clock.comes" : "Clock.nothing"),
  };
}

interface Wording {
  title(check: Check): string;
  line(line: CheckLine, check: Check): Partial<LineView>;
}

const WORDINGS: Readonly<Record<CheckKind, Wording>> = {
  "": { title: ({ title }) => title, line: ({ label, working, verdict }) => ({ label, working, verdict }) },
  initiative: { title: ({ ordinal }) => t("Round.initiative", { round: ordinal }), line: initiativeLine },
  surprise: {
    title: () => t("Round.surprise"),
    line: ({ key, against, good }) => ({
      label: labelFor("Side", key),
      working: against === null ? "" : t("Character.surpriseChance", { chance: Math.min(6, Math.max(0, against)) }),
      verdict: t(good ? "Round.alert" : "Round.surprised"),
    }),
  },
  reaction: {
    title: () => t("Round.reaction"),
    line: ({ faces, modifier, total }) => ({
      working: modified(faces.join(" + "), modifier),
      verdict: t(`Reaction.${reactionTo(total ?? 0)}`),
    }),
  },
  morale: {
    title: () => t("Morale.title"),
    line: (line) => ({
      label: counted(line.label, line.count),
      working: t("Morale.working", {
        dice: line.faces.join(" + "),
        score: `${line.against ?? 0} ${amountsOf(line)}`.trim(),
      }),
      verdict: t(line.good ? "Morale.holds" : "Morale.breaks"),
    }),
  },
  ability: { title: ({ title }) => title, line: abilityLine },
  score: { title: ({ lines }) => scoreName(lines[0]?.key), line: abilityLine },
  scores: {
    title: () => t("Character.scores"),
    line: ({ key, formula, faces }) => ({ label: scoreName(key), working: joined(formula, faces.join(", ")) }),
  },
  begins: {
    title: () => t("Level.begins"),
    line: (_line, { lines }) => ({ label: t("Sheet.hitPoints"), working: lines.map(levelWorking).join(", ") }),
  },
  level: { title: ({ title, ordinal }) => t("Level.reached", { class: title, level: ordinal }), line: levelLine },
  night: { title: () => t("Rest.night"), line: restLine },
  fullRest: { title: () => t("Rest.fully"), line: restLine },
  turn: {
    title: ({ ordinal }) => (ordinal ? t("Clock.turn", { turn: ordinal }) : t("Clock.extraCheck")),
    line: turnLine,
  },
  runningOut: { title: () => t("Clock.runningOut"), line: ({ label, working }) => ({ total: "!", label, working }) },
};

function lineView(line: CheckLine, check: Check): LineView {
  const seen = seenLine(line, check);
  const view: LineView = { total: line.total, good: line.good, ...WORDINGS[check.kind].line(seen, check) };
  return seen.isTipped ? { ...view, working: joined(view.working ?? "", t("Unidentified.tipped")) } : view;
}

export async function checkView({ system }: Card<"check">): Promise<CheckView> {
  const { kind, broken, outcome } = system;
  const { isGM } = game.user;
  // A new character's rolls make one sum.
  const lines = kind === "begins" ? system.lines.slice(0, 1) : system.lines.filter(({ hidden }) => isGM || !hidden);
  const outcomes = isGM && broken.length > 0 ? (["routed", "surrendered"] as const) : [];
  return {
    title: nameBehind(system.veil, WORDINGS[kind].title(system)),
    lines: lines.map((line) => lineView(line, system)),
    description: await foundry.applications.ux.TextEditor.implementation.enrichHTML(system.description),
    outcomes: outcomes.map((id) => ({ id, label: t(`Outcome.${id}`), chosen: id === outcome })),
  };
}

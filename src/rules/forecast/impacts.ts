// Fills the tables of effects, by resolving each once with the table's rules and reading off what the dice would need.
import { hitChance } from "../matrix/attack.js";
import type { Effect, TableRules, User } from "../combat/combatant.js";
import { againstDefences } from "../combat/defence.js";
import { NOBODY, effectFormula, resolveAtTargets } from "../combat/effect.js";
import { type Check, type Result, blankResult } from "../combat/result.js";
import { resolve } from "../combat/rolling.js";
import type { Verdict } from "../damage/defences.js";
import { parseBands, parseLength } from "../effects/amounts.js";
import { held, isPenalty } from "../effects/modifiers.js";
import { turningOf } from "../effects/turning.js";
import { totalOf } from "../lists.js";
import { SUBDUING } from "../effects/statuses.js";
import type { Power } from "./arms.js";
import { compileFormula, compileSum, meanOfSum } from "./dice.js";
import type { Mark, Stance } from "./stance.js";
import { type Casting, type Impact, NEVER, type Prospect } from "./tables.js";

/** The part of a creature that each status is reckoned to take out of the fight, when a power is chosen. */
const HINDRANCE: Readonly<Record<string, number>> = {
  dead: 1,
  fear: 1,
  stun: 0.5,
  blind: 0.3,
  slowed: 0.3,
  prone: 0.1,
};
const PENALTY_HINDRANCE = 0.1;
/** What is more rounds away than this is reckoned to come too late, and damage each round to run for this many. */
const LATEST_ONSET = 10;
const ROUNDS_OF_DAMAGE = 2;

export const chanceOf = (lowestFace: number): number => (NEVER - lowestFace) / 20;

/** Where the GM would rule, a weapon that is not good enough does nothing, and harm of no stated type does all. */
export const factorOf = (defence: Verdict | null): number =>
  defence?.factor ?? (defence?.reason === "hitOnlyBy" ? 0 : 1);

export function compileCasting(name: string, effect: Effect, user: User, isFriendly = false): Casting {
  const level = user.measures.level + effect.levelShift;
  const length = effect.onset || effect.length;
  const rolls = effect.damage && !effect.onset && !effect.byHitPoints;
  return {
    name,
    effect,
    user,
    isFriendly,
    level,
    damage: rolls ? compileFormula(effectFormula(effect, level)) : null,
    length: length ? compileSum(parseLength(length), level) : null,
    bands: effect.takes ? parseBands(effect.takes).map(({ amount }) => compileSum(amount, level)) : null,
    impacts: [],
  };
}

function fillCasting(stance: Stance, place: number): Casting {
  const { name, effect, measures, throws, aim } = stance.powers[place] as Power;
  const user = { ...NOBODY, measures, throws, combatant: stance.figures };
  return (stance.castings[place] = compileCasting(name, effect, user, aim === "self" || aim === "friend"));
}

export const castingOf = (stance: Stance, place: number): Casting =>
  stance.castings[place] ?? fillCasting(stance, place);

export const sequelOf = (mark: Mark, next: Effect): Casting =>
  (mark.sequel ??= compileCasting("", next, { ...NOBODY, measures: { level: mark.level } }));

function fillFactor(mark: Mark, bearer: Stance): number {
  const damage = { total: 1, formula: "", faces: [], modifiers: [], type: mark.damageType };
  const { defence } = againstDefences({ ...blankResult("plain"), damage }, bearer.figures);
  return (mark.factors[bearer.id] = factorOf(defence));
}

export const factorEachRound = (mark: Mark, bearer: Stance): number =>
  mark.factors[bearer.id] ?? fillFactor(mark, bearer);

function faceToHit({ die, needed, modifiers }: Check, { naturals }: TableRules): number {
  if (die === 0 || needed === null) return 0;
  return NEVER - hitChance({ needed, modifier: totalOf(modifiers), naturals }) / 5;
}

/** A natural 1 fails. */
const faceToSave = ({ needed, modifiers }: Check): number =>
  Math.min(NEVER, Math.max(2, (needed ?? 0) - totalOf(modifiers)));

function markOf({ name, level }: Casting, { status, lasting, save }: Result, target: Stance): Mark | undefined {
  if (!status && !lasting) return undefined;
  return target.catalogue.mark({
    statuses: status ? [status] : [],
    modifiers: held(lasting?.modifiers ?? [], name, { level }),
    eachRound: lasting?.eachRound ?? "",
    damageType: lasting?.eachRound ? save.type : "",
    next: lasting?.next ?? null,
    level: lasting?.next ? level : 0,
  });
}

/** What it does if it takes hold, besides its damage at once. What the target already suffers counts for nothing. */
function lastingProspect({ effect, length, level }: Casting, mark: Mark | undefined, target: Stance): Prospect {
  const { status, onset, drain, eachRound, modifiers, damage } = effect;
  const isLate = onset && length && meanOfSum(length) > LATEST_ONSET;
  if (isLate || (mark && target.marks.includes(mark))) return { harm: 0, stop: 0 };
  const byStatus = SUBDUING.includes(status) ? 1 : (HINDRANCE[status] ?? 0);
  const fresh = target.figures.statuses.includes(status) ? 0 : byStatus;
  const stop = Math.min(1, fresh + drain / 2 + (modifiers.some(isPenalty) ? PENALTY_HINDRANCE : 0));
  const delayed = onset && damage ? compileFormula(effectFormula(effect, level)).mean : 0;
  const harm = delayed + (eachRound ? ROUNDS_OF_DAMAGE * Math.max(1, compileFormula(eachRound).mean) : 0);
  return onset ? { harm: harm / 2, stop: stop / 2 } : { harm, stop };
}

type Selection = Pick<Impact, "isFit" | "turnedOn" | "isDestroyed" | "band" | "weight" | "most">;

function selectionOf({ effect, level, bands }: Casting, { figures, strength }: Stance): Selection {
  const turning = effect.turns && figures.undeadType > 0 ? turningOf(figures.undeadType, level) : 0;
  const limits = effect.takes ? parseBands(effect.takes) : [];
  const band = limits.findIndex(({ upTo }) => strength <= upTo);
  const weight = limits[band]?.inHitDice ? Math.max(1, Math.floor(strength)) : 1;
  return {
    isFit: turning !== null && (!effect.turns || figures.undeadType > 0),
    turnedOn: typeof turning === "number" ? turning : 0,
    isDestroyed: turning === "destroyed",
    band,
    weight,
    most: bands ? meanOfSum(bands[band] ?? []) / weight : Infinity,
  };
}

function fillImpact(casting: Casting, target: Stance): Impact {
  const { effect, user, isFriendly, damage } = casting;
  const { rules } = target.catalogue;
  const aimed = { ...effect, takes: "", turns: false, ends: [], dispels: false };
  const aim = { combatant: target.figures, savesAtOnce: true, isEnemy: !isFriendly };
  // With the highest face of every die, it hits and gets past magic resistance wherever it could.
  const [resolved] = resolve(resolveAtTargets(aimed, user, [aim], rules), (sides) => sides) as [Result];
  const selection = selectionOf(casting, target);
  const result = selection.isDestroyed ? { ...resolved, status: "dead", lasting: null } : resolved;
  const mark = markOf(casting, result, target);

  const isFit = selection.isFit && result.passed !== "kind";
  const hitOn = result.touch ? faceToHit(result.touch, rules) : 0;
  const savesOn = result.roll ? faceToSave(result.roll) : 0;
  const resistance = result.resistance?.chance ?? 0;
  const factor = factorOf(result.defence);
  const savedFactor = result.save.onSave === "half" && result.damage ? factor / 2 : 0;

  const reaches = isFit && factor > 0 ? chanceOf(selection.turnedOn || 1) * chanceOf(hitOn || 1) : 0;
  const lands = reaches * Math.max(0, 1 - resistance / 100);
  const saves = savesOn ? chanceOf(savesOn) : 0;
  const lasting = lastingProspect(casting, mark, target);
  // Damage by its user's hit points is reckoned for each one of them.
  const points = damage ? Math.max(1, damage.mean) : Number(effect.byHitPoints && !effect.onset);
  return {
    isFit,
    turnedOn: selection.turnedOn,
    hitOn,
    savesOn,
    isDestroyed: selection.isDestroyed,
    band: selection.band,
    weight: selection.weight,
    most: selection.most,
    resistance,
    factor,
    savedFactor,
    drain: result.drain,
    mark: mark?.id ?? -1,
    harm: lands * (points * ((1 - saves) * factor + saves * savedFactor) + (1 - saves) * lasting.harm),
    stop: lands * (1 - saves) * lasting.stop,
  };
}

export const impactOf = (casting: Casting, target: Stance): Impact =>
  casting.impacts[target.id] ?? (casting.impacts[target.id] = fillImpact(casting, target));

// One line of an encounter, checked and made whole. Nothing here changes during a fight.
import type { Combatant, Effect } from "../combat/combatant.js";
import { levelIn } from "../combat/effect.js";
import { DAMAGE_TYPES } from "../damage/defences.js";
import { parseDamage } from "../dice.js";
import { KINDS } from "../effects/kinds.js";
import type { Held } from "../effects/modifiers.js";
import { UNDEAD_TYPES } from "../effects/turning.js";
import { DEFAULT_MORALE, FEARLESS } from "../combat/morale.js";
import { averageHitPoints, hitPointFormula, trackDie } from "../matrix/rank.js";
import { checkDie, checkInteger, checkList, checkObject, checkOneOf, checkText } from "../refuse.js";
import { newTrack, parseTrack } from "../damage/track.js";
import { type Body, COUNTS, type Counts, pastBody, replay } from "../damage/wounds.js";
import { type Arms, armsOf } from "./arms.js";
import {
  checkBonus,
  checkDefences,
  checkEach,
  checkEffect,
  checkFlag,
  checkHeld,
  checkReadable,
  checkSome,
  checkStatuses,
  rankOf,
} from "./check.js";
import type { ForecastCombatant, ForecastLasting, Present } from "./types.js";

/** A character is unconscious at 0 hit points, and dead this far below. */
const MARGIN = 10;
const MAX_HIT_POINTS = 99_999;

/** What lasts on a creature, apart from how long. */
export interface Cause {
  readonly statuses: readonly string[];
  readonly modifiers: readonly Held[];
  readonly eachRound: string;
  readonly damageType: string;
  readonly next: Effect | null;
  readonly level: number;
}

interface Start extends Required<Omit<Present, "effects">> {
  readonly effects: readonly { readonly cause: Cause; readonly rounds: number }[];
}

export interface Profile extends Arms {
  readonly name: string;
  readonly count: number;
  readonly figures: Combatant;
  /** With its average hit points, if they are still to be rolled. */
  readonly body: Body;
  /** What is rolled for them, or blank if they are known. */
  readonly hitDice: string;
  readonly regeneration: Required<NonNullable<ForecastCombatant["regeneration"]>>;
  /** That of the fearless, for one that never checks. */
  readonly morale: number;
  readonly leader: boolean;
  readonly start: Start;
}

function figuresOf(given: ForecastCombatant, isCharacter: boolean): Combatant {
  const rank = rankOf(given.rank);
  const guard = checkObject("guard", given.guard ?? {});
  const bonuses = checkObject("bonuses", given.bonuses ?? {});
  const kinds = checkSome("kinds", given.kinds ?? (isCharacter ? ["person"] : []), KINDS);
  const byHitDice = kinds.includes("undead") ? Math.min(levelIn(rank), UNDEAD_TYPES - 1) : 0;
  // There is no GM to ask, so one of no known kind is taken to be of none.
  const undeadType = checkFlag("isUnknown", given.isUnknown) ? 0 : given.undeadType;
  return {
    rank,
    saveRank: given.saveRank === undefined ? rank : rankOf(given.saveRank),
    armorClass: checkInteger("armorClass", given.armorClass, -1000, 1000),
    guard: {
      shield: checkBonus("shield", guard.shield),
      dexterity: checkBonus("dexterity", guard.dexterity),
      protection: checkBonus("protection", guard.protection),
    },
    isLarge: checkFlag("isLarge", given.isLarge),
    defences: checkDefences(given.defences),
    bonuses: {
      hit: checkBonus("hit", bonuses.hit),
      damage: checkBonus("damage", bonuses.damage),
      missile: checkBonus("missile", bonuses.missile),
      mentalSave: checkBonus("mentalSave", bonuses.mentalSave),
    },
    protection: checkBonus("protection", given.protection),
    kinds,
    statuses: checkStatuses(given.statuses),
    modifiers: checkHeld(given.modifiers),
    effects: [],
    undeadType: checkInteger("undeadType", undeadType ?? 0, 0, UNDEAD_TYPES) || byHitDice,
    thiefLevel: 1,
  };
}

const lastingOf = (given: ForecastLasting): Start["effects"][number] => ({
  cause: {
    statuses: checkStatuses(given.statuses),
    modifiers: checkHeld(given.modifiers),
    eachRound: checkReadable(given.eachRound, parseDamage),
    damageType: checkText(given.damageType ?? ""),
    next: given.next === undefined ? null : checkEffect(given.next),
    level: checkInteger("level", given.level ?? 1, 0, 1000),
  },
  rounds: given.rounds === undefined ? Infinity : checkInteger("rounds", given.rounds, 1),
});

/** Its wounds were taken on its `own` body, and are carried over to the one that it fights in as an edit would carry them. */
function startOf(given: Present, own: Body, body: Body): Start {
  const lost = checkInteger("lost", checkObject("present", given).lost ?? 0);
  const course = {
    hurtSince: 0,
    bleedsSince: null,
    upkept: null,
    scar: checkInteger("scar", given.scar ?? 0, 0, lost),
  };
  const baseline = { lost, order: 0, body: pastBody(own), reached: "", ready: "", course };
  const health = replay(body, { baseline, horizon: 0, blows: {}, used: {} });
  return {
    lost: health.lost,
    scar: Math.min(health.lost, health.course.scar),
    hurtFor: checkInteger("hurtFor", given.hurtFor ?? 0),
    isBleeding: checkFlag("isBleeding", given.isBleeding) && health.condition === "down" && body.counts === "hp",
    hasLeft: checkFlag("hasLeft", given.hasLeft),
    ready: Array.from(checkList("ready", given.ready ?? []), checkText),
    effects: checkEach("effects", given.effects, lastingOf),
  };
}

function regenerationOf({ regeneration = { rate: 0 } }: ForecastCombatant): Profile["regeneration"] {
  const { rate, delay = 0, except, rises } = checkObject("regeneration", regeneration);
  return {
    rate: checkInteger("rate", rate, 0, 100),
    delay: checkInteger("delay", delay, 0, 100),
    except: checkSome("except", except, DAMAGE_TYPES),
    rises: checkFlag("rises", rises),
  };
}

export const countOf = ({ count = 1 }: ForecastCombatant): number => checkInteger("count", count);

/** @param counts What it counts, in place of its own choice. */
export function profileOf(given: ForecastCombatant, inParty: boolean, counts?: Counts): Profile {
  const isCharacter = checkFlag("isCharacter", given.isCharacter ?? inParty);
  const figures = figuresOf(given, isCharacter);
  const { rank } = figures;
  const die = checkDie(given.die ?? 8);
  const regeneration = regenerationOf(given);
  const own: Body = {
    counts: checkOneOf("counts", given.counts ?? (given.track === undefined ? "hp" : "circles"), COUNTS),
    circles: (given.track === undefined ? newTrack(rank) : parseTrack(checkText(given.track))).circles,
    die: trackDie(rank, die),
    maxHp: given.hp === undefined ? averageHitPoints(rank, die) : checkInteger("hp", given.hp, 1, MAX_HIT_POINTS),
    margin: isCharacter ? MARGIN : 0,
    regeneration,
  };
  const body = { ...own, counts: counts ?? own.counts };
  const start = startOf(given.present ?? {}, own, body);
  const isRolled = given.hp === undefined && body.counts === "hp" && start.lost === 0;
  const isPlayers = inParty && isCharacter && !checkFlag("henchman", given.henchman) && rank.kind === "classes";
  const morale = checkInteger("morale", given.morale ?? DEFAULT_MORALE, 2, FEARLESS);
  return {
    ...armsOf(given, levelIn(rank), body.circles),
    name: checkText(given.name ?? ""),
    count: countOf(given),
    figures,
    body,
    hitDice: isRolled ? hitPointFormula(rank, die) : "",
    regeneration,
    morale: isPlayers ? FEARLESS : morale,
    leader: checkFlag("leader", given.leader),
    start,
  };
}

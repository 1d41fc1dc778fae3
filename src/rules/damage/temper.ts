// A temper writes a monster's track: where it checks morale, and when it uses its powers.
import type { Effect } from "../combat/combatant.js";
import { NO_EFFECT, hasEffect, isBoon } from "../combat/effect.js";
import { CATALOGUE, isAbilityId } from "../experience/catalogue.js";
import { formatTrack } from "./track.js";

export const TEMPERS = ["cowardly", "steady", "fanatic", "caster"] as const;
export type Temper = (typeof TEMPERS)[number];

// prettier-ignore
const PATTERNS = {
  //          how far along each M is   its penalty  the most powers  circles to each use
  cowardly: { morale: [0.2, 0.7],       penalty: 2,  most: 3,         spacing: Infinity },
  steady:   { morale: [0.6],            penalty: 0,  most: 3,         spacing: 4 },
  fanatic:  { morale: [1],              penalty: 0,  most: 3,         spacing: 2 },
  caster:   { morale: [0.75],           penalty: 0,  most: 5,         spacing: 1 },
};
/** A shorter track has room for only one M. */
const TWO_CHECKS = 4;
/** `O` and `X` cannot be typed in a track, and `M` is morale. */
const LETTERS = [..."ABCDEFGHIJKLNPQRSTUVWYZ"];

export interface Binding {
  readonly action: string;
  readonly note: string;
  readonly penalty: number;
}

/** An item, as far as it matters to tactics. */
export interface Tool {
  readonly _id: string;
  readonly name: string;
  readonly type: string;
  readonly system: {
    readonly effect?: Partial<Effect>;
    readonly pricedBy?: string;
    readonly uses?: { readonly per: string; readonly max: number };
    readonly level?: number;
    readonly memorised?: number;
  };
}

export interface Fighter {
  readonly items: readonly Tool[];
  /** What it has so far. A letter keeps its meaning, so that tokens with older tracks still fight as they did. */
  readonly tactics: Readonly<Record<string, Binding>>;
  readonly circles: readonly string[];
}

const usesOf = ({ type, system: { uses, memorised = 1 } }: Tool): number =>
  type === "spell" ? memorised : uses?.per ? uses.max : Infinity;

/** How soon it is reached for: abilities, then riders, then spells from the highest. At 0 it is no tactic. */
function urgencyOf(tool: Tool, temper: Temper): number {
  const { type, system } = tool;
  const { pricedBy = "", level = 0 } = system;
  const effect = { ...NO_EFFECT, ...system.effect };
  const harms = hasEffect(effect) && !effect.heals && !isBoon(effect);
  const guards = effect.self && hasEffect(effect);
  if (usesOf(tool) === 0) return 0;
  if (type === "spell") return harms || guards ? (temper === "caster" ? 100 : 1) + (harms ? 10 + level : 0) : 0;
  if (type === "weapon") return harms ? 30 : 0;
  const isAttack = isAbilityId(pricedBy) && CATALOGUE[pricedBy].group === "attack";
  return type !== "ability" ? 0 : harms ? 50 : guards || isAttack ? 40 : 0;
}

/** Of attacks that carry the same rider, only the first. */
function powersOf(items: readonly Tool[], temper: Temper): Tool[] {
  const riderOf = ({ _id, type, system }: Tool): string => (type === "weapon" ? JSON.stringify(system.effect) : _id);
  const useful = items.filter((tool) => urgencyOf(tool, temper) > 0);
  const riders = useful.map(riderOf);
  return useful
    .filter((tool, at) => riders.indexOf(riderOf(tool)) === at)
    .sort((a, b) => urgencyOf(b, temper) - urgencyOf(a, temper));
}

/** Each letter once, and then again in turn while it has uses left. */
function inTurn(uses: ReadonlyMap<string, number>, count: number): string[] {
  const turns = Array.from({ length: count }, (_, turn) => [...uses].filter(([, left]) => left > turn));
  return turns.flatMap((turn) => turn.map(([letter]) => letter)).slice(0, count);
}

function layOut(temper: Temper, length: number, uses: ReadonlyMap<string, number>): string[] {
  const { morale, spacing } = PATTERNS[temper];
  const circles = Array<string>(length).fill("0");
  for (const part of morale.slice(0, length < TWO_CHECKS ? 1 : 2)) {
    circles[Math.min(length - 1, Math.floor(part * length))] = "M";
  }
  const free = [...circles.keys()].filter((at) => circles[at] === "0");
  const letters = inTurn(uses, Math.min(free.length, Math.max(uses.size, Math.ceil(length / spacing))));
  const places = new Map(letters.map((letter, at) => [free[Math.floor((at * free.length) / letters.length)], letter]));
  return circles.map((circle, at) => places.get(at) ?? circle);
}

/** The track of so many circles, and every binding. The bindings are the same whatever the length. */
export function writeTactics(
  temper: Temper,
  length: number,
  fighter: Fighter,
): { track: string; tactics: Record<string, Binding> } {
  const { penalty, most } = PATTERNS[temper];
  const tactics: Record<string, Binding> = { ...fighter.tactics };
  tactics.M = { action: "", note: tactics.M?.note ?? "", penalty };
  const uses = new Map<string, number>();
  for (const tool of powersOf(fighter.items, temper).slice(0, most)) {
    const bound = LETTERS.find((letter) => tactics[letter]?.action.endsWith(`:${tool._id}`));
    const wanted = [...tool.name.toUpperCase(), ...LETTERS].filter((letter) => LETTERS.includes(letter));
    const letter = bound ?? wanted.find((one) => !tactics[one] && !fighter.circles.includes(one));
    if (!letter) continue;
    tactics[letter] ??= { action: `item:${tool._id}`, note: "", penalty: 0 };
    uses.set(letter, usesOf(tool));
  }
  for (const letter of LETTERS) if (fighter.circles.includes(letter) && !uses.has(letter)) uses.set(letter, 1);
  return { track: formatTrack({ circles: layOut(temper, length, uses), marked: 0 }), tactics };
}

/** A caster has more spells to fight with than abilities. The mindless are fanatics unless they are given a morale. */
export function temperFor(items: readonly Tool[], morale: number | undefined, kinds: readonly string[]): Temper {
  const countOf = (type: string): number => powersOf(items, "caster").filter((tool) => tool.type === type).length;
  if (countOf("spell") > countOf("ability")) return "caster";
  if (morale === undefined) return kinds.includes("undead") || kinds.includes("construct") ? "fanatic" : "steady";
  return morale >= 11 ? "fanatic" : morale <= 6 ? "cowardly" : "steady";
}

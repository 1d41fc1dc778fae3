// What wounds, healing and drain do to a fighter, blow by blow. `rules/damage/wounds.ts` says the same by replaying them.
import type { Letter } from "./arms.js";
import type { Dice } from "./dice.js";
import type { Fighter } from "./fighter.js";
import { MAX_ROUNDS, addTo } from "./line.js";

/** How many of its letters have a slash on their circles. */
function lettersTouched({ line, slashes, lost, capacity }: Fighter): number {
  const { letters } = line.profile;
  let touched = 0;
  while (touched < letters.length) {
    const firstSlash = 2 * (letters[touched] as Letter).circle + 1;
    if (firstSlash > slashes || slashes * lost < firstSlash * capacity) break;
    touched++;
  }
  return touched;
}

function tallyLetter(fighter: Fighter, place: number, round: number): void {
  if (fighter.wasReached[place]) return;
  fighter.wasReached[place] = true;
  addTo(fighter.line.timesReached, place, 1);
  addTo(fighter.line.roundsReached, place, round);
}

function triggerLetters(fighter: Fighter, round: number): void {
  const touched = lettersTouched(fighter);
  if (touched <= fighter.reached) return;
  for (let place = fighter.reached; place < touched; place++) {
    fighter.isReady[place] = true;
    tallyLetter(fighter, place, round);
  }
  fighter.reached = touched;
  fighter.roster.isShaken = true;
  fighter.restance(round);
}

function noteForRegeneration(fighter: Fighter, cost: number, type: string, round: number): void {
  const { lost, scar, limit, line } = fighter;
  if (lost <= scar) fighter.hurtSince = round;
  if (line.profile.regeneration.except.includes(type)) fighter.scar = Math.min(scar + cost, limit);
  fighter.roster.needsUpkeep = true;
}

function fell(fighter: Fighter, round: number): void {
  fighter.lost = Math.min(fighter.lost, fighter.limit);
  fighter.isBleeding = fighter.lost < fighter.limit;
  if (fighter.isBleeding) fighter.roster.needsUpkeep = true;
  fighter.settle(round);
}

export function hurt(fighter: Fighter, points: number, type: string, round: number): void {
  const { line } = fighter;
  const cost = line.costOf(points);
  if (cost === 0) return;
  if (line.regenerates) noteForRegeneration(fighter, cost, type, round);
  fighter.lost += cost;
  if (fighter.lost >= fighter.capacity) fell(fighter, round);
  else if (!line.isSimple) triggerLetters(fighter, round);
}

/** @param amount In what it counts. */
export function heal(fighter: Fighter, amount: number, round: number): void {
  if (amount <= 0 || fighter.isDead) return;
  const wasDown = fighter.lost >= fighter.capacity;
  fighter.lost = Math.max(0, fighter.lost - amount);
  fighter.scar = Math.min(fighter.scar, fighter.lost);
  fighter.isBleeding = false;
  const touched = lettersTouched(fighter);
  const rises = wasDown && fighter.lost < fighter.capacity;
  // The blow that felled it triggered nothing, and what that blow passed over stays passed.
  if (rises) for (let place = fighter.reached; place < touched; place++) fighter.isReady[place] = false;
  fighter.reached = rises ? touched : Math.min(touched, fighter.reached);
  fighter.restance(round);
}

/** It loses the same part of its hit points and of its circles as of its levels. */
function shrink(fighter: Fighter): void {
  const { line, slashes, lost } = fighter;
  const part = fighter.bare.level / line.stance.level;
  const circles = Math.max(1, Math.round(line.profile.body.circles.length * part));
  fighter.resize(Math.max(1, Math.round(fighter.wholeHp * part)), circles);
  // On circles it keeps the fraction lost, and on hit points the points.
  const kept =
    lost >= slashes ? fighter.slashes : Math.min(fighter.slashes - 1, Math.round((lost * fighter.slashes) / slashes));
  fighter.lost = line.countsCircles ? kept : Math.min(lost, fighter.limit);
  fighter.scar = Math.min(fighter.scar, fighter.lost);
}

export function drain(fighter: Fighter, levels: number, round: number): void {
  fighter.levelsLost += levels;
  let { bare } = fighter;
  for (let taken = 0; taken < levels; taken++) {
    const lower = bare.drained();
    if (lower === null) return fighter.addMark(bare.catalogue.death, MAX_ROUNDS, round);
    bare = lower;
  }
  fighter.bare = bare;
  shrink(fighter);
  fighter.restance(round);
}

function takeStartingLetters(fighter: Fighter): void {
  const { letters, start } = fighter.line.profile;
  fighter.reached = lettersTouched(fighter);
  for (let place = 0; place < fighter.reached; place++) {
    fighter.isReady[place] = false;
    tallyLetter(fighter, place, 0);
  }
  for (const letter of start.ready) {
    let place = fighter.reached - 1;
    while (place >= 0 && ((letters[place] as Letter).letter !== letter || fighter.isReady[place])) place--;
    if (place >= 0) fighter.isReady[place] = true;
    fighter.roster.isShaken = true;
  }
}

/** Sets it as it stands when the fight begins, which is tallied as round 0. */
export function enter(fighter: Fighter, dice: Dice): void {
  const { line } = fighter;
  fighter.reset(dice);
  if (line.isSimple) return;
  const { start, letters } = line.profile;
  for (let place = 0; place < line.uses.length; place++) fighter.uses[place] = line.uses[place] as number;
  for (let place = 0; place < letters.length; place++) fighter.wasReached[place] = false;
  fighter.hasLeft = start.hasLeft;
  if (start.lost > 0) {
    fighter.lost = start.lost;
    fighter.scar = start.scar;
    fighter.hurtSince = 1 - start.hurtFor;
    fighter.isBleeding = start.isBleeding;
    fighter.roster.needsUpkeep = true;
    takeStartingLetters(fighter);
  }
  fighter.restance(0);
  for (const { mark, rounds } of line.startMarks) fighter.addMark(mark, Math.min(rounds, MAX_ROUNDS), 0);
}

// One side of a fight: its creatures, who of them acts, and its morale.
import { FEARLESS, moraleHolds } from "../combat/morale.js";
import type { Letter } from "./arms.js";
import type { Dice } from "./dice.js";
import type { Field } from "./field.js";
import { Fighter } from "./fighter.js";
import { enter } from "./harm.js";
import { type Line, addTo } from "./line.js";
import { Roster } from "./roster.js";

/** The checks that a side's losses call for, as bits. */
const FIRST = 1;
const HALF = 2;
const LEADER = 4;

const canBreak = ({ line }: Fighter): boolean => line.profile.morale < FEARLESS;

function testNerve(fighter: Fighter, roll: number, penalty: number, round: number): void {
  if (moraleHolds(roll, fighter.line.profile.morale, fighter.stance.moraleModifier - penalty)) return;
  fighter.hasLeft = true;
  fighter.settle(round);
}

function checkLetters(fighter: Fighter, { dice, round }: Field): void {
  for (let place = 0; place < fighter.reached && fighter.place >= 0; place++) {
    const { letter, penalty } = fighter.line.profile.letters[place] as Letter;
    if (letter !== "M" || !fighter.isReady[place]) continue;
    fighter.isReady[place] = false;
    addTo(fighter.line.timesUsed, place, 1);
    testNerve(fighter, dice.roll(6) + dice.roll(6), penalty, round);
  }
}

export class Side extends Roster<Fighter> {
  readonly lines: readonly Line[];
  readonly members: Fighter[] = [];
  /** Only the first `actingCount` act this turn. */
  readonly acting: Fighter[] = [];
  actingCount = 0;
  /** Those who check morale, and those of them with an M. */
  private readonly waverers: readonly Fighter[];
  private readonly lettered: readonly Fighter[];
  private checksMade = 0;

  constructor(lines: readonly Line[], checksMorale: boolean) {
    super();
    this.lines = lines;
    for (const line of lines) {
      for (let made = 0; made < line.profile.count; made++) this.members.push(new Fighter(line, this));
    }
    this.waverers = this.members.filter((member) => checksMorale && canBreak(member));
    this.lettered = this.waverers.filter(({ line }) => line.profile.letters.some(({ letter }) => letter === "M"));
  }

  /** The checks that its losses so far have called for are taken to have been made. */
  begin(dice: Dice): void {
    this.clear();
    for (const member of this.members) enter(member, dice);
    this.checksMade = this.checksDue();
  }

  /** Notes who acts, and as what. Nothing that then happens to them in this round's blows changes it. */
  muster(): void {
    let count = 0;
    for (let place = 0; place < this.count; place++) {
      const fighter = this.standing[place] as Fighter;
      if (!fighter.stance.canAct) continue;
      fighter.actsAs = fighter.stance;
      fighter.reachedByTurn = fighter.reached;
      this.acting[count++] = fighter;
    }
    this.actingCount = count;
  }

  /** Each M has a roll of its own, and each of the side's checks has one roll for all. */
  checkMorale(field: Field): void {
    if (!this.isShaken || this.waverers.length === 0) return;
    this.isShaken = false;
    for (const fighter of this.lettered) checkLetters(fighter, field);
    const due = this.checksDue() & ~this.checksMade;
    this.checksMade |= due;
    if (due & FIRST) this.checkTogether(field);
    if (due & HALF) this.checkTogether(field);
    if (due & LEADER) this.checkTogether(field);
  }

  private checksDue(): number {
    if (this.casualties === 0) return 0;
    return FIRST | (2 * this.casualties >= this.members.length ? HALF : 0) | (this.leadersLost > 0 ? LEADER : 0);
  }

  private checkTogether({ dice, round }: Field): void {
    let roll = 0;
    for (const fighter of this.waverers) {
      if (fighter.place < 0) continue;
      roll ||= dice.roll(6) + dice.roll(6);
      testNerve(fighter, roll, 0, round);
    }
  }
}

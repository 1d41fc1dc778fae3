// An adventure worked through in advance: what each encounter pays, and who has advanced by then.
import { sum } from "../dice.js";
import type { Award, AwardFoe, Participant } from "./award.js";
import type { Foe } from "./foe.js";
import { type LevelRolls, averageFaces, levelGain, levelKey, levelsHeld } from "./hit-points.js";
import { type Measure, NO_GUARDS } from "./measured.js";
import { type Progression, earnedLevels } from "./progression.js";
import { type Policy, settle } from "./settle.js";
import { levelOf } from "../matrix/rank.js";
import type { ClassLevel } from "../types.js";

export const MAX_ENCOUNTERS = 50;

/** A character at some point of the adventure. */
export interface Adventurer extends Pick<Participant, "uuid" | "name" | "share" | "percent"> {
  readonly classes: readonly ClassLevel[];
  readonly xp: number;
  readonly maxHp: number;
  /** What constitution adds to each die. */
  readonly perDie: number;
  /** A level that was lost has its old roll again. */
  readonly rolls: LevelRolls;
}

export interface PlannedEncounter extends Pick<Award, "treasure" | "dark"> {
  /** One for each creature. */
  readonly foes: readonly Foe[];
  /** Needed where the world's awards go by it. */
  readonly measure?: Measure;
}

/** The world's settings. */
export interface Terms extends Pick<Award, "method" | "basis"> {
  readonly policy: Policy;
  readonly progression: Progression;
}

/** What one encounter does for one character. */
export interface Gain {
  readonly amount: number;
  /** The classes that rise, at their new levels. */
  readonly advances: ClassLevel[];
  readonly after: Adventurer;
}

const slain = (foe: Foe, place: number): AwardFoe => ({
  key: String(place),
  uuid: String(place),
  name: "",
  kind: "",
  hidden: false,
  foe,
  outcome: "slain",
  ticked: true,
  reason: "",
  guard: false,
});

const participantOf = ({ uuid, name, classes, share, percent }: Adventurer): Participant => ({
  key: uuid,
  uuid,
  name,
  level: classes.length > 0 ? levelOf({ kind: "classes", classes }) : 0,
  ticked: true,
  reason: "",
  missing: false,
  share,
  percent,
  difficulty: "",
  story: false,
});

/** The award that would be drafted if every foe were slain and all the treasure found. */
const awardFor = (party: readonly Adventurer[], encounter: PlannedEncounter, { method, basis }: Terms): Award => ({
  id: "",
  title: "",
  time: 0,
  state: "pending",
  method,
  dark: encounter.dark,
  foes: encounter.foes.map(slain),
  participants: party.map(participantOf),
  treasure: encounter.treasure,
  extra: 0,
  storyRate: 0,
  challengeLevel: null,
  basis,
  measures: encounter.measure && { main: encounter.measure, guards: NO_GUARDS },
  payments: [],
  remainder: 0,
  paidFor: [],
});

/** The mean hit points of the levels that it does not hold yet. */
function hitPointsGained({ classes: held, perDie, rolls }: Adventurer, classes: readonly ClassLevel[]): number {
  const known = new Set(levelsHeld(held).map(levelKey));
  const gains = levelsHeld(classes)
    .filter((level) => !known.has(levelKey(level)))
    .map((level) => {
      const roll = rolls[levelKey(level)] ?? { faces: averageFaces(level), classes: classes.length };
      return levelGain(level, roll, { classes, perDie });
    });
  return sum(gains);
}

/** It takes every level that it has earned, at once. */
function gainOf(before: Adventurer, amount: number, progression: Progression): Gain {
  const xp = before.xp + amount;
  const classes = earnedLevels(before.classes, xp, progression);
  const maxHp = before.maxHp + hitPointsGained(before, classes);
  const advances = classes.filter(({ level }, place) => level !== before.classes[place]?.level);
  return { amount, advances, after: { ...before, xp, classes, maxHp } };
}

/** In the order of the party. It refuses what an award would refuse. */
export function gainsFrom(party: readonly Adventurer[], encounter: PlannedEncounter, terms: Terms): Gain[] {
  const { pay } = settle(awardFor(party, encounter, terms), terms.policy);
  return pay.map(({ amount }, place) => gainOf(party[place] as Adventurer, amount, terms.progression));
}

// Format 1 kept every award in one world setting, with every figure worked out.
import { keyOf } from "../../platform/id.js";
import { type Award, type AwardFoe, type AwardState, METHODS, type Participant } from "../../rules/experience/award.js";
import { DIFFICULTIES } from "../../rules/experience/challenge.js";
import { isFoe } from "../../rules/experience/price.js";
import { groupBy } from "../../rules/lists.js";
import { OUTCOMES } from "../../rules/combat/roster.js";
import { creatureAt, isCharacter } from "../actors/creature.js";
import { ownShare, ownPercent } from "../awards/current.js";
import { blankLoot } from "../awards/loot.js";
import { MAX_FIGURE, type StoredAward, type StoredFoe, type StoredParticipant } from "../awards/model.js";
import { FORMAT } from "../format.js";

const STATES: readonly AwardState[] = ["pending", "discarded", "paying", "paid", "reversed"];

const isFigure = (value: unknown, max = Infinity): boolean => typeof value === "number" && value >= 0 && value <= max;
const isText = (value: unknown): boolean => typeof value === "string";
const isNamed = (entry?: { uuid: string; name: string }): boolean => isText(entry?.uuid) && isText(entry?.name);

const isOldFoe = (one: AwardFoe): boolean =>
  isNamed(one) && isText(one.kind) && OUTCOMES.includes(one.outcome) && isFoe(one.foe);

const isOldParticipant = (one: Participant): boolean =>
  isNamed(one) &&
  isFigure(one.level) &&
  isFigure(one.share, 100) &&
  isFigure(one.percent, 10_000) &&
  ["", ...DIFFICULTIES].includes(one.difficulty);

/** Whether a page can hold it as it is. Foundry would refuse any other, or change its figures without a word. */
export function isOldAward(stored: unknown): stored is Award {
  const award = (stored ?? {}) as Award;
  const { foes, participants, payments, paidFor } = award;
  return (
    /^[a-z\d]{16}$/i.test(String(award.id)) &&
    isText(award.title) &&
    STATES.includes(award.state) &&
    METHODS.includes(award.method) &&
    [award.time, award.remainder].every((value) => isFigure(value)) &&
    [award.treasure, award.extra, award.storyRate].every((value) => isFigure(value, MAX_FIGURE)) &&
    (award.challengeLevel === null || isFigure(award.challengeLevel, 100)) &&
    [foes, participants, payments, paidFor].every(Array.isArray) &&
    foes.every(isOldFoe) &&
    participants.every(isOldParticipant) &&
    payments.every((one) => isNamed(one) && isFigure(one.amount)) &&
    paidFor.every(isText)
  );
}

/** A tick is the GM's own only where it differs from what its reason gives. */
function entryOf(
  { uuid, name, reason, ticked }: AwardFoe | Participant,
  sort: number,
): Pick<StoredFoe, "uuid" | "name" | "sort" | "joined" | "tick"> {
  const joined = reason === "dead" || reason === "down" ? reason : "fit";
  const isByRule = ticked === !reason && reason !== "paid";
  return { uuid, name, sort, joined, tick: isByRule ? "" : ticked ? "yes" : "no" };
}

function foeOf(old: AwardFoe, sort: number): StoredFoe {
  const { uuid, kind, foe, outcome, guard } = old;
  return {
    ...entryOf(old, sort),
    actor: uuid,
    kind,
    hidden: creatureAt(uuid)?.token?.hidden ?? false,
    foe,
    combatant: "",
    hoard: "",
    outcome,
    guard,
    value: null,
    challengeLevel: null,
  };
}

function participantOf(old: Participant, sort: number): StoredParticipant {
  const { level, share, percent, difficulty, story } = old;
  const actor = creatureAt(old.uuid);
  return {
    ...entryOf(old, sort),
    level,
    share: isCharacter(actor) && share === ownShare(actor) ? null : share,
    percent: isCharacter(actor) && percent === ownPercent(actor) ? null : percent,
    difficulty,
    story,
  };
}

/** The title that format 1 made for itself, which named foes that the players had not seen. */
function automaticTitle({ foes }: Award): string {
  const kinds = [...groupBy(foes, ({ kind }) => kind)].map(([kind, { length }]) =>
    length > 1 ? `${kind} ×${length}` : kind,
  );
  return (kinds.length > 3 ? [...kinds.slice(0, 3), "…"] : kinds).join(", ");
}

const byKey = <T extends { uuid: string }>(entries: T[]): Record<string, T> =>
  Object.fromEntries(entries.map((entry) => [keyOf(entry.uuid), entry]));

export function upgradeAward(old: Award): StoredAward {
  const { time, method, dark, treasure, extra, storyRate, challengeLevel, payments, remainder, paidFor, state } = old;
  return {
    format: FORMAT,
    title: state === "pending" && old.title === automaticTitle(old) ? "" : old.title,
    time,
    method,
    dark,
    treasure,
    extra,
    storyRate,
    challengeLevel,
    basis: "hitDice",
    shift: 0,
    combatants: {},
    foes: byKey(old.foes.map(foeOf)),
    participants: byKey(old.participants.map(participantOf)),
    loot: blankLoot(),
    payments,
    remainder,
    paidFor,
    discarded: state === "discarded",
    paid: state === "paid" || state === "reversed",
    reversed: state === "reversed",
    reopened: 0,
  };
}

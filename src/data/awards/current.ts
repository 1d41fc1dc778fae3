// A stored award with its figures worked out. Until it is paid, they follow the world.
import { setting } from "../../platform/settings.js";
import { counted, t } from "../../platform/text.js";
import type { Award, AwardFoe, Participant } from "../../rules/experience/award.js";
import { DIFFICULTIES } from "../../rules/experience/challenge.js";
import type { Policy } from "../../rules/experience/settle.js";
import { groupBy, recordOf } from "../../rules/lists.js";
import { levelOf } from "../../rules/matrix/rank.js";
import { OUTCOMES } from "../../rules/combat/roster.js";
import { type Character, creatureAt, isCharacter, kindOf } from "../actors/creature.js";
import { foeOf } from "../actors/foe.js";
import { isCarrier } from "../actors/party.js";
import { awardPages } from "./journal.js";
import { type StoredAward, type StoredFoe, type StoredParticipant, stateOf } from "./model.js";

export const policy = (): Policy => ({
  tables: setting("tables"),
  split: setting("split"),
  treasureRate: setting("treasureRate"),
  outcomes: recordOf(OUTCOMES, (outcome) => setting(`outcome-${outcome}`)),
  multipliers: recordOf(DIFFICULTIES, (difficulty) => setting(`difficulty-${difficulty}`)),
});

export function ownShare(actor: Character): number {
  if (isCarrier(actor)) return 0;
  return actor.system.henchman ? 0.5 : 1;
}

export const ownPercent = ({ system }: Character): number =>
  Math.max(0, 100 + system.bonuses.experience + system.experience.bonus);

/** What an award remembers of a foe, as its actor has it now. Nothing, if the actor has gone. */
export function presentFigures({
  actor: uuid,
}: StoredFoe): Partial<Pick<StoredFoe, "name" | "kind" | "hidden" | "foe">> {
  const actor = creatureAt(uuid);
  if (!actor) return {};
  const { token } = actor;
  return { kind: kindOf(actor), foe: foeOf(actor), ...(token && { name: token.name, hidden: token.hidden }) };
}

const isTicked = ({ tick }: StoredFoe | StoredParticipant, reason: string): boolean =>
  tick ? tick === "yes" : !reason;
const reasonOf = ({ joined }: StoredFoe | StoredParticipant): "" | "dead" | "down" => (joined === "fit" ? "" : joined);

/** Uuids of the foes that other awards have paid for, or that older ones which are still waiting will. */
function coveredElsewhere(id: string, { time }: StoredAward): Set<string> {
  const { outcomes } = policy();
  const covered = awardPages().flatMap(({ id: other, system }) => {
    const state = stateOf(system);
    if (other === id || state === "reversed" || state === "discarded") return [];
    if (state !== "pending") return system.paidFor;
    const isOlder = system.time < time || (system.time === time && other < id);
    const foes = isOlder ? Object.values(system.foes) : [];
    return foes.filter((foe) => isTicked(foe, reasonOf(foe)) && outcomes[foe.outcome] > 0).map(({ uuid }) => uuid);
  });
  return new Set(covered);
}

function currentFoe(key: string, stored: StoredFoe, covered: ReadonlySet<string>): AwardFoe {
  const { uuid, name, kind, hidden, foe, outcome, guard, value, challengeLevel } = {
    ...stored,
    ...presentFigures(stored),
  };
  const reason = reasonOf(stored) || (covered.has(uuid) ? "paid" : "");
  const priced = { ...foe, override: value ?? foe.override, challengeLevel: challengeLevel ?? foe.challengeLevel };
  return { key, uuid, name, kind, hidden, foe: priced, outcome, guard, reason, ticked: isTicked(stored, reason) };
}

function currentParticipant(key: string, stored: StoredParticipant): Participant {
  const { uuid, difficulty, story } = stored;
  const found = creatureAt(uuid);
  const actor = isCharacter(found) ? found : undefined;
  return {
    key,
    uuid,
    name: actor ? (actor.token ?? actor).name : stored.name,
    level: actor ? levelOf(actor.system.rank) : stored.level,
    ticked: isTicked(stored, reasonOf(stored)),
    reason: reasonOf(stored),
    missing: !actor,
    share: stored.share ?? (actor ? ownShare(actor) : 1),
    percent: stored.percent ?? (actor ? ownPercent(actor) : 100),
    difficulty,
    story,
  };
}

/** It names only foes that count and that the players saw, and those by their tokens. */
function titleOf(foes: readonly AwardFoe[]): string {
  const seen = foes.filter(({ ticked, hidden }) => ticked && !hidden);
  const names = groupBy(seen, ({ name }) => name.replace(/ \(?\d+\)?$/, ""));
  const kinds = [...names].map(([name, { length }]) => counted(name, length));
  return (kinds.length > 3 ? [...kinds.slice(0, 3), "…"] : kinds).join(", ") || t("Award.untitled");
}

const inOrder = <T extends { sort: number }>(entries: Record<string, T>): [string, T][] =>
  Object.entries(entries).sort(([, a], [, b]) => a.sort - b.sort);

export function currentAward(id: string, stored: StoredAward): Award {
  const { time, method, dark, treasure, extra, storyRate, challengeLevel, basis, shift, remainder } = stored;
  const covered = coveredElsewhere(id, stored);
  const foes = inOrder(stored.foes).map(([key, foe]) => currentFoe(key, foe, covered));
  return {
    id,
    title: stored.title || titleOf(foes),
    time,
    state: stateOf(stored),
    method,
    dark,
    foes,
    participants: inOrder(stored.participants).map(([key, participant]) => currentParticipant(key, participant)),
    treasure,
    extra,
    storyRate,
    challengeLevel,
    basis,
    shift,
    payments: structuredClone(stored.payments),
    remainder,
    paidFor: [...stored.paidFor],
  };
}

// Drafting an award: from a fight, from nothing, or by adding to one.
import { type Character, type Creature, creatureAt, isCharacter, isPrototype } from "../../data/actors/creature.js";
import { usualAdventurers } from "../../data/actors/party.js";
import { isPile } from "../../data/actors/pile.js";
import { foeOf } from "../../data/actors/foe.js";
import { presentFigures } from "../../data/awards/current.js";
import { type AwardPage, awardPage } from "../../data/awards/journal.js";
import { blankLoot } from "../../data/awards/loot.js";
import { type StoredAward, type StoredFoe, type StoredParticipant, stateOf } from "../../data/awards/model.js";
import { FORMAT } from "../../data/format.js";
import { keyOf } from "../../platform/id.js";
import { setting } from "../../platform/settings.js";
import { attempt, notify, t } from "../../platform/text.js";
import { allWritten, enqueue } from "../../platform/writes.js";
import { isFoe } from "../../rules/experience/price.js";
import { isPartOf } from "../../rules/lists.js";
import { levelOf } from "../../rules/matrix/rank.js";
import { type Member, anyFoeFell, isMember, outcomeOf } from "../../rules/combat/roster.js";
import { memberOf, planRoster } from "../combat/roster.js";
import { textOfCombatant } from "../forecast/levels.js";
import { isNewerWorld, isReferee, requireGM } from "../permissions.js";
import { selectedCreatures } from "../rolls/targets.js";
import { hoardOf } from "../treasure/loot.js";
import { type Carrying, carrying, remainsOf, remainsOfMember, rollRemains } from "../treasure/remains.js";
import { baseActorAt, copiesOf } from "./award-measure.js";
import { createAward, forgetOldAwards, openAwards, updateAward } from "./award-store.js";

/** A scene at least this dark is a fight in the dark. */
const DARK = 0.5;

export const isDark = (scene: Scene | null | undefined): boolean => (scene?.environment.darknessLevel ?? 0) >= DARK;

/** An award that may not have been stored yet. */
export interface Draft {
  readonly id: string;
  readonly system: StoredAward;
}

export function participantEntry({ uuid, name, joined, foe }: Member, sort: number): StoredParticipant {
  const level = levelOf(foe.rank);
  return { uuid, name, sort, joined, tick: "", level, share: null, percent: null, difficulty: "", story: false };
}

function foeEntry(member: Member, sort: number): StoredFoe {
  const { uuid, name, kind, joined, foe } = member;
  const entry = {
    uuid,
    actor: uuid,
    name,
    kind,
    hidden: Boolean(member.hidden),
    sort,
    joined,
    foe,
    outcome: outcomeOf(member),
  };
  return { ...entry, tick: "", combatant: "", hoard: "", guard: false, value: null, challengeLevel: null };
}

const byKey = <T extends { uuid: string }>(entries: T[]): Record<string, T> =>
  Object.fromEntries(entries.map((entry) => [keyOf(entry.uuid), entry]));

/** A token that has been deleted fought as the actor that it was made from, unless the fight remembers otherwise. */
function textOfMember({ uuid, combatant }: Member): string {
  const present = creatureAt(uuid);
  if (present) return textOfCombatant(present);
  if (combatant && typeof combatant === "string") return combatant;
  const base = baseActorAt(uuid);
  return base ? textOfCombatant(base) : "";
}

/** @param foes Each entry, with its combatant as text. */
function withCopies(foes: readonly (readonly [StoredFoe, string])[]): Pick<StoredAward, "foes" | "combatants"> {
  const { keys, combatants } = copiesOf(foes.map(([{ uuid }, text]) => [uuid, text]));
  return { combatants, foes: byKey(foes.map(([foe]) => ({ ...foe, combatant: keys[foe.uuid] ?? "" }))) };
}

const foesAmong = (members: readonly Member[]): Pick<StoredAward, "foes" | "combatants"> =>
  withCopies(
    members
      .filter(({ side }) => side !== "party")
      .map((member, sort) => [foeEntry(member, sort), textOfMember(member)]),
  );

const carriedAmong = (members: readonly Member[]): Carrying =>
  carrying(members.filter(({ side }) => side !== "party").map((foe) => [keyOf(foe.uuid), remainsOfMember(foe)]));

const draftFor = (members: readonly Member[], scene: Scene | null | undefined): StoredAward => ({
  format: FORMAT,
  title: "",
  time: Date.now(),
  method: setting("method"),
  dark: isDark(scene),
  treasure: 0,
  extra: 0,
  storyRate: setting("storyAward"),
  challengeLevel: null,
  basis: setting("challengeBasis"),
  shift: 0,
  ...foesAmong(members),
  loot: { ...blankLoot(), ...carriedAmong(members) },
  participants: byKey(members.filter((member) => member.side === "party" && member.isCharacter).map(participantEntry)),
  payments: [],
  remainder: 0,
  paidFor: [],
  discarded: false,
  paid: false,
  reversed: false,
  reopened: 0,
});

/** All who fought. An entry of the roster that cannot be read is named and left out. */
function membersAtEnd(combat: Combat): Member[] {
  const actors = combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
  return Object.entries(planRoster(combat, actors).roster).flatMap(([key, member]) => {
    if (isMember(member) && isFoe(member.foe)) return [member];
    notify(
      "warn",
      t("Format.badRecord", { name: String(foundry.utils.getProperty({ member }, "member.name") ?? key) }),
    );
    return [];
  });
}

/** Stores a fight's award, if the fight had begun or any foe fell. Gives whether there is one. */
export const closeFight = (combat: Combat): Promise<boolean> =>
  enqueue(async () => {
    const id = combat.id ?? "";
    if (isNewerWorld()) return false;
    if (awardPage(id)) return true;
    const members = membersAtEnd(combat);
    if (members.length === 0 || (!combat.round && !anyFoeFell(members))) return false;
    await createAward(id, draftFor(members, combat.scene ?? canvas.scene));
    return true;
  });

/** An award with no combat, for the selected characters, or else for the usual party. It is not stored yet. */
export function blankAward(changes: Partial<StoredAward>): Draft {
  requireGM();
  const chosen = selectedCreatures()
    .filter(isCharacter)
    .filter((actor) => !isPile(actor));
  const party = usualAdventurers();
  const members = (chosen.length > 0 ? chosen : party).map((actor): Member => ({
    ...memberOf(actor, null),
    side: "party",
  }));
  return { id: foundry.utils.randomID(), system: { ...draftFor(members, canvas.scene), ...changes } };
}

/** The change that adds a character to the participants, unless it is among them. */
export function addingParticipant({ participants }: StoredAward, actor: Character): object {
  const entry = participantEntry(memberOf(actor, null), Date.now());
  return keyOf(actor.uuid) in participants ? {} : { participants: byKey([entry]) };
}

/** The change that adds a slain foe. Each drop of an actor that stands for a kind is one more of them. */
export async function addingFoe({ foes }: StoredAward, actor: Creature): Promise<object> {
  const uuid = isPrototype(actor) ? foundry.utils.randomID() : actor.uuid;
  const member: Member = { ...memberOf(actor, actor.token), uuid, joined: "fit", state: "slain" };
  const entry = { ...foeEntry(member, Date.now()), actor: actor.uuid, hoard: hoardOf(actor) };
  if (keyOf(uuid) in foes) return {};
  const remains = isPrototype(actor) ? await rollRemains(actor) : remainsOf(actor);
  return { ...withCopies([[entry, textOfCombatant(actor)]]), loot: carrying([[keyOf(uuid), remains]]) };
}

/** Stores a change to a draft, unless it has been paid or discarded meanwhile. */
export async function saveDraft({ id, system }: Draft, changes: object): Promise<void> {
  requireGM();
  await enqueue(async () => {
    await createAward(id, system);
    const page = awardPage(id);
    if (page && stateOf(page.system) === "pending") await updateAward(page, changes);
  });
}

export async function discardAward(id: string): Promise<void> {
  requireGM();
  await enqueue(async () => {
    const page = awardPage(id);
    if (!page || stateOf(page.system) !== "pending") return;
    await updateAward(page, { discarded: true }, Date.now());
    await forgetOldAwards();
  });
}

/**
 * A waiting award reads its foes from their actors. This keeps the copy that it falls back on when one is deleted. Call it
 * from the write queue.
 * @param changed By default, every foe is copied afresh.
 */
export async function copyFoes(page: AwardPage, changed?: Actor): Promise<void> {
  // The uuid of a token's actor ends with that of the actor that it was made from.
  const affected = Object.entries(page.system.foes).filter(([, { actor }]) => !changed || actor.endsWith(changed.uuid));
  const { keys, combatants } = copiesOf(
    affected.flatMap(([key, foe]) => {
      const actor = creatureAt(foe.actor);
      return actor ? [[key, textOfCombatant(actor)] as const] : [];
    }),
  );
  const stale = affected
    .map(([key, foe]) => [key, { ...presentFigures(foe), ...(key in keys && { combatant: keys[key] }) }] as const)
    .filter(([key, now]) => !isPartOf(now, page.system.foes[key]));
  if (stale.length > 0) await updateAward(page, { foes: Object.fromEntries(stale), combatants });
}

export function rememberFoes(changed: Actor): void {
  const copyAll = (): Promise<void> => allWritten(openAwards().map((page) => copyFoes(page, changed)));
  if (isReferee() && openAwards().length > 0) void attempt(() => enqueue(copyAll));
}

/**
 * A foe whose token has been deleted has no sheet but that of the actor that it was made from, so it takes up what is
 * changed there of its worth.
 * @param fields The fields of `system.worth` that changed.
 */
export function repriceDeletedFoes(kind: Creature, fields: readonly string[]): void {
  const figures = Object.fromEntries(Object.entries(foeOf(kind)).filter(([field]) => fields.includes(field)));
  const reprice = (page: AwardPage): unknown => {
    const gone = Object.entries(page.system.foes).filter(
      ([, { actor }]) => actor.endsWith(kind.uuid) && !creatureAt(actor),
    );
    const foes = gone.map(([key, { foe }]) => [key, { foe: { ...foe, ...figures } }] as const);
    return foes.length > 0 && updateAward(page, { foes: Object.fromEntries(foes) });
  };
  if (isReferee()) void attempt(() => enqueue(() => allWritten(openAwards().map(reprice))));
}

// Foundry drops a combatant with its token, so each combat keeps its own record of who fought.
import { type Creature, conditionOf, isCharacter, isCreature, isSubdued, kindOf } from "../../data/actors/creature.js";
import { foeOf } from "../../data/actors/foe.js";
import { isPile } from "../../data/actors/pile.js";
import { ID, keyOf } from "../../platform/id.js";
import { t } from "../../platform/text.js";
import { allWritten, confirmUpdate, confirmWrite, enqueue } from "../../platform/writes.js";
import { groupBy, isPartOf } from "../../rules/lists.js";
import { type Member, SIDES, type Side, isMember } from "../../rules/combat/roster.js";
import { textOfCombatant } from "../forecast/levels.js";
import { requireGM } from "../permissions.js";
import { textOfRemains } from "../treasure/remains.js";
import { memberIn } from "./standing.js";

export type Roster = Readonly<Record<string, Member>>;

/** As it is stored, so an entry may be bad. `membersOf` leaves those out. */
export const rosterOf = (combat: Combat): Roster => combat.getFlag(ID, "roster") ?? {};

export const membersOf = (roster: Roster): Member[] => Object.values(roster).filter(isMember);

export const hasEnded = (combat: Combat): boolean => !game.combats.has(combat.id ?? "");

export function sideByDisposition(token: TokenDocument | null | undefined, actor: Actor | null): Side {
  if (actor && isPile(actor)) return "neutral";
  const { disposition } = token ?? actor?.prototypeToken ?? {};
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (disposition === FRIENDLY) return "party";
  if (disposition === HOSTILE) return "foes";
  return isCharacter(actor) && actor.hasPlayerOwner ? "party" : "neutral";
}

export function sideOf({ actor, token }: Combatant, roster: Roster): Side {
  const stored = actor && roster[keyOf(actor.uuid)]?.side;
  return SIDES.find((side) => side === stored) ?? sideByDisposition(token, actor);
}

function ownCombatant(actor: Creature): string {
  const base = actor.token?.baseActor;
  if (!isCreature(base)) return "";
  const own = textOfCombatant(actor);
  return own === textOfCombatant(base) ? "" : own;
}

/** A creature as it is now. What was settled when it joined, or by the GM, is kept from `known`. */
export function memberOf(actor: Creature, token: TokenDocument | null, known?: Member): Member {
  const condition = conditionOf(actor);
  const subdued = condition === "down" || isSubdued(actor);
  const side = known?.side ?? sideByDisposition(token, actor);
  return {
    uuid: actor.uuid,
    name: token?.name ?? known?.name ?? (actor.prototypeToken.name || actor.name),
    kind: kindOf(actor),
    hidden: token?.hidden ?? known?.hidden ?? false,
    isCharacter: isCharacter(actor),
    side,
    leader: actor.system.leader,
    joined: known?.joined ?? (condition === "fit" && subdued && isCharacter(actor) ? "down" : condition),
    fallen: condition !== "fit",
    state: condition === "dead" ? "slain" : subdued ? "subdued" : "standing",
    ruled: known?.ruled ?? "",
    foe: foeOf(actor),
    combatant: ownCombatant(actor),
    loot: side === "party" ? "" : textOfRemains(actor),
  };
}

export interface RosterPlan {
  readonly combat: Combat;
  /** As it will be. */
  readonly roster: Roster;
  readonly changed: Roster;
  /** The members that were looked at, changed or not. */
  readonly touched: readonly Member[];
  readonly defeated: { _id: string; defeated: boolean }[];
}

/** What must be written for a combat to remember these actors as they are now. */
export function planRoster(combat: Combat, actors: readonly Actor[]): RosterPlan {
  const seats = groupBy(combat.combatants.contents, ({ actor }) => actor?.uuid);
  const changed: Record<string, Member> = {};
  const touched: Member[] = [];
  const defeated: RosterPlan["defeated"] = [];

  for (const actor of actors.filter(isCreature)) {
    const combatants: Combatant[] = seats.get(actor.uuid) ?? [];
    const known = memberIn(combat, actor);
    if (!known && combatants.length === 0) continue;
    const member = memberOf(actor, combatants[0]?.token ?? null, known);
    touched.push(member);
    // One that was recorded with no `combatant` is not written again for that alone.
    if (!isPartOf(member, { combatant: member.combatant, loot: "", ...known })) changed[keyOf(actor.uuid)] = member;
    if (member.fallen === (known?.fallen ?? false)) continue;
    for (const { id, defeated: marked } of combatants) {
      if (id && marked !== member.fallen) defeated.push({ _id: id, defeated: member.fallen });
    }
  }
  return { combat, roster: { ...rosterOf(combat), ...changed }, changed, touched, defeated };
}

/** One write to the tracker's defeated marks. */
export async function markDefeated({ combat, defeated }: RosterPlan): Promise<void> {
  const left = (): RosterPlan["defeated"] =>
    hasEnded(combat) ? [] : defeated.filter((one) => combat.combatants.get(one._id)?.defeated === !one.defeated);
  const write = (): Promise<void> =>
    confirmWrite(
      t("Board.combat"),
      () => left().length === 0,
      () => combat.updateEmbeddedDocuments("Combatant", left()),
    );
  // A token deleted meanwhile takes its combatant with it, and that fails the whole batch.
  await write().catch((error: unknown) => {
    if (defeated.every(({ _id }) => combat.combatants.has(_id))) throw error;
    return write();
  });
}

/** For when the tracker could not be marked: who has fallen is left as it was, so that the next plan tries again. */
export function withoutFalls(plan: RosterPlan): RosterPlan {
  const changed = Object.entries(plan.changed).map(
    ([key, member]) => [key, { ...member, fallen: memberIn(plan.combat, member)?.fallen ?? false }] as const,
  );
  return { ...plan, changed: Object.fromEntries(changed) };
}

/** One write to the combat. */
export async function writeRoster({ combat, changed }: RosterPlan, morale: Record<string, string>): Promise<void> {
  if (Object.keys(changed).length + Object.keys(morale).length === 0) return;
  await confirmUpdate(t("Board.combat"), combat, { flags: { [ID]: { roster: changed, morale } } });
}

/** Sets the side or outcome of creatures, in every combat that holds them. */
export async function ruleOn(uuids: readonly string[], ruling: Partial<Pick<Member, "side" | "ruled">>): Promise<void> {
  requireGM();
  const write = (combat: Combat): unknown => {
    const ruled = uuids.filter((uuid) => memberIn(combat, { uuid })).map((uuid) => [keyOf(uuid), ruling] as const);
    const flags = { [ID]: { roster: Object.fromEntries(ruled) } };
    return ruled.length > 0 && confirmUpdate(t("Board.combat"), combat, { flags });
  };
  await enqueue(() => allWritten(game.combats.map(write)));
}

// What the GM is prompted for. The calls are worked out from the world as it stands, never from what changed, so an undo,
// a cure and a GM who has just come back are all the same case.
import { type Creature, nameOf } from "../../data/actors/creature.js";
import { promptsAbout } from "../../data/cards/lookup.js";
import type { Call, Card } from "../../data/cards/models.js";
import { ID, idFrom } from "../../platform/id.js";
import { t } from "../../platform/text.js";
import { allWritten, confirmUpdate } from "../../platform/writes.js";
import { groupBy } from "../../rules/lists.js";
import { MORALE_TRIGGERS, type MoraleTrigger, moraleTriggers } from "../../rules/combat/morale.js";
import type { Side } from "../../rules/combat/roster.js";
import type { Trigger } from "../../rules/damage/wounds.js";
import { postCard, freeId } from "../rolls/cards.js";
import { wavering } from "./morale.js";
import { type RosterPlan, membersOf } from "./roster.js";
import { isFighting } from "./standing.js";
import { readyTriggers } from "./tactics.js";

/** A call as it should be. With no card, it is new. */
export interface CallChange {
  readonly card?: Card<"prompt">;
  readonly key: string;
  readonly call: Call;
}

const callsAbout = (about: string): Required<CallChange>[] =>
  promptsAbout(about).flatMap((card) =>
    Object.entries(card.system.calls).flatMap(([key, call]) => (call.about === about ? [{ card, key, call }] : [])),
  );

const withState = (known: CallChange, state: Call["state"]): CallChange[] =>
  known.call.state === state ? [] : [{ ...known, call: { ...known.call, state } }];

const triggerOf = ({ system }: Creature, call: Call): Trigger | undefined =>
  system.health.triggers.findLast(({ key, letter }) => (call.trigger ? key === call.trigger : letter === call.subject));

/** The calls for a creature's letters, and the triggers that it has then been prompted for. */
export function letterCalls(actor: Creature): { changes: CallChange[]; prompted: string[] } {
  const ready = isFighting(actor) ? readyTriggers(actor) : [];
  const known = callsAbout(actor.uuid);
  const open = known.filter(({ call }) => call.state === "open");

  const closed = open.flatMap((one) => {
    const trigger = triggerOf(actor, one.call);
    if (trigger && ready.includes(trigger)) return [];
    return withState(one, trigger?.isUsed ? "done" : "withdrawn");
  });
  const opened = ready.flatMap((trigger): CallChange[] => {
    if (open.some(({ call }) => triggerOf(actor, call) === trigger)) return [];
    const key = `c${idFrom(actor.uuid, trigger.key, trigger.blow)}`;
    const earlier = known.find((one) => one.key === key);
    if (earlier) return withState(earlier, "open");
    if (actor.system.wounds.prompted.includes(trigger.key)) return [];
    const about = { about: actor.uuid, name: nameOf(actor) };
    return [
      { key, call: { ...about, reason: "letter", subject: trigger.letter, trigger: trigger.key, state: "open" } },
    ];
  });
  return { changes: [...closed, ...opened], prompted: ready.map(({ key }) => key) };
}

/** One check of one side. It is called for once, and again only if the casualties are taken back and then return. */
function sideCall(
  { combat, roster }: RosterPlan,
  side: Side,
  reason: MoraleTrigger,
): { changes: CallChange[]; isMade: boolean } {
  const about = combat.id ?? "";
  const known = callsAbout(about).filter(({ call }) => call.subject === side && call.reason === reason);
  const standing = known.filter(({ call }) => call.state !== "withdrawn");
  const isReached = moraleTriggers(membersOf(roster).filter((member) => member.side === side)).includes(reason);
  if (!isReached) return { changes: standing.flatMap((one) => withState(one, "withdrawn")), isMade: false };

  const open = standing.filter(({ call }) => call.state === "open");
  // The combat remembers it too, since the chat log can be cleared.
  const isMade = standing.length > 0 || Boolean(combat.getFlag(ID, "morale")?.[`${side}-${reason}`]);
  if (wavering(roster, side).length === 0) {
    return { changes: open.flatMap((one) => withState(one, "withdrawn")), isMade: isMade && open.length === 0 };
  }
  const call: Call = { reason, subject: side, trigger: "", about, name: "", state: "open" };
  return { changes: isMade ? [] : [{ key: `${side}-${reason}-${about}-${known.length}`, call }], isMade: true };
}

/** The calls for the sides that a plan touches, and the changes to the combat's own record of them. */
export function moraleCalls(plan: RosterPlan): { changes: CallChange[]; marks: Record<string, string> } {
  const marked = plan.combat.getFlag(ID, "morale") ?? {};
  const changes: CallChange[] = [];
  const marks: Record<string, string> = {};
  for (const side of new Set(plan.touched.map((member) => member.side))) {
    for (const reason of MORALE_TRIGGERS) {
      const call = sideCall(plan, side, reason);
      const key = `${side}-${reason}`;
      changes.push(...call.changes);
      if (call.isMade !== Boolean(marked[key])) marks[key] = call.isMade ? "made" : "";
    }
  }
  return { changes, marks };
}

/** New calls go on one card, whose id comes from them, so that two tabs make it once. */
export function writeCalls(changes: readonly CallChange[], origin: string): Promise<void> {
  const writes = [...groupBy(changes, ({ card }) => card)].map(([card, some]) => {
    const calls = Object.fromEntries(some.map(({ key, call }) => [key, call]));
    if (card) return confirmUpdate(t("Prompt.title"), card, { system: { calls } });
    return postCard(
      "prompt",
      "",
      { origin, calls },
      { id: freeId(idFrom(...Object.keys(calls).sort())), visibility: "secret" },
    );
  });
  return allWritten(writes);
}

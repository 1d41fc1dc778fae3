// Acting on a triggered letter, or on a call for morale.
import { type Creature, creatureAt, kindOf } from "../../data/actors/creature.js";
import type { Call, Card } from "../../data/cards/models.js";
import { idFrom } from "../../platform/id.js";
import { refusal, t } from "../../platform/text.js";
import { confirmUpdate } from "../../platform/writes.js";
import { type Several, groupBy } from "../../rules/lists.js";
import { SIDES } from "../../rules/combat/roster.js";
import { requireGM } from "../permissions.js";
import type { RollOptions } from "../rolls/cards.js";
import { creatures } from "../rolls/targets.js";
import { useItem } from "../rolls/use.js";
import { rollMorale, wavering } from "./morale.js";
import { rosterOf } from "./roster.js";
import { isFighting } from "./standing.js";
import { nextTrigger, spendTactics, tacticOf } from "./tactics.js";

/** Does what a letter is bound to, for creatures of one kind. */
export async function useTactic(actors: Creature[], letter: string, { ask }: RollOptions = {}): Promise<void> {
  const [actor, ...allies] = actors;
  if (!actor) throw refusal("nobodyLeft");
  const { kind, item, penalty } = tacticOf(actor, letter);
  const trigger = nextTrigger(actor, letter);
  // Two GMs who answer one M at once make one card.
  const id = trigger && idFrom(actor.uuid, trigger.key, trigger.blow, actor.system.wounds.used[trigger.key] ?? -1);
  if (kind === "morale") await rollMorale(actors, { ask, id, modifier: -penalty });
  else if (item) await useItem(actor, item, { ask, allies });
  else await spendTactics(actors, (tactic) => tactic.letter === letter);
}

export type CallGroup = Several<[string, Call]>;

/** The calls of a prompt that share a button: a side's checks, or one letter of like creatures. */
export function callGroups(card: Card<"prompt">): CallGroup[] {
  const groups = groupBy(Object.entries(card.system.calls), ([, { reason, subject, about, state }]) => {
    const actor = reason === "letter" ? creatureAt(about) : undefined;
    const tactic = actor && tacticOf(actor, subject);
    const alike =
      actor && tactic?.kind !== "item" ? [kindOf(actor), tactic?.penalty, tactic?.note, tactic?.status] : about;
    return JSON.stringify([subject, state, alike]);
  });
  return [...groups.values()];
}

export async function answerCall(card: Card<"prompt">, key: string, options: RollOptions): Promise<void> {
  requireGM();
  const group = callGroups(card).find(([[first]]) => first === key);
  if (group?.[0][1].state !== "open") return;
  const [[, { reason, subject, about }]] = group;

  // A letter's call closes by itself, once its trigger is spent.
  if (reason === "letter") {
    const actors = creatures(group.map(([, call]) => creatureAt(call.about)));
    const ready = actors.filter((actor) => isFighting(actor) && nextTrigger(actor, subject));
    return useTactic(ready, subject, options);
  }
  const combat = game.combats.get(about);
  const side = SIDES.find((name) => name === subject);
  const actors = combat && side ? wavering(rosterOf(combat), side) : [];
  if (actors.length === 0) throw refusal("nobodyLeft");
  if (!(await rollMorale(actors, { ...options, id: idFrom(card.id, key) }))) return;
  const calls = Object.fromEntries(group.map(([name]) => [name, { state: "done" }]));
  await confirmUpdate(t("Prompt.title"), card, { system: { calls } });
}

import { type Creature, creatureAt, isCharacter, isHidden, kindOf, nameOf } from "../../data/actors/creature.js";
import { modifiersOf } from "../../data/actors/modifiers.js";
import { influencesOn } from "../../data/actors/veiled.js";
import type { Card } from "../../data/cards/models.js";
import { modifierFor } from "../../platform/ask.js";
import { DiceRoller } from "../../platform/dice.js";
import { callHook, callPreHook } from "../../platform/hooks.js";
import { t } from "../../platform/text.js";
import { confirmUpdate } from "../../platform/writes.js";
import type { Term } from "../../rules/combat/result.js";
import { termsFor } from "../../rules/effects/modifiers.js";
import { groupBy, totalOf } from "../../rules/lists.js";
import { FEARLESS, moraleHolds } from "../../rules/combat/morale.js";
import { type Side, outcomeOf } from "../../rules/combat/roster.js";
import { authorOwns, requireOwner } from "../permissions.js";
import { type RollOptions, postCheck } from "../rolls/cards.js";
import { type Roster, membersOf, ruleOn } from "./roster.js";
import { isFighting } from "./standing.js";
import { spendTactics } from "./tactics.js";

/** Player characters never check, and nor do the fearless. */
export const canBreak = (actor: Creature, inParty: boolean): boolean =>
  actor.system.morale < FEARLESS &&
  (!inParty || !isCharacter(actor) || actor.system.henchman || actor.system.classes.length === 0);

/** Those of a side who are still fighting and can break. */
export function wavering(roster: Roster, side: Side): Creature[] {
  return membersOf(roster)
    .filter((member) => member.side === side && outcomeOf(member) === "standing")
    .flatMap(({ uuid }) => creatureAt(uuid) ?? [])
    .filter((actor) => canBreak(actor, side === "party") && isFighting(actor));
}

const termsOf = (actor: Creature): Term[] => termsFor(modifiersOf(actor), "morale");

/** One roll for a group. Each kind in it holds or breaks by its own score. */
export async function rollMorale(
  actors: Creature[],
  options: RollOptions & { id?: string } = {},
): Promise<Card<"check"> | undefined> {
  actors.forEach(requireOwner);
  const config = { modifier: 0, ...options };
  if (actors.length === 0 || !callPreHook("RollMorale", actors, config)) return undefined;
  const modifier = await modifierFor(t("Morale.title"), config);
  if (modifier === undefined) return undefined;

  const roller = new DiceRoller(true);
  const { total, faces } = await roller.roll("2d6");
  const visibility = config.visibility ?? "secret";
  // Only a GM's secret card may say what they really are.
  const kindShown =
    visibility === "secret" && game.user.isGM ? kindOf : (actor: Creature) => nameOf(actor).replace(/ \d+$/, "");
  const kinds = groupBy(actors, (actor) => JSON.stringify([kindShown(actor), actor.system.morale, termsOf(actor)]));
  const holds = (actor: Creature): boolean =>
    moraleHolds(total, actor.system.morale, modifier + totalOf(termsOf(actor)));
  const lines = [...kinds.values()].map(([actor, ...others]) => ({
    label: others.length > 0 ? kindShown(actor) : nameOf(actor),
    count: others.length + 1,
    faces,
    modifier,
    terms: termsOf(actor),
    total,
    against: actor.system.morale,
    good: holds(actor),
    hidden: [actor, ...others].every(isHidden),
  }));
  const broken = actors.filter((actor) => !holds(actor)).map(({ uuid }) => uuid);
  const card = await postCheck(
    { kind: "morale", lines, broken, influences: actors.flatMap(influencesOn) },
    { id: config.id, roller, visibility },
  );
  // An M with a penalty is answered only by a check that was asked for, or made, with that penalty.
  const asked = Math.max(0, -modifier, -(options.modifier ?? 0));
  await spendTactics(actors, ({ kind, penalty }) => kind === "morale" && penalty <= asked);
  callHook("rollMorale", actors, card);
  return card;
}

/** The GM's choice for those who broke. The roster remembers it for the award. */
export async function breakOff(card: Card<"check">, outcome: Card<"check">["system"]["outcome"]): Promise<void> {
  const broken = card.system.broken.filter((uuid) => authorOwns(card, uuid));
  await ruleOn(broken, { ruled: outcome });
  await confirmUpdate(t("Morale.title"), card, { system: { outcome } });
}

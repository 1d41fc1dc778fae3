// Whether a creature is still in the fight, and what stops it from acting.
import { type Creature, conditionOf, isSubdued } from "../../data/actors/creature.js";
import { statusesOf } from "../../data/actors/statuses.js";
import { ID, keyOf } from "../../platform/id.js";
import { t } from "../../platform/text.js";
import { type Member, isMember } from "../../rules/combat/roster.js";
import { COWING, DISABLING } from "../../rules/effects/statuses.js";

export function memberIn(combat: Combat, { uuid }: { uuid: string }): Member | undefined {
  const stored: unknown = combat.getFlag(ID, "roster")?.[keyOf(uuid)];
  return isMember(stored) ? stored : undefined;
}

/** The combat under way that it is in, if any. */
export const fightOf = (actor: Creature): Combat | undefined =>
  game.combats.find((combat) => combat.started && Boolean(memberIn(combat, actor)));

/** What the GM has said of it, in any combat that is under way. */
const rulingOn = (actor: Creature): Member["ruled"] =>
  game.combats.contents.map((combat) => memberIn(combat, actor)?.ruled).find(Boolean) ?? "";

/** It has not fallen, been subdued, fled or given up. */
export function isFighting(actor: Creature): boolean {
  const ruled = rulingOn(actor);
  return conditionOf(actor) === "fit" && (ruled ? ruled === "standing" : !isSubdued(actor));
}

/** The name of what stops a creature from using an item, or blank if nothing does. */
export function hindranceOf(actor: Creature, item: Item): string {
  const condition = conditionOf(actor);
  if (condition !== "fit") return t(condition === "dead" ? "Status.dead" : "Status.unconscious");
  const isAttack = item.type === "weapon";
  const statuses = statusesOf(actor);
  const status = [...DISABLING, ...(isAttack ? COWING : [])].find((id) => statuses.has(id));
  if (status) return t(`Status.${status}`);
  const ruled = rulingOn(actor);
  return isAttack && (ruled === "routed" || ruled === "surrendered") ? t(`Outcome.${ruled}`) : "";
}

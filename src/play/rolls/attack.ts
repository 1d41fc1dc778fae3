// One click's attacks, on one card.
import { type Creature, isHidden, nameOf } from "../../data/actors/creature.js";
import { userOf } from "../../data/actors/figures.js";
import { veilOf } from "../../data/actors/veiled.js";
import type { Card } from "../../data/cards/models.js";
import { type Row, newRow, rowKey } from "../../data/cards/roll.js";
import { publicImage, publicName, shownName } from "../../data/items/identity.js";
import { type ItemOf, isItem } from "../../data/items/models.js";
import { shotsLeft } from "../../data/items/uses.js";
import { ask } from "../../platform/ask.js";
import type { DiceRoller } from "../../platform/dice.js";
import { callHook, callPreHook } from "../../platform/hooks.js";
import { tableRules } from "../../platform/settings.js";
import { refusal, t } from "../../platform/text.js";
import { allWritten } from "../../platform/writes.js";
import { hasEffect, resolveAtTargets } from "../../rules/combat/effect.js";
import { withFaces } from "../../rules/combat/rolling.js";
import { connects, resolveStrike } from "../../rules/combat/strike.js";
import { groupBy } from "../../rules/lists.js";
import { hindranceOf, isFighting } from "../combat/standing.js";
import { spendTactics } from "../combat/tactics.js";
import { requireAble, requireOwner } from "../permissions.js";
import { type RollOptions, postRoll, rollerFor } from "./cards.js";
import { targetOf } from "./effect.js";
import { type Intent, distanceOf, situationAt, warnOfReach } from "./range.js";
import { intentFor, markCharging, type Stated } from "./situation.js";
import { requireUses, spendShots, spendUse } from "./spending.js";
import { creatures, named, targetedCreatures } from "./targets.js";
import {
  type Swing,
  nextTarget,
  spread,
  stillStanding,
  weaponsOf,
  strikeOf,
  timesInRound,
  withThrows,
} from "./volley.js";

export interface AttackOptions extends RollOptions, Stated {
  /** By default, the user's targets. */
  targets?: Actor[];
  /** Use every attack in the item's routine. */
  routine?: boolean;
  /** Others who make the same attack: a volley. Those who are out of the fight, or lack the attack, are left out. */
  allies?: Actor[];
}

/** The attack's row, and the row of what a hit carries with it, such as poison. `key` is the first one's. */
async function rollSwing(swing: Swing, intent: Intent, key: string, roller: DiceRoller): Promise<Row[]> {
  const { attacker, weapon, target, thrown } = swing;
  const typed = situationAt(attacker, weapon, target, { ...intent, thrown });
  const distance = distanceOf(attacker, weapon, target, typed);
  const hidden = isHidden(attacker) || (target ? isHidden(target) : false);
  const origin = {
    item: weapon.id ?? "",
    label: publicName(weapon),
    veil: veilOf(weapon),
    source: named(attacker),
    hidden,
  };
  const result = await roller.resolve(resolveStrike(strikeOf(swing, typed), tableRules()), hidden);
  const attack = newRow(result, { ...origin, target: named(target), typed, distance });
  const { effect } = weapon.system;
  if (!connects(result) || !hasEffect(effect)) return [attack];

  const aims = target ? [targetOf(target, attacker, true)] : [];
  const carried = withFaces(resolveAtTargets(effect, userOf(attacker, weapon), aims, tableRules()));
  const { value: riders, faces } = await roller.resolve(carried, hidden);
  return [attack, ...riders.map((rider) => newRow(rider, { ...origin, target: named(target), riderOf: key, faces }))];
}

async function askWhich(swings: Swing[], targets: Creature[]): Promise<Swing[] | undefined> {
  const answer = await ask("targets", t("Roll.whichTarget"), {
    strikes: swings.map(({ attacker, weapon }, index) => ({
      label: `${nameOf(attacker)}: ${shownName(weapon)}`,
      targets: targets.map((target, place) => ({ name: nameOf(target), chosen: place === index })),
    })),
  });
  return answer && swings.map((swing, index) => ({ ...swing, target: targets[Number(answer[`strike${index}`])] }));
}

/** A group leaves out those who cannot attack. One creature by itself is its GM's to decide. */
function attackersOf(actor: Creature, item: Item, allies: Actor[] = []): Creature[] {
  const group = creatures([actor, ...allies]);
  if (group.length === 1) {
    requireAble(actor, item);
    requireUses(actor, item);
    return group;
  }
  const able = group.filter((one) => one.isOwner && isFighting(one) && !hindranceOf(one, item));
  if (able.length === 0) throw refusal("nobodyLeft");
  return able;
}

function refuseAttack(actor: Creature, weapon: ItemOf<"weapon">, isThrown: boolean): never {
  requireUses(actor, weapon);
  if (shotsLeft(actor, weapon, isThrown) === 0) throw refusal("noShots", { name: shownName(weapon) });
  throw timesInRound(actor, weapon) === 0 ? refusal("slowed", { name: nameOf(actor) }) : refusal("nobodyLeft");
}

async function pay({ attacker, weapon, thrown = false }: Swing, shots: number): Promise<void> {
  await spendUse(attacker, weapon);
  await spendShots(attacker, weapon, thrown, shots);
}

export async function rollAttack(
  actor: Creature,
  item: Item,
  options: AttackOptions = {},
): Promise<Card<"roll"> | undefined> {
  requireOwner(actor);
  if (!isItem(item, "weapon") || weaponsOf(actor, item).length === 0)
    throw refusal("notWeapon", { name: nameOf(actor) });
  const config = { modifier: 0, damageModifier: 0, ...options, targets: options.targets ?? targetedCreatures() };
  if (!callPreHook("RollAttack", actor, item, config)) return undefined;

  const attackers = attackersOf(actor, item, config.allies);
  const targets = stillStanding(creatures(config.targets));
  const intent = await intentFor(actor, item, config, targets);
  if (!intent) return undefined;
  const plan = spread(attackers, item, targets, { routine: config.routine, intent });
  if (plan.swings.length === 0) refuseAttack(actor, item, Boolean(intent.thrown));
  const isChosen = targets.length > plan.swings.length && !plan.isByNearness;
  const aimed = isChosen ? await askWhich(plan.swings, targets) : plan.swings;
  if (!aimed) return undefined;

  const roller = rollerFor(config, aimed.length);
  const swings: Swing[] = [];
  const rows: Row[] = [];
  const turned = (swing: Swing): Swing => (isChosen ? swing : { ...swing, target: nextTarget(swing, targets, rows) });
  for (const ofWeapon of groupBy(aimed, ({ weapon }) => weapon).values()) {
    for (const swing of withThrows(ofWeapon.map(turned), intent, attackers.length === 1)) {
      swings.push(swing);
      rows.push(...(await rollSwing(turned(swing), intent, rowKey(rows.length), roller)));
    }
  }
  if (swings.length === 0) refuseAttack(actor, item, true);

  const title = [...new Set(swings.map(({ weapon }) => publicName(weapon)))].join(", ");
  const speaker = attackers.find((attacker) => !isHidden(attacker)) ?? actor;
  const card = await postRoll({ title, img: publicImage(item) }, rows, {
    speaker,
    roller,
    visibility: config.visibility,
  });
  warnOfReach(rows);
  await allWritten([
    spendTactics(attackers, (tactic) => swings.some(({ weapon }) => weapon.id === tactic.item?.id)),
    ...[...groupBy(swings, ({ weapon }) => weapon).values()].map((same) => pay(same[0], same.length)),
    ...(intent.charge ? attackers.map(markCharging) : []),
  ]);
  callHook("rollAttack", actor, item, card);
  return card;
}

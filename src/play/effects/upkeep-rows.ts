// What has happened to one creature by itself, as the rows of a card.
import { type Creature, conditionOf, isHidden, tokensOf } from "../../data/actors/creature.js";
import { combatantOf } from "../../data/actors/figures.js";
import { type Row, newRow, rowKey } from "../../data/cards/roll.js";
import { type Lasting, activeEffectsOf } from "../../data/effects/model.js";
import type { DiceRoller } from "../../platform/dice.js";
import { ID } from "../../platform/id.js";
import { tableRules } from "../../platform/settings.js";
import { againstDefences } from "../../rules/combat/defence.js";
import { NOBODY, resolveAtTargets } from "../../rules/combat/effect.js";
import { type Damage, type Result, blankResult, canHarm } from "../../rules/combat/result.js";
import { parseDamage } from "../../rules/dice.js";
import { SECONDS_IN_ROUND } from "../../rules/effects/time.js";
import { bled, regained, roundsDue } from "../../rules/effects/upkeep.js";
import type { Health } from "../../rules/damage/wounds.js";
import { fightOf } from "../combat/standing.js";
import { named } from "../rolls/targets.js";

const points = (total: number, type = ""): Damage => ({ total, formula: "", faces: [], modifiers: [], type });

export interface Moment {
  /** The world's clock. */
  readonly now: number;
  /** By a creature's uuid, the clock of the last card that had damage or healing for it, whether or not that landed. */
  readonly carded: ReadonlyMap<string, number>;
  readonly roller: DiceRoller;
}

/** Since when its fight has gone round by round, or with none, now: what happens each round happens only in a fight. */
function fightBegan(actor: Creature, now: number): number {
  const combat = fightOf(actor);
  return combat ? Math.max(combat.getFlag(ID, "began") ?? now, now - combat.round * SECONDS_IN_ROUND) : now;
}

/** It may be dead by the GM's word, and a row that failed is left to its own Retry. */
function healthOf(actor: Creature, { carded }: Moment): Health {
  const { health } = actor.system;
  const times = [health.course.upkept, carded.get(actor.uuid)].filter((time) => typeof time === "number");
  const upkept = times.length > 0 ? Math.max(...times) : null;
  return { ...health, condition: conditionOf(actor), course: { ...health.course, upkept } };
}

/** Players are told only of their own creatures, of those in a fight, and of those on the scene in view. */
function isSecret(actor: Creature): boolean {
  const isInView = tokensOf(actor).some(({ parent }) => parent === canvas.scene);
  return isHidden(actor) || !(actor.hasPlayerOwner || fightOf(actor) || isInView);
}

/** What an onset brings is timed from the onset, which may be long past. */
function afterRounds(result: Result, rounds: number): Result {
  const { lasting } = result;
  if (!lasting || lasting.rounds === null) return result;
  if (rounds > lasting.rounds) return { ...result, status: "", lasting: null };
  return { ...result, lasting: { ...lasting, rounds: lasting.rounds - rounds } };
}

async function damageEachRound(actor: Creature, { system }: Lasting, moment: Moment): Promise<Damage | null> {
  const { now, roller } = moment;
  const start = Math.max(system.beganAt, fightBegan(actor, now));
  const rounds = roundsDue(healthOf(actor, moment), start, now, (system.endsAt ?? Infinity) - SECONDS_IN_ROUND);
  if (!system.eachRound || rounds === 0) return null;
  const damage = { ...points(0, system.type), formula: rounds === 1 ? system.eachRound : "" };
  for (let round = 0; round < rounds; round++) {
    const { total, faces } = await roller.roll(parseDamage(system.eachRound), true);
    damage.total += Math.max(1, total);
    damage.faces.push(...faces);
  }
  return damage;
}

/** @param first The place on the card of the first of them. */
export async function upkeepRows(actor: Creature, first: number, moment: Moment): Promise<Row[]> {
  const { now, roller } = moment;
  const { body, regeneration } = actor.system;
  const health = healthOf(actor, moment);
  const rows: Row[] = [];
  const add = (upkeep: Row["upkeep"], fields: Partial<Row>): void => {
    rows.push(newRow(blankResult("plain"), { ...fields, upkeep, target: named(actor), hidden: isSecret(actor) }));
  };

  const restored = regained(regeneration, body, health, now);
  const lost = restored > 0 ? 0 : bled(body, health, fightBegan(actor, now), now);
  if (restored > 0) add("regeneration", { damage: points(-restored), inSlashes: body.counts === "circles" });
  if (lost > 0) add("bleeding", { damage: points(lost) });

  for (const effect of activeEffectsOf(actor)) {
    const { name: label, id, system } = effect;
    const cause = { label, veil: system.veil && { ...system.veil } };
    const damage = await damageEachRound(actor, effect, moment);
    if (damage) {
      const { defence } = againstDefences({ ...blankResult("plain"), damage }, combatantOf(actor));
      // What the figures do not settle was ruled on when it took hold.
      add("eachRound", { ...cause, damage, defence: defence?.factor === null ? null : defence });
    }
    if (system.endsAt === null || system.endsAt > now) continue;
    const next = health.condition === "dead" ? null : system.next;
    add(next ? "onset" : "ended", { ...cause, ends: [id] });
    if (!next) continue;
    const user = { ...NOBODY, measures: { level: system.level }, isMagic: system.isMagic };
    const target = { combatant: combatantOf(actor), savesAtOnce: true };
    const [result] = await roller.resolve(resolveAtTargets(next, user, [target], tableRules()), true);
    const left = result && afterRounds(result, Math.floor((now - system.endsAt) / SECONDS_IN_ROUND));
    if (left && canHarm(left)) add("onset", { ...left, ...cause, riderOf: rowKey(first + rows.length - 1) });
  }
  return rows;
}

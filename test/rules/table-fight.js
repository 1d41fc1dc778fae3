/**
 * A fight played slowly, blow by blow, by the functions that the table itself uses, for the forecast to be held against.
 * Its creatures have one routine each. One with no attacks uses its first power, and any other power is bound to a letter.
 */
import { againstDefences } from "../../src/rules/combat/defence.js";
import { NOBODY, NO_EFFECT, levelIn, resolveAtTargets } from "../../src/rules/combat/effect.js";
import { blankResult, landingOf } from "../../src/rules/combat/result.js";
import { resolve } from "../../src/rules/combat/rolling.js";
import { attackRateOf, connects, resolveStrike } from "../../src/rules/combat/strike.js";
import { rollFormula } from "../../src/rules/dice.js";
import { drainedBody, drainedRank } from "../../src/rules/effects/drain.js";
import { strengthOf } from "../../src/rules/effects/kinds.js";
import { NO_LIMITS, held, termsFor } from "../../src/rules/effects/modifiers.js";
import { SECONDS_IN_ROUND, endOf } from "../../src/rules/effects/time.js";
import { bled, regained, roundsDue } from "../../src/rules/effects/upkeep.js";
import { attacksInRound } from "../../src/rules/experience/progression.js";
import { totalOf } from "../../src/rules/lists.js";
import { FEARLESS, moraleHolds, moraleTriggers } from "../../src/rules/combat/morale.js";
import { hitPointFormula, rolledHitPoints } from "../../src/rules/matrix/rank.js";
import { COWING, DISABLING, SUBDUING } from "../../src/rules/effects/statuses.js";
import { newTrack, parseTrack } from "../../src/rules/damage/track.js";
import { pastBody, replay } from "../../src/rules/damage/wounds.js";
import { combatant, weapon } from "./combatants.js";

const wholeModifiers = (modifiers = []) => modifiers.map((modifier) => ({ ...NO_LIMITS, name: "", ...modifier }));
const wholeEffect = (effect) => ({ ...NO_EFFECT, ...effect, modifiers: wholeModifiers(effect.modifiers) });

class Creature {
  effects = [];
  drained = 0;
  hasLeft = false;
  wounds = { baseline: { lost: 0, order: 0, body: null, reached: "", ready: "" }, horizon: 0, blows: {}, used: {} };
  order = 0;

  constructor(given, side, die) {
    const { rank, armorClass, defences, bonuses, kinds = [], undeadType = 0, isLarge = false, track, hp } = given;
    this.given = given;
    this.side = side;
    this.figures = combatant(rank, { armorClass, defences, bonuses, kinds, undeadType, isLarge });
    this.uses = new Map(given.powers?.map(({ name, uses = Infinity }) => [name, uses]));
    const counts = given.counts ?? (track ? "circles" : "hp");
    const rolled = () => rolledHitPoints(rollFormula(hitPointFormula(this.figures.rank, 8), die).total);
    this.whole = {
      counts,
      circles: (track ? parseTrack(track) : newTrack(this.figures.rank)).circles,
      die: 8,
      maxHp: hp ?? (counts === "hp" ? rolled() : 1),
      margin: side.isParty ? 10 : 0,
      regeneration: { except: [], rises: false, ...given.regeneration },
    };
    this.refresh();
  }

  refresh() {
    const rank = drainedRank(this.figures.rank, this.drained);
    this.body = drainedBody(this.whole, this.figures.rank, rank);
    this.health = replay(this.body, this.wounds);
    const lasting = [...this.health.triggers.map(({ letter }) => this.given.tactics?.[letter] ?? {}), ...this.effects];
    const statuses = lasting.flatMap(({ status }) => status || []);
    const modifiers = wholeModifiers([this.given, ...lasting].flatMap((source) => source.modifiers ?? []));
    this.combatant = { ...this.figures, rank, saveRank: rank, statuses, modifiers };
    this.isDead = statuses.includes("dead") || this.health.condition === "dead";
    this.isCasualty = this.isDead || this.health.condition !== "fit" || this.has(SUBDUING);
    this.side.seat(this, !this.isCasualty && !this.hasLeft);
  }

  has(statuses) {
    return statuses.some((status) => this.combatant.statuses.includes(status));
  }

  wound(blow) {
    const usual = { unit: "points", factor: 1, time: 0, status: "", isCure: blow.amount < 0 };
    this.wounds.blows[`b${++this.order}`] = { ...usual, ...blow, order: this.order, body: pastBody(this.body) };
    this.refresh();
  }

  spend(trigger) {
    this.wounds.used[trigger.key] = this.order;
    this.refresh();
  }

  get ready() {
    return this.health.triggers.filter(({ isUsed }) => !isUsed);
  }

  get canBreak() {
    return !this.side.isParty && (this.given.morale ?? 7) < FEARLESS && this.side.standing.includes(this);
  }
}

class Side {
  standing = [];
  checked = [];

  constructor(lines, isParty, die) {
    this.isParty = isParty;
    this.members = lines.flatMap((given) =>
      Array.from({ length: given.count ?? 1 }, () => new Creature(given, this, die)),
    );
  }

  /** The last takes the place of one who falls, as in the forecast, so that the same die picks the same target. */
  seat(creature, stands) {
    const place = this.standing.indexOf(creature);
    if (stands && place < 0) this.standing.push(creature);
    if (stands || place < 0) return;
    this.standing[place] = this.standing.at(-1);
    this.standing.pop();
  }
}

export class TableFight {
  round = 0;
  /** The kinds of thing that have happened, so that a test can tell that it has met them all. */
  seen = new Set();

  constructor({ party, foes }, rules, die) {
    Object.assign(this, { rules, die });
    this.party = new Side(party, true, die);
    this.foes = new Side(foes, false, die);
  }

  get now() {
    return this.round * SECONDS_IN_ROUND;
  }

  get isOn() {
    return this.party.standing.length > 0 && this.foes.standing.length > 0;
  }

  land(result, target, name) {
    const unruled = { ...result, defence: { factor: result.defence?.reason === "hitOnlyBy" ? 0 : 1 } };
    const { factor, status, holds } = landingOf(result) ?? landingOf(unruled);
    const { damage, lasting, drain } = result;
    if (damage) target.wound({ amount: damage.total, factor, type: damage.type, clock: this.now });
    if (status || (holds && lasting)) {
      const { rounds = null, modifiers = [], eachRound, next, level } = lasting ?? {};
      const endsAt = rounds === null ? Infinity : endOf(this.now, rounds, true);
      const kept = { status, eachRound, next, level, type: result.save.type, beganAt: this.now, endsAt };
      target.effects.push({ ...kept, modifiers: held(modifiers, name, { level }) });
      this.seen.add(status || "lasting");
    }
    if (holds && drain) {
      this.seen.add("drain");
      if (drainedRank(target.figures.rank, target.drained + drain)) target.drained += drain;
      else target.effects.push({ status: "dead", endsAt: Infinity });
    }
    target.refresh();
  }

  affect(effect, user, targets, name) {
    const aims = targets.map(({ combatant }) => ({ combatant, savesAtOnce: true, isEnemy: !effect.self }));
    const results = resolve(resolveAtTargets(wholeEffect(effect), user, aims, this.rules), this.die);
    results.forEach((result, place) => this.land(result, targets[place], name));
  }

  strike({ creature, figures }, user, target) {
    for (const { count = 1, effect, name = "", ...attack } of creature.given.attacks) {
      const strike = () => ({ attacker: figures, weapon: weapon(attack), target: target.combatant });
      const blows = attacksInRound(count * attackRateOf(strike(), 1, this.rules), this.round);
      for (let blow = 0; blow < blows && target.side.standing.includes(target); blow++) {
        const result = resolve(resolveStrike(strike(), this.rules), this.die);
        this.land(result, target, name);
        if (effect && connects(result)) this.affect(effect, user, [target], name);
      }
    }
  }

  /** The target and others at random, weakest first if the effect takes them so. */
  area({ standing }, target, { takes, turns }) {
    const pool = [...standing];
    const chosen = [];
    while (2 * chosen.length < standing.length) {
      const drawn = chosen.length === 0 ? pool.indexOf(target) : this.die(pool.length) - 1;
      chosen.push(pool[drawn]);
      pool[drawn] = pool[0];
      pool.shift();
    }
    const order = ({ combatant }) => (turns ? 100 * combatant.undeadType : 0) + strengthOf(combatant.rank);
    return takes || turns ? chosen.sort((a, b) => order(a) - order(b)) : chosen;
  }

  act(actor, other) {
    const { creature, figures, ready } = actor;
    const { attacks, powers = [], tactics = {} } = creature.given;
    const target = other.standing[this.die(other.standing.length) - 1];
    const measures = { level: levelIn(creature.figures.rank) };
    const user = { ...NOBODY, measures, maxHp: creature.body.maxHp, combatant: figures };
    const trigger = ready.find(({ letter }) => creature.uses.get(tactics[letter]?.use) > 0);
    const free = attacks.length === 0 && creature.uses.get(powers[0].name) > 0 ? powers[0] : undefined;
    const power = trigger ? powers.find(({ name }) => name === tactics[trigger.letter].use) : free;
    if (!power) return this.strike(actor, user, target);
    if (trigger) creature.spend(trigger);
    this.seen.add(power.name);
    creature.uses.set(power.name, creature.uses.get(power.name) - 1);
    const targets = power.isArea ? this.area(other, target, power.effect) : [power.effect.self ? creature : target];
    this.affect(power.effect, user, targets, power.name);
  }

  /** Each side acts on the other as it stands now. */
  turns(...sides) {
    const able = ({ standing }) => standing.filter((creature) => !creature.has([...DISABLING, ...COWING]));
    const actors = sides
      .flatMap(able)
      .map((creature) => ({ creature, figures: creature.combatant, ready: creature.ready }));
    for (const actor of actors) {
      const other = actor.creature.side.isParty ? this.foes : this.party;
      if (other.standing.length > 0) this.act(actor, other);
    }
    this.morale();
  }

  check(creatures, penalty) {
    const roll = this.die(6) + this.die(6);
    for (const creature of creatures) {
      const modifier = totalOf(termsFor(creature.combatant.modifiers, "morale")) - penalty;
      creature.hasLeft = !moraleHolds(roll, creature.given.morale ?? 7, modifier);
      creature.refresh();
    }
  }

  morale() {
    if (!this.isOn) return;
    const { members, checked } = this.foes;
    for (const creature of members) {
      for (const trigger of creature.ready.filter(({ letter }) => letter === "M")) {
        if (!creature.canBreak) continue;
        creature.spend(trigger);
        this.check([creature], creature.given.tactics?.M?.penalty ?? 0);
        this.seen.add("M");
      }
    }
    const roster = members.map(({ isCasualty, given }) => ({
      joined: "fit",
      state: isCasualty ? "slain" : "standing",
      leader: given.leader,
    }));
    for (const reason of moraleTriggers(roster).filter((reason) => !checked.includes(reason))) {
      checked.push(reason);
      const wavering = members.filter(({ canBreak }) => canBreak);
      if (wavering.length > 0) this.check(wavering, 0);
      this.seen.add(reason);
    }
  }

  upkeep(creature) {
    const { now } = this;
    const { body, health, given } = creature;
    const upkeep = { clock: now, cause: "upkeep" };
    const restored = regained({ rate: 0, delay: 0, ...given.regeneration }, body, health, now);
    const lost = restored > 0 ? 0 : bled(body, health, 0, now);
    if (restored > 0) creature.wound({ ...upkeep, amount: -restored, unit: "slashes" });
    if (restored > 0) this.seen.add(health.condition === "down" ? "rising" : "regeneration");
    if (lost > 0) creature.wound({ ...upkeep, amount: lost });
    if (lost > 0) this.seen.add("bleeding");
    for (const { eachRound, type, beganAt, endsAt, next, level } of [...creature.effects]) {
      if (eachRound && roundsDue(health, beganAt, now, endsAt - SECONDS_IN_ROUND) > 0) {
        const damage = { total: Math.max(1, rollFormula(eachRound, this.die).total), type };
        const { defence } = againstDefences({ ...blankResult("plain"), damage }, creature.combatant);
        creature.wound({ ...upkeep, amount: damage.total, type, factor: defence?.factor ?? 1 });
        this.seen.add("eachRound");
      }
      if (endsAt > now || !next) continue;
      this.affect(next, { ...NOBODY, measures: { level } }, [creature], "");
      this.seen.add("onset");
    }
    creature.effects = creature.effects.filter(({ endsAt }) => endsAt > now);
    creature.refresh();
  }

  playRound() {
    const { party, foes } = this;
    this.round++;
    for (const creature of [...party.members, ...foes.members]) if (!creature.isDead) this.upkeep(creature);
    this.morale();
    if (!this.isOn) return;
    const lead = this.die(6) - this.die(6);
    if (lead === 0) return this.turns(party, foes);
    this.turns(lead > 0 ? party : foes);
    this.turns(lead > 0 ? foes : party);
  }
}

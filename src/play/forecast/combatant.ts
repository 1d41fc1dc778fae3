// An actor as a forecast takes it.
import { type Creature, conditionOf, isCharacter, isMonster, isSubdued, nameOf } from "../../data/actors/creature.js";
import { combatantOf, weaponOf } from "../../data/actors/figures.js";
import { measuresFor, passiveItems } from "../../data/actors/modifiers.js";
import { circlesOf } from "../../data/actors/parts.js";
import { statusesOf, statusesOfWounds } from "../../data/actors/statuses.js";
import { type Lasting, activeEffectsOf } from "../../data/effects/model.js";
import { type ItemOf, type Power, isItem, isPower } from "../../data/items/models.js";
import { isLimited, shotsLeft, usesLeft } from "../../data/items/uses.js";
import { levelIn } from "../../rules/combat/effect.js";
import { held } from "../../rules/effects/modifiers.js";
import { SECONDS_IN_ROUND } from "../../rules/effects/time.js";
import { attackRate } from "../../rules/experience/progression.js";
import { type KitItem, kitOf } from "../../rules/forecast/kit.js";
import type { ForecastCombatant, ForecastLasting, Present } from "../../rules/forecast/types.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { isFighting } from "../combat/standing.js";

type Usable = Power | ItemOf<"weapon">;

/** What a full rest would leave it. */
function usesWhenFresh(item: Usable): number {
  if (isItem(item, "spell")) return item.system.memorised;
  return isLimited(item) && ["day", "week"].includes(item.system.uses.per) ? item.system.uses.max : usesLeft(item);
}

/** A character wields one weapon at a time, so each is a routine of its own. */
function attackOf(actor: Creature, item: ItemOf<"weapon">, place: number): KitItem["attack"] {
  const weapon = weaponOf(actor, item);
  const { count, routine } = item.system;
  if (!isCharacter(actor)) return { ...weapon, count, routine, rate: 1 };
  return { ...weapon, count, routine: place + 1, rate: weapon.missile ? 1 : attackRate(actor.system.classes) };
}

function kitItemOf(actor: Creature, item: Usable, place: number, fresh: boolean): KitItem {
  const { effect, modifiers, kinds } = item.system;
  const volleys = isItem(item, "weapon") ? Math.ceil(shotsLeft(actor, item) / item.system.count) : Infinity;
  return {
    id: item.id ?? "",
    name: item.name,
    type: item.type,
    effect,
    measures: measuresFor(actor, item),
    uses: Math.min(volleys, fresh ? usesWhenFresh(item) : usesLeft(item)),
    modifiers,
    kinds,
    hasCheck: isItem(item, "ability") && Boolean(item.system.check.dice),
    pricedBy: isItem(item, "ability") ? item.system.pricedBy : "",
    throws: isItem(item, "gear") && item.system.uses.per === "consumed",
    attack: isItem(item, "weapon") ? attackOf(actor, item, place) : undefined,
  };
}

const kitItemsOf = (actor: Creature, fresh: boolean): KitItem[] =>
  actor.items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap((item: Item, place) =>
      isPower(item) || isItem(item, "weapon") ? [kitItemOf(actor, item, place, fresh)] : [],
    );

const roundsSince = (time: number): number => (game.time.worldTime - time) / SECONDS_IN_ROUND;

function lastingOf(actor: Creature, { name, statuses, system }: Lasting): ForecastLasting {
  const level = system.level || levelIn(actor.system.rank);
  const scores = isCharacter(actor) ? actor.system.scoresNow : undefined;
  return {
    statuses: [...statuses],
    modifiers: held(system.modifiers, name, { ...scores, level }),
    rounds: system.endsAt === null ? undefined : Math.max(1, Math.ceil(-roundsSince(system.endsAt))),
    eachRound: system.eachRound,
    damageType: system.type,
    next: system.next ?? undefined,
    level,
  };
}

/** An effect that is only a status with no end is counted among its statuses instead. */
const isMoreThanStatus = ({ system }: Lasting): boolean =>
  system.endsAt !== null || system.modifiers.length > 0 || Boolean(system.eachRound);

/** The statuses that its wounds and its letters give are left out, since they come and go with those. */
function asItStands(actor: Creature): Pick<ForecastCombatant, "statuses" | "present"> {
  const { health, wounds } = actor.system;
  const effects = activeEffectsOf(actor).filter(isMoreThanStatus);
  const explained = [
    ...effects.flatMap(({ statuses }) => [...statuses]),
    ...statusesOfWounds(actor).flatMap(({ cause, status }) => (cause in wounds.blows ? [] : [status])),
  ];
  const present: Present = {
    lost: health.lost,
    scar: Math.min(health.lost, health.course.scar),
    hurtFor: health.lost > 0 ? Math.max(0, Math.floor(roundsSince(health.course.hurtSince))) : 0,
    isBleeding: health.course.bleedsSince !== null,
    hasLeft: !isFighting(actor) && conditionOf(actor) === "fit" && !isSubdued(actor),
    ready: health.ready,
    effects: effects.map((effect) => lastingOf(actor, effect)),
  };
  return { present, statuses: [...statusesOf(actor)].filter((status) => !explained.includes(status)) };
}

/** A fresh monster has back the hit dice that were drained from it. One with no hit points of its own rolls them. */
function bodyOf(actor: Creature, fresh: boolean): Pick<ForecastCombatant, "rank" | "saveRank" | "hp" | "track"> {
  const { rank, saveRank, body } = actor.system;
  const isDrained = activeEffectsOf(actor).some(({ system }) => system.drain > 0);
  if (!isMonster(actor) || (isDrained && !fresh))
    return { rank, saveRank, hp: body.maxHp, track: body.circles.join("") };
  const whole = parseRank(actor.system.hitDice);
  const { savesAs, hp, track } = actor.system;
  return {
    rank: whole,
    saveRank: savesAs || whole,
    hp: hp.max === null ? undefined : Math.floor(hp.max),
    track: circlesOf(track, whole).join(""),
  };
}

/** @param options With `fresh`, it is rested and unhurt, with nothing lasting on it. Otherwise it is as it stands now. */
export function forecastCombatantOf(actor: Creature, { fresh = false } = {}): ForecastCombatant {
  const { counts, hitDie, morale, leader, regeneration, tactics } = actor.system;
  const { armorClass, guard, isLarge, defences, bonuses, protection, kinds, isUnknown, undeadType } =
    combatantOf(actor);
  return {
    ...bodyOf(actor, fresh),
    ...kitOf(kitItemsOf(actor, fresh), tactics, regeneration.rate > 0),
    ...(!fresh && asItStands(actor)),
    name: nameOf(actor),
    counts,
    die: hitDie,
    isCharacter: isCharacter(actor),
    henchman: isCharacter(actor) && actor.system.henchman,
    leader,
    morale,
    regeneration,
    armorClass,
    guard,
    isLarge,
    defences,
    bonuses,
    protection,
    kinds,
    isUnknown,
    undeadType,
    modifiers: passiveItems(actor).flatMap((item) => held(item.system.modifiers, item.name, measuresFor(actor, item))),
  };
}

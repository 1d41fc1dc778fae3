// The bestiary's creatures as plain figures, with the initial values that their data models would fill in.
import { expect, test } from "vitest";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { parseRank, parseTrack } from "../../src/index.js";
import { NO_EFFECT } from "../../src/rules/combat/effect.js";
import { powersOf } from "../../src/rules/experience/powers.js";
import { averageHitPoints } from "../../src/rules/matrix/rank.js";

const NO_LIMITS = { range: "", category: "", damageType: "", kind: "", subject: "" };
const wholeModifiers = (modifiers = []) => modifiers.map((modifier) => ({ ...NO_LIMITS, ...modifier }));

const itemOf = ({ _id, name, type, system }) => ({
  id: _id,
  name,
  type,
  ...(type === "spell" && { level: 1, memorised: 1 }),
  ...system,
  modifiers: wholeModifiers(system.modifiers),
  effect: { ...NO_EFFECT, ...system.effect, modifiers: wholeModifiers(system.effect?.modifiers) },
});

export const creatureOf = ({ name, system, items }) => ({
  name,
  tactics: {},
  defences: {},
  kinds: [],
  ...system,
  rank: parseRank(system.hitDice),
  circles: parseTrack(system.track).circles,
  ticked: system.worth?.abilities.map(({ id }) => id) ?? [],
  items: items.map(itemOf),
});

export const pack = (await readPacks()).find(({ name }) => name === "bestiary");
export const creatures = pack.documents.map(creatureOf);
export const named = (name) => creatures.find((creature) => creature.name === name);

/** Fails with the names of the creatures that break the rule. */
export const everyCreature = (title, holds) =>
  test(title, () => expect(creatures.filter((creature) => !holds(creature)).map(({ name }) => name)).toEqual([]));

export const foeOf = ({ rank, hitDie = 8, hp, armorClass, defences, regeneration, items, ticked }) => ({
  rank,
  die: hitDie,
  hp: hp?.max ?? averageHitPoints(rank, hitDie),
  armorClass,
  magicResistance: defences.magicResistance ?? 0,
  hitOnlyBy: defences.hitOnlyBy ?? "",
  immune: Boolean(defences.immune),
  resistant: Boolean(defences.resistant),
  attacks: items
    .filter(({ type }) => type === "weapon")
    .map((attack) => ({ count: 1, damage: "", missile: false, routine: 1, ...attack })),
  powers: powersOf({ items, regenerates: Boolean(regeneration), vulnerable: Boolean(defences.vulnerable) }),
  abilities: ticked.map((id) => ({ id })),
  custom: [],
  ignored: [],
  override: null,
  challengeLevel: null,
});

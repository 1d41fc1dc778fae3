import { describe, expect, test } from "vitest";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { armorClassAgainst } from "../../src/rules/combat/conditions.js";
import { NO_EFFECT, hasEffect, resolveAtTargets } from "../../src/rules/combat/effect.js";
import { landingOf } from "../../src/rules/combat/result.js";
import { resolve } from "../../src/rules/combat/rolling.js";
import { DAMAGE_TYPES } from "../../src/rules/damage/defences.js";
import { parseDamage } from "../../src/rules/dice.js";
import { parseBands, parseLength } from "../../src/rules/effects/amounts.js";
import { KINDS } from "../../src/rules/effects/kinds.js";
import { FIGURES, RANGES, held } from "../../src/rules/effects/modifiers.js";
import { SCORES } from "../../src/rules/characters/scores.js";
import { STATUSES } from "../../src/rules/effects/statuses.js";
import { SAVE_CATEGORIES } from "../../src/rules/types.js";
import { combatant as plainCombatant } from "../rules/combatants.js";
import LISTS from "./spell-lists.json" with { type: "json" };

const RULES = { tables: "unified", naturals: false, conditions: true };
const NO_LIMITS = { range: "", category: "", damageType: "", kind: "", subject: "" };
const LABELS = { cleric: "cleric", druid: "druid", magicUser: "magic-user", illusionist: "illusionist" };

const packs = await readPacks();
const spells = packs.find(({ name }) => name === "spells").entries;
const spellNamed = (name) => spells.find((spell) => spell.name === name);

function effectOf(name) {
  const { modifiers = [], ...effect } = spellNamed(name).effect ?? {};
  return { ...NO_EFFECT, ...effect, modifiers: modifiers.map((modifier) => ({ ...NO_LIMITS, ...modifier })) };
}

const creature = (rank, more) => plainCombatant(rank, { armorClass: 10, thiefLevel: 0, ...more });
const foe = (rank, more) => ({ combatant: creature(rank, more), savesAtOnce: true, isEnemy: true });
const friend = (rank, more) => ({ ...foe(rank, more), isEnemy: false });

const lowest = () => 1;
const highest = (sides) => sides;

function cast(name, level, targets, die = lowest) {
  const user = { measures: { level }, isMagic: true, maxHp: 10, combatant: creature(`MU${level}`) };
  return resolve(resolveAtTargets(effectOf(name), user, targets, RULES), die);
}

/** The status that lands on each target, or else why it was passed over. */
const fates = (results) => results.map((result) => result.passed || landingOf(result).status);

/** The modifiers of one who is under a spell. */
const under = (name) => held(cast(name, 1, [friend("MU1")])[0].lasting.modifiers, name, { level: 1 });

describe("OSRIC's lists", () => {
  test.each([
    ["cleric", [12, 12, 12]],
    ["druid", [12, 12, 12]],
    ["magicUser", [30, 24, 24]],
    ["illusionist", [12, 12, 12]],
  ])("every spell of levels 1 to 3 of a %s is there, at its level", (className, counts) => {
    const entryFor = (name) => spellNamed(`${name} (${LABELS[className]})`) ?? spellNamed(name);
    const found = LISTS[className].map((names, index) => names.filter((name) => entryFor(name)?.level === index + 1));
    expect(found).toEqual(LISTS[className]);
    expect(found.map(({ length }) => length)).toEqual(counts);
  });

  test("every spell has a range, a casting time, and the class and level that its description gives", () => {
    const isWhole = ({ range, castingTime, className, level, description }) =>
      range && castingTime && description.toLowerCase().startsWith(`${LABELS[className]} ${level}. `);
    expect(spells.filter((spell) => !isWhole(spell))).toEqual([]);
  });

  test("no other item has a spell's name, so that each can be cited", () => {
    const items = packs.filter(({ type }) => type === "Item").flatMap(({ entries }) => entries);
    const shared = spells.filter(({ name }) => items.filter((item) => item.name === name).length > 1);
    expect(shared.map(({ name }) => name)).toEqual([]);
  });
});

describe.each(spells.filter(({ effect }) => effect).map(({ name }) => name))("%s", (name) => {
  const effect = effectOf(name);

  test("has only fields and values that can be stored", () => {
    const expectAmong = (values, choices) => expect(values.filter((one) => one && !choices.includes(one))).toEqual([]);
    const ofModifiers = (key) => effect.modifiers.map((modifier) => modifier[key]);
    for (const [key, value] of Object.entries(effect)) expect(typeof value, key).toBe(typeof NO_EFFECT[key]);
    expectAmong(effect.modifiers.flatMap(Object.keys), ["figure", "amount", ...Object.keys(NO_LIMITS)]);
    expectAmong([effect.category, ...ofModifiers("category")], SAVE_CATEGORIES);
    expectAmong([effect.damageType, ...ofModifiers("damageType")], DAMAGE_TYPES);
    expectAmong([effect.status, ...effect.ends], STATUSES);
    expectAmong([...effect.kinds, ...effect.exceptKinds, ...ofModifiers("kind")], KINDS);
    expectAmong(ofModifiers("figure"), FIGURES);
    expectAmong(ofModifiers("range"), RANGES);
    expectAmong(ofModifiers("subject"), SCORES);
    const parsers = { damage: parseDamage, eachRound: parseDamage, length: parseLength, takes: parseBands };
    for (const [key, parse] of Object.entries(parsers)) if (effect[key]) expect(parse(effect[key])).toBeTruthy();
    expect(hasEffect(effect)).toBe(true);
  });

  test("takes a fit target at levels 1 and 20, within the limits of the dice", () => {
    const effects = [{ id: "old", statuses: effect.ends, level: 1 }];
    const target = foe("1", { kinds: effect.kinds, effects });
    const hitting = (sides) => (sides === 20 ? 20 : 1);
    for (const level of [1, 20]) expect(cast(name, level, [target], hitting)[0].passed).toBe("");
  });
});

test("Sleep takes the weakest first, and neither the undead nor a dragon", () => {
  const orcs = Array.from({ length: 5 }, () => foe("1"));
  const targets = [foe("9"), foe("1", { kinds: ["undead"] }), foe("4+1"), ...orcs];
  const results = cast("Sleep", 3, targets);
  expect(fates(results)).toEqual(["strong", "kind", "spent", "sleep", "sleep", "sleep", "sleep", "spent"]);
  expect(results[3]).toMatchObject({ roll: null, lasting: { rounds: 15 } });
});

test.each([
  ["1", 4, 16],
  ["1+1", 2, 8],
  ["3", 1, 4],
  ["4", 1, 2],
  ["4+4", 0, 1],
  ["5", 0, 0],
])("Sleep takes, of creatures of %s hit dice, from %i to %i", (rank, least, most) => {
  const crowd = Array.from({ length: 20 }, () => foe(rank));
  const sleepers = (die) => fates(cast("Sleep", 1, crowd, die)).filter((fate) => fate === "sleep").length;
  expect([sleepers(lowest), sleepers(highest)]).toEqual([least, most]);
});

test.each([
  [1, 1, [5]],
  [5, 1, [15]],
  [5, 2, [10, 5]],
  [6, 3, [5, 5, 5]],
  [3, 3, [5, 5, "spent"]],
])("Magic missile at level %i divides its darts among %i", (level, count, damage) => {
  const targets = Array.from({ length: count }, () => foe("2"));
  const results = cast("Magic missile", level, targets, highest);
  expect(results.map((result) => result.passed || result.damage.total)).toEqual(damage);
});

test("Shield stops Magic missile but not Fireball, and is better against arrows", () => {
  const shielded = foe("MU1", { modifiers: under("Shield (magic-user)") });
  const factorOf = (name) => landingOf(cast(name, 5, [shielded])[0]).factor;
  expect(["Magic missile", "Fireball"].map(factorOf)).toEqual([0, 1]);
  expect(RANGES.map((range) => armorClassAgainst(shielded.combatant, { range }))).toEqual([4, 3]);
});

test("Resist fire leaves half of a fireball, or a quarter on a save", () => {
  const warded = foe("F5", { modifiers: under("Resist fire") });
  const factorWith = (die) => landingOf(cast("Fireball", 5, [warded], die)[0]).factor;
  expect([lowest, highest].map(factorWith)).toEqual([0.5, 0.25]);
});

test("Prayer helps allies and hinders enemies, for a round a level", () => {
  const [ally, enemy] = cast("Prayer", 6, [friend("F6"), foe("3")]);
  const figures = ({ lasting }) => lasting.modifiers.map(({ figure, amount }) => `${figure} ${amount}`);
  expect(figures(ally)).toEqual(["toHit 1", "damage 1", "saves 1"]);
  expect(figures(enemy)).toEqual(["toHit -1", "damage -1", "saves -1"]);
  expect([ally, enemy].map(({ lasting }) => lasting.rounds)).toEqual([6, 6]);
});

test("Hold person holds three people for a cleric, four for a magic-user, and none who save", () => {
  const people = Array.from({ length: 4 }, () => foe("2", { kinds: ["person"] }));
  const targets = [foe("1", { kinds: ["animal"] }), ...people];
  const byCleric = cast("Hold person", 6, targets);
  const byMagicUser = cast("Hold person (magic-user)", 6, targets);
  expect(fates(byCleric)).toEqual(["kind", "held", "held", "held", "spent"]);
  expect(fates(byMagicUser)).toEqual(["kind", "held", "held", "held", "held"]);
  expect([byCleric[1].lasting.rounds, byMagicUser[1].lasting.rounds]).toEqual([10, 12]);
  expect(fates(cast("Hold person", 6, targets, highest))).toEqual(["kind", "", "", "", "spent"]);
});

test("Cause light wounds must hit, and Call lightning has two dice more than its caster has levels", () => {
  expect(fates(cast("Cause light wounds", 1, [foe("1")]))).toEqual(["missed"]);
  expect(cast("Call lightning", 5, [foe("1")])[0].damage.formula).toBe("7d8");
});

test("Cloudkill kills up to 4 hit dice, and Death spell the living of under 9", () => {
  expect(fates(cast("Cloudkill", 9, [foe("4"), foe("4+1")]))).toEqual(["dead", "strong"]);
  const targets = [foe("8+3"), foe("9"), foe("1", { kinds: ["undead"] })];
  expect(fates(cast("Death spell", 12, targets))).toEqual(["dead", "strong", "kind"]);
});

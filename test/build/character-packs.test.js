/** The races, class abilities, equipment and magic items, played through the rules. */
import { describe, expect, test } from "vitest";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { armorClassAgainst } from "../../src/rules/combat/conditions.js";
import { NO_EFFECT, hasEffect, resolveAtTargets } from "../../src/rules/combat/effect.js";
import { resolve } from "../../src/rules/combat/rolling.js";
import { attackRateOf, strikeModifiers } from "../../src/rules/combat/strike.js";
import { DAMAGE_TYPES } from "../../src/rules/damage/defences.js";
import { damageAt } from "../../src/rules/effects/amounts.js";
import { KINDS } from "../../src/rules/effects/kinds.js";
import { FIGURES, RANGES, bestFor, held, termsFor } from "../../src/rules/effects/modifiers.js";
import { totalOf } from "../../src/rules/lists.js";
import { SCORES } from "../../src/rules/characters/scores.js";
import { STATUSES } from "../../src/rules/effects/statuses.js";
import { SAVE_CATEGORIES } from "../../src/rules/types.js";
import { combatant as plainCombatant } from "../rules/combatants.js";

const RULES = { tables: "unified", naturals: false, conditions: true };
const NAMES = ["races", "classes", "abilities", "equipment", "magic-items"];

const packs = await readPacks();
const entriesOf = (name) => packs.find((pack) => pack.name === name).entries;
const entries = NAMES.flatMap(entriesOf);
const item = (name) => entries.find((entry) => entry.name === name);

const measuresOf = (more) => ({ level: 6, str: 12, int: 12, wis: 12, dex: 12, con: 12, cha: 12, ...more });
const given = (name, measures) => held(item(name).modifiers ?? [], name, measuresOf(measures));

const creature = (rank, more) => plainCombatant(rank, { armorClass: 10, thiefLevel: 0, ...more });

const highest = (sides) => sides;

/** Uses an item at some creatures, whose saves are left unrolled. */
function use(name, combatants, { level = item(name).level ?? 6, die = highest } = {}) {
  const user = { measures: measuresOf({ level }), isMagic: true, maxHp: 20, combatant: creature("F6") };
  const targets = combatants.map((combatant) => ({ combatant, savesAtOnce: false }));
  return resolve(resolveAtTargets({ ...NO_EFFECT, ...item(name).effect }, user, targets, RULES), die);
}

const weapon = (name, measures) => ({ plus: 0, missile: false, ...item(name), modifiers: given(name, measures) });

describe("every entry", () => {
  test("has a name that no other item has", () => {
    const all = packs.filter(({ type }) => type === "Item").flatMap((pack) => pack.entries.map(({ name }) => name));
    expect(entries.filter(({ name }) => all.indexOf(name) !== all.lastIndexOf(name))).toEqual([]);
  });

  test("has modifiers that can be worked out, with limits that can be met", () => {
    const checks = entries.flatMap(({ check }) => check?.subject ?? []);
    const subjects = { check: checks, ward: STATUSES, score: SCORES, scoreBase: SCORES };
    const limits = { range: RANGES, category: SAVE_CATEGORIES, damageType: DAMAGE_TYPES, kind: KINDS };
    for (const { name, modifiers = [], effect } of entries) {
      for (const { figure, amount, subject, ...rest } of [...modifiers, ...(effect?.modifiers ?? [])]) {
        expect(FIGURES, name).toContain(figure);
        expect(subjects[figure] ?? [undefined], name).toContain(subject);
        for (const [key, value] of Object.entries(rest)) expect(limits[key], name).toContain(value);
        expect(held([{ figure, amount }], name, measuresOf({ level: 17 }))[0].value, name).not.toBeNaN();
      }
    }
  });

  test("that grows with level names the class that it grows with", () => {
    const grows = ({ name, effect }) =>
      effect || JSON.stringify(given(name, { level: 1 })) !== JSON.stringify(given(name, { level: 17 }));
    const growing = entriesOf("abilities").filter((entry) => entry.type === "ability" && grows(entry));
    expect(growing.length).toBeGreaterThan(5);
    expect(growing.filter(({ check }) => !check?.className)).toEqual([]);
  });

  test.each(entries.filter(({ effect }) => effect))("$name has an effect that does something", ({ name, effect }) => {
    expect(Object.keys(NO_EFFECT)).toEqual(expect.arrayContaining(Object.keys(effect)));
    expect(hasEffect({ ...NO_EFFECT, ...effect })).toBe(true);
    const effects = [{ id: "curse", statuses: ["poison", "blind"], level: 1 }];
    const target = creature("1", { kinds: effect.kinds ?? [], undeadType: 5, effects });
    const [result] = use(name, [target], { die: effect.dispels ? () => 1 : highest });
    expect(result.passed).toBe("");
    expect(Boolean(result.damage)).toBe(Boolean(effect.damage));
    expect(result.lasting?.rounds > 0).toBe(Boolean(effect.length));
  });

  test("among the magic items is magic, and changes something in play", () => {
    const works = ({ magic, plus, modifiers, effect }) => magic && (plus || modifiers || effect);
    expect(entriesOf("magic-items").filter((entry) => !works(entry))).toEqual([]);
  });
});

test.each([
  ["Dwarf", { con: 14 }, "saves", { category: "spell" }, 4],
  ["Dwarf", { con: 13 }, "saves", { category: "wand" }, 3],
  ["Dwarf", { con: 18 }, "saves", { category: "spell", damageType: "poison" }, 5],
  ["Dwarf", { con: 18 }, "saves", { category: "breath", damageType: "fire" }, 0],
  ["Dwarf", {}, "toHit", { kinds: ["goblinoid"] }, 1],
  ["Dwarf", {}, "check", { subject: "openLocks" }, 15],
  ["Gnome", {}, "attacked", { kinds: ["giant"] }, -4],
  ["Halfling", { con: 11 }, "saves", { category: "death", damageType: "poison" }, 3],
  ["Halfling", {}, "check", { subject: "climbWalls" }, -15],
  ["Elf", {}, "surprise", {}, 2],
  ["Half-elf", {}, "check", { subject: "secretDoors" }, 1],
  ["Ambush", {}, "alertness", {}, 1],
  ["Giant slayer", {}, "damage", { range: "melee", kinds: ["giantClass"] }, 6],
  ["Giant slayer", {}, "damage", { range: "missile", kinds: ["giantClass"] }, 0],
  ["Divine favour", {}, "saves", { category: "breath" }, 2],
  ["Aura against evil", {}, "attacked", { kinds: ["evil"] }, -2],
  ["Aura against evil", {}, "attacked", { kinds: ["animal"] }, 0],
  ["Weathered", {}, "saves", { damageType: "lightning" }, 2],
  ["Move silently", { dex: 9 }, "check", { subject: "moveSilently" }, -20],
  ["Move silently", { dex: 13 }, "check", { subject: "moveSilently" }, 0],
  ["Open locks (assassin)", { dex: 18 }, "check", { subject: "openLocks" }, 15],
  ["Fleet and elusive", {}, "movement", {}, 80],
  ["Missile deflector", {}, "armorClass", { range: "missile" }, -3],
  ["Girdle of giant strength", {}, "damage", { range: "missile" }, 0],
])("%s with %j changes %s on %j by %i", (name, measures, figure, occasion, total) => {
  expect(totalOf(termsFor(given(name, measures), figure, occasion))).toBe(total);
});

test.each([
  ["Elf", 90],
  ["Half-elf", 30],
  ["Human", undefined],
])("the chance that a sleep fails on a %s is %s", (race, chance) => {
  const [result] = use("Scroll of sleep", [creature("F1", { modifiers: given(race) })]);
  expect(result.resistance?.chance).toBe(chance);
  expect(bestFor(given(race), "ward", { subject: "charmed" })?.value).toBe(chance);
});

test("the seven races are people, and only the elf is an elf", () => {
  const ofKind = (kind) => entriesOf("races").filter(({ kinds }) => kinds.includes(kind));
  expect(ofKind("person")).toHaveLength(7);
  expect(ofKind("elf")).toEqual([item("Elf")]);
});

test("a cleric of level 6 destroys a skeleton, a paladin of 6 turns it, and one of 2 cannot", () => {
  const foes = [creature("1", { kinds: ["undead"], undeadType: 1 }), creature("1")];
  expect(use("Turn undead", foes)).toMatchObject([{ status: "dead" }, { passed: "kind" }]);
  expect(use("Turn undead (paladin)", foes)[0]).toMatchObject({ status: "turned", lasting: { rounds: 12 } });
  expect(use("Turn undead (paladin)", foes, { level: 2 })[0].passed).toBe("strong");
});

test("a fighter of level 6 has six blows at a lesser foe, and one at any other", () => {
  const attacker = creature("F6", { modifiers: given("Fight the unskilled") });
  const rate = (name, kinds) => attackRateOf({ attacker, weapon: weapon(name), target: { kinds } }, 1, RULES);
  expect([rate("Long sword", ["lesser"]), rate("Long sword", []), rate("Sling", ["lesser"])]).toEqual([6, 1, 1]);
});

test.each([
  [1, 10, "1d3", 1, 0],
  [6, 6, "1d6+1", 1.5, 3],
  [9, 3, "2d6+1", 2, 4],
  [17, -3, "6d6", 4, 8],
])("a monk of level %i has AC %i, a hand of %s at %s a round, and +%i with weapons", (level, ac, dice, rate, bonus) => {
  const modifiers = ["Fleet and elusive", "Weapon mastery"].flatMap((name) => given(name, { level }));
  const attacker = creature("1", { modifiers });
  const strike = (name) => ({ attacker, weapon: weapon(name, { level }) });
  expect(armorClassAgainst(attacker)).toBe(ac);
  expect(damageAt(item("Open hand").damageByLevel, { level })).toBe(dice);
  expect(attackRateOf(strike("Open hand"), 1, RULES)).toBe(rate);
  expect(totalOf(strikeModifiers(strike("Open hand"), RULES).damage)).toBe(0);
  expect(totalOf(strikeModifiers(strike("Quarterstaff"), RULES).damage)).toBe(bonus);
});

test.each([
  ["Flaming blade", [], 1],
  ["Flaming blade", ["regenerating"], 2],
  ["Flaming blade", ["regenerating", "undead"], 4],
  ["Giantbane", ["giant"], 3],
  ["Wyrmbane", ["reptile", "dragon"], 4],
])("%s against %j is +%i", (name, kinds, plus) => {
  const strike = { attacker: creature("F1"), weapon: weapon(name), target: creature("1", { kinds }) };
  const { toHit, damage } = strikeModifiers(strike, RULES);
  expect([totalOf(toHit), totalOf(damage)]).toEqual([plus, plus]);
});

test.each([
  ["Lay on hands", { damage: { total: -12 } }],
  ["Potion of healing", { damage: { total: -10 } }],
  ["Potion of speed", { status: "hasted", lasting: { rounds: 20 } }],
  ["Potion of climbing", { lasting: { rounds: 35 } }],
  ["Potion of invulnerability", { lasting: { rounds: 20 } }],
  ["Potion of heroism", { lasting: { rounds: 40, modifiers: [{ figure: "toHit", amount: "2" }] } }],
  ["Scroll of magic missile", { damage: { total: 15 } }],
  ["Scroll of sleep", { status: "sleep", lasting: { rounds: 30 } }],
  ["Wand of fire", { damage: { total: 36, type: "fire" }, save: { category: "wand", onSave: "half" } }],
  ["Staff of power", { damage: { total: 48 } }],
  ["Oil", { damage: { total: 12, type: "fire" }, lasting: { rounds: 1, eachRound: "1d6" } }],
  ["Holy water", { passed: "kind" }],
])("with the highest dice, %s gives %j", (name, result) => {
  expect(use(name, [creature("1")])[0]).toMatchObject(result);
});

test("a flask that misses does nothing", () => {
  const undead = creature("1", { kinds: ["undead"] });
  for (const name of ["Oil", "Holy water"]) expect(use(name, [undead], { die: () => 1 })[0].passed).toBe("missed");
});

test("stealth and searching are rolled blind", () => {
  const blind = new Set(entries.filter(({ check }) => check?.blind).map(({ check }) => check.subject));
  expect([...blind].sort()).toEqual(["findTraps", "hearNoise", "hideInShadows", "moveSilently", "secretDoors"]);
});

test("every class kit and sample character has what its weapons shoot and its lantern burns", () => {
  const kits = entriesOf("classes").map(({ grants }) => grants);
  const party = entriesOf("sample").filter(({ type }) => type === "character");
  const carried = party.map(({ items }) => items.map((one) => one.from ?? one));
  for (const names of [...kits, ...carried]) {
    const kit = names.flatMap((name) => item(name) ?? []);
    const ammunitionOf = (kind) => kit.filter(({ type }) => type === kind).flatMap((one) => one.ammunition ?? []);
    const fuel = kit.flatMap(({ effect }) => effect?.fuel ?? []);
    expect(ammunitionOf("gear")).toEqual([...ammunitionOf("weapon"), ...fuel]);
  }
});

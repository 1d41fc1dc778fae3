import { describe, expect, test } from "vitest";
import { NO_EFFECT } from "../../src/rules/combat/effect.js";
import { powersOf } from "../../src/rules/experience/powers.js";
import { isFoe, priceByHitDice, priceByModifiers } from "../../src/rules/experience/price.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";

const item = (type, effect, rest) => ({ type, modifiers: [], effect: { ...NO_EFFECT, ...effect }, ...rest });
const ability = (effect, rest) => item("ability", effect, rest);
const spell = (level, effect, rest) => item("spell", effect, { level, memorised: 1, ...rest });
const modifier = (figure, amount, rest) => ({ figure, amount, kind: "", ...rest });
const shown = (...items) =>
  powersOf({ items })
    .map(({ id }) => id)
    .join(" ");

const foe = (items, { ticks = [], ignored = [], attacks = [], ...fields } = {}) => ({
  rank: parseRank("5"),
  die: 8,
  hp: 25,
  armorClass: 2,
  magicResistance: 0,
  hitOnlyBy: "",
  immune: false,
  resistant: false,
  attacks,
  powers: powersOf({ items, ...fields }),
  abilities: ticks.map((id) => ({ id })),
  custom: [],
  ignored,
  override: null,
  challengeLevel: null,
});
const paid = (...args) =>
  priceByHitDice(foe(...args))
    .lines.slice(2)
    .map(({ term }) => term)
    .join(" ");

const VENOM = { category: "death", damageType: "poison", status: "dead" };
const SPRAY = { category: "breath", damage: "4d8", damageType: "acid" };
const STONING = { status: "petrified", magical: true };

test.each([
  [{ drain: 2, damage: "1d8" }, "energyDrain"],
  [{ status: "petrified", category: "breath" }, "petrification"],
  [{ category: "breath", byHitPoints: true, damageType: "poison" }, "breathWeapon"],
  [{ category: "breath", damage: "21" }, "breathWeapon"],
  [{ category: "breath", damage: "20" }, "specialAttack"],
  [VENOM, "deadlyPoison"],
  [{ ...VENOM, modifier: 4 }, "weakPoison"],
  [{ ...VENOM, status: "poison" }, "weakPoison"],
  [{ ...VENOM, status: "paralysis" }, "poison"],
  [{ status: "paralysis", length: "1d8+1 rounds" }, "briefParalysis"],
  [{ status: "paralysis", length: "1 turn" }, "paralysis"],
  [{ status: "paralysis", length: "1 round per level" }, "paralysis"],
  [{ status: "paralysis" }, "paralysis"],
  [{ status: "fear" }, "fear"],
  [{ modifiers: [modifier("score", "-1")] }, "weakness"],
  [{ modifiers: [modifier("armorClass", "2")] }, "specialAttack"],
  [{ status: "charmed", magical: true }, "magicalAttack"],
  [{ status: "dead", onset: "1d6 weeks" }, "disease"],
  [{ status: "held" }, "ensnares"],
  [{ eachRound: "2d4", damageType: "blunt" }, "ensnares"],
  [{ eachRound: "1d3" }, "bloodDrain"],
  [{ self: true, status: "invisible" }, "invisible"],
  [{ self: true, status: "bloodied" }, ""],
  [{ modifiers: [modifier("armorClass", "-2"), modifier("toHit", "1")] }, ""],
  [{ damage: "1d8", heals: true }, ""],
  [{ status: "turned", turns: true }, ""],
  [{}, ""],
])("the effect %j shows %j", (effect, id) => expect(shown(ability(effect))).toBe(id));

test.each([
  ["a sword +1", item("weapon", {}, { plus: 1 }), "magicWeapon"],
  ["a cursed sword", item("weapon", {}, { plus: -1, magic: true }), ""],
  ["a flaming sword", item("weapon", { damage: "1d6", damageType: "fire" }, { magic: true }), "magicWeapon"],
  ["a poisoned dagger +1", item("weapon", VENOM, { plus: 1 }), "magicWeapon deadlyPoison"],
  [
    "a giant slayer",
    item("weapon", {}, { plus: 2, modifiers: [modifier("toHit", "1", { kind: "giant" })] }),
    "specialPurposeWeapon",
  ],
  ["a shield +1", item("armor", {}, { plus: 1, kind: "shield", worn: true }), "magicArmor"],
  ["mail +1 in a sack", item("armor", {}, { plus: 1, kind: "suit", worn: false }), ""],
  ["a cloak +1", item("armor", {}, { plus: 1, kind: "protection", worn: true }), "protectionItem"],
  ["bracers", item("gear", {}, { magic: true, worn: true, modifiers: [modifier("armorBase", "4")] }), "protectionItem"],
  ["a potion that it has drunk", item("gear", { damage: "1d8" }, { magic: true, quantity: 0 }), "magicItem"],
  ["a flask of oil", item("gear", { damage: "2d6" }, { magic: false }), ""],
  ["a gift for ambush", ability({}, { modifiers: [modifier("surprise", "1")] }), "stealth"],
])("%s", (_, possession, ids) => expect(shown(possession)).toBe(ids));

describe("spells", () => {
  const harm = { damage: "1d6" };

  test("count by the highest that is memorised", () => {
    const grades = [1, 2, 3, 4, 5, 6, 7, 9].map((level) => shown(spell(1, harm), spell(level, harm)));
    expect(grades.join(" ")).toBe("spells1 spells1 spells3 spells3 spells5 spells5 spells7 spells7");
    expect(shown(spell(1, harm), spell(9, harm, { memorised: 0 }))).toBe("spells1");
    expect(shown(spell(0, harm))).toBe("");
  });

  test("are minor if they are low and harm nobody", () => {
    expect(shown(spell(2, { self: true, status: "invisible" }))).toBe("defensiveSpells");
  });

  test("of level 5 are two exceptional abilities, and of level 4 one", () => {
    expect([4, 5].map((level) => priceByHitDice(foe([spell(level, harm)])).total)).toEqual([425, 550]);
  });
});

describe("a power is paid once", () => {
  test.each([
    ["on two claws", [ability({ drain: 1 }), ability({ drain: 1 })], [], "energyDrain"],
    ["when it is ticked too", [ability({ drain: 1 })], ["energyDrain"], "energyDrain"],
    ["when another grade is ticked", [ability(VENOM)], ["poison"], "deadlyPoison"],
    ["when it names its own price", [ability(SPRAY, { pricedBy: "specialAttack" })], [], "specialAttack"],
    ["when a spray is ticked as a special attack", [ability(SPRAY)], ["specialAttack"], "specialAttack"],
    ["when a crush is ticked as ensnaring", [ability({ damage: "2d4" })], ["ensnares"], "ensnares"],
    ["when magic is ticked as spells", [ability(STONING)], ["spells7"], "spells7"],
  ])("%s", (_, items, ticks, terms) => expect(paid(items, { ticks })).toBe(terms));

  test("but a dragon's breath is never taken for its special attack", () => {
    const breath = ability({ category: "breath", byHitPoints: true });
    expect(paid([breath], { ticks: ["specialAttack"] })).toBe("specialAttack breathWeapon");
  });

  test("and an attack that names its price adds its figures only when that is switched off", () => {
    const items = [item("weapon", {}, { pricedBy: "specialAttack" })];
    const attacks = [{ count: 1, damage: "1d4", missile: true, routine: 1, pricedBy: "specialAttack" }];
    expect(paid(items, { attacks })).toBe("specialAttack");
    expect(paid(items, { attacks, ignored: ["specialAttack"] })).toBe("missiles");
  });
});

test("regeneration and vulnerability are read from its fields, and can be switched off", () => {
  const total = (rest) => priceByModifiers(foe([], rest)).total;
  expect([{}, { regenerates: true }, { regenerates: true, ignored: ["regeneration"] }].map(total)).toEqual([
    53, 78, 53,
  ]);
  expect([{ vulnerable: true }, { vulnerable: true, ticks: ["vulnerable"] }].map(total)).toEqual([33, 33]);
});

test("a stored foe may lack powers, but may not have broken ones", () => {
  const stored = (powers) => isFoe({ ...foe([]), powers });
  expect([undefined, [{ id: "poison" }], "poison", [null]].map(stored)).toEqual([true, true, false, false]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../../src/rules/dice.js";
import { CATALOGUE } from "../../src/rules/experience/catalogue.js";
import { derivedAbilities } from "../../src/rules/experience/foe.js";
import { priceByHitDice, priceByModifiers } from "../../src/rules/experience/price.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { range, refusal, SEEDED } from "./refusal.js";

const attack = (damage, count = 1, rest = {}) => ({ count, damage, missile: false, routine: 1, ...rest });
const ticks = (...ids) => ids.map((id) => ({ id }));
const foe = (rest) => ({
  rank: parseRank("5"),
  die: 8,
  hp: 25,
  armorClass: 2,
  magicResistance: 0,
  hitOnlyBy: "",
  immune: false,
  resistant: false,
  attacks: [],
  abilities: [],
  custom: [],
  ignored: [],
  override: null,
  challengeLevel: null,
  ...rest,
});
const abilityTerms = ({ lines }) =>
  lines
    .slice(2)
    .map(({ term }) => term)
    .join(" ");
const termsOf = (rest) => [priceByHitDice(foe(rest)), priceByModifiers(foe(rest), { dark: false })].map(abilityTerms);

test("14 orcs with 63 hit points are 203", () => {
  const orc = (hp) => foe({ rank: parseRank("1"), hp, armorClass: 6, attacks: [attack("1d8")] });
  expect(sum(range(1, 14).map((index) => priceByHitDice(orc(4 + (index % 2))).total))).toBe(203);
});

test("the ankheg is 375, with its working", () => {
  expect(priceByHitDice(foe({ attacks: [attack("3d6")], abilities: ticks("specialAttack") }))).toEqual({
    total: 375,
    lines: [
      { term: "base", value: 150 },
      { term: "hitPoints", value: 150, count: 25, each: 6 },
      { term: "specialAttack", value: 75, count: 1, each: 75 },
    ],
  });
});

test("a level-3 fighter with a crossbow and poison is 69 by modifiers", () => {
  const attacks = [attack("1d4", 1, { missile: true })];
  expect(priceByModifiers(foe({ rank: parseRank("F3"), die: 10, attacks, abilities: ticks("poison") })).total).toBe(69);
});

describe("each method derives by its own thresholds", () => {
  test.each([
    [{ attacks: [attack("1d4", 2), attack("1d6")] }, "threeAttacks", "threeAttacks"],
    [{ attacks: [attack("1d4", 4)] }, "threeAttacks", "fourAttacks"],
    [{ attacks: [attack("", 8)] }, "threeAttacks", "fiveAttacks"],
    [{ attacks: [attack("1d12", 2), attack("1d12", 2, { routine: 2, missile: true })] }, "missiles", "missiles"],
    [{ attacks: [attack("9d6", 0, { missile: true })] }, "", ""],
    [{ attacks: [attack("2d10")] }, "", "heavyBlow"],
    [{ attacks: [attack("5d8")] }, "heavyDamage", "heavyBlow"],
    [{ attacks: [attack("12"), attack("13")] }, "heavyDamage", ""],
    [{ attacks: [attack("9", 2), attack("10")] }, "threeAttacks", "threeAttacks"],
    [{ attacks: [attack("10", 3)] }, "threeAttacks heavyDamage", "threeAttacks heavyRoutine"],
    [{ attacks: [attack("8", 4)] }, "threeAttacks", "fourAttacks heavyRoutine"],
    [{ attacks: [attack("8", 3), attack("9")] }, "threeAttacks heavyDamage", "fourAttacks heavyRoutine"],
    [{ armorClass: 0 }, "lowArmorClass", ""],
    [{ hitOnlyBy: "silver" }, "hitOnlyBySpecial", "hitOnlyBySpecial"],
    [{ hitOnlyBy: "+1" }, "hitOnlyBySpecial", "hitOnlyBySpecial"],
    [{ hitOnlyBy: "+2" }, "hitOnlyByPlusTwo", "hitOnlyByPlusTwo"],
    [{ magicResistance: 5 }, "magicResistance", "magicResistance"],
  ])("%j", (rest, ...terms) => {
    expect(["hitDice", "modifiers"].map((method) => derivedAbilities(foe(rest), method).join(" "))).toEqual(terms);
    expect(termsOf(rest)).toEqual(terms);
  });
});

describe("nothing counts twice", () => {
  const acid = attack("8d4", 1, { missile: true, pricedBy: "specialAttack" });
  test.each([
    [
      { magicResistance: 50, abilities: ticks("magicResistance", "magicResistance") },
      "magicResistance",
      "magicResistance",
    ],
    [{ abilities: ticks("deadlyPoison", "weakPoison", "poison") }, "deadlyPoison", "deadlyPoison"],
    [{ hitOnlyBy: "+3", abilities: ticks("hitOnlyBySpecial") }, "hitOnlyByPlusTwo", "hitOnlyByPlusTwo"],
    [{ immune: true, resistant: true }, "immune", "resistant immune"],
    [{ abilities: ticks("ensnares", "swallows") }, "ensnares swallows", "swallows"],
    [{ attacks: [acid], abilities: ticks("specialAttack") }, "specialAttack", "specialAttack"],
    [{ attacks: [acid] }, "missiles heavyDamage", "missiles heavyBlow"],
    [{ attacks: [acid], ignored: ["missiles", "heavyBlow"] }, "heavyDamage", ""],
    [{ abilities: ticks("flies", "unheardOf", "constructor") }, "", "flies"],
  ])("%j", (rest, ...terms) => expect(termsOf(rest)).toEqual(terms));
});

test("a great caster counts twice, on the chosen tables", () => {
  const { lines } = priceByHitDice(foe({ abilities: ticks("spells1", "spells7") }), { tables: "classic" });
  expect(lines.slice(2)).toEqual([{ term: "spells7", count: 2, each: 75, value: 150 }]);
});

test("light, a varied modifier, and less than a die", () => {
  const abilities = ticks("nightVision", "lightSensitive");
  const terms = [true, false].map((dark) => abilityTerms(priceByModifiers(foe({ abilities }), { dark })));
  expect(terms).toEqual(["nightVision", "lightSensitive"]);
  const total = (ticked) => priceByModifiers(foe({ abilities: [ticked] })).total;
  expect([{ id: "magicItem" }, { id: "magicItem", modifier: 3 }, { id: "flies", modifier: 3 }].map(total)).toEqual([
    78, 143, 78,
  ]);
  expect(priceByModifiers(foe({ rank: parseRank("½") })).total).toBe(1);
  expect(
    abilityTerms(priceByModifiers(foe({ abilities: [{ id: "magicWeapon" }, { id: "magicItem", modifier: -1 }] }))),
  ).toBe("magicWeapon");
});

test("the GM's own abilities and own value", () => {
  const custom = [
    { name: "Wail", special: 1, exceptional: 1, modifier: 1 },
    { name: "Smell", special: 0, exceptional: 0, modifier: 0 },
  ];
  expect(priceByHitDice(foe({ custom })).lines.slice(2)).toEqual([{ term: "custom", name: "Wail", value: 200 }]);
  expect(priceByModifiers(foe({ custom })).lines.slice(2)).toEqual([
    { term: "custom", name: "Wail", count: 1, value: 25 },
  ]);
  for (const price of [priceByHitDice, priceByModifiers])
    expect(price(foe({ custom, override: 0 }))).toEqual({ total: 0, lines: [{ term: "override", value: 0 }] });
});

test("by hit dice, the order of ticks makes no difference and another never lowers the price", () => {
  const id = fc.constantFrom(...Object.keys(CATALOGUE));
  const price = (ids) => priceByHitDice(foe({ abilities: ticks(...ids) }));
  const steady = (ids, extra) => {
    expect(price(ids.toReversed())).toEqual(price(ids));
    expect(price([...ids, extra]).total).toBeGreaterThanOrEqual(price(ids).total);
  };
  fc.assert(fc.property(fc.array(id), id, steady), SEEDED);
});

test("refuses bad figures", () => {
  const faults = [{ hp: NaN }, { override: -1 }, { hitOnlyBy: "+9" }, { attacks: [attack("1", 1e9)] }];
  expect(faults.map((fault) => refusal(() => priceByHitDice(foe(fault))))).toEqual([
    "notWhole",
    "notWhole",
    "notOneOf",
    "notNumber",
  ]);
});

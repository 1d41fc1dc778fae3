import { describe, expect, test } from "vitest";
import { MULTIPLIERS } from "../../src/rules/experience/challenge.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { gainsFrom } from "../../src/rules/experience/plan.js";

const POLICY = {
  tables: "unified",
  split: "weighted",
  treasureRate: 1,
  outcomes: { slain: 100 },
  multipliers: MULTIPLIERS,
};

const terms = (more) => ({ method: "hitDice", basis: "hitDice", policy: POLICY, progression: "class", ...more });
const encounter = (more) => ({ foes: [], treasure: 0, dark: false, ...more });
const level = (name, level = 1) => ({ name, level });

const adventurer = (more) => ({
  uuid: "Actor.a",
  name: "Ada",
  share: 1,
  percent: 100,
  classes: [level("fighter")],
  xp: 0,
  maxHp: 8,
  perDie: 0,
  rolls: {},
  ...more,
});

const foe = (hitDice, hp, more) => ({
  rank: parseRank(hitDice),
  die: 8,
  hp,
  armorClass: 6,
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
  ...more,
});

const four = Array(4).fill(adventurer());
const amounts = (...given) => gainsFrom(...given).map(({ amount }) => amount);
const finding = (treasure, who, more) => gainsFrom([adventurer(who)], encounter({ treasure }), terms(more))[0];

describe("what an encounter pays", () => {
  test("foes and treasure are divided by shares, and then each takes its own percentage", () => {
    const party = [adventurer(), adventurer({ percent: 110 }), adventurer({ share: 0.5 })];
    const orcs = encounter({ foes: Array(10).fill(foe("1", 4)), treasure: 360 });
    expect(amounts(party, orcs, terms())).toEqual([200, 220, 100]);
  });

  test("treasure is worth the world's rate", () => {
    expect(finding(1000, {}, { policy: { ...POLICY, treasureRate: 0.25 } }).amount).toBe(250);
  });

  test("a foe that sees in the dark is worth more there, by ability modifiers", () => {
    const pays = (dark, abilities) =>
      amounts([adventurer()], encounter({ foes: [foe("3", 9, { abilities })], dark }), terms({ method: "modifiers" }));
    expect(pays(false, [{ id: "nightVision" }])).toEqual(pays(false, []));
    expect(pays(true, [{ id: "nightVision" }])[0]).toBeGreaterThan(pays(true, [])[0]);
  });

  test("by challenge level, one who has advanced gets less for the same foe", () => {
    const party = [1, 2, 5].map((held) => adventurer({ classes: [level("fighter", held)] }));
    const all = [...party, adventurer({ classes: [] })];
    expect(amounts(all, encounter({ foes: [foe("2", 9)] }), terms({ method: "challenge" }))).toEqual([
      225, 150, 75, 225,
    ]);
  });

  test("a measured level takes the place of the one from hit dice, where the world goes by it", () => {
    const measured = encounter({ foes: [foe("1+1", 5)], measure: { level: 3, unmeasured: [], leftOut: [] } });
    expect(amounts(four, measured, terms({ method: "challenge" }))[0]).toBe(75);
    expect(amounts(four, measured, terms({ method: "challenge", basis: "measured" }))[0]).toBe(337);
  });

  test("with no party it pays nobody", () => {
    expect(gainsFrom([], encounter({ treasure: 100 }), terms())).toEqual([]);
  });

  test("it refuses what is too big for an award", () => {
    const hoard = encounter({ foes: [foe("1", 4, { override: 999_999_999 })], treasure: 1000 });
    expect(() => gainsFrom(four, hoard, terms())).toThrow(expect.objectContaining({ code: "awardTooBig" }));
  });
});

describe("who has advanced", () => {
  test("a level comes at its threshold and not before, with a mean die", () => {
    expect(finding(2000)).toMatchObject({ advances: [], after: { xp: 2000, maxHp: 8, classes: [level("fighter")] } });
    expect(finding(2001)).toMatchObject({ advances: [level("fighter", 2)], after: { xp: 2001, maxHp: 13 } });
  });

  test("two levels add two mean dice, and constitution to each", () => {
    expect(finding(4001, { perDie: 2 })).toMatchObject({
      advances: [level("fighter", 3)],
      after: { maxHp: 8 + 11 + 4 },
    });
  });

  test("experience carries from one encounter to the next, and what was given is unchanged", () => {
    const start = adventurer();
    const first = finding(1500, start);
    const second = finding(1500, first.after);
    const third = finding(500, second.after);
    expect([first, second, third].map(({ advances }) => advances)).toEqual([[], [level("fighter", 2)], []]);
    expect(third.after).toMatchObject({ xp: 3500, maxHp: 13 });
    expect(start).toEqual(adventurer());
  });

  test("two classes split the experience and the dice", () => {
    const { advances, after } = finding(2502, { classes: [level("fighter"), level("thief")] });
    expect(advances).toEqual([level("thief", 2)]);
    expect(after).toMatchObject({ classes: [level("fighter"), level("thief", 2)], maxHp: 8 + 2 });
  });

  test("a level that was lost has its old roll again", () => {
    expect(finding(2001, { rolls: { fighter2: { faces: [10], classes: 1 } } }).after.maxHp).toBe(18);
  });

  test("a level past the last die adds its constant", () => {
    const lord = { classes: [level("fighter", 9)], xp: 500_000, maxHp: 50, perDie: 2 };
    expect(finding(1, lord)).toMatchObject({ advances: [level("fighter", 10)], after: { maxHp: 53 } });
  });

  test("it goes by the world's progression", () => {
    expect(finding(900, {}, { progression: "encounters" }).advances).toEqual([level("fighter", 2)]);
  });

  test("one with no class keeps its experience and gains nothing", () => {
    expect(finding(9000, { classes: [] })).toMatchObject({ advances: [], after: { xp: 9000, maxHp: 8 } });
  });
});

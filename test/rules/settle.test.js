import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/rules/dice.js";
import { METHODS } from "../../src/rules/experience/award.js";
import { MULTIPLIERS } from "../../src/rules/experience/challenge.js";
import { settle } from "../../src/rules/experience/settle.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { SEEDED, refusal } from "./refusal.js";

const outcomes = { slain: 100, subdued: 100, routed: 50, surrendered: 100, bypassed: 100, standing: 0 };
const POLICY = { tables: "unified", split: "weighted", treasureRate: 1, outcomes, multipliers: MULTIPLIERS };
const PLAIN = { die: 8, armorClass: 6, magicResistance: 0, hitOnlyBy: "", immune: false, resistant: false };
const UNTICKED = { abilities: [], custom: [], ignored: [], override: null, challengeLevel: null };

function foe(rank, hp, { damage = "1d8", ...figures } = {}, row = {}) {
  const attacks = [{ count: 1, damage, missile: false, routine: 1 }];
  const priced = { ...PLAIN, ...UNTICKED, rank: parseRank(rank), hp, attacks, ...figures };
  return { foe: priced, outcome: "slain", ticked: true, guard: false, ...row };
}
const hero = (more) => ({ level: 4, ticked: true, share: 1, percent: 100, difficulty: "", story: false, ...more });
const henchman = hero({ share: 0.5 });
const four = Array(4).fill(hero());

const BLANK = { method: "hitDice", dark: false, foes: [], treasure: 0, extra: 0, storyRate: 20, challengeLevel: null };
const settled = (award, policy) => settle({ ...BLANK, participants: four, ...award }, { ...POLICY, ...policy });
const paid = (award, policy) => settled(award, policy).pay.map(({ amount }) => amount);

test("14 orcs and an ankheg are 578: 82 for six characters, 41 for two henchmen, and 4 over", () => {
  const orcs = [...Array(7).fill(4), ...Array(7).fill(5)].map((hp) => foe("1", hp));
  const ankheg = foe("5", 25, { armorClass: 2, damage: "3d6", abilities: [{ id: "specialAttack" }] });
  const award = { foes: [...orcs, ankheg], participants: [...Array(6).fill(hero()), henchman, henchman] };
  expect(settled(award)).toMatchObject({ pool: 578, remainder: 4, total: 574 });
  expect(paid(award)).toEqual([82, 82, 82, 82, 82, 82, 41, 41]);
});

test("shares are weighted or halved, and the unticked take none", () => {
  const award = { extra: 300, participants: [hero(), henchman, hero({ ticked: false, story: true })] };
  expect([paid(award), paid(award, { split: "halved" })]).toEqual([
    [200, 100, 0],
    [150, 75, 0],
  ]);
  expect(settled({ extra: 100, participants: [] })).toMatchObject({ total: 0, remainder: 100 });
});

test("a foe pays its outcome's percentage, and a share is rounded down only once", () => {
  const foes = [{ outcome: "routed" }, { outcome: "standing" }, { ticked: false }].map((row) => foe("1", 5, {}, row));
  expect(paid({ foes, participants: [hero(), henchman] })).toEqual([5, 2]);
  expect(settled({ foes, treasure: 25, participants: [hero()] }, { treasureRate: 0.1 })).toMatchObject({
    pool: 10,
    total: 10,
  });
  expect(settled({ foes })).toMatchObject({ pool: 7.5, total: 4, remainder: 3 });
});

test("a story award goes by level, and a character's own percentage comes last", () => {
  const participants = [hero({ story: true, percent: 110 }), hero({ story: true, level: 0 })];
  const { pay } = settled({ treasure: 70, participants });
  expect(pay.map(({ amount }) => amount)).toEqual([126, 55]);
  expect(pay[0].lines.map(({ term, value }) => `${term} ${value}`)).toEqual(["share 35", "story 80", "percent 11"]);
});

test("the method and the tables choose the price", () => {
  expect(settled({ method: "modifiers", foes: [foe("3", 10)] }).pool).toBe(18);
  expect(settled({ foes: [foe("5+2", 30)] }, { tables: "classic" }).pool).toBe(330);
});

test("by challenge level each earns by its own difficulty, a henchman half, and treasure is still divided", () => {
  const participants = [hero(), hero({ level: 9 }), hero({ difficulty: "vicious" }), henchman, hero({ share: 0 })];
  const award = { method: "challenge", foes: [foe("4", 18)], participants };
  expect(paid(award)).toEqual([300, 150, 1200, 150, 0]);
  expect(paid({ ...award, treasure: 35 })).toEqual([310, 160, 1210, 155, 0]);
  expect(settled(award).pay[2].difficulty).toBe("standard");
});

test("a group award divides, and leaves out the size of the party", () => {
  const award = { challengeLevel: 4, participants: [hero(), hero()] };
  expect(paid({ ...award, method: "challengeGroup" })).toEqual([600, 600]);
  expect(paid({ ...award, method: "challengeGroup", participants: [hero(), hero(), hero()] })).toEqual([400, 400, 400]);
  expect(paid({ ...award, method: "challenge", participants: [hero(), hero(), hero()] })).toEqual([450, 450, 450]);
});

test("guards are a second encounter at double value, and a routed foe pays in part", () => {
  const guard = foe("2", 9, {}, { guard: true });
  expect(paid({ method: "challenge", foes: [foe("4", 18), guard] })[0]).toBe(300 + 300);
  const foes = [foe("2", 9), foe("2", 9, {}, { outcome: "routed" }), foe("9", 40, {}, { outcome: "standing" })];
  expect(settled({ method: "challenge", foes })).toMatchObject({ suggestedLevel: 4, total: 4 * 225 });
});

test("a foe's own challenge level counts, up to 1,000", () => {
  const suggested = (challengeLevel) =>
    settled({ method: "challenge", foes: [foe("1", 4, { challengeLevel })] }).suggestedLevel;
  expect([0, 7, 5000].map(suggested)).toEqual([0, 7, 1000]);
});

test("an award past the limit is refused, whether by its pool or by a percentage", () => {
  expect(paid({ extra: 999_999_999, participants: [hero()] })).toEqual([999_999_999]);
  expect(refusal(() => paid({ extra: 999_999_999, treasure: 1 }))).toBe("awardTooBig");
  expect(refusal(() => paid({ extra: 100_000_000, participants: [hero({ percent: 1000 })] }))).toBe("awardTooBig");
});

test("shares never exceed the pool, and every payment is the sum of its working", () => {
  const rows = fc.record({
    outcome: fc.constantFrom(...Object.keys(outcomes)),
    ticked: fc.boolean(),
    guard: fc.boolean(),
  });
  const foes = fc.tuple(fc.constantFrom("½", "1-1", "1", "4+3", "F9"), fc.integer({ min: 1, max: 99 }), rows);
  const heroes = fc.record({
    ticked: fc.boolean(),
    share: fc.constantFrom(0, 1 / 3, 0.5, 1, 2),
    percent: fc.nat(200),
    story: fc.boolean(),
  });
  const awards = fc.record({
    method: fc.constantFrom(...METHODS),
    foes: fc.array(foes.map(([rank, hp, row]) => foe(rank, hp, {}, row))),
    participants: fc.array(heroes.map(hero)),
    treasure: fc.nat(1_000_000),
  });
  const policies = fc.record({
    split: fc.constantFrom("weighted", "halved"),
    treasureRate: fc.constantFrom(0, 0.1, 1),
  });
  fc.assert(
    fc.property(awards, policies, (award, policy) => {
      const { pool, remainder, pay } = settled(award, policy);
      const shares = sum(pay.map(({ lines }) => lines.find(({ term }) => term === "share")?.value ?? 0));
      expect(shares).toBeLessThanOrEqual(pool);
      expect(shares + remainder).toBe(Math.floor(pool));
      for (const { amount, lines } of pay) {
        expect(Number.isInteger(amount) && amount >= 0).toBe(true);
        expect(sum(lines.map(({ value }) => value))).toBe(amount);
      }
    }),
    SEEDED,
  );
});

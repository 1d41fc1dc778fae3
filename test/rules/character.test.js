import { expect, test } from "vitest";
import { armorClassOf } from "../../src/rules/matrix/armor.js";
import { levelFormula } from "../../src/rules/experience/hit-points.js";
import * as progress from "../../src/rules/experience/progression.js";
import { formatStrength, parseStrength, SCORES, scoreBonuses } from "../../src/rules/characters/scores.js";
import { CLASS_NAMES } from "../../src/rules/types.js";
import printed from "./character-tables.json";
import { range, refusal } from "./refusal.js";

const all = (score) => ({ ...Object.fromEntries(SCORES.map((name) => [name, score])), percentile: 0 });
const bonuses = (scores, ...classes) => scoreBonuses({ ...all(10), ...scores }, classes);
const held = (levels) => Object.entries(levels).map(([name, level]) => ({ name, level }));
function span(text) {
  const [low, high = low] = text.split("-").map((end) => Number(end) || 100);
  return range(low, high);
}

test("every ability score gives its printed figures", () => {
  for (const { score, hit, damage } of printed.strength) {
    const [whole, part] = score.split("/");
    for (const str of span(whole))
      for (const percentile of part ? span(part) : [0])
        expect(bonuses({ str, percentile })).toMatchObject({ hit, damage });
  }
  for (const { score, reactionAndMissile, ac } of printed.dexterity)
    for (const dex of span(score)) expect(bonuses({ dex })).toMatchObject({ missile: reactionAndMissile, armor: ac });
  for (const { score, save } of printed.wisdom)
    for (const wis of span(score)) expect(bonuses({ wis }).mentalSave).toBe(save);
  for (const row of printed.constitution)
    for (const con of span(row.score))
      for (const name of CLASS_NAMES)
        expect(bonuses({ con }, name).hitPoints).toBe(
          name in printed.attacksPerRound ? row.hpPerDieFighterTypes : row.hpPerDie,
        );
});

test("a score above 18 is as good as the best printed, and a percentile needs an 18", () => {
  expect(bonuses(all(25))).toEqual(bonuses({ ...all(18), percentile: 100 }));
  expect(bonuses({ str: 17, percentile: 100 })).toMatchObject({ hit: 1, damage: 1 });
});

test("the experience bonus needs 16 in every prime requisite of every class", () => {
  for (const [name, primes] of Object.entries(printed.primeRequisites.abilities))
    for (const low of SCORES)
      expect(bonuses({ ...all(16), [low]: 15 }, name).experience).toBe(primes.length && !primes.includes(low) ? 10 : 0);
  expect([15, 16].map((dex) => bonuses({ str: 16, dex }, "fighter", "thief").experience)).toEqual([0, 10]);
  expect(bonuses(all(18)).experience).toBe(0);
});

test("strength is read as it is written", () => {
  const typed = [" 15 ", "18", "18/76", "18 / 5", "18 (00)", "18/100", "18/51%", "１８／０１", "18\u200b⁄76"];
  expect(typed.map((text) => formatStrength(parseStrength(text))).join(" ")).toBe(
    "15 18 18/76 18/05 18/00 18/00 18/51 18/01 18/76",
  );
  for (const text of ["", "2", "26", "17/50", "18/0", "18/101", "strong"])
    expect(refusal(() => parseStrength(text))).toBe("strength");
});

test("armour class counts the best suit, the best shield and every protective item", () => {
  const piece = (name, kind, armorClass, plus) => ({ name, kind, armorClass, plus });
  const worn = [
    piece("Plate", "suit", 3, 0),
    piece("Chain +3", "suit", 5, 3),
    piece("Shield", "shield", 10, 0),
    piece("Shield +1", "shield", 10, 1),
    piece("Ring", "protection", 10, 1),
    piece("Cloak", "protection", 10, 2),
  ];
  const { total, lines } = armorClassOf(worn, -2, 1);
  expect(total).toBe(-4);
  expect(lines.map(({ name, term }) => name ?? term).join()).toBe(
    "unarmored,Chain +3,Shield +1,Cloak,Ring,dexterity,adjustment",
  );
  expect(armorClassOf([], 0, 0)).toEqual({ total: 10, lines: [{ term: "unarmored", value: 10 }] });
});

test.each(CLASS_NAMES)("a %s has its printed thresholds, hit dice and attacks a round", (name) => {
  const { minXp, perLevelAfter } = printed.levelThresholds[name];
  const { die, diceAtLevel1, maxDice, lastLevelWithDie, hpPerLevelAfter } = printed.classHitDice[name];
  for (const level of range(1, 25)) {
    const later = perLevelAfter && minXp.at(-1) + (level - minXp.length) * perLevelAfter;
    expect(progress.threshold({ name, level }, "class")).toBe(minXp[level - 1] ?? later);
    const formula = level > lastLevelWithDie ? `${hpPerLevelAfter ?? 0}` : `${level === 1 ? diceAtLevel1 : 1}d${die}`;
    expect(levelFormula({ name, level })).toBe(formula);
    const [attacks, rounds] = (
      printed.attacksPerRound[name]?.findLast(({ min }) => min <= level).attacks ?? "1/1"
    ).split("/");
    expect(progress.attackRate([{ name, level }])).toBe(attacks / rounds);
  }
  const dice = range(1, 25).map((level) => Number(/^(\d)d/.exec(levelFormula({ name, level }))?.[1] ?? 0));
  expect(dice.reduce((a, b) => a + b)).toBe(maxDice);
});

test("twelve equal encounters make a level by the encounter progression", () => {
  expect([1, 2, 3, 10].map((level) => progress.threshold({ name: "monk", level }, "encounters"))).toEqual([
    0, 900, 2700, 40500,
  ]);
});

test("several classes split the total evenly", () => {
  const classes = held({ fighter: 3, thief: 2 });
  expect(progress.standings(classes, 5003, "class")).toMatchObject([
    { xp: 2501, start: 4001, next: 8001, canAdvance: false, unearned: true },
    { xp: 2501, start: 1251, next: 2501, canAdvance: true, unearned: false },
  ]);
  expect([classes, []].map((some) => progress.earnedFloor(some, "class"))).toEqual([8002, 0]);
});

test("a level past the last of its class needs as much as the last", () => {
  expect(progress.earnedFloor(held({ druid: 15 }), "class")).toBe(1_500_001);
  expect(progress.standings(held({ druid: 15 }), 0, "class")).toMatchObject([
    { next: null, canAdvance: false, unearned: true },
  ]);
});

test.each([
  [{ fighter: 1 }, 1, 500, 4],
  [{ fighter: 1 }, 0, 500, 5],
  [{ fighter: 1 }, 2001, 500, 0],
  [{ fighter: 1 }, 0, 0, null],
  [{ fighter: 1, thief: 1 }, 0, 500, 6],
  [{ druid: 14 }, 2_000_000, 500, null],
  [{}, 0, 500, null],
])("%o with %i experience, at %i an award, needs %s more", (levels, total, award, needed) => {
  expect(progress.awardsToNextLevel(progress.standings(held(levels), total, "class"), total, award)).toBe(needed);
});

test("at three attacks in two rounds, the extra one comes in odd rounds", () => {
  expect([1, 2, 3].map((round) => progress.attacksInRound(1.5, round))).toEqual([2, 1, 2]);
  expect([held({ thief: 20, fighter: 7 }), []].map(progress.attackRate)).toEqual([1.5, 1]);
});

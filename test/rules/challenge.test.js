import { expect, test } from "vitest";
import { challengeXp, suggestChallengeLevel } from "../../src/rules/experience/challenge.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";

function earns(challengeLevel, level, heads = 4, group = false) {
  const [{ difficulty, xp }] = challengeXp({ challengeLevel, levels: Array(heads).fill(level), group });
  return `${difficulty} ${xp}`;
}

test.each([
  [1.99, "trivial 0"],
  [2, "easy 75"],
  [3.99, "easy 149"],
  [4, "standard 300"],
  [8, "standard 600"],
  [8.01, "difficult 901"],
  [10, "difficult 1125"],
  [10.01, "extraordinary 1501"],
  [12.99, "extraordinary 1948"],
  [13, "vicious 3900"],
])("challenge level %d pays a level-8 character %s", (challengeLevel, pay) => {
  expect(earns(challengeLevel, 8)).toBe(pay);
});

test("the party's size adds its step, between easy and vicious, and trivial stays trivial", () => {
  expect([1, 2, 3, 4, 7, 8].map((heads) => earns(2, 2, heads)).join()).toBe(
    "vicious 600,extraordinary 300,difficult 225,standard 150,standard 150,easy 75",
  );
  expect([earns(2, 8, 8), earns(6, 1, 1), earns(1, 8, 1), earns(1, 0)]).toEqual([
    "easy 75",
    "vicious 1800",
    "trivial 0",
    "standard 75",
  ]);
  expect(earns(2, 2, 8, true)).toBe("standard 75");
});

test.each([
  ["", 0],
  ["1-1 1-1 1-1", 0.75],
  ["1-1 ½ 0-level 1-1", 1],
  ["1 man-at-arms", 1],
  ["1+1", 1],
  ["F1 2", 3.17],
  ["6 6", 8],
])("foes of %j suggest challenge level %d", (foes, level) => {
  expect(suggestChallengeLevel(foes.split(" ").filter(Boolean).map(parseRank))).toBe(level);
});

/** The typed figures of effects, and the small rules that they rest on. */
import { expect, test } from "vitest";
import { damageAt, parseBands, parseModifierAmount } from "../../src/rules/effects/amounts.js";
import { drainedBody, drainedRank } from "../../src/rules/effects/drain.js";
import { kindsOfAlignment, parseKinds, strengthOf } from "../../src/rules/effects/kinds.js";
import { endOf, roundsLeft } from "../../src/rules/effects/time.js";
import { isPartOf } from "../../src/rules/lists.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { isMember } from "../../src/rules/combat/roster.js";
import { onCircles } from "./bodies.js";
import { refusal } from "./refusal.js";

test.each([
  ["Person, giant-class and UNDEAD", ["person", "giantClass", "undead"]],
  ["people or elves; persons", ["person", "elf"]],
  [" ", []],
])("the kinds in %j are %j", (text, kinds) => {
  expect(parseKinds(text)).toEqual(kinds);
});

test("kinds, steps and targets that cannot be read are refused", () => {
  const calls = [
    () => parseKinds("constructor"),
    () => damageAt("sharp", { level: 1 }),
    () => parseModifierAmount("luck 1: 2"),
    () => parseBands("3 rounds"),
  ];
  expect(calls.map(refusal)).toEqual(["kind", "badSteps", "badModifier", "badTargets"]);
});

test("an alignment gives a kind, in full or by its initials", () => {
  const alignments = ["Chaotic evil", "LE", "Lawful good", "ng", "Neutral"];
  expect(alignments.map(kindsOfAlignment)).toEqual([["evil"], ["evil"], ["good"], ["good"], []]);
});

test("strength puts a bonus between the dice", () => {
  const ranks = ["1-4 hp", "1-1", "man-at-arms", "1+1", "F2", "4+5"];
  expect(ranks.map((rank) => strengthOf(parseRank(rank)))).toEqual([0.5, 0.75, 1, 1.5, 2, 5]);
});

test("a weapon's dice by level are those of the last step reached", () => {
  expect([1, 2, 9].map((level) => damageAt("4: 1d6, 2: 1d4", { level }))).toEqual([undefined, "1d4", "1d6"]);
});

test("bands are read weakest first, and a plus is half a die", () => {
  const bands = parseBands("1d4; 2d4 up to 2+; 4d4 up to 1");
  expect(bands.map(({ amount, upTo }) => [amount[0].formula, upTo])).toEqual([
    ["4d4", 1],
    ["2d4", 2.5],
    ["1d4", Infinity],
  ]);
});

test("a drained creature loses the same part of its body as of its levels", () => {
  const whole = parseRank("F4");
  const body = { ...onCircles("0000"), maxHp: 20 };
  const drained = drainedBody(body, whole, drainedRank(whole, 1));
  expect([drained.maxHp, drained.circles.length]).toEqual([15, 3]);
  expect(drainedBody(body, whole, drainedRank(whole, 0))).toBe(body);
  expect(drainedRank(parseRank("0-level"), 1)).toBeUndefined();
});

test("three rounds that begin in a fight hold through the third after it", () => {
  expect([endOf(600, 3, true), endOf(600, 3, false)]).toEqual([840, 780]);
  expect([600, 780, 900].map((now) => roundsLeft(840, now, true))).toEqual([3, 0, 0]);
  expect(roundsLeft(780, 600, false)).toBe(3);
});

test.each([
  [{ a: { b: 1 } }, { a: { b: 1, c: 2 }, d: 3 }, true],
  [{ a: { b: 1 } }, { a: null }, false],
  [{ a: [1] }, { a: [1, 2] }, false],
  [{ a: [1, 2] }, { a: [1, 2] }, true],
])("whether %j is part of %j", (value, whole, expected) => {
  expect(isPartOf(value, whole)).toBe(expected);
});

test("a stored member of a roster is refused for any field that is wrong", () => {
  const member = { uuid: "a", name: "Orc", kind: "Orc", side: "foes", joined: "fit", state: "slain", ruled: "" };
  const broken = Object.keys(member).map((key) => ({ ...member, [key]: 7 }));
  expect([member, { ...member, ruled: "routed" }].map(isMember)).toEqual([true, true]);
  expect([null, ...broken].filter(isMember)).toEqual([]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import {
  addSlashes,
  formatTrack,
  healTrack,
  markTrack,
  newTrack,
  parseTrack,
  resizeTrack,
  slashesFor,
  trackForSize,
} from "../../src/rules/damage/track.js";
import { range, refusal, SEEDED } from "./refusal.js";

const wounded = (text, marked) => ({ ...parseTrack(text), marked });
const circles = fc.array(fc.constantFrom("0", "0", "M", "A"), { minLength: 1, maxLength: 20 });

test("a track is read in any case and spacing, and written in fives", () => {
  expect(parseTrack("oＯ\u00a0m\u200bA")).toEqual({ circles: ["0", "0", "M", "A"], marked: 0 });
  expect(["000000mam", "00 000"].map((text) => formatTrack(parseTrack(text)))).toEqual(["00000 0MAM", "00000"]);
  expect(parseTrack(formatTrack(parseTrack("0".repeat(100)))).circles).toHaveLength(100);
});

test("bad tracks and arguments are refused", () => {
  for (const text of ["", "0X0", "0×0", "0?0", "010"]) expect(refusal(() => parseTrack(text))).toBe("badTrack");
  expect(() => parseTrack("0".repeat(101))).toThrow("101 circles. The limit is 100");
  for (const damage of [-1, 1.5, NaN, "3"])
    expect(refusal(() => markTrack(parseTrack("00"), damage, 8))).toBe("notWhole");
  expect(refusal(() => markTrack(parseTrack("00"), 3, 20))).toBe("notOneOf");
  expect(refusal(() => markTrack("00", 3, 8))).toBe("notTrack");
  expect(refusal(() => addSlashes(wounded("00", 5), 1))).toBe("notWhole");
  expect(refusal(() => resizeTrack(parseTrack("00"), 0))).toBe("notWhole");
});

test("a new track has a circle a level, from 1 to 100", () => {
  expect(["½", "3+4", "F2", "100+4"].map((text) => newTrack(parseRank(text)).circles.length)).toEqual([1, 4, 2, 100]);
});

test.each([
  [4, "001223445667889"],
  [6, "00111223334455566"],
  [8, "00111112233333445"],
  [10, "00111111122333333"],
  [12, "00111111111223333"],
])("slashes for each damage from 0 on a d%i", (die, slashes) => {
  expect(
    range(0, slashes.length - 1)
      .map((damage) => slashesFor(damage, die))
      .join(""),
  ).toBe(slashes);
});

test("0MAM, blow by blow", () => {
  let track = parseTrack("0MAM");
  const told = [7, 3, 3, 1, 9, 20, 5].map((damage) => {
    const result = markTrack(track, damage, 8);
    track = result.track;
    return `${result.slashes}${result.triggered.join("")}${result.defeated ? "!" : ""}`;
  });
  expect(told).toEqual(["2", "1M", "1", "0", "3AM", "1!", "0!"]);
  expect(markTrack(parseTrack("0MAM"), 28, 8)).toMatchObject({ triggered: [], defeated: true });
});

test("healing clears from the right, and only a wholly cleared circle triggers again", () => {
  const again = (points) => addSlashes(healTrack(wounded("0M0", 4), points, 8), 1).triggered;
  expect([again(3), again(7)]).toEqual([[], ["M"]]);
  expect(addSlashes(wounded("0M0", 4), -9)).toEqual({
    track: wounded("0M0", 0),
    slashes: -4,
    triggered: [],
    defeated: false,
  });
});

test("short of defeat, each letter reached triggers once and in order", () => {
  const inOrder = (row, blows) => {
    let track = { circles: row, marked: 0 };
    const triggered = [];
    for (const damage of blows) {
      const result = markTrack(track, damage, 8);
      if (result.defeated) break;
      track = result.track;
      triggered.push(...result.triggered);
    }
    expect(triggered).toEqual(row.filter((circle, index) => circle !== "0" && 2 * index < track.marked));
  };
  fc.assert(fc.property(circles, fc.array(fc.nat(20)), inOrder), SEEDED);
});

test("resizing works on the left and keeps the fraction lost", () => {
  const sized = (text, from, to) => formatTrack(trackForSize(parseTrack(text), parseRank(from), parseRank(to)));
  expect([sized("0MAM", "3-8", "8"), sized("00000 0MAM", "8", "3"), sized("0", "8", "3")]).toEqual([
    "00000 0MAM",
    "0MAM",
    "0",
  ]);
  expect(resizeTrack(wounded("000M", 4), 2)).toEqual(wounded("0M", 2));
  expect(formatTrack(resizeTrack(parseTrack("0M0A0"), 3))).toBe("MA0");
});

test("resizing never drops a letter, defeats or revives", () => {
  const letters = (track) => track.circles.filter((circle) => circle !== "0");
  const down = (track) => track.marked === 2 * track.circles.length;
  const keeps = (row, slashes, length) => {
    const { track } = addSlashes({ circles: row, marked: 0 }, slashes);
    const after = resizeTrack(track, length);
    expect([letters(after), down(after)]).toEqual([letters(track), down(track)]);
    expect(after.circles).toHaveLength(Math.max(length, letters(track).length));
  };
  fc.assert(fc.property(circles, fc.nat(40), fc.integer({ min: 1, max: 30 }), keeps), SEEDED);
});

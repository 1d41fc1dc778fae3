import { expect, test } from "vitest";
import { slotsOf } from "../../src/rules/characters/spell-slots.js";
import { CLASS_NAMES } from "../../src/rules/types.js";

test.each([
  ["cleric", 1, [1]],
  ["cleric", 6, [3, 3, 2]],
  ["cleric", 16, [7, 7, 7, 6, 5, 3, 1]],
  ["druid", 3, [3, 2, 1]],
  ["druid", 14, [6, 6, 6, 6, 5, 4, 3]],
  ["magicUser", 6, [4, 3, 2]],
  ["magicUser", 18, [5, 5, 5, 5, 5, 4, 3, 2, 1]],
  ["illusionist", 5, [4, 3, 1]],
  ["paladin", 8, []],
  ["paladin", 9, [1]],
  ["paladin", 15, [3, 2, 1, 1]],
  ["ranger", 7, []],
  ["ranger", 8, [1]],
  ["ranger", 13, [4, 2]],
  ["fighter", 20, []],
])("a %s of level %i has the slots %j", (name, level, slots) => {
  expect(slotsOf(name, level, 10)).toEqual(slots);
});

test.each([
  [12, [3, 3, 2, 1]],
  [13, [4, 3, 2, 1]],
  [14, [5, 3, 2, 1]],
  [15, [5, 4, 2, 1]],
  [16, [5, 5, 2, 1]],
  [17, [5, 5, 3, 1]],
  [18, [5, 5, 3, 2]],
])("a cleric of level 7 with a wisdom of %i has %j", (wisdom, slots) => {
  expect(slotsOf("cleric", 7, wisdom)).toEqual(slots);
});

test("wisdom opens no spell level, and helps only clerics and druids", () => {
  expect(slotsOf("cleric", 1, 18)).toEqual([3]);
  const helped = CLASS_NAMES.filter((name) => slotsOf(name, 12, 18)[0] !== slotsOf(name, 12, 10)[0]);
  expect(helped).toEqual(["cleric", "druid"]);
});

test.each(CLASS_NAMES)("a %s never loses a slot by gaining a level, even past the table's end", (name) => {
  for (let level = 1; level < 30; level++) {
    const next = slotsOf(name, level + 1, 10);
    expect(Array.from(next).every((count) => count > 0)).toBe(true);
    expect(slotsOf(name, level, 10).every((count, index) => count <= next[index])).toBe(true);
  }
});

test("an unknown class or a level of 0 is refused", () => {
  expect(() => slotsOf("bard", 1, 10)).toThrow(/class/);
  expect(() => slotsOf("cleric", 0, 10)).toThrow(/level/);
});

import { expect, test } from "vitest";
import { creatureKey, readTableRow } from "../../src/reader/table-row.js";

test.each([
  ["2d4 Orcs", "2d4", 1, "Orcs"],
  [" 2D4\u00a0 Orcs ", "2d4", 1, "Orcs"],
  ["d6 + 1 Orcs", "d6 + 1", 1, "Orcs"],
  ["2–8 orcs", "2-8", 1, "orcs"],
  ["2 to 8 orcs", "2 to 8", 1, "orcs"],
  ["3 x Orc", "3", 1, "Orc"],
  ["3× Orc", "3", 1, "Orc"],
  ["1d10×5 Rats", "1d10", 5, "Rats"],
  ["Orcs (2d4)", "2d4", 1, "Orcs"],
  ["Orcs: 2-8.", "2-8", 1, "Orcs"],
  ["Orc ×3", "3", 1, "Orc"],
  ["Rat, giant 2d6", "2d6", 1, "Rat, giant"],
  ["[[/r 2d4 # how many]] Orcs", "2d4", 1, "Orcs"],
  ["[[2d4]]{Some} Orcs", "2d4", 1, "Orcs"],
  ["30d10", "30d10", 1, ""],
])("%j gives %s times %i of %j", (text, dice, times, subject) => {
  expect(readTableRow(text)).toMatchObject({ number: { dice, times }, subject });
});

test.each(["", "Orc", "3-headed dog", "Dungeon level 2", "A pit, for 1d6 damage"])("%j gives no number", (text) => {
  expect(readTableRow(text)).toEqual({ text, link: "", number: undefined, subject: text });
});

test("a link is read, and shown by its label", () => {
  const row = readTableRow("[[/r 1d4]] @UUID[Actor.abc]{Orcs} and @UUID[Actor.def]");
  expect(row).toMatchObject({ link: "Actor.abc", text: "1d4 Orcs and" });
});

test("only the start of a long row is read", () => {
  expect(readTableRow("[".repeat(1e6)).text).toHaveLength(1000);
});

test.each([
  ["Giant rats", "Rat, giant"],
  ["An OGRE.", "Ogre"],
  ["Lizard men", "Lizard man"],
  ["dire wolves", "Wolf, dire"],
  ["Men-at-arms", "Man-at-arms"],
])("%s is %s", (written, name) => expect(creatureKey(written)).toBe(creatureKey(name)));

test("other creatures have other keys", () => {
  expect(["Rat", "Rat, giant", "?"].map(creatureKey)).toEqual(["rat", "giant rat", ""]);
});

import { expect, test } from "vitest";
import { only } from "./stat-block-reading.js";

test.each([
  ["Newts (4): ", "Newts", 4],
  ["Newts x4: ", "Newts", 4],
  ["4\nNewts: ", "Newts", 4],
  ["Gie\u0308 Newt: ", "Gië Newt", undefined],
  ["14\nNewt: ", "Newt", undefined],
  ["Newts (4; ", "Newts", 4],
  ["Newt: Init +1; ", "Newt", undefined],
  ["Newt\n\nSlow beasts. Lair in pools.\n\n", "Newt", undefined],
  ["Newt: Cave\n", "Newt: Cave", undefined],
  ["12. Newt: ", "Newt", undefined],
  ["### []{#anchor-7}Newt\n\n", "Newt", undefined],
  ["| Newt | - |\n", "Newt", undefined],
  ["Newt 2 HD: ", "Newt 2 HD", undefined],
  ["Newt🔗\n", "Newt", undefined],
  ["Newt (Old-School Essentials)\n", "Newt", undefined],
  ["Newt - New Monster for Labyrinth Lord\n\n", "Newt", undefined],
  ["Newt\nA slow beast that lives in pools and ditches\nOSRIC\n", "Newt", undefined],
  ["Osric the Bold: ", "Osric the Bold", undefined],
  ["Osric\n", "Osric", undefined],
  ["Newt, who hides if it can. ", "Newt", undefined],
  ["Newt\nSize: S\nHabitat: Fens, Pools, Rivers (Rare)\nWandering Group: 0\nLair Group: 1d4 (C)\n", "Newt", undefined],
  ["Newt: A slow, damp beast. Lives in pools.\n", "Newt", undefined],
  ["Newt‡: ", "Newt", undefined],
  ["Newt\n# APPEARING: 1-4\n", "Newt", undefined],
  ["1d6 Newts: ", "Newts", undefined],
  ["Newts (4 or 8): ", "Newts", undefined],
  ["A damp cave. In the pool are four newts (", "newts", 4],
  ["The pool holds a ﬁre newt (", "fire newt", undefined],
  ["Here is the newt: ", "newt", undefined],
  ["Newt, Giant\nA slow beast. It lives in pools and eats\nwhatever falls in.\n\n", "Newt, Giant", undefined],
  ["Name: Newt\nNumber: 3\n", "Newt", 3],
  ["3 - Newts: ", "Newts", 3],
  ["Newts, 3: ", "Newts", 3],
  ["Fourteen newts: ", "newts", 14],
  ["### Encounter: Newts ×3\n\n", "Newts", 3],
  ["### ![](newt.png){width=3in}Newt\n\n", "Newt", undefined],
  ["Newt\n*Source:* `Fen Book`\n\n", "Newt", undefined],
  ["Newt\n\nFB12\n\n", "Newt", undefined],
  ["Newt\nFen Gazette #23\n", "Newt", undefined],
  ["Name: Newt\nRace/sex: Human male\n", "Newt", undefined],
  ["Newts (if they are at home): ", "Newts", undefined],
  ["Holt, 3rd-level human fighter: ", "Holt", undefined],
  ["Holt, 3rd level\nFighter: ", "Holt", undefined],
  ["Holt (human thief, level 2): ", "Holt", undefined],
  ["Holt (F/MU 3/4): ", "Holt", undefined],
  ["Newt stat block:\n\n", "Newt", undefined],
  ["Newts' statistics are as follows: ", "Newts", undefined],
  ["Giant\nNewt: ", "Giant Newt", undefined],
  ["Slime Monster: ", "Slime Monster", undefined],
  ["Living Treasure: ", "Living Treasure", undefined],
  ["Attack newt (", "Attack newt", undefined],
  ["", undefined, undefined],
])("%j names %s and counts %s", (lead, name, count) => {
  expect(only(`${lead}AC 7; HD 2`)).toMatchObject({ name, count });
});

test("a name may start like a label", () => {
  expect(only("Hoard Newt\nArmor Class: 7\nHit Dice: 2").name).toBe("Hoard Newt");
});

test.each([
  ["Between the gates prowl three newts", "newts", 3],
  ["Six newts are hiding behind the curtain", "newts", 6],
  ["Six newts sleep soundly", "newts", 6],
  ["Six lizardmen slaves", "lizardmen slaves", 6],
  ["The door is guarded by two\nNewts", "Newts", 2],
  ["The pit holds 4\n   **newts**", "newts", 4],
  ["Within 20 feet of the cave, three newts", "newts", 3],
  ["In the reeds are many newts", "newts", undefined],
  ["There are one or two newts", "newts", undefined],
  ["It calls a group of 2d4 newts", "newts", undefined],
  ["This is a kind of cave newt", "cave newt", undefined],
  ["A sly and spiteful newt", "sly and spiteful newt", undefined],
  ["The captain is a dwarf named Holt", "Holt", undefined],
  ["He is served by the witch Ysolde", "Ysolde", undefined],
  ["The six shapes are newts", "newts", 6],
  ["The shapes are actually newts", "newts", undefined],
  ["Sir Holt is", "Sir Holt", undefined],
  ["Here wait 2 sons of Orm", "sons of Orm", 2],
  ["4 men at arms", "men at arms", 4],
  ["Eye of the fen", "Eye of the fen", undefined],
  ["GUARDS OF THE GATE", "GUARDS OF THE GATE", undefined],
  ["Newt, giant", "Newt, giant", undefined],
])("the sentence %j names %s and counts %s", (sentence, name, count) => {
  expect(only(`${sentence} (AC 7; HD 2)`)).toMatchObject({ name, count });
});

test("the rest of the sentence is shown", () => {
  expect(only("By the well six newts are hiding (AC 7; HD 2)").unread).toEqual(["By the well", "are hiding"]);
});

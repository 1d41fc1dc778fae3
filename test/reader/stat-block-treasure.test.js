import { expect, test } from "vitest";
import { parseStatBlocks } from "../../src/index.js";
import { namesWeapon } from "../../src/reader/weapon-names.js";

const BLOCK = "Mudling\nArmour Class: 7\nHit Dice: 2\nAttacks: 1\nDamage: 1d6\n";
const read = (lines) => parseStatBlocks(BLOCK + lines)[0];

test.each([
  ["No. Appearing: 2-8", "2d4"],
  ["No. Enc.: 1d6 (2d10)", "1d6"],
  ["NA 0 (1d4)", "1d4"],
  ["No. Appearing: 1d4, Wild 2d4, Lair 3d6", "1d4"],
  ["No. Encountered: 1 or 2d6", "1"],
  ["No. Encountered: Varies", undefined],
  ["No. Encountered: 1d100×10", undefined],
  ["NA 0", undefined],
])("%j gives a number appearing of %s, and no count", (line, appearing) => {
  expect(read(line)).toMatchObject({ appearing, count: undefined, doubts: [], unread: [] });
});

test.each([
  ["Treasure: 1d6×1,000 sp (30%), 1d6 gems (25%).", undefined, "1d6×1,000 sp (30%), 1d6 gems (25%)"],
  ["Treasure: 1d8 cp (50%); 1d6 sp (25%); XP 20", undefined, "1d8 cp (50%); 1d6 sp (25%)"],
  ["Treasure: Individual 3d6 sp; Lair: 1d4 gems (50%)", "3d6 sp", "1d4 gems (50%)"],
  ["Treasure: 4d6 silver, 2d4 gold for individuals; 1d8 gems", "4d6 silver, 2d4 gold", "1d8 gems"],
  ["Treasure: 6d4 gp per individual.", "6d4 gp", undefined],
  ["Treasure: None carried. In lair: 2d6 gp", undefined, "2d6 gp"],
  ["Treasure: 1d4 gp,\n1d6 gems\n(20%)\nIt lurks.", undefined, "1d4 gp, 1d6 gems (20%)"],
  ["\nIt lurks in bogs.\n\n_Treasure:_ (in lair only) 3d4 gems (50%)\n\n12", undefined, "3d4 gems (50%)"],
  ["Treasure: 1d4 gp; a map of the bog", undefined, undefined],
  ["Treasure: 1d4 gp\nTreasure: 1d6 gp", undefined, undefined],
  ["Treasure: 1d4 CP, 1d6 SP (30%), % in lair: 20", undefined, "1d4 CP, 1d6 SP (30%)"],
  ["Treasure: (For a typical individual) 2 random scrolls 10%", undefined, "2 random scrolls 10%"],
  ["Treasure: Individuals: 1d6 pp each; Lair: 1 gem", "1d6 pp", "1 gem"],
  ["Treasure: None", undefined, undefined],
])("%j gives a pocket of %s and a hoard of %s", (lines, pocket, hoard) => {
  const block = read(lines);
  expect([block.pocket, block.hoard]).toEqual([pocket, hoard]);
});

test("a lettered treasure type is not guessed at, and stays in the text", () => {
  const { hoard, text } = read("Treasure Type: C");
  expect(hoard).toBeUndefined();
  expect(text).toContain("Treasure Type: C");
});

test("a spreadsheet's columns are read too", () => {
  const [block] = parseStatBlocks(
    'Name,AC,HD,Damage,No. Enc.,Treasure,ML\nMudling,7,2,1d6,3d4,"2d6 gp, 1 gem (5%)",8\n',
  );
  expect(block).toMatchObject({ appearing: "3d4", hoard: "2d6 gp, 1 gem (5%)" });
});

test("a made weapon is told from a part of the body by its name", () => {
  const made = ["Longsword +1", "Morning star", "Battle-axe", "Heavy crossbow (2)", "Spears", "Mace of ruin"];
  const natural = ["Claw", "Tail club", "Bite or sword", "Weapon", "Elbow", "Sword arm", "Boulder"];
  expect([...made, ...natural].filter(namesWeapon)).toEqual(made);
});

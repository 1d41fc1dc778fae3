import { expect, test } from "vitest";
import { TEMPERS, temperFor, writeTactics } from "../../src/rules/damage/temper.js";
import { parseTrack } from "../../src/rules/damage/track.js";

const tool = (type, name, system) => ({ _id: name.toLowerCase(), name, type, system });
const PARALYSIS = { category: "death", status: "paralysis" };
const BREATH = tool("ability", "Breath", { effect: { byHitPoints: true }, uses: { per: "day", max: 3 } });
const SPELLS = [
  tool("spell", "Read magic", { level: 1 }),
  tool("spell", "Cure", { level: 1, effect: { damage: "1d8", heals: true } }),
  tool("spell", "Blur", { level: 2, effect: { self: true, length: "3 rounds" } }),
  tool("spell", "Magic missile", { level: 1, memorised: 2, effect: { damage: "1d4+1" } }),
  tool("spell", "Web", { level: 2, memorised: 0, effect: { status: "held" } }),
  tool("spell", "Fireball", { level: 3, effect: { damage: "1d6" } }),
];
const write = (temper, length, items, more) =>
  writeTactics(temper, length, { items, tactics: {}, circles: [], ...more });
const binding = (action, note = "", penalty = 0) => ({ action, note, penalty });

test.each([
  ["cowardly", "B0M00 00M00", 2],
  ["steady", "B00B0 0MB00", 0],
  ["fanatic", "B00B0 0B00M", 0],
  ["caster", "B00B0 0BM00", 0],
])("a %s dragon has %s, and breathes no more often than it can", (temper, track, penalty) => {
  const tactics = { B: binding("item:breath"), M: binding("", "", penalty) };
  expect(write(temper, 10, [BREATH])).toEqual({ track, tactics });
});

test("every temper gives every length an M, and the same bindings", () => {
  for (const temper of TEMPERS) {
    for (const length of [1, 2, 3, 4, 5, 7, 12, 100]) {
      const { track, tactics } = write(temper, length, [BREATH, ...SPELLS]);
      const { circles } = parseTrack(track);
      expect([circles.length, circles.includes("M")]).toEqual([length, true]);
      expect(tactics).toEqual(write(temper, 1, [BREATH, ...SPELLS]).tactics);
      expect(write(temper, length, [BREATH, ...SPELLS], { tactics, circles }).track).toBe(track);
    }
  }
});

test("a caster opens with its highest spell, and others with an ability", () => {
  const { track, tactics } = write("caster", 6, [BREATH, ...SPELLS]);
  expect([track, tactics.A.action, tactics.B.action]).toEqual(["FABRM A", "item:magic missile", "item:blur"]);
  expect(write("steady", 4, [...SPELLS, BREATH]).track).toBe("BFMA");
});

test("attacks with one rider share a letter, and a plain attack has none", () => {
  const claws = ["Claw", "Bite"].map((name) => tool("weapon", name, { effect: PARALYSIS }));
  expect(write("steady", 4, [tool("weapon", "Sword", {}), ...claws]).track).toBe("C0M0");
});

test("an attack that is left to the GM has a letter, and a trait has none", () => {
  const items = [tool("ability", "Flies", { pricedBy: "flies" }), tool("ability", "Web", { pricedBy: "ensnares" })];
  expect(write("steady", 2, [...items, tool("gear", "Rope", {})]).track).toBe("WM");
});

test("letters that it has keep their meanings and their notes", () => {
  const tactics = { B: binding("", "Bellows"), Z: binding("item:breath", "At the wizard"), M: binding("", "Flees", 3) };
  expect(write("steady", 4, [BREATH], { tactics, circles: [..."0BM0"] })).toEqual({
    track: "ZBM0",
    tactics: { ...tactics, M: binding("", "Flees") },
  });
});

test("with every letter taken, a power gets none", () => {
  const circles = [..."ABCDEFGHIJKLNPQRSTUVWYZ"];
  expect(Object.keys(write("steady", 30, [BREATH], { circles }).tactics)).toEqual(["M"]);
});

test.each([
  [SPELLS, 12, [], "caster"],
  [SPELLS.slice(0, 2), undefined, [], "steady"],
  [[BREATH, SPELLS[5]], 9, [], "steady"],
  [[], 6, [], "cowardly"],
  [[], 9, ["undead"], "steady"],
  [[], 11, [], "fanatic"],
  [[], undefined, ["construct"], "fanatic"],
])("the temper that suits case %#", (items, morale, kinds, temper) => {
  expect(temperFor(items, morale, kinds)).toBe(temper);
});

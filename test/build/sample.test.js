import { expect, test } from "vitest";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { CAST, CLOCK, PARTY, PLACES, ROOMS } from "../../src/play/world/delve-plan.js";
import { letterAt } from "../../src/rules/delve/clock.js";

const packs = await readPacks();
const documentsOf = (pack) => packs.find(({ name }) => name === pack).documents;
const apart = ([x, y], [column, row]) => Math.max(Math.abs(x - column), Math.abs(y - row));

test("the delve's cast is the sample compendium, and its clock has a table and a note", () => {
  const ids = documentsOf("sample").map(({ _id }) => _id);
  expect(Object.values(CAST).sort()).toEqual(ids.sort());
  expect(documentsOf("wandering").find(({ _id }) => _id === CLOCK.table).name).toBe("Dungeon level 1");
  expect(letterAt(CLOCK.track, CLOCK.turn)).toBe(CLOCK.letter);
  expect(letterAt(CLOCK.track, CLOCK.turn - 1)).toBe("W");
  const [, ...pages] = documentsOf("sample-key")[0].pages;
  expect(pages.map(({ name }) => name)).toEqual(PLACES.map((place) => expect.stringContaining(place)));
});

test.each(ROOMS)(
  "in room %$ each has a square of its floor, and each foe is next to someone other than the caster",
  (room) => {
    const [left, top, width, height] = room.floor;
    const foes = room.foes.flatMap(({ squares }) => squares);
    const all = [...room.party, ...foes];
    expect(new Set(all.map(String)).size).toBe(PARTY.length + foes.length);
    expect(all.filter(([x, y]) => x < left || y < top || x >= left + width || y >= top + height)).toEqual([]);
    expect(foes.filter((foe) => room.party.every((hero) => apart(foe, hero) > 1))).toEqual([]);
    expect(foes.filter((foe) => apart(foe, room.party[PARTY.indexOf(CAST.caster)]) === 1)).toEqual([]);
  },
);

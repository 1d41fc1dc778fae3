import { describe, expect, test } from "vitest";
import { expandPack } from "../../scripts/build/pack-documents.js";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { readTableRow } from "../../src/reader/table-row.js";
import { diceBounds, diceMean } from "../../src/rules/dice.js";
import { measureChallengeLevel } from "../../src/rules/forecast/measure.js";
import { storedCombatant } from "../../src/rules/forecast/stored.js";

const packs = await readPacks();
const documentsOf = (pack) => packs.find(({ name }) => name === pack).documents;
const linked = (uuid) =>
  documentsOf("bestiary").find(({ _id }) => uuid === `Compendium.five-percent.bestiary.Actor.${_id}`);

describe.each([1, 2, 3, 4, 5, 6])("dungeon level %i", (level) => {
  const { formula, results } = documentsOf("wandering").find(({ name }) => name === `Dungeon level ${level}`);
  const rows = results.map(({ name, description, documentUuid }) => ({
    ...readTableRow(`${description.replace(/<.*?>/g, "")} ${name}`),
    creature: linked(documentUuid),
  }));

  test("each face of a d20 gives one creature, which is the one that its row names", () => {
    const faces = results.flatMap(({ range: [low, high] }) =>
      Array.from({ length: high - low + 1 }, (_, at) => low + at),
    );
    expect([formula, faces]).toEqual(["1d20", Array.from({ length: 20 }, (_, at) => at + 1)]);
    expect(rows.map(({ subject }) => subject)).toEqual(rows.map(({ creature }) => creature.name));
    expect(new Set(rows.map(({ creature }) => creature)).size).toBe(rows.length);
  });

  test("the usual number measures within a level and a half of it, and the most no more than three over", () => {
    const unsuited = rows.flatMap(({ text, number: { dice }, creature }) => {
      const measure = (count) =>
        measureChallengeLevel([{ ...storedCombatant(creature), count }], { counts: "circles" });
      const usual = (measure(Math.floor(diceMean(dice))) + measure(Math.ceil(diceMean(dice)))) / 2;
      const most = measure(diceBounds(dice).max);
      return Math.abs(usual - level) <= 1.5 && most <= level + 3 ? [] : [{ text, usual, most }];
    });
    expect(unsuited).toEqual([]);
  }, 60_000);
});

test("a row that names no creature of the bestiary stops the build", () => {
  const pack = { name: "wandering", type: "RollTable", entries: [{ name: "Sewers", rows: [[1, "1", "Snark"]] }] };
  expect(() => expandPack(pack, packs, {})).toThrow('packs/wandering: Sewers: The bestiary has no "Snark".');
});

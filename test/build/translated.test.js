/** What the build measures holds for a bestiary and a sample that have been translated. */
import { expect, test } from "vitest";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { fingerprintOf, storedCombatant } from "../../src/rules/forecast/stored.js";

const monsters = (await readPacks()).flatMap(({ documents }) => documents).filter(({ type }) => type === "monster");

const reversed = (key, value) => (value && ["name", "note"].includes(key) ? [...value].reverse().join("") : value);
const translated = (monster) => JSON.parse(JSON.stringify(monster), reversed);

function measuredBy(monster) {
  const combatant = storedCombatant(monster);
  return { fingerprint: fingerprintOf(combatant), leftOut: combatant.leftOut.map(({ reason }) => reason) };
}

test("no monster's fingerprint, nor what is left out of its fight, depends on a name or a note", () => {
  expect(monsters.map(translated).map(measuredBy)).toEqual(monsters.map(measuredBy));
});

test("every monster's attack says whether it is natural, so that its name is not asked", () => {
  const attacks = monsters.flatMap(({ name, items }) =>
    items.filter(({ type }) => type === "weapon").map((item) => ({ name: `${name}: ${item.name}`, ...item.system })),
  );
  expect(attacks.length).toBeGreaterThan(monsters.length);
  expect(attacks.filter(({ form, weight, cost }) => !form && !weight && !cost).map(({ name }) => name)).toEqual([]);
});

/** What the build measures holds for a bestiary that has been translated. */
import { expect, test } from "vitest";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { fingerprintOf, storedCombatant } from "../../src/rules/forecast/stored.js";

const { documents: bestiary } = (await readPacks()).find(({ name }) => name === "bestiary");

const reversed = (key, value) => (value && ["name", "note"].includes(key) ? [...value].reverse().join("") : value);
const translated = (monster) => JSON.parse(JSON.stringify(monster), reversed);

function measuredBy(monster) {
  const combatant = storedCombatant(monster);
  return { fingerprint: fingerprintOf(combatant), leftOut: combatant.leftOut.map(({ reason }) => reason) };
}

test("no monster's fingerprint, nor what is left out of its fight, depends on a name or a note", () => {
  expect(bestiary.map(translated).map(measuredBy)).toEqual(bestiary.map(measuredBy));
});

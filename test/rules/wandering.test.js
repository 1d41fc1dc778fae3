import { expect, test } from "vitest";
import { caughtOut } from "../../src/rules/delve/wandering.js";

test.each([
  [2, 3, "party"],
  [3, 2, "foes"],
  [1, 2, "nobody"],
  [3, 6, "nobody"],
])("with a %i for the party and a %i for its foes, %s loses the first round", (party, foes, side) => {
  expect(caughtOut({ party: { total: party, chance: 2 }, foes: { total: foes, chance: 2 } })).toBe(side);
});

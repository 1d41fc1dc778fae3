import { expect, test } from "vitest";
import { orRefusal } from "../../src/rules/error.js";
import { groupBy } from "../../src/rules/lists.js";
import { parseTrack } from "../../src/rules/damage/track.js";

test("groups, and those in them, keep the order in which they were met", () => {
  expect([...groupBy(["ogre", "orc", "wolf"], ({ length }) => length)]).toEqual([
    [4, ["ogre", "wolf"]],
    [3, ["orc"]],
  ]);
});

test("a refusal is given back, and any other error is thrown", () => {
  expect(orRefusal(() => parseTrack("0M")).circles).toEqual(["0", "M"]);
  expect(orRefusal(() => parseTrack("X")).code).toBe("badTrack");
  expect(() => orRefusal(() => JSON.parse("{"))).toThrow(SyntaxError);
});

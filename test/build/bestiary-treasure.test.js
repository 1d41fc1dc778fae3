import { expect, test } from "vitest";
import { namesWeapon } from "../../src/reader/weapon-names.js";
import { diceBounds, parseDamage } from "../../src/rules/dice.js";
import { parsePocket, parseTreasure } from "../../src/rules/treasure/treasure-line.js";
import { creatures, everyCreature, named } from "./bestiary.js";

const weaponsOf = ({ items }) => items.filter(({ type }) => type === "weapon");
const formsOf = (name) => weaponsOf(named(name)).map(({ form }) => form);

everyCreature(
  "each has a number appearing of at least one",
  ({ appearing }) => parseDamage(appearing) === appearing && diceBounds(appearing).min >= 1,
);

everyCreature("each pocket can be read", ({ pocket }) => pocket === undefined || parsePocket(pocket).length > 0);

everyCreature("each hoard can be read", ({ hoard }) => hoard === undefined || parseTreasure(hoard).length > 0);

everyCreature("each attack is natural, or is a weapon that gives its finder none of its owner's skill", (creature) =>
  weaponsOf(creature).every(
    ({ name, form, modifiers, count = 1 }) =>
      form === "natural" ||
      (form === "carried" && (namesWeapon(name) || name === "Pitchfork") && modifiers.length === 0 && count === 1),
  ),
);

test("the figures are OSRIC's", () => {
  expect(named("Kobold")).toMatchObject({
    appearing: "40d10",
    pocket: "3d6 cp",
    hoard: "1d4×1,000 cp (50%), 1d3×1,000 sp (30%), 1d4 gems (50%)",
  });
  expect(named("Skeleton").appearing).toBe("3d10");
  expect(named("Skeleton").hoard).toBeUndefined();
  expect(creatures.filter(({ hoard }) => hoard).length).toBeGreaterThan(80);
});

test("an orc's arms can be taken, and a troll's claws cannot", () => {
  expect(formsOf("Orc")).toEqual(["carried", "carried"]);
  expect(formsOf("Troll")).toEqual(["natural", "natural"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAIN } from "../../src/rules/combat/conditions.js";
import {
  CASTERS,
  NO_EFFECT,
  effectFormula,
  levelIn,
  resolveAtTarget,
  resolveEffect,
} from "../../src/rules/combat/effect.js";
import { landingOf } from "../../src/rules/combat/result.js";
import { resolve, resolveWithFaces } from "../../src/rules/combat/rolling.js";
import { resolveSave } from "../../src/rules/combat/saving-throw.js";
import { chanceToHit, resolveStrike } from "../../src/rules/combat/strike.js";
import { rollFormula } from "../../src/rules/dice.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { RULES, caster, combatant, weapon } from "./combatants.js";
import { SEEDED, refusal } from "./refusal.js";

const fighter = combatant("F1");
const orc = combatant("1");
const strike = (more, faces, rules = RULES) =>
  resolveWithFaces(resolveStrike({ attacker: fighter, weapon: weapon(), target: orc, ...more }, rules), faces);

test("a fighter 1 with a +2 sword misses AC 4 on 13 and hits on 14, and a miss rolls no damage", () => {
  const sword = { weapon: weapon({ plus: 2 }) };
  expect(strike(sword, [13])).toMatchObject({ roll: { total: 15, needed: 16, success: false }, damage: null });
  expect(strike(sword, [14, 5])).toMatchObject({
    roll: { success: true, group: "fighter", column: "1" },
    damage: { total: 7 },
  });
});

test("strength counts in melee and dexterity with missiles, and a hit does at least 1", () => {
  const attacker = combatant("F1", { bonuses: { hit: 1, damage: -3, missile: 2 } });
  expect(strike({ attacker }, [15, 1])).toMatchObject({
    roll: { modifiers: [{ term: "muscle", value: 1 }] },
    damage: { total: 1 },
  });
  const shot = strike(
    { attacker, weapon: weapon({ missile: true }), situation: { ...PLAIN, roll: -1, damage: 2 } },
    [15, 4],
  );
  expect([shot.roll.total, shot.damage.total]).toEqual([16, 6]);
});

test("a large target takes the weapon's other dice", () => {
  const blow = { weapon: weapon({ damageLarge: "1d12" }), target: combatant("4", { isLarge: true }) };
  expect(strike(blow, [20, 12]).damage).toMatchObject({ formula: "1d12", total: 12 });
});

test("with no target a strike gives the best armour class hit, and its damage", () => {
  const at = (die, rules) => strike({ target: undefined }, [die, 3], rules);
  expect([at(5).roll, at(15).roll]).toMatchObject([
    { success: false, armorClass: null },
    { success: true, armorClass: 5 },
  ]);
  expect(at(20, { ...RULES, naturals: true })).toMatchObject({
    roll: { success: true, armorClass: null },
    damage: { total: 3 },
  });
});

test("the chance on the button is the share of faces that hit", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -10, max: 10 }),
      fc.integer({ min: -5, max: 5 }),
      fc.boolean(),
      (armorClass, plus, naturals) => {
        const blow = {
          attacker: fighter,
          weapon: weapon({ plus, damage: "" }),
          target: combatant("1", { armorClass }),
        };
        const rules = { ...RULES, naturals };
        const hits = Array.from({ length: 20 }, (_, face) => strike(blow, [face + 1], rules)).filter(
          ({ roll }) => roll.success,
        );
        expect(chanceToHit(blow, rules)).toBe(5 * hits.length);
      },
    ),
    SEEDED,
  );
});

test("faces that the dice cannot show, too few or too many, resolve to nothing", () => {
  for (const faces of [[21], [0], [1.5], [20], [20, 9], [20, 3, 3], []]) expect(strike({}, faces)).toBeUndefined();
});

test("a formula adds and subtracts its dice", () => {
  expect(rollFormula("2d6-1d4+3", (sides) => sides)).toEqual({ total: 11, faces: [6, 6, 4] });
});

test("wisdom counts only against the mind, and protection always", () => {
  const saver = combatant("C1", { bonuses: { mentalSave: 2 }, protection: 1 });
  const save = (mental) =>
    resolveWithFaces(resolveSave(saver, { category: "spell", modifier: 0, mental }, RULES), [12]);
  expect([save(true), save(false)]).toMatchObject([
    { total: 15, needed: 15, success: true },
    { total: 13, success: false },
  ]);
});

const FIREBALL = {
  ...NO_EFFECT,
  damage: "1d6",
  perLevels: 1,
  damageType: "fire",
  category: "spell",
  onSave: "half",
  magical: true,
};
const fireball = resolve(resolveEffect(FIREBALL, caster(6)), () => 3);

test.each([
  ["fails its save", {}, [16], { factor: 1 }],
  ["saves", {}, [17], { factor: 0.5 }],
  ["resists fire, and saves", { resistant: ["fire"] }, [17], { factor: 0.25 }],
  ["is immune, and need not save", { immune: ["fire"] }, [], { factor: 0 }],
  ["resists the magic, and need not save", { magicResistance: 50 }, [50], { factor: 0 }],
  ["fails to resist the magic, and to save", { magicResistance: 50 }, [51, 2], { factor: 1 }],
])("a fireball at one who %s", (_, defences, faces, landing) => {
  const result = resolveWithFaces(
    resolveAtTarget(fireball, { combatant: combatant("1", { defences }), savesAtOnce: true }, RULES),
    faces,
  );
  expect([result.damage.total, landingOf(result)]).toMatchObject([18, landing]);
});

test("nothing lands while a save or the GM's ruling is needed", () => {
  expect(
    landingOf(resolveWithFaces(resolveAtTarget(fireball, { combatant: orc, savesAtOnce: false }, RULES), [])),
  ).toBeUndefined();
  expect(landingOf(strike({ target: combatant("4", { defences: { hitOnlyBy: "silver" } }) }, [20, 4]))).toBeUndefined();
});

test("a save keeps off a status, and a cure meets no defence", () => {
  const hold = resolve(resolveEffect({ ...NO_EFFECT, category: "spell", status: "held" }, caster(1)));
  const landed = (die) =>
    landingOf(resolveWithFaces(resolveAtTarget(hold, { combatant: orc, savesAtOnce: true }, RULES), [die]));
  expect([landed(2), landed(20)]).toEqual([
    { factor: 1, status: "held", holds: true },
    { factor: 0, status: "", holds: false },
  ]);
  const cure = resolve(resolveEffect({ ...NO_EFFECT, damage: "1d8", heals: true, magical: true }, caster(1)), () => 5);
  const warded = combatant("1", { defences: { magicResistance: 100, immune: ["magic"] } });
  expect(resolveWithFaces(resolveAtTarget(cure, { combatant: warded, savesAtOnce: true }, RULES), [])).toMatchObject({
    damage: { total: -5 },
    defence: null,
  });
});

test("a spell grows with the class that casts it", () => {
  const level = (rank, own) => levelIn(parseRank(rank), [own], CASTERS);
  expect([
    level("F3/MU2", ""),
    level("C5/MU2", "magicUser"),
    level("C5/F7", "druid"),
    level("Pal9", "cleric"),
    level("½", ""),
  ]).toEqual([2, 2, 5, 9, 1]);
  expect(effectFormula({ ...NO_EFFECT, damage: "1d4+1", perLevels: 2 }, 5)).toBe("3d4+3");
});

test("damage by level is held to the limit on dice", () => {
  const rolling = resolveEffect({ ...NO_EFFECT, damage: "10d20", perLevels: 1 }, caster(99));
  expect(refusal(() => resolve(rolling, () => 1))).toBe("diceTooBig");
});

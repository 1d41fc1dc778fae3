import { expect, test } from "vitest";
import { defend, parseDamageTypes } from "../../src/rules/damage/defences.js";
import { isSurprised, moraleHolds, moraleTriggers, reactionTo } from "../../src/rules/combat/morale.js";
import { anyFoeFell, outcomeOf } from "../../src/rules/combat/roster.js";
import { STATUSES, SUBDUING } from "../../src/rules/effects/statuses.js";
import { range, refusal } from "./refusal.js";

const member = (more) => ({ uuid: "orc", side: "foes", joined: "fit", state: "standing", ruled: "", ...more });
const sword = (plus, silver = false) => ({ type: "", weapon: { plus, silver } });

test.each([
  [{}, sword(0), 1, ""],
  [{ hitOnlyBy: "silver" }, sword(0), null, "hitOnlyBy"],
  [{ hitOnlyBy: "silver" }, sword(0, true), 1, ""],
  [{ hitOnlyBy: "silver" }, sword(1), 1, ""],
  [{ hitOnlyBy: "+2" }, sword(1, true), null, "hitOnlyBy"],
  [{ hitOnlyBy: "+2" }, sword(2), 1, ""],
  [{ hitOnlyBy: "+2" }, { type: "fire" }, 1, ""],
  [{ immune: ["fire"], resistant: ["fire"] }, { type: "fire" }, 0, "immune"],
  [{ immune: ["fire"], resistant: ["cold"] }, { type: "cold" }, 0.5, "resistant"],
  [{ immune: ["fire"] }, sword(0), 1, ""],
  [{ immune: ["fire"] }, { type: "" }, null, "immune"],
  [{ resistant: ["slashing", "slashing", "piercing"] }, sword(0), null, "resistant"],
  [{ resistant: ["slashing", "piercing", "blunt"] }, sword(0), 0.5, "resistant"],
])("%j against %j is %s", (defences, harm, factor, reason) => {
  expect(defend({ hitOnlyBy: "", immune: [], resistant: [], ...defences }, harm)).toMatchObject({ factor, reason });
});

test("damage types are read from a list as it is printed", () => {
  expect(parseDamageTypes("Fire, FROST; sleep & charm and elec\u00adtricity")).toEqual([
    "fire",
    "cold",
    "mind",
    "lightning",
  ]);
  expect(["", "Nil"].flatMap(parseDamageTypes)).toEqual([]);
  expect(() => parseDamageTypes("fire, cheese")).toThrow('"cheese" is not a damage type. Use any of: slashing,');
  expect(refusal(() => parseDamageTypes("constructor"))).toBe("damageType");
});

test("morale holds on the score or less, and 12 never fails", () => {
  expect([moraleHolds(7, 7, 0), moraleHolds(8, 7, 0), moraleHolds(6, 7, -2), moraleHolds(12, 12, -4)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test("morale is called for at the first casualty and at half, of those who began fit", () => {
  const side = (size, down) => [
    member({ joined: "dead", state: "slain" }),
    ...range(1, size).map((place) => member({ state: place <= down ? "slain" : "standing" })),
  ];
  expect([0, 1, 2, 3].map((down) => moraleTriggers(side(5, down)).join())).toEqual([
    "",
    "first",
    "first",
    "first,half",
  ]);
  expect(moraleTriggers(side(4, 2))).toEqual(["first", "half"]);
});

test("surprise is 1 or 2, and a reaction has five bands", () => {
  expect(range(1, 6).filter((d6) => isSurprised(d6))).toEqual([1, 2]);
  expect(
    range(1, 13)
      .map((roll) => reactionTo(roll)[0])
      .join(""),
  ).toBe("aahhhuuuiiiff");
});

test("the GM's word sets an outcome, unless the foe is slain", () => {
  const members = [
    {},
    { state: "subdued" },
    { state: "subdued", ruled: "routed" },
    { state: "slain", ruled: "routed" },
  ];
  expect(members.map(member).map(outcomeOf)).toEqual(["standing", "subdued", "routed", "slain"]);
});

test("only a foe who began fit and is now out calls for an award", () => {
  const quiet = [member(), member({ side: "party", state: "slain" }), member({ joined: "dead", state: "slain" })];
  expect([quiet, [...quiet, member({ ruled: "surrendered" })]].map(anyFoeFell)).toEqual([false, true]);
});

test("sleep, holding and turning subdue; a wound, a fright or death does not", () => {
  expect(SUBDUING).toEqual(expect.arrayContaining(["sleep", "held", "turned"]));
  expect(STATUSES.filter((status) => !SUBDUING.includes(status))).toEqual([
    "bloodied",
    "fear",
    "stun",
    "blind",
    "poison",
    "prone",
    "invisible",
    "hasted",
    "slowed",
    "charging",
    "dead",
  ]);
});

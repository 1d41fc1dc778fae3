import { describe, expect, test } from "vitest";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";
import { basicFantasyActor, depthsActor, item, oseActor, readActor } from "./files-actors.js";

const routinesOf = ({ attacks }) => attacks.map(({ routine, count, name }) => `${routine}: ${count} ${name}`);
const withItems = (...items) => readActor(oseActor({}, items));

describe("Old-School Essentials", () => {
  test("a monster arrives whole, with a summary for its notes", () => {
    const system = {
      hp: { hd: "3d8 + 1", max: "14" },
      ac: { value: "-1" },
      movement: { base: 90, value: "120' swimming" },
      details: { morale: "9", alignment: "Chaotic", xp: "75", biography: "<p>Lurks in <b>reeds</b>.</p>" },
    };
    const items = [
      item("weapon", "Spit", { damage: "1d4", pattern: "red", missile: true }),
      item("weapon", "Claw", { damage: "1d3", pattern: "green", counter: { max: 2 }, save: "paralysis" }),
      item("ability", "Paralysis", { description: "<p>For 2 turns.</p>", save: "paralysis" }),
      item("spell", "Sleep"),
      item("spell", "Web"),
    ];
    const newt = readActor(oseActor(system, items), { ascendingArmor: true });
    expect(newt).toMatchObject({
      name: "Fen Newt",
      armorClass: -1,
      hitDice: "3+1",
      hp: [14],
      morale: 9,
      alignment: "Chaotic",
      attacks: [
        { name: "Claw", count: 2, damage: "1d3", routine: 1, rider: "paralysis", remark: "save vs paralysis" },
        { name: "Spit", count: 1, damage: "1d4", routine: 2, missile: true },
      ],
      specials: [
        { kind: "other", text: "Paralysis: For 2 turns. (save vs paralysis)" },
        { kind: "spells", text: "Spells: Sleep, Web" },
      ],
      doubts: [],
      missing: [],
    });
    expect(newt.abilities.toSorted()).toEqual(["paralysis", "spells1"]);
    expect(newt.text.split("\n")).toEqual([
      "Fen Newt",
      "Armour class: -1",
      "Hit dice: 3+1",
      "Hit points: 14",
      "Move: 90', 120' swimming",
      "Morale: 9",
      "Alignment: Chaotic",
      "XP: 75",
      "Attack: 2 × Claw (1d3), save vs paralysis",
      "Routine 2: 1 × Spit (1d4)",
      "",
      "Paralysis: For 2 turns. (save vs paralysis)",
      "Spells: Sleep, Web",
      "",
      "Lurks in reeds.",
    ]);
  });

  test("a document from before Foundry 10 reads the same", () => {
    const { system, ...actor } = oseActor();
    const items = [{ type: "weapon", name: "Bite", data: { damage: "1d6" } }];
    expect(readActor({ ...actor, data: system, items })).toEqual(readActor(oseActor()));
  });

  test.each([
    ["1d8 / 2", "1d4 hp"],
    ["1", "1 hp"],
    ["1d4", "1d4 hp"],
    ["1d8-1", "1-1"],
    ["6hd", "6"],
    ["4d6 + 2", "4+2"],
  ])("the formula %s is the hit dice %s", (hd, hitDice) => {
    expect(readActor(oseActor({ hp: { hd } }))).toMatchObject({ hitDice, hp: [], doubts: [] });
  });

  test.each([
    [{ ac: { value: 99 } }, "armorClass", "99"],
    [{ ac: { value: null } }, "armorClass", ""],
    [{ hp: { hd: "varies" } }, "hitDice", "varies"],
    [{ hp: { hd: "2d8", max: 50_000 } }, "hp", "50000"],
  ])("%j is in doubt", (system, field, text) => {
    const newt = readActor(oseActor(system));
    expect(newt.doubts).toEqual([{ field, text }]);
    expect(newt.text).toContain(text);
  });

  test("a monster with no name or no weapon says so", () => {
    expect(readActor({ ...oseActor({}, []), name: null })).toMatchObject({
      missing: ["name", "attacks"],
      doubts: [
        { field: "name", text: "" },
        { field: "attacks", text: "" },
      ],
    });
  });
});

describe("a weapon", () => {
  test.each([
    [{ save: "death" }, "Venomous", "poison"],
    [{ save: "paralysis" }, "Petrifying Touch", "petrification"],
    [{ save: "paralysis", description: "1d6 + poison." }, "Paralysis", "poison"],
    [{ description: "Save vs. poison or die, else be paralysed." }, "Shy", "poison"],
    [{ description: "Paralyses, unless a save vs. poison is made." }, "Shy", "paralysis"],
    [{}, "Poison", undefined],
  ])("with %j, on a monster with %s, carries %s", (system, power, rider) => {
    const newt = withItems(item("weapon", "Bite", { damage: "1d6", ...system }), item("ability", power));
    expect(newt.attacks[0].rider).toBe(rider);
    expect(newt.doubts).toEqual([]);
  });

  test.each([{ save: "paralysis" }, { description: "Make a death (poison) save or catch a fever." }])(
    "with %j has a save against nothing known, which is in doubt",
    (system) => {
      const newt = withItems(item("weapon", "Ram", { damage: "1d6", ...system }));
      expect(newt.attacks[0].rider).toBeUndefined();
      expect(newt.doubts).toEqual([{ field: "powers", text: "1 × Ram (1d6)" }]);
    },
  );

  test.each([
    ["<p>1d6 + energy drain.</p>", "plus energy drain"],
    ["Damage: 1d6+1 or by weapon +1.", undefined],
    ["1d4 rounds of sneezing.", "1d4 rounds of sneezing"],
  ])("described as %j has the remark %j", (description, remark) => {
    expect(withItems(item("weapon", "Bite", { damage: "1d6", description })).attacks[0].remark).toBe(remark);
  });

  test.each([
    [{ damage: "1d6*10" }, "1 × Bite (1d6*10)"],
    [{ damage: "1d6", counter: { max: 70 } }, "70 × Bite (1d6)"],
    [{ damage: "0" }, ""],
  ])("with %j is in doubt", (system, text) => {
    expect(withItems(item("weapon", "Bite", system)).doubts).toEqual([{ field: "attacks", text }]);
  });

  test("that is a breath or a gaze is a special attack", () => {
    const newt = withItems(
      item("weapon", "Fire Breath", { damage: "3d6", save: "breath" }),
      item("weapon", "Gaze"),
      item("weapon", "", { damage: "1d6" }),
    );
    expect(routinesOf(newt)).toEqual(["1: 1 Attack"]);
    expect(newt.specials).toEqual([
      { kind: "attack", text: "Fire Breath: damage 3d6; save vs breath" },
      { kind: "attack", text: "Gaze" },
    ]);
    expect(newt.abilities).toContain("breathWeapon");
  });
});

test("abilities are not suggested by a power's prose, nor by what it is immune to", () => {
  const newt = withItems(
    item("ability", "Shy", { description: "Hides from spells and poison." }),
    item("ability", "Immunity", { description: "Immune to poison." }),
  );
  expect(newt.abilities).toEqual(["attackImmunity"]);
});

test.each([
  ["Energy Drain", { damage: "0", description: "Its victim's saving throws worsen." }],
  ["Touch", { damage: "1d6", description: "1d6 + energy drain." }],
])("the weapon %s suggests what it does", (name, system) => {
  const newt = withItems(item("weapon", name, system), item("ability", "Shy"));
  expect(newt).toMatchObject({ abilities: ["energyDrain"], doubts: [] });
});

test("Hyperborea counts attacks in a weapon's name, and has a size and damage reduction", () => {
  const system = { ac: { value: 4, dr: 2 }, saves: { sorcery: { value: 15 } }, details: { size: "L" } };
  const weapon = (name, more) => item("weapon", name, { damage: "1d6", pattern: "transparent", ...more });
  const items = [weapon("Rock", { missile: true }), weapon("Claws (x2)", { counter: { max: 0 } }), weapon("Bite")];
  const newt = readActor(oseActor(system, items));
  expect(routinesOf(newt)).toEqual(["1: 2 Claws", "1: 1 Bite", "2: 1 Rock"]);
  expect(newt).toMatchObject({ size: "large", specials: [{ kind: "defence", text: "Damage reduction: 2" }] });
  expect(readActor(oseActor({ ...system, ac: { value: 4, dr: 0 } })).specials).toEqual([]);
});

describe("Basic Fantasy", () => {
  const weapon = (name, value = "1d4") => item("weapon", name, { damage: { value }, range: { value: "Melee" } });
  const described = (attacks, damage, items) =>
    readActor(basicFantasyActor({ biography: `<p>No. of Attacks: ${attacks}</p><p>Damage: ${damage}</p>` }, items));

  test("armour class is turned round, and a feature is a special", () => {
    const feature = item("feature", "Stench", { description: "Sickens.", formula: { value: "1d4" } });
    const newt = readActor(basicFantasyActor({ morale: { value: 8 } }, [weapon("Bite"), feature]));
    expect(newt).toMatchObject({
      armorClass: 6,
      morale: 8,
      specials: [{ text: "Stench: Sickens. (1d4)" }],
      doubts: [],
    });
    expect(readActor(basicFantasyActor({ armorClass: { value: null } })).missing).toContain("armorClass");
  });

  test.each([
    [{ number: 1, size: "d8", mod: -1 }, "1-1"],
    [{ number: 1, size: "d4", mod: null }, "1d4 hp"],
    [{ number: 0, size: "", mod: 1 }, "1 hp"],
    [{ number: 1, size: "", mod: 0 }, "1 hp"],
    [{ number: 0, size: "d8", mod: 0 }, undefined],
  ])("%j is the hit dice %s", (hitDice, expected) => {
    expect(readActor(basicFantasyActor({ hitDice })).hitDice).toBe(expected);
  });

  test("the biography counts the attacks and parts the routines", () => {
    const items = ["Swallowed", "Attack", "Bite", "Hoof"].map((name) => weapon(name));
    const newt = described("2 hooves/1 bite or 1 weapon", "1d4", items);
    expect(routinesOf(newt)).toEqual(["1: 1 Bite", "1: 2 Hoof", "2: 1 Attack", "3: 1 Swallowed"]);
    expect(newt.doubts).toEqual([]);
  });

  test.each([
    ["1d4/1d6, all plus paralysis", ["paralysis", "paralysis"]],
    ["1d4/1d6 + poison", [undefined, "poison"]],
    ["paralysis", ["paralysis", "paralysis"]],
  ])("the damage %j gives the riders %j", (damage, riders) => {
    const { attacks } = described("1 claw/1 sting", damage, [weapon("Claw"), weapon("Sting", "1d6")]);
    expect(attacks.map(({ rider }) => rider)).toEqual(riders);
  });

  test("several weapons that nothing counts are in doubt", () => {
    expect(readActor(basicFantasyActor({}, [weapon("Claw"), weapon("Bite")])).doubts).toEqual([
      { field: "attacks", text: "1 × Claw (1d4)" },
      { field: "attacks", text: "1 × Bite (1d4)" },
    ]);
  });
});

describe("Fantastic Depths", () => {
  const armor = (system) => item("armor", "Hide", system);

  test.each([
    [[{ ac: 6, natural: true }], 6],
    [[{ ac: 7, natural: true }, { ac: 5, mod: 1, equipped: true }, { ac: 2 }], 4],
    [
      [
        { ac: 7, equipped: true },
        { ac: 1, isShield: true, equipped: true },
      ],
      6,
    ],
    [[], undefined],
  ])("the armour %j is class %s", (items, armorClass) => {
    expect(readActor(depthsActor({}, items.map(armor))).armorClass).toBe(armorClass);
  });

  test("a pack's source has its items apart, and saves are not powers", () => {
    const embedded = [
      item("weapon", "Claw", { damageRoll: "1d3", attacks: { max: 2, group: 0 }, description: "It slashes." }),
      item("weapon", "Dart", { damageRoll: "1d4", canRanged: true, savingThrow: "death", description: "Poisoned." }),
      item("weapon", "Cold Breath", { damageRoll: "@actor.hp.value", savingThrow: "breath" }),
      item("specialAbility", "Death Ray or Poison", { category: "save" }),
      item("specialAbility", "Swoop", { description: "Double damage." }),
      item("weapon", "Deleted", { damageRoll: "1d6" }),
    ].map((entry, index) => ({ ...entry, _id: `id${index}` }));
    const system = { hp: { hd: "0.5" }, details: { saveAs: "F2", size: "S" }, actorGroups: ["undead"] };
    const newt = readActor({ ...depthsActor(system, ["id0", "id1", "id2", "id3", "id4"]), embedded });
    expect(newt).toMatchObject({
      hitDice: "1d4 hp",
      size: "small",
      attacks: [
        { name: "Claw", count: 2, routine: 1, remark: undefined },
        { name: "Dart", routine: 2, missile: true, rider: "poison" },
      ],
    });
    expect(parseRank(newt.savesAs)).toEqual(parseRank("F2"));
    expect(newt.text).toContain("Attack: 2 × Claw (1d3), It slashes.");
    expect(newt.specials.map(({ text }) => text)).toEqual([
      "Cold Breath: damage its current hit points; save vs breath",
      "Swoop: Double damage.",
      "Undead",
    ]);
  });
});

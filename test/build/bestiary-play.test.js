import { describe, expect, test } from "vitest";
import { resolveAtTargets } from "../../src/rules/combat/effect.js";
import { canHarm, landingOf } from "../../src/rules/combat/result.js";
import { resolve } from "../../src/rules/combat/rolling.js";
import { DAMAGE_TYPES } from "../../src/rules/damage/defences.js";
import { KINDS } from "../../src/rules/effects/kinds.js";
import { FIGURES, held } from "../../src/rules/effects/modifiers.js";
import { derivedAbilities } from "../../src/rules/experience/foe.js";
import { powersOf } from "../../src/rules/experience/powers.js";
import { levelOf } from "../../src/rules/matrix/rank.js";
import { creatures, everyCreature, foeOf, named } from "./bestiary.js";
import { combatant as plainCombatant } from "../rules/combatants.js";

/** Abilities that no creature's figures can carry out. */
const ALWAYS_LEFT_TO_THE_GM = {
  flies: "The GM moves the tokens.",
  specialMovement: "The GM moves the tokens.",
  intelligent: "The GM chooses what it does.",
  nightVision: "The GM says who can see.",
  lightSensitive: "The GM says when the sun is on it.",
};

const NO_FIGURE = "OSRIC gives it no figure for surprise, so the GM judges its cover.";
const EATS_METAL = "It destroys equipment, and the GM chooses which piece.";
const CURSE = "The curse depends on how much of the victim's damage was its own, and shows at the full moon.";
const INK = "Its ink hides an area, and the rules know no areas.";

const LEFT_TO_THE_GM = {
  "Ant, giant soldier": { specialAttack: "It stings only a foe that it has bitten, so the GM calls for the sting." },
  Assassin: { specialAttack: "The GM rules on whether an assassination can be tried, and on its outcome." },
  "Black pudding": { specialAttack: EATS_METAL, specialDefence: "Splitting puts a new token on the map." },
  Bulette: { specialAttack: "Its claws are rolled, but the leap moves its token." },
  Djinni: { spells3: "It makes food, goods and illusions, which change no figure." },
  Doppelganger: { specialAttack: "Passing for a companion is played out at the table." },
  "Dragon turtle": { specialAttack: "It capsizes ships, which have no figures." },
  "Elemental, fire": { specialAttack: "It sets equipment and scenery alight." },
  Gargoyle: { stealth: NO_FIGURE },
  Ghost: {
    energyDrain: "It drains years, and a character has no age.",
    specialDefence: "The GM says when it is out of reach in the ether.",
  },
  "Giant, stone": { specialDefence: "It catches only thrown rocks, and a missile does not say what it is." },
  "Giant, storm": { spells5: "Its highest spells change the weather." },
  "Golem, clay": { specialAttack: "Only a high priest can heal its blows, and a wound does not record its cause." },
  "Grey ooze": { specialAttack: EATS_METAL, stealth: NO_FIGURE },
  Kraken: { spells3: "Its highest spells change the water and the weather." },
  Lion: { stealth: NO_FIGURE },
  "Lizard, giant": { specialAttack: "No effect hangs on a natural 20, so the GM doubles the damage on the card." },
  "Night hag": { spells3: "Her highest spell changes her shape, and the GM chooses into what." },
  "Octopus, giant": { specialDefence: INK },
  "Rat, giant": { disease: "One bite in twenty calls for a save, and the GM chooses the sickness." },
  Roc: { specialAttack: "Carrying a victim off moves its token." },
  "Rust monster": { specialAttack: EATS_METAL, specialDefence: EATS_METAL },
  "Spider, huge": { stealth: NO_FIGURE },
  "Squid, giant": { specialDefence: INK },
  Tiger: { stealth: NO_FIGURE },
  Treant: { magicalAttack: "A tree that it wakes is a new token.", stealth: NO_FIGURE },
  Troglodyte: { stealth: NO_FIGURE },
  Unicorn: { specialAttack: "A charge adds to the roll, and the GM doubles the damage on the card." },
  Vampire: { vulnerable: "Sunlight, running water and a stake are not types of damage." },
  "Violet fungus": { poison: "A failed save marks the victim, but OSRIC gives the rot no figures." },
  Werebear: { disease: CURSE },
  Wererat: { disease: CURSE },
  Werewolf: { disease: CURSE },
  Yeti: { stealth: NO_FIGURE },
};

const RULES = { tables: "unified", naturals: false, conditions: true };

const victim = (rank = "F1", kinds = ["person"]) =>
  plainCombatant(rank, { armorClass: 10, kinds, effects: [{ id: "spell", statuses: [], level: 1 }] });

const measuresOf = ({ rank }) => ({ level: Math.max(1, levelOf(rank)) });

/** What an item's effect does to a victim when every die shows 1, which fails any save. */
function use(creature, { effect }, combatant = victim()) {
  const user = { measures: measuresOf(creature), isMagic: false, maxHp: foeOf(creature).hp };
  const [result] = resolve(resolveAtTargets(effect, user, [{ combatant, savesAtOnce: true }], RULES), () => 1);
  return result;
}

const useNamed = (name, itemName, combatant) =>
  use(
    named(name),
    named(name).items.find((item) => item.name === itemName),
    combatant,
  );

function works(creature, item) {
  const result = use(creature, item);
  const lands = canHarm(result) && landingOf(result)?.factor > 0;
  return lands || Boolean(item.damage) || held(item.modifiers, item.name, measuresOf(creature)).length > 0;
}

/** What backs an ability that only a tick can give. */
const BEHIND_A_TICK = {
  severalFoes: ({ items }) => items.some(({ count, effect }) => count > 1 || effect.status === "dead"),
  stealth: ({ items }) => items.some(({ name, check }) => name.startsWith("Move silently") && check.targets.length > 0),
};

/** Paid for by either method, and not shown once its items that do nothing and its ticks are taken away. */
function unbacked(creature) {
  const abilitiesOf = (foe) => ["hitDice", "modifiers"].flatMap((method) => derivedAbilities(foe, method));
  const items = creature.items.filter((item) => works(creature, item));
  const working = foeOf({ ...creature, items, ticked: [] });
  // An attack that only rusts or grabs is still rolled.
  const backed = abilitiesOf({ ...working, attacks: foeOf(creature).attacks });
  const paid = new Set([...creature.ticked, ...abilitiesOf(foeOf(creature))]);
  return [...paid].filter((id) => !backed.includes(id) && !BEHIND_A_TICK[id]?.(creature));
}

describe("what a creature is paid for", () => {
  test("works in play, or is left to the GM for a reason, and no reason is stale", () => {
    const found = creatures.flatMap((creature) =>
      unbacked(creature)
        .filter((id) => !ALWAYS_LEFT_TO_THE_GM[id])
        .map((id) => `${creature.name}: ${id}`),
    );
    const listed = Object.entries(LEFT_TO_THE_GM).flatMap(([name, reasons]) =>
      Object.keys(reasons).map((id) => `${name}: ${id}`),
    );
    expect(found.sort()).toEqual(listed.sort());
    expect(creatures.flatMap(unbacked)).toEqual(expect.arrayContaining(Object.keys(ALWAYS_LEFT_TO_THE_GM)));
  });

  test("is found out when its item is only words", () => {
    const dragon = named("Dragon, red");
    const words = { pricedBy: "breathWeapon", effect: dragon.items[0].effect };
    const items = dragon.items.map((item) => (item.name === "Breath" ? { ...item, ...words } : item));
    expect(unbacked({ ...dragon, items })).toEqual(["flies", "breathWeapon"]);
  });

  everyCreature("takes in whatever a power of its own does to a foe", (creature) =>
    creature.items
      .filter(({ type, effect }) => type !== "spell" && !effect.self && canHarm(use(creature, { effect })))
      .every((item) => powersOf({ items: [item] }).length > 0),
  );
});

describe("figures", () => {
  everyCreature("kinds, figures and types of damage are known ones", ({ kinds, items, defences, regeneration }) => {
    const modifiers = items.flatMap(({ modifiers, effect }) => [...modifiers, ...effect.modifiers]);
    const limits = items.flatMap(({ effect }) => [...effect.kinds, ...effect.exceptKinds]);
    const types = [...(defences.vulnerable ?? []), ...(regeneration?.except ?? [])];
    return (
      [...kinds, ...limits, ...modifiers.map(({ kind }) => kind).filter(Boolean)].every((kind) =>
        KINDS.includes(kind),
      ) &&
      modifiers.every(({ figure }) => FIGURES.includes(figure)) &&
      types.every((type) => DAMAGE_TYPES.includes(type))
    );
  });

  everyCreature("the undead have a row of the turning table, which only fiends share", ({ kinds, undeadType }) =>
    kinds.includes("undead") ? undeadType > 0 : !undeadType || kinds.includes("fiend"),
  );

  everyCreature("paralysis, sleep and slowness end by themselves", ({ items }) =>
    items.every(({ effect }) => effect.length || !["paralysis", "sleep", "slowed", "hasted"].includes(effect.status)),
  );

  everyCreature("no daily limit is only words", ({ items }) =>
    items.every(
      ({ type, description = "" }) => type === "spell" || !/(once|twice|times) a (day|night)/i.test(description),
    ),
  );

  test.each([
    ["Wight", "Claw", { drain: 1 }],
    ["Spectre", "Touch", { drain: 2 }],
    ["Ghoul", "Bite", { status: "paralysis", lasting: { rounds: 30 } }],
    ["Dragon, red", "Breath", { damage: { total: 50, type: "fire" } }],
    ["Dragon, red", "Dread", { status: "fear", lasting: { rounds: 10 } }],
    ["Medusa", "Gaze", { status: "petrified", lasting: { rounds: null } }],
    ["Stirge", "Proboscis", { lasting: { eachRound: "1d3", rounds: 6 } }],
    ["Purple worm", "Swallow", { status: "", lasting: { rounds: 6, next: { status: "dead" } } }],
    ["Lich", "Fireball", { damage: { formula: "18d6" } }],
    ["Wizard", "Fireball", { damage: { formula: "5d6" } }],
    ["Dragon, gold", "Magic missile", { damage: { formula: "3d4+3" } }],
  ])("%s: %s", (name, item, result) => expect(useNamed(name, item)).toMatchObject(result));

  test("a ghoul does not paralyse an elf, and a ghast does", () => {
    const elf = victim("1+1", named("Elf").kinds);
    expect(useNamed("Ghoul", "Claw", elf)).toMatchObject({ passed: "kind", status: "" });
    expect(useNamed("Ghast", "Claw", elf)).toMatchObject({ passed: "", status: "paralysis" });
  });

  test("a dragon frightens a fighter of level 4, and not one of level 5", () => {
    expect(["F4", "F5"].map((rank) => useNamed("Dragon, red", "Dread", victim(rank)).status)).toEqual(["fear", ""]);
  });

  test("a troll regenerates and rises, but not from fire or acid", () => {
    expect(named("Troll").regeneration).toEqual({ rate: 3, delay: 3, except: ["fire", "acid"], rises: true });
  });
});

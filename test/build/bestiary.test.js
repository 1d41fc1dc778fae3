import { describe, expect, test } from "vitest";
import { hasEffect } from "../../src/rules/combat/effect.js";
import { parseDamage } from "../../src/rules/dice.js";
import { CATALOGUE } from "../../src/rules/experience/catalogue.js";
import { derivedAbilities } from "../../src/rules/experience/foe.js";
import { priceByHitDice, priceByModifiers } from "../../src/rules/experience/price.js";
import { parseRank, parseTrack, suggestChallengeLevel } from "../../src/index.js";
import { FEARLESS } from "../../src/rules/combat/morale.js";
import { levelOf } from "../../src/rules/matrix/rank.js";
import { STATUSES } from "../../src/rules/effects/statuses.js";
import { formatTrack } from "../../src/rules/damage/track.js";
import { creatures, everyCreature, foeOf, named, pack } from "./bestiary.js";

const lettersOf = ({ circles }) => [...new Set(circles)].filter((circle) => circle !== "0");
const boundTo = ({ items, tactics }, letter) =>
  items.find(({ id }) => [`item:${id}`, `effect:${id}`].includes(tactics[letter]?.action));

describe("the bestiary", () => {
  test("is hidden from players", () => expect(pack.ownership.PLAYER).toBe("NONE"));

  test("has at least 110 creatures, from 1 hit point to over 16 hit dice, and some at every level between", () => {
    const levels = creatures.map(({ rank }) => levelOf(rank));
    expect(creatures.length).toBeGreaterThanOrEqual(110);
    expect(named("Rat").rank).toMatchObject({ kind: "lesser", highest: 1 });
    expect(levels).toEqual(expect.arrayContaining([...Array(14).keys(), 15, 16, 18, 20]));
  });

  everyCreature(
    "leaves out what a publisher claims as its own",
    ({ name }) => !/beholder|flayer|displacer|carrion crawler|umber hulk|gith|slaad|yuan-ti|kuo-toa/i.test(name),
  );

  everyCreature(
    "gives each creature its figures",
    ({ alignment, movement, armorClass, morale }) => alignment && movement && armorClass <= 10 && morale >= 2,
  );

  everyCreature(
    "describes each in one line of its own",
    ({ description }) =>
      /^<p>[^<]{20,140}\.<\/p>$/.test(description.trim()) &&
      creatures.filter((other) => other.description === description).length === 1,
  );
});

describe("attacks and abilities", () => {
  everyCreature("every creature has one", ({ items }) => items.length > 0);

  everyCreature("each does something or says what it does", ({ items }) =>
    items.every(({ damage, effect, description }) => damage || hasEffect(effect) || description),
  );

  everyCreature("damage is written as it is rolled", ({ items }) =>
    items.flatMap(({ damage, effect }) => [damage, effect.damage]).every((dice) => !dice || parseDamage(dice) === dice),
  );

  everyCreature("a power that sets a status on a foe at once, or does half damage, comes with a save", ({ items }) =>
    items.every(({ type, effect }) => {
      const isSudden = effect.status && !effect.self && !effect.onset;
      return type === "spell" || effect.category || !(isSudden || effect.onSave === "half" || effect.modifier);
    }),
  );

  everyCreature("routines are numbered from 1, with no gap", ({ items }) => {
    const routines = new Set(items.filter(({ type }) => type === "weapon").map(({ routine = 1 }) => routine));
    return Math.max(0, ...routines) === routines.size;
  });

  test.each(creatures.filter(({ name }) => name.startsWith("Dragon,")))(
    "$name breathes for its hit points, and is proof against its own breath",
    (dragon) => {
      const { effect, uses } = boundTo(dragon, "B");
      expect(effect).toMatchObject({ category: "breath", onSave: "half", byHitPoints: true });
      expect(uses).toEqual({ per: "day", max: 3 });
      expect(dragon.defences.immune).toEqual([effect.damageType]);
      expect(dragon.circles.filter((circle) => circle === "B")).toHaveLength(3);
    },
  );
});

describe("tracks", () => {
  test.each([
    ["Ankheg", "3", "0MAM"],
    ["Ankheg, great", "8", "00000 0MAM"],
  ])("%s has %s hit dice and the track %s", (name, hitDice, track) => {
    expect(named(name)).toMatchObject({ hitDice, track });
    expect(boundTo(named(name), "A").effect).toMatchObject({ category: "breath", damageType: "acid" });
  });

  everyCreature(
    "each has a circle a level, or one more for a tough creature",
    ({ circles, rank }) => circles.length > 0 && [0, 1].includes(circles.length - Math.max(1, levelOf(rank))),
  );

  everyCreature("each is written in fives", ({ track }) => formatTrack(parseTrack(track)) === track);

  everyCreature("every letter but M is bound to an item, a status or a note", (creature) =>
    lettersOf(creature).every((letter) => {
      const { action, note } = creature.tactics[letter] ?? {};
      if (letter === "M") return !action;
      return action ? boundTo(creature, letter) || STATUSES.some((status) => action === `status:${status}`) : note;
    }),
  );

  everyCreature("every binding is for a letter on the track", ({ tactics, circles }) =>
    Object.keys(tactics).every((letter) => circles.includes(letter)),
  );

  everyCreature(
    "the fearless never check morale",
    ({ morale, circles }) => morale < FEARLESS || !circles.includes("M"),
  );

  everyCreature(
    "each creature of more than one circle has a tactic",
    (creature) => creature.circles.length === 1 || lettersOf(creature).length > 0,
  );

  test("a kobold checks morale at once, a skeleton never, a dragon breathes when first hurt, and a boar fights on", () => {
    expect(named("Kobold")).toMatchObject({ track: "M", tactics: { M: { penalty: 2 } } });
    expect(named("Skeleton").morale).toBe(FEARLESS);
    expect(boundTo(named("Dragon, red"), named("Dragon, red").circles[0]).name).toBe("Breath");
    expect(named("Boar, wild").circles).not.toContain("M");
  });
});

describe("experience", () => {
  everyCreature(
    "each ticks only catalogue abilities that its figures cannot show, and each once",
    ({ ticked }) =>
      new Set(ticked).size === ticked.length && ticked.every((id) => id in CATALOGUE && !CATALOGUE[id].derived),
  );

  everyCreature("none ticks what its powers show, so its price follows them", (creature) => {
    const shown = derivedAbilities({ ...foeOf(creature), abilities: [] }, "hitDice");
    return !creature.ticked.some((id) => shown.includes(id));
  });

  everyCreature("an item is priced only by an ability of the catalogue", ({ items }) =>
    items.every(({ pricedBy }) => !pricedBy || pricedBy in CATALOGUE),
  );

  everyCreature("each has a price under every method", (creature) => {
    const foe = foeOf(creature);
    const prices = [priceByHitDice(foe), priceByModifiers(foe, { dark: true }), priceByModifiers(foe, { dark: false })];
    return prices.every(({ total }) => Number.isInteger(total) && total > 0) && suggestChallengeLevel([foe.rank]) > 0;
  });

  test("an ankheg of 5 hit dice and 25 hit points is worth 375", () => {
    expect(priceByHitDice({ ...foeOf(named("Ankheg")), rank: parseRank("5"), hp: 25 }).total).toBe(375);
  });
});

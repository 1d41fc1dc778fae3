/** What Item Piles, calendars, Dice So Nice, Health Estimate and Carousel Combat Tracker ask of a system. */
import { describe, expect, onTestFinished, test } from "vitest";
import { dice, openBoard, openSheet, press } from "./support/act.js";
import { endCombat, storedAwards } from "./support/award.js";
import { hero, monster, power, spell, weapon } from "./support/cast.js";
import { formParty } from "./support/clock.js";
import { inflict, useItem, wound } from "./support/macros.js";
import {
  installCalendar,
  installCalendaria,
  installHealthEstimate,
  installItemPiles,
  installOlderHealthEstimate,
  installSkippingDice,
  loadModules,
  readCarousel,
  readEstimates,
} from "./support/modules.js";
import { left, statuses } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { addTokens, joinCombat, place, stage } from "./support/stage.js";
import { run } from "./support/table.js";

const { table, gm, player } = await seatUsers(["gm", "player"]);
await loadModules(gm, installCalendaria, installHealthEstimate);
await loadModules(player, installOlderHealthEstimate);
await gm.evaluate(installItemPiles);
await gm.evaluate(installCalendar);

const gear = (name, system) => ({ name, type: "gear", system });
const PILE = { "item-piles": { data: { enabled: true } } };
const makePile = (name) =>
  run(gm, async ([name, flags]) => void (await window.of(name).token.update({ flags })), [name, PILE]);

describe("Item Piles", () => {
  test("a fallen foe yields its coins and gear, and keeps its claws, its powers and what is unidentified", async () => {
    const wand = gear("Wand", { uses: { per: "charges", max: 9 } });
    const items = [
      weapon("Claw"),
      weapon("Sword"),
      weapon("Dagger", "1d4", { weight: 1, plus: 1 }),
      power("Roar", {}),
      spell("Sleep", {}),
      gear("Arrow", { quantity: 5 }),
      gear("Potion of flying", { unidentified: true }),
      { name: "Mail", type: "armor", system: { armorClass: 4 } },
      wand,
    ];
    const own = [gear("Arrow", { quantity: 2 }), weapon("Dagger", "1d4", { weight: 1 }), wand];
    await place(gm, monster("Orc", { items, coins: { gp: 7, ep: 3 } }), hero("Ash", { items: own, coins: { gp: 1 } }));
    await makePile("Orc");
    await run(gm, () => window.piles.transferAll(window.of("Orc"), window.of("Ash")));

    const held = (name) =>
      gm.evaluate((name) => window.of(name).items.map((item) => `${item.system.quantity ?? 1} ${item.name}`), name);
    expect((await held("Orc")).sort()).toEqual(["1 Claw", "1 Potion of flying", "1 Roar", "1 Sleep"]);
    expect((await held("Ash")).sort().join()).toBe("1 Dagger,1 Dagger,1 Fighter,1 Mail,1 Sword,1 Wand,1 Wand,7 Arrow");
    const { coins, armorClass } = await gm.evaluate(() => {
      const { coins, armorClass } = window.of("Ash").system;
      return { coins: { ...coins }, armorClass };
    });
    expect([coins, armorClass]).toEqual([{ pp: 0, gp: 8, ep: 3, sp: 0, cp: 0 }, 10]);

    const mayDelete = () =>
      gm.evaluate(() => Hooks.call("item-piles-preDeleteItemPile", window.of("Orc").token.object));
    expect(await mayDelete()).toBe(false);
    await run(gm, async () => {
      await window.of("Orc").items.getName("Potion of flying").update({ "system.unidentified": false });
    });
    expect(await gm.evaluate(() => window.piles.lootOf(window.of("Orc")).map(({ name }) => name))).toEqual([
      "Potion of flying",
    ]);
    expect(await mayDelete()).toBe(true);
  });

  test("all that the compendiums sell has a price and a quantity, and is like its own copy", async () => {
    const wares = await gm.evaluate(async () => {
      const { system, isLike, lootOf } = window.piles;
      const packs = game.packs.filter(({ documentName }) => documentName === "Item");
      const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const has = (item, path) => Number.isFinite(foundry.utils.getProperty(item.toObject(), path));
      return lootOf({ items }).map((item) => ({
        name: item.name,
        type: item.type,
        isSound:
          has(item, system.ITEM_PRICE_ATTRIBUTE) &&
          has(item, system.ITEM_QUANTITY_ATTRIBUTE) &&
          isLike(item.toObject(), item.toObject()),
      }));
    });
    expect(new Set(wares.map(({ type }) => type))).toEqual(new Set(["weapon", "armor", "gear"]));
    expect(wares.filter(({ isSound }) => !isSound)).toEqual([]);
  });

  test("prices are in gold, and each coin has its rate", async () => {
    const { CURRENCIES, ITEM_PRICE_ATTRIBUTE } = await gm.evaluate(() => window.piles.system);
    expect(ITEM_PRICE_ATTRIBUTE).toBe("system.cost");
    expect(CURRENCIES.map(({ name, exchangeRate, primary }) => [name, exchangeRate, primary])).toEqual([
      ["Platinum", 5, false],
      ["Gold", 1, true],
      ["Electrum", 0.5, false],
      ["Silver", 0.1, false],
      ["Copper", 0.01, false],
    ]);
  });

  test("a shop that a player owns is on no side and has no share, and a foe that is looted still pays", async () => {
    await stage(gm, hero("Ash"), { ...hero("Shop"), flags: PILE }, monster("Orc"));
    await wound(gm, ["Orc"]);
    await makePile("Orc");
    const sides = await gm.evaluate(() =>
      Object.values(game.combat.getFlag("five-percent", "roster")).map(({ name, side }) => `${name}: ${side}`),
    );
    expect(sides.sort()).toEqual(["Ash: party", "Orc: foes", "Shop: neutral"]);
    await endCombat(gm);
    const [award] = await storedAwards(gm);
    expect(Object.values(award.participants).map(({ name }) => name)).toEqual(["Ash"]);
    expect(award.foes.filter(({ outcome }) => outcome === "slain").map(({ name }) => name)).toEqual(["Orc"]);
  });
});

describe("a calendar", () => {
  const DAY = 24 * 3600;
  const advance = (seconds) => run(gm, async (seconds) => void (await game.time.advance(seconds)), seconds);
  const moves = () => gm.evaluate(() => window.calendar.moves.splice(0).map(Math.round));
  const cardCount = () => gm.evaluate(() => game.messages.size);
  async function setTime(time) {
    await run(gm, async (time) => void (await game.time.advance(time - game.time.worldTime)), time);
    await moves();
  }
  const tick = (times, seconds) =>
    run(
      gm,
      async ([times, seconds]) => {
        for (let count = 0; count < times; count++) await game.time.advance(seconds);
      },
      [times, seconds],
    );

  test.each([64_000_000_000, -64_000_000_000])(
    "at %i seconds, is moved once by a round, a turn and a rest",
    async (at) => {
      await setTime(at);
      await formParty(gm, [hero("Ash"), hero("Bryn"), monster("Troll", { hp: 30, regeneration: { rate: 3 } })], {
        track: "0",
      });
      await joinCombat(gm, { begin: true });
      await wound(gm, ["Troll"], 9);
      await inflict(gm, { status: "held", length: "3 rounds" }, ["Ash"]);
      await run(gm, async () => void (await game.combat.nextRound()));
      expect([await moves(), await left(gm, "Troll"), await statuses(gm, "Ash")]).toEqual([[60], [24], ["held"]]);
      await run(gm, async () => void (await game.combat.delete()));

      const sheet = await openSheet(gm, "Company");
      await press(sheet, "Pass a turn");
      expect([await moves(), await statuses(gm, "Ash")]).toEqual([[600], []]);
      await tick(3, 1.013);
      await press(sheet, "Undo the last turn");
      expect([await moves(), await statuses(gm, "Ash")]).toEqual([[1, 1, 1, -603], ["held"]]);

      await press(await openSheet(player, "Ash"), "Rest a night");
      await tick(2, 10.007);
      await press(await openSheet(player, "Bryn"), "Rest a night");
      expect(await moves()).toEqual([8 * 3600, 10, 10]);
    },
  );

  test("whose own round is six seconds, or is changed, leaves ours a minute", async () => {
    await setTime(0);
    await stage(gm, hero("Ash"), monster("Orc"));
    await run(gm, async () => void (await game.combat.startCombat()));
    await run(gm, async () => void (await game.combat.nextRound()));
    await gm.evaluate(() => window.chooseCalendar(10));
    await run(gm, async () => void (await game.combat.nextRound()));
    expect(await moves()).toEqual([60, 60]);
  });

  test("that ticks by seconds ends an effect on time, with one card, and writes nothing meanwhile", async () => {
    await setTime(30);
    await formParty(gm, [hero("Ash")], { track: "0" });
    await inflict(gm, { status: "held", length: "1 round" }, ["Ash"]);
    const before = await cardCount();
    const { writes } = await table.traffic(() => tick(59, 1));
    expect([writes, await statuses(gm, "Ash")]).toEqual([{ Setting: 59 }, ["held"]]);
    await tick(1, 1);
    expect(await statuses(gm, "Ash")).toEqual([]);
    await tick(40, 1);
    expect((await cardCount()) - before).toBe(1);
  });

  test("that ticks while a turn is being passed does not swallow the turn", async () => {
    await setTime(0);
    await formParty(gm, [hero("Ash")], { track: "0" });
    const board = await openBoard(gm);
    await gm.evaluate(() => void Hooks.once("preUpdateActor", () => void game.time.advance(1)));
    await press(board, "Pass a turn");
    expect(await gm.evaluate(() => game.time.worldTime)).toBe(600);
  });

  test("that is put back a year leaves an effect the time that it had", async () => {
    await setTime(0);
    await place(gm, hero("Ash"));
    await inflict(gm, { status: "held", length: "3 rounds" }, ["Ash"]);
    await advance(60);
    await advance(-365 * DAY);
    await advance(119);
    expect(await statuses(gm, "Ash")).toEqual(["held"]);
    await advance(1);
    expect(await statuses(gm, "Ash")).toEqual([]);
  });
});

test.each([
  ["ignores", false],
  ["marks but does not show", true],
])("a blow whose dice Dice So Nice %s lands without waiting for them", async (_how, isMarked) => {
  await place(gm, monster("Orc", { items: [weapon("Axe")] }), hero("Ash"));
  await gm.evaluate(installSkippingDice, isMarked);
  onTestFinished(() => gm.evaluate(() => void (game.dice3d = undefined)));
  await useItem(gm, "Orc", "Axe", ["Ash"], [20, 5]);
  expect(await left(gm, "Ash")).toEqual([25]);
});

test("Health Estimate judges creatures and skips a party, in its newer release and its older", async () => {
  await formParty(gm, [hero("Ash"), monster("Ogre", { counts: "circles", hitDice: "4" })]);
  await addTokens(gm, ["Company"]);
  await wound(gm, ["Ash", "Ogre"], 3);
  for (const page of [gm, player]) {
    expect(await page.evaluate(() => canvas.tokens.placeables.length)).toBe(3);
    expect(await page.evaluate(readEstimates)).toEqual({ Ash: 27 / 30, Ogre: 7 / 8 });
  }
});

test("Carousel Combat Tracker reads true figures, and its event keeps its count from round to round", async () => {
  await stage(gm, hero("Ash"), monster("Ogre", { counts: "circles", hitDice: "4" }), monster("Rat"));
  await run(gm, async () => {
    const flags = { "combat-tracker-dock": { event: true } };
    await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Flood", initiative: 3, flags }]);
  });
  await dice(gm, 1, 6, 5, 2);
  await run(gm, async () => void (await game.combat.startCombat()));
  await wound(gm, ["Rat"], 10);
  await wound(gm, ["Ash", "Ogre"], 4);
  await run(gm, async () => void (await game.combat.nextRound()));
  expect(await gm.evaluate(readCarousel)).toEqual([
    { name: "Ash", initiative: 5, isDefeated: false, figures: ["26/30", "10"] },
    { name: "Flood", initiative: 3, isDefeated: false, figures: [] },
    { name: "Ogre", initiative: 2, isDefeated: false, figures: ["7/8", "6"] },
    { name: "Rat", initiative: 2, isDefeated: true, figures: ["0/10", "6"] },
  ]);
});

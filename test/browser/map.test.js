import { describe, expect, test } from "vitest";
import { click, dice, enter, press, select, slow, target } from "./support/act.js";
import { FIREBALL, hero, monster, spell, weapon } from "./support/cast.js";
import { inflict, useItem } from "./support/macros.js";
import { button, cards, field, lastCard, left, notices, textOf, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { joinCombat, layGrid, place } from "./support/stage.js";
import { generationOr, run, settle } from "./support/table.js";

const at = (name, across, down = 0, more = {}) => ({ name, x: 100 * across, y: 100 * down, ...more });
const BOW = weapon("Bow", "1d6", { missile: true, rangeStep: 20 });
const DAGGER = weapon("Dagger", "1d4", { thrown: true, rangeStep: 10, quantity: 2 });
const BLAST = spell("Fireball", { ...FIREBALL, damage: "1d6", radius: 10 });

const hud = (page) => page.locator("#token-hud .fp-hud");
const fromHud = (page, name, options) => click(hud(page).getByRole("button", { name }).first(), options);
const key = (page, keys) => page.keyboard.press(keys).then(settle);
const workings = (page) => textsOf(lastCard(page).locator(".fp-roll-working"));
const rowsOf = (page) =>
  page.evaluate(() =>
    Object.values(game.messages.contents.findLast(({ type }) => type === "roll").system.rows).map(
      ({ source, target, typed }) => [source.name, target.name, typed.range],
    ),
  );
const targetsOf = async (page) => (await rowsOf(page)).map(([, name]) => name);

describe.each([...new Set([13, 14].map(generationOr))])("as v%i", async (generation) => {
  const { gm, player } = await seatUsers(["gm", "player"], { generation });

  test("a whole round is played with no sheet or board open", async () => {
    const howl = { counts: "circles", track: "A0000", tactics: { A: { note: "Howls" } } };
    const spit = spell("Spit", { category: "breath", damage: "1d6" });
    await layGrid(gm);
    await place(
      gm,
      hero("Ash", { items: [BOW], tokens: [at("Ash", 0)] }),
      hero("Birch", { items: [BLAST], tokens: [at("Birch", 0, 6)] }),
      monster("Orc", { items: [BOW], tokens: [at("Orc 1", 4, 6), at("Orc 2", 5, 1), at("Orc 3", 5, 6)] }),
      monster("Ogre", { ...howl, items: [spit], tokens: [at("Ogre", 9, 0, { width: 2, height: 2 })] }),
    );
    await joinCombat(gm, { begin: true });

    await select(player, "Ash");
    await target(player, "Ogre");
    await dice(player, 19, 6);
    await fromHud(player, "Bow");
    expect(await workings(player)).toEqual([expect.stringMatching(/−4 range.* · at 45 ft$/)]);
    expect(await left(gm, "Ogre")).toEqual([9]);

    await select(player, "Birch");
    await target(player, "Orc 1");
    await dice(player, 4, 1, 20);
    await fromHud(player, "Fireball");
    await press(player.locator("dialog"), "Everyone");
    expect(await left(gm, "Orc 1", "Orc 2", "Orc 3")).toEqual([6, 10, 8]);

    await select(gm, "Ogre");
    await fromHud(gm, "A Howls");
    expect(await hud(gm).locator(".fp-ready").count()).toBe(0);
    await dice(gm, 20);
    await fromHud(gm, /Breath/);
    expect(await textOf(lastCard(gm).locator(".fp-verdict"))).toBe("Saved");

    await select(gm, "Orc 1", "Orc 2", "Orc 3");
    await target(gm, "Ash", "Birch");
    await dice(gm, 20, 1, 20, 2, 20, 3);
    await key(gm, "x");
    expect(await rowsOf(gm)).toEqual([
      ["Orc 1", "Birch", 0],
      ["Orc 2", "Ash", 1],
      ["Orc 3", "Birch", 1],
    ]);
    expect(await left(gm, "Ash", "Birch")).toEqual([28, 26]);

    await key(player, "Shift+Z");
    await key(player, "b");
    expect(await left(gm, "Ash", "Birch")).toEqual([28, 26]);
    await key(gm, "Shift+Z");
    expect([await left(gm, "Ash", "Birch"), await notices(gm)]).toEqual([[30, 30], ["Undone: Bow."]]);

    await run(gm, async () => void (await game.combat.nextRound()));
    expect(await gm.evaluate(() => game.combat.round)).toBe(2);
    for (const page of [gm, player]) expect(await page.locator(".application.five-percent").count()).toBe(0);

    await key(gm, "b");
    expect(await gm.locator("#fp-board").count()).toBe(1);
    await key(gm, "b");
    expect(await gm.locator("#fp-board").count()).toBe(0);
  });
});

describe("distance", async () => {
  const { gm, player } = await seatUsers(["gm", "player"]);
  const duel = async (items, ...orcs) => {
    await layGrid(gm);
    await place(gm, hero("Ash", { items, tokens: [at("Ash", 0)] }), monster("Orc", { tokens: orcs }));
    await select(player, "Ash");
    await target(player, orcs[0].name);
  };
  const move = (name, changes) =>
    run(gm, async ([name, changes]) => void (await canvas.scene.tokens.getName(name).update(changes)), [name, changes]);
  const miss = async (name) => {
    await dice(player, 1);
    await fromHud(player, name);
    return (await workings(player))[0];
  };

  test("range follows elevation and the scene's units, and what is unknown costs nothing", async () => {
    await duel([BOW, weapon("Rock", "1d6", { missile: true })], at("Orc", 4));
    expect(await miss("Bow")).not.toMatch(/range|at \d/);
    await move("Orc", { elevation: 45 });
    expect(await miss("Bow")).toMatch(/−4 range.*at 45 ft/);
    expect(await miss("Rock")).not.toMatch(/range/);
    await move("Orc", { elevation: 0, x: 500 });
    await layGrid(gm, { distance: 1.5, units: "m" });
    expect(await miss("Bow")).toMatch(/−2 range.*at 7.5 m/);
    await layGrid(gm, { distance: 6, units: "miles" });
    expect(await miss("Bow")).not.toMatch(/range/);
    await layGrid(gm, { type: 0 });
    expect(await miss("Bow")).not.toMatch(/range/);
    expect(await notices(player)).toEqual([]);
  });

  test("a token that is still gliding is measured at the end of its move", async () => {
    await duel([BOW], at("Orc", 9));
    await player.evaluate(() => void Object.assign(canvas.scene.tokens.getName("Orc"), { x: 150, elevation: 60 }));
    expect(await miss("Bow")).toMatch(/−4 range.*at 45 ft/);
  });

  test("a sword warns and still hits, a dagger is thrown, and the roller has the last word", async () => {
    await duel([weapon("Sword"), DAGGER, BOW], at("Orc", 2));
    const daggers = () => player.evaluate(() => window.of("Ash").items.getName("Dagger").system.quantity);
    expect([await miss("Dagger"), await daggers()]).toEqual([expect.not.stringMatching(/thrown|reach/), 2]);
    await move("Orc", { x: 500 });
    await dice(player, 20, 3);
    await fromHud(player, "Sword");
    expect(await notices(player)).toEqual([
      "Orc is out of reach: Ash is 25 ft away. The attack was rolled all the same.",
    ]);
    expect([await workings(gm), await left(gm, "Orc")]).toEqual([
      [expect.stringMatching(/out of reach, at 25 ft/)],
      [7],
    ]);

    await dice(player, 20, 2);
    await fromHud(player, "Dagger");
    expect((await workings(gm))[0]).toMatch(/−4 range.*thrown 25 ft/);
    expect([await left(gm, "Orc"), await daggers()]).toEqual([[5], 1]);

    const dialog = player.locator("dialog");
    await dice(player, 1, 1);
    await fromHud(player, "Dagger", { modifiers: ["Shift"] });
    await field(dialog, "thrown").uncheck();
    await press(dialog, "Roll");
    expect([await rowsOf(gm), await daggers()]).toEqual([[["Ash", "Orc", 0]], 1]);
    await fromHud(player, "Bow", { modifiers: ["Shift"] });
    expect(await field(dialog, "range").inputValue()).toBe("1");
    await enter(field(dialog, "range"), "0");
    expect(await rowsOf(gm)).toEqual([["Ash", "Orc", 0]]);
    await useItem(gm, "Ash", "Bow", ["Orc"], [1], { range: 3 });
    expect(await rowsOf(gm)).toEqual([["Ash", "Orc", 3]]);
  });

  test("a player's shot lands though its target has moved before the GM hears of it", async () => {
    await duel([BOW], at("Orc", 9));
    await dice(player, 20, 4);
    await slow(600, player);
    await button(hud(player), "Bow").click();
    await move("Orc", { x: 100 });
    expect([await rowsOf(gm), await left(gm, "Orc")]).toEqual([[["Ash", "Orc", 2]], [6]]);
  });

  test("a volley turns to the next nearest as each falls, and asks nothing", async () => {
    await layGrid(gm);
    const archers = monster("Elf", { items: [BOW], tokens: [at("Elf 1", 0), at("Elf 2", 0, 1)] });
    const orcs = [at("Far", 4), at("Dead", 1), at("Near", 2), at("Next", 3)];
    await place(gm, archers, monster("Orc", { hp: 2, tokens: orcs }));
    await inflict(gm, { damage: "20" }, ["Dead"]);
    await select(gm, "Elf 1", "Elf 2");
    await target(gm, "Near", "Far", "Dead", "Next");
    await dice(gm, 20, 6, 1);
    await fromHud(gm, "Bow");
    expect(await targetsOf(gm)).toEqual(["Near", "Next"]);
  });

  test("a spear that turns to a far target is thrown, and nobody in a volley is its own nearest", async () => {
    await layGrid(gm);
    const spear = weapon("Spear", "1d6", { thrown: true, rangeStep: 10 });
    const elves = monster("Elf", { items: [spear], tokens: [at("Elf 1", 0), at("Elf 2", 0, 1)] });
    await place(gm, elves, monster("Orc", { hp: 2, tokens: [at("Near", 1), at("Far", 4)] }));
    await select(gm, "Elf 1", "Elf 2");
    await target(gm, "Near", "Far");
    await dice(gm, 20, 6, 1);
    await fromHud(gm, "Spear");
    expect([(await rowsOf(gm))[1], await notices(gm)]).toEqual([["Elf 2", "Far", 1], []]);

    await target(gm, "Elf 1", "Far");
    await dice(gm, 1, 1);
    await fromHud(gm, "Spear");
    expect(await targetsOf(gm)).toEqual(["Far", "Elf 1"]);
  });

  test("a player is told no distance to a hidden token", async () => {
    await duel([weapon("Sword")], at("Orc", 2), at("Lurker", 9, 0, { hidden: true }));
    await useItem(player, "Ash", "Sword", ["Lurker"], [1]);
    expect(await notices(player)).toEqual([]);
    await useItem(gm, "Ash", "Sword", ["Lurker"], [1]);
    expect(await notices(gm)).toEqual([expect.stringContaining("45 ft")]);
  });

  test("a radius shows a player no name and no die of a secret token or a hidden twin, and spares a pile", async () => {
    const pile = { flags: { "item-piles": { data: { enabled: true } } } };
    const others = [at("Mimic", 4, 1, { disposition: -2 }), at("Mule", 5, 0, { disposition: 0 })];
    await duel([BLAST], at("Orc", 4), ...others, at("Chest", 5, 1, pile));
    const twins = [at("Mage", 9, 0, { actorLink: true }), at("Mage", 6, 0, { actorLink: true, hidden: true })];
    await place(gm, monster("Mage", { tokens: twins }));
    await run(player, () => void game.modules.set("item-piles", { id: "item-piles", active: true }));
    await dice(player, 4, 1, 2, 3, 5);
    await fromHud(player, "Fireball");
    expect(await textsOf(player.locator("dialog .fp-stack p"))).toEqual(["Also within 10 feet of Orc:", "Mule"]);
    await press(player.locator("dialog"), "Everyone");
    await run(player, () => void game.modules.delete("item-piles"));

    expect(await left(gm, "Orc", "Mimic", "Mule", "Mage", "Chest")).toEqual([6, 6, 6, 6, 10]);
    expect(await lastCard(player).innerHTML()).not.toMatch(/\b(Mimic|Mage)\b/);
    expect(await player.evaluate(() => game.messages.contents.at(-1).rolls.map(({ total }) => total))).toEqual([
      4, 1, 3,
    ]);
  });

  test("the HUD offers no shot that is not left, and a click leaves Space to the map", async () => {
    const arrows = { name: "Arrows", type: "gear", system: { ammunition: "arrow", quantity: 1 } };
    const bow = weapon("Bow", "1d6", { missile: true, ammunition: "arrow" });
    await duel([weapon("Sword"), bow, arrows, weapon("Spear", "1d6", { thrown: true })], at("Orc", 1));
    await miss("Bow");
    await miss("Throw");
    expect([await button(hud(player), "Bow").isDisabled(), await button(hud(player), "Throw").count()]).toEqual([
      true,
      0,
    ]);

    await miss("Sword");
    await key(player, "Space");
    expect(await cards(gm).count()).toBe(3);
    await dice(player, 1, 1);
    await button(hud(player), "Sword").press("Space").then(settle);
    await key(player, "Space");
    expect(await cards(gm).count()).toBe(5);
  });

  test("a radius takes friends, tells a player of no hidden token, and leaves a macro its targets", async () => {
    await duel([BLAST], at("Orc", 2), at("Lurker", 3, 0, { hidden: true }), at("Far", 5));
    const dialog = player.locator("dialog");
    await fromHud(player, "Fireball");
    expect(await textsOf(dialog.locator(".fp-stack p"))).toEqual(["Also within 10 feet of Orc:", "Friends: Ash"]);
    await key(player, "Escape");
    expect(await cards(gm).count()).toBe(0);

    await dice(player, 2, 1);
    await fromHud(player, "Fireball");
    await press(dialog, "Only the target");
    expect(await targetsOf(gm)).toEqual(["Orc"]);

    await dice(player, 4, 1, 1);
    await fromHud(player, "Fireball");
    await press(dialog, "Everyone");
    expect([await targetsOf(gm), await left(gm, "Orc", "Lurker", "Far")]).toEqual([
      ["Orc", "Lurker", "Ash"],
      [4, 6, 10],
    ]);
    expect(await lastCard(player).locator(".fp-blow").count()).toBe(2);
    expect(await lastCard(player).innerHTML()).not.toContain("Lurker");

    await useItem(gm, "Ash", "Fireball", ["Orc"], [1, 1]);
    expect(await targetsOf(gm)).toEqual(["Orc"]);
    await dice(player, 1, 1);
    await run(player, async () => void (await window.of("Ash").useItem("Fireball")));
    expect(await targetsOf(gm)).toEqual(["Orc"]);
  });

  test("the HUD keeps plain names, follows its creature, and can be put away", async () => {
    const secret = { unidentified: true, magic: true };
    const potion = {
      name: "Potion of doom",
      type: "gear",
      system: { ...secret, thing: "potion", effect: { damage: "9" } },
    };
    const once = { name: "Sleep", type: "spell", system: { memorised: 1 } };
    await duel([weapon("Sword +3", "1d8", { ...secret, thing: "sword", plus: 3 }), potion, once], at("Orc", 1));
    const names = (page) => textsOf(hud(page).locator("[data-action=use]"));
    expect(await names(player)).toEqual(["Unidentified sword", "Sleep", "Unidentified potion"]);
    expect(await hud(player).innerHTML()).not.toMatch(/doom|\+3/);
    await select(gm, "Ash");
    expect(await names(gm)).toEqual(["Sword +3", "Sleep", "Potion of doom"]);

    await button(hud(player), "Sleep").dblclick();
    await settle();
    expect([await cards(gm).count(), await names(gm)]).toEqual([1, ["Sword +3", "Potion of doom"]]);

    const toggle = player.locator(".fp-hud-toggle");
    await click(toggle);
    expect(await hud(player).isVisible()).toBe(false);
    await click(toggle);
    expect(await hud(player).isVisible()).toBe(true);

    await select(gm, "Orc");
    await key(gm, "x");
    await key(gm, "Shift+Z");
    expect(await notices(gm)).toEqual(["Orc has no attack to make.", "There is no card to undo."]);
  });
});

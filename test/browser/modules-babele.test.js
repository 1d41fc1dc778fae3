/** Play with every name in the compendiums translated, as Babele would translate it. */
import { expect, test } from "vitest";
import { addClass, choose, click, closeWindows, dice, openBoard, openSheet, press, use, yes } from "./support/act.js";
import { dialogOn, endCombat, storedAwards } from "./support/award.js";
import { hero, monster } from "./support/cast.js";
import { give, importMonster } from "./support/characters.js";
import { formParty } from "./support/clock.js";
import { inflict, useItem, wound } from "./support/macros.js";
import { translatePacks } from "./support/modules.js";
import { action, button, field, lastCard, left, textOf } from "./support/read.js";
import { ownTable, seatUsers } from "./support/seats.js";
import { addTokens, place, stage } from "./support/stage.js";
import { run } from "./support/table.js";

const { gm } = await seatUsers(["gm"]);
await gm.evaluate(translatePacks);

const greek = (text) => gm.evaluate((text) => window.greek(text), text);

test("no prose is left in English", async () => {
  const paths = await gm.evaluate(async () => {
    const found = new Set();
    function look(value, path) {
      if (typeof value === "string" && /^[A-Z][a-z]+$|\b[a-z]{2,} [a-z]{2,}\b/.test(value.replace(/<[^>]*>/g, "")))
        found.add(path);
      if (typeof value !== "object" || !value) return;
      for (const [key, inner] of Object.entries(value))
        if (key !== "flags") look(inner, Array.isArray(value) ? path : key);
    }
    for (const pack of game.packs) for (const document of await pack.getDocuments()) look(document.toObject(), "");
    return [...found].sort();
  });
  // These are figures in the notation that the rules read, and the sample's own ledger.
  expect(paths).toEqual(["amount", "hoard", "length", "reason", "takes"]);
});

const itemsOf = (name) => gm.evaluate((name) => window.of(name).items.map((item) => item.toObject()), name);

test("a class brings its kit once, a bow finds its arrows, and an English item is refreshed from its entry", async () => {
  const oldSword = { name: "Long sword", type: "weapon", system: { damage: "1d2", grantedBy: ["fighter"] } };
  await place(gm, hero("Ash", { classes: [], items: [oldSword] }), monster("Orc"));
  await addClass(await openSheet(gm, "Ash"), "ranger");
  const names = (await itemsOf("Ash")).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["Long sword", await greek("Track outdoors")]));
  expect(names).not.toContain(await greek("Long sword"));

  const arrows = async () => (await itemsOf("Ash")).find(({ type, system }) => type === "gear" && system.ammunition);
  const before = (await arrows()).system.quantity;
  await useItem(gm, "Ash", await greek("Short bow"), ["Orc"]);
  expect((await arrows()).system.quantity).toBeLessThan(before);

  const id = await run(gm, async () => {
    return (await window.of("Ash").items.getName("Long sword").sheet.render({ force: true })).id;
  });
  await press(gm.locator(`[id="${id}"]`), "Refresh from compendium");
  expect((await itemsOf("Ash")).find(({ name }) => name === "Long sword").system.damage).toBe("1d8");
});

test("a monster is still evil, keeps its bite, and shows the level that was built for it", async () => {
  const name = await greek("Troll");
  await importMonster(gm, name);
  await addTokens(gm, [name, { name: "Foe" }]);
  const [whole] = await left(gm, "Foe");
  await inflict(gm, { damage: "20", kinds: ["evil"] }, ["Foe"]);
  expect((await left(gm, "Foe"))[0]).toBeLessThan(whole);
  expect(new Set((await itemsOf("Foe")).map(({ system }) => system.form))).toEqual(new Set(["natural", undefined]));

  const level = await gm.evaluate((name) => game.actors.getName(name).system.measuredLevel.circles, name);
  const shown = await textOf(await openSheet(gm, name));
  expect(shown).toContain(`Measured level ${level}`);
});

test("a wandering table gives its creature and its number", async () => {
  await formParty(gm, [hero("Ash")], { track: "W" });
  const board = await openBoard(gm);
  await choose(field(board, "system.clock.table"), { label: await greek("Dungeon level 1") });
  await dice(gm, 1, 1, 4, 3);
  await press(board, "Pass a turn");
  expect(await textOf(lastCard(gm))).toContain(`7 ${await greek("Rat, giant")} 2d4`);
});

test("a hoard's scroll is a scroll, and is called one until it is identified", async () => {
  await stage(gm, hero("Ash"), monster("Orc", { hoard: "1 scroll" }));
  await wound(gm, ["Orc"]);
  await endCombat(gm);
  await dice(gm, 1);
  await click(action(dialogOn(gm), "hoard"));
  const [{ loot }] = await storedAwards(gm);
  expect(Object.values(loot.wares).map((ware) => JSON.parse(ware).name)).toEqual([
    await greek("Scroll of magic missile"),
  ]);

  await give(gm, "Ash", await greek("Scroll of sleep"));
  await run(gm, async () => {
    const scroll = window.of("Ash").items.find(({ type }) => type === "gear");
    await scroll.update({ "system.unidentified": true });
  });
  await useItem(gm, "Ash", await greek("Scroll of sleep"), []);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).content)).toContain("Unidentified scroll");
});

test("the sample delve is imported, and its card leads on to the second room", { timeout: 240_000 }, async () => {
  const page = await (await ownTable({ sample: false })).join("gm");
  await page.evaluate(translatePacks);
  const card = page.locator("#chat .fp-welcome");
  async function follow(label) {
    await closeWindows(page);
    await press(card, label);
    return card.getAttribute("data-step");
  }
  const fighters = () => page.evaluate(() => game.combat.combatants.map(({ name }) => name));

  expect(await follow("Import the sample delve")).toBe("spell");
  expect(await fighters()).toContain(await greek("Orc 6"));
  await follow("Aim at the orcs");
  await dice(page, 2, 2, 1, 1);
  await use(page.locator(".application.sheet"), await greek("Sleep"));
  expect(await follow("Aim at the ankheg")).toBe("letter");
  await run(page, async () => void (await [...game.user.targets][0].actor.applyDamage(99)));

  await closeWindows(page);
  await button(card, "End the fight").click();
  await yes(page);
  await follow("Open the award");
  await click(action(dialogOn(page), "award"));
  expect(await follow("Form the party")).toBe("clock");
  const party = page.locator(".application.sheet");
  await click(action(party, "lightLamp").filter({ hasText: await greek("Lantern") }));
  await dice(page, 6);
  for (let turn = 0; turn < 3; turn++) await press(party, "Pass a turn");
  expect(await follow("Go in")).toBe("fight");
  expect(await fighters()).toContain(await greek("Barrow guard 3"));
  await follow("GM’s key");
  expect(await textOf(page.locator(".journal-sheet"))).toContain(await greek("They want the toll"));
});

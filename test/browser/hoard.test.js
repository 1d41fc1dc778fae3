/** What a monster has: its coins, its gear and its hoard. */
import { expect, test } from "vitest";
import { click, closeWindows, dice, drag, fillIn, openSheet, press, turnTo } from "./support/act.js";
import { hero, monster, weapon } from "./support/cast.js";
import { action, field, notices, stored, textOf, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { addTokens, create, place } from "./support/stage.js";
import { run } from "./support/table.js";

const seats = await seatUsers(["gm"]);

const row = (sheet, name) => sheet.locator(".fp-item", { hasText: name }).first();
const itemsOf = (name) => seats.gm.evaluate((name) => window.of(name).items.map((item) => item.name), name);

test("a kind's treasure is typed on its sheet, and each token rolls coins of its own", async () => {
  const { gm } = seats;
  await create(gm, { name: "Orc", type: "monster", system: { hp: { max: 4 } } });
  const sheet = await openSheet(gm, "Orc", "gear");
  const hoard = field(sheet, "system.hoard");
  await fillIn(field(sheet, "system.appearing"), "2-8");
  await fillIn(field(sheet, "system.pocket"), "2d6 ep, 1d4×10 gp");
  await fillIn(field(sheet, "system.coins.gp"), "5");
  await fillIn(hoard, "1d6 gp, 3 turnips");
  expect(await textOf(sheet.locator(".fp-refusal"))).toMatch(/^Cannot read "3 turnips" as treasure/);
  expect(await hoard.inputValue()).toBe("1d6 gp, 3 turnips");
  await fillIn(hoard, "1d6 gp, 3 gems (50%)");
  expect(await sheet.locator(".fp-refusal").count()).toBe(0);
  expect(await gm.evaluate(() => game.actors.getName("Orc").system.toObject())).toMatchObject({
    appearing: "2d4",
    hoard: "1d6 gp, 3 gems (50%)",
  });
  await run(gm, async () => void (await game.actors.getName("Orc").update({ system: { hoard: "1 potion" } })));
  expect(await hoard.inputValue()).toBe("1 potion");

  await dice(gm, 3, 4, 2);
  await addTokens(gm, "Orc");
  await dice(gm, 1, 1, 4);
  await run(gm, async () => {
    await canvas.scene.createEmbeddedDocuments("Token", [canvas.scene.tokens.getName("Orc").toObject()]);
  });
  expect(await stored(gm, "Orc", "coins")).toEqual({ pp: 0, gp: 25, ep: 7, sp: 0, cp: 0 });
  expect(await stored(gm, "Orc 2", "coins")).toEqual({ pp: 0, gp: 45, ep: 2, sp: 0, cp: 0 });
});

test("a monster's weapon can be taken, and its claws cannot", async () => {
  const { gm } = seats;
  const glimmer = weapon("Glimmer");
  await place(gm, monster("Gnoll", { items: [weapon("Claw"), weapon("Axe")] }), hero("Ash", { items: [glimmer] }));
  const gnoll = await openSheet(gm, "Gnoll", "fight");
  const ash = await openSheet(gm, "Ash", "gear");
  await drag(row(gnoll, "Claw"), ash);
  expect(await notices(gm)).toEqual([expect.stringMatching(/^Claw is part of Gnoll, and cannot be taken/)]);
  await drag(row(ash, "Glimmer"), gnoll);
  await openSheet(gm, "Gnoll");
  await turnTo(gnoll, "gear");
  expect(await textsOf(gnoll.locator(".fp-item b"))).toEqual(["Axe", "Glimmer"]);
  await click(action(row(gnoll, "Axe"), "give"));
  await press(gm.locator("dialog"), "Give");
  expect([await itemsOf("Gnoll"), await itemsOf("Ash")]).toEqual([
    ["Claw", "Glimmer"],
    expect.arrayContaining(["Axe"]),
  ]);
  await click(action(gnoll, "addCarried"));
  expect(await gnoll.locator(".fp-item").count()).toBe(2);
  await closeWindows(gm);
});

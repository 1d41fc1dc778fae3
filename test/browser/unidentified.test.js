/** What players are shown of unidentified items, and that those still work. */
import { expect, test } from "vitest";
import { click, closeWindows, dice, openSheet, press, target, turnTo, use } from "./support/act.js";
import { hero, monster } from "./support/cast.js";
import { give } from "./support/characters.js";
import { editItem } from "./support/edits.js";
import { action, button, cards, field, lastCard, left, notices, stored, textOf, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { place } from "./support/stage.js";
import { run, settle } from "./support/table.js";

const { gm, player } = await seatUsers(["gm", "player"]);

const row = (sheet, name) => sheet.locator(".fp-item", { hasText: name }).first();
const said = (page) => textOf(lastCard(page).locator(".fp-card"));

/** Gives Ash some of the compendium's items, unidentified. */
async function find(...names) {
  await give(gm, "Ash", ...names);
  await run(gm, () => {
    const magic = window.of("Ash").items.filter(({ system }) => system.magic);
    const updates = magic.map(({ id }) => ({ _id: id, system: { unidentified: true } }));
    return window.of("Ash").updateEmbeddedDocuments("Item", updates);
  });
}

async function openItem(page, name) {
  const render = async (name) => (await window.of("Ash").items.getName(name).sheet.render({ force: true })).id;
  return page.locator(`[id="${await run(page, render, name)}"]`);
}

/** Runs in the GM's page. Ash and the party are each given the whole compendium. */
async function findEverything() {
  const entries = await game.packs.get("five-percent.magic-items").getDocuments();
  const items = entries.map((entry) =>
    foundry.utils.mergeObject(game.items.fromCompendium(entry), { system: { unidentified: true } }),
  );
  await window.of("Ash").createEmbeddedDocuments("Item", items);
  await Actor.create({ name: "Company", type: "party", items, ownership: { default: 3 } });
  return items.map(({ name, img, system }) => ({ name, img, description: system.description }));
}

/** Runs in the player's page. It tries everything, and gives all the HTML that came of it. */
async function tryEverything() {
  const ash = window.of("Ash");
  const shown = [];
  for (const item of ash.items.filter(({ system }) => system.unidentified)) {
    const sheet = await item.sheet.render({ force: true });
    shown.push(sheet.element.outerHTML);
    await sheet.close({ animate: false });
  }
  const usable = ash.items.filter(({ type, system }) => system.unidentified && type !== "armor");
  await Promise.all(usable.map((item) => ash.useItem(item, { targets: [] })));
  await ash.rollSave("spell");
  return shown;
}

test("nothing that a player is shown gives away any magic item of the compendium", async () => {
  await place(gm, hero("Ash", { track: "00A" }));
  const figuresOn = async (sheet) => textsOf(sheet.locator(".fp-head, .fp-scores, .fp-tries, .fp-saves"));
  const before = await figuresOn(await openSheet(player, "Ash", "fight"));
  await closeWindows(player);
  const items = await run(gm, findEverything);
  expect(items.length).toBeGreaterThan(70);

  const sheet = await openSheet(player, "Ash", "fight");
  // The plate and the shield count as common ones, and nothing else counts at all.
  expect(await figuresOn(sheet)).toEqual([before[0].replace("10 AC", "2 AC"), ...before.slice(1)]);
  await closeWindows(player);

  const shown = await run(player, tryEverything);
  const details = [];
  for (const page of ["fight", "gear", "notes"]) {
    const open = await openSheet(player, "Ash", page);
    shown.push(await open.evaluate((element) => element.outerHTML));
    details.push(...(await textsOf(open.locator(".fp-item small"))));
    expect(await open.locator(".fp-uses, .fp-time-left, [data-action=identify]").count()).toBe(0);
  }
  shown.push(await (await openSheet(player, "Company")).evaluate((element) => element.outerHTML));
  shown.push(await player.locator("#chat").evaluate((element) => element.outerHTML));
  const records = await player.evaluate(() => [
    ...game.messages.map(({ content, system }) => `${content} ${system.title} ${system.img}`),
    ...window.of("Ash").effects.map(({ name, img }) => `${name} ${img}`),
  ]);
  expect(await cards(player).count()).toBeGreaterThan(60);

  const all = [...shown, ...records, ...(await notices(player))].join("\n");
  const common =
    /\/(broadsword|plain-dagger|flanged-mace|crossbow|round-shield|crystal-wand|ring|cloak|bracers|gauntlet|belt-armor|gem-pendant|stone-sphere)\./;
  const secrets = items.flatMap(({ name, img, description }) => [
    name,
    description.replace(/<[^>]+>/g, "").slice(0, 24),
    ...(common.test(img) ? [] : [img]),
  ]);
  expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
  // A mace's own dice are 1d6+1.
  expect(details.filter((detail) => /[+−]\d|save|heals/.test(detail.replace("1d6+1", "")))).toEqual([]);
  const workings = await textsOf(player.locator("#chat .fp-card small"));
  expect(workings.filter((working) => /[+−]\d|rounds|turns/.test(working.replace("1d6+1", "")))).toEqual([]);
});

test("a sword hits with a plus that only the GM sees, until one click identifies it", async () => {
  await place(gm, hero("Ash"), monster("Orc", { hp: 20 }));
  await find("Long sword +2");
  await target(player, "Orc");
  const sheet = await openSheet(player, "Ash", "fight");
  expect(await textOf(row(sheet, "sword"))).toBe("Unidentified sword 1d8 · 1d12 large");
  await dice(player, 12, 5);
  await use(sheet, "Unidentified sword");
  expect(await left(gm, "Orc")).toEqual([13]);
  expect(await said(player)).toBe("Unidentified sword 12 Orc Hit Die 12 · Fighter 1 5 damage 1d8 (5)");
  expect(await said(gm)).toContain("Long sword +2 (unidentified) 14 Orc Hit Die 12 +2 weapon");

  const own = await openItem(player, "Long sword +2");
  expect(await textOf(own)).toBe("Unidentified sword Unidentified sword It has not been identified.");
  expect(await own.locator("input, select, prose-mirror").count()).toBe(0);

  await press(await openSheet(gm, "Ash", "fight"), "Identify Long sword +2");
  expect(await said(player)).toBe(
    "Long sword +2 14 Orc Hit Die 12 +2 weapon · Fighter 1 7 damage 1d8 (5) +2 weapon slashing",
  );
  expect(await field(own, "system.plus").inputValue()).toBe("2");
  expect(await field(own, "system.unidentified").count()).toBe(0);

  await press(await openSheet(gm, "Ash", "gear"), "Make Long sword +2 unidentified");
  expect(await textOf(own.locator(".window-title"))).toBe("Unidentified sword");
  expect(await said(player)).not.toContain("+2");
});

test("a potion goes by the name that the GM types, and so does what it leaves behind", async () => {
  await place(gm, hero("Ash"));
  await find("Potion of invulnerability");
  const item = await openItem(gm, "Potion of invulnerability");
  await field(item, "system.plainName").fill("Cloudy <b>potion");
  await field(item, "system.plainName").press("Tab").then(settle);
  await click(action(item, "refresh"));
  await editItem(gm, "Ash", "Potion of invulnerability", { effect: { length: "7 rounds" } });

  const sheet = await openSheet(player, "Ash", "gear");
  await use(sheet, "Cloudy <b>potion");
  expect(await said(player)).toBe("Cloudy <b>potion Ash Affected");
  await use(sheet, "Cloudy <b>potion");
  expect(await notices(player)).toEqual(["Cloudy <b>potion has no uses left."]);
  await turnTo(sheet, "fight");
  expect(await textsOf(sheet.locator(".fp-effect"))).toEqual(["Cloudy <b>potion"]);
  expect(await textsOf((await openSheet(gm, "Ash", "fight")).locator(".fp-effect"))).toEqual([
    expect.stringMatching(/^Potion of invulnerability \(unidentified\) AC 2 better .* 7 rounds$/),
  ]);

  await editItem(gm, "Ash", "Potion of invulnerability", { unidentified: false });
  expect(await textsOf(sheet.locator(".fp-effect"))).toEqual([
    expect.stringMatching(/^Potion of invulnerability AC 2 better .* 7 rounds$/),
  ]);
});

test("a ring counts for armour class and saves, and no working shows it", async () => {
  await place(gm, hero("Ash"));
  await find("Ring of protection +2");
  expect(await stored(player, "Ash", "armorClass")).toBe(8);
  const sheet = await openSheet(player, "Ash", "gear");
  expect(await textOf(sheet.locator(".fp-sum").first())).toBe("AC 10 = 10 unarmoured");
  expect(await textOf((await openSheet(gm, "Ash", "gear")).locator(".fp-sum").first())).toBe(
    "AC 8 = 10 unarmoured − 2 Ring of protection +2",
  );
  await turnTo(sheet, "fight");
  await dice(player, 15);
  await click(sheet.locator("[data-category=spell]"));
  expect(await said(player)).toBe(
    "Save vs spell 15 Ash Saved Die 15 · needs 17 · as fighter 1 · something unidentified made the difference",
  );
  expect(await said(gm)).toBe("Save vs spell 17 Ash Saved Die 15 +2 protection · needs 17 · as fighter 1");

  const dropOnHotbar = () => {
    const { uuid } = window.of("Ash").items.getName("Ring of protection +2");
    return Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, 1);
  };
  expect(await run(player, dropOnHotbar)).toBe(false);
  expect(await player.evaluate(() => game.macros.map(({ name }) => name))).toEqual(["Unidentified ring"]);
});

test("a gift is named plainly on its card, and joins no stack", async () => {
  await place(gm, hero("Ash"), hero("Birch"));
  await find("Potion of healing");
  await give(gm, "Birch", "Potion of healing", "Potion of healing");
  await editItem(gm, "Birch", "Potion of healing", { unidentified: true });
  await press(await openSheet(player, "Ash", "gear"), "Give Unidentified potion");
  await click(button(player.locator("dialog"), "Give"));
  expect(await said(player)).toContain("Unidentified potion From Ash to Birch");
  expect(await said(gm)).toContain("Potion of healing (unidentified) From Ash to Birch");
  const stacks = () =>
    window
      .of("Birch")
      .items.filter(({ type }) => type === "gear")
      .map(({ system }) => [system.unidentified, system.quantity]);
  expect((await player.evaluate(stacks)).sort()).toEqual([
    [false, 1],
    [true, 1],
    [true, 1],
  ]);
});

test("a wand's card asks for the save and lands in full, with none of its dice or modifiers shown", async () => {
  await place(gm, hero("Ash"), hero("Birch"));
  await find("Wand of fire");
  await editItem(gm, "Ash", "Wand of fire", { effect: { modifier: -3 } });
  await target(player, "Birch");
  await dice(player, 1, 2, 3, 4, 5, 5);
  await use(await openSheet(player, "Ash", "gear"), "Unidentified wand");
  await closeWindows(player);
  await dice(player, 18);
  await click(lastCard(player).locator("[data-card=save]"));
  expect(await left(gm, "Birch")).toEqual([10]);
  const shown = (await textsOf(player.locator("#chat .fp-card"))).join("\n");
  expect(shown).toContain("Unidentified wand 20 damage");
  expect(shown).toContain("Failed Die 18 · needs 16");
  expect(shown).not.toMatch(/fire|d6|−3|half/);
});

test("checks of scores, abilities and morale, and each round's upkeep, leave out what an item adds", async () => {
  const charm = {
    name: "Charm of heroes",
    type: "gear",
    system: {
      magic: true,
      worn: true,
      unidentified: true,
      modifiers: [
        { figure: "score", amount: "5", subject: "str" },
        { figure: "check", amount: "20", subject: "climbWalls" },
        { figure: "morale", amount: "3" },
      ],
    },
  };
  const effect = { self: true, eachRound: "1d4", length: "2 rounds" };
  const draught = {
    name: "Potion of slow fire",
    type: "gear",
    system: { unidentified: true, thing: "potion", effect },
  };
  const check = { dice: "1d100", subject: "climbWalls", targets: [30] };
  const items = [charm, draught, { name: "Climb", type: "ability", system: { check } }];
  await place(gm, hero("Ash", { items, henchman: true, morale: 7 }));
  const tipped = "something unidentified made the difference";
  const sheet = await openSheet(player, "Ash", "fight");

  await dice(player, 13, 13, 45, 4, 5);
  await click(sheet.locator("[data-check=dex]"));
  expect(await said(player)).toBe("Dexterity 13 Failure 10 or less on 1d20");
  await click(sheet.locator("[data-check=str]"));
  expect(await said(player)).toBe(`Strength 13 Success 10 or less on 1d20 · ${tipped}`);
  expect(await said(gm)).toContain("+5 Charm of heroes");
  await run(player, async () => void (await window.of("Ash").useItem("Climb")));
  expect(await said(player)).toBe(`Climb 45 Success 30 or less on 1d100 · ${tipped}`);
  await run(player, async () => void (await window.of("Ash").rollMorale({ visibility: "public" })));
  expect(await said(player)).toBe(`Morale 9 AshHolds 4 + 5 against 7 · ${tipped}`);

  await run(player, async () => void (await window.of("Ash").useItem("Potion of slow fire", { targets: [] })));
  for (let round = 0; round < 3; round++) await run(gm, async () => void (await game.time.advance(60)));
  expect(await said(gm)).toContain("Potion of slow fire");
  expect(await said(player)).toContain("Unidentified potion");
  expect(await player.locator("#chat").innerHTML()).not.toMatch(/slow fire|heroes|\b1d4\b/);

  await editItem(gm, "Ash", "Charm of heroes", { unidentified: false });
  expect(await textOf(cards(player).nth(1))).toContain("15 or less");
});

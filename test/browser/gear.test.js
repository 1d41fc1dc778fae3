/** Moving and buying gear, as a GM and as two players. */
import { expect, test } from "vitest";
import { OWNERSHIP, SEATS } from "../../practice-table/shared/world.js";
import { choose, click, closeWindows, drag, openSheet, press, slow } from "./support/act.js";
import { hero, monster, spell, weapon } from "./support/cast.js";
import { button, cards, field, lastCard, notices, stored, textOf, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { create, place } from "./support/stage.js";
import { run, settle } from "./support/table.js";

const seats = await seatUsers(["gm", "player", "player2"]);
const { table, player, player2 } = seats;

const gear = (name, quantity = 1, more = {}) => ({ name, type: "gear", system: { quantity, ...more } });
const mail = { name: "Mail", type: "armor", system: { armorClass: 5 } };
const ash = (items, more) => hero("Ash", { items, ...more });
const birch = (items = []) => ({
  ...hero("Birch", { items }),
  ownership: { default: OWNERSHIP.LIMITED, [SEATS.player2._id]: OWNERSHIP.OWNER },
});

/** What a token, or else a world actor, carries. */
const carried = (name) =>
  player.evaluate((name) => {
    const actor = canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
    return actor.items.contents.flatMap(({ name, system }) =>
      "quantity" in system ? `${name} ${system.quantity}` : [],
    );
  }, name);

const coins = (name) => player.evaluate((name) => ({ ...game.actors.getName(name).system.coins }), name);
const purse = (held) => ({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0, ...held });
const row = (sheet, name) => sheet.locator(".fp-item", { hasText: name }).first();
const said = (page) => textOf(lastCard(page).locator(".fp-card"));
const undo = (card) => click(card.locator("[data-card=undo]"));

async function answer(page, name, quantity) {
  const dialog = page.locator("dialog");
  if (quantity) await field(dialog, "quantity").fill(quantity);
  await press(dialog, name);
}

async function hand(page, item, from, to, quantity) {
  const source = await openSheet(page, from);
  for (const id of ["gear", "fight"]) {
    const tab = source.locator(`[data-page=${id}]`);
    const isThere = id === "fight" && (await row(source, item).count()) > 0;
    if (!isThere && (await tab.count())) await tab.dispatchEvent("click").then(settle);
  }
  await drag(row(source, item), await openSheet(page, to));
  if (quantity) await answer(page, "Give", quantity);
  await closeWindows(page);
}

async function shop(page, name, ...reply) {
  const list = page.locator('[data-pack="five-percent.equipment"]');
  await list.evaluate((details) => (details.open = true));
  await drag(list.locator("li", { has: page.getByText(name, { exact: true }) }), await openSheet(page, "Ash"));
  await answer(page, ...reply);
  await closeWindows(page);
}

test("one player's armour moves to another's character unworn, and an undo puts it back on", async () => {
  await place(seats.gm, ash([mail]), birch());
  const id = await player.evaluate(() => window.of("Ash").items.getName("Mail").id);
  await hand(player, "Mail", "Ash", "Birch");
  expect([await carried("Ash"), await carried("Birch")]).toEqual([[], ["Mail 1"]]);
  expect(await stored(player, "Birch", "armorClass")).toBe(10);
  expect(await said(player2)).toBe("Mail From Ash to Birch");

  await undo(lastCard(player));
  expect([await carried("Ash"), await carried("Birch")]).toEqual([["Mail 1"], []]);
  expect(await stored(player, "Ash", "armorClass")).toBe(5);
  expect(await player.evaluate(() => window.of("Ash").items.getName("Mail").id)).toBe(id);
  expect(await said(player)).toBe("MailUndone From Ash to Birch");
});

test("part of a stack joins a like one, and unlike things and things with charges stay apart", async () => {
  const wand = gear("Wand", 1, { uses: { per: "charges", max: 9 } });
  await place(seats.gm, ash([gear("Torch", 6), weapon("Dagger", "1d4", { plus: 1 }), wand]));
  await place(seats.gm, birch([gear("Torch", 1), weapon("Dagger", "1d4"), wand]));
  await hand(player, "Torch", "Ash", "Birch", "2");
  await hand(player, "Dagger", "Ash", "Birch");
  await hand(player, "Wand", "Ash", "Birch");
  expect(await carried("Ash")).toEqual(["Torch 4"]);
  expect(await carried("Birch")).toEqual(["Torch 3", "Dagger 1", "Wand 1", "Dagger 1", "Wand 1"]);
});

test("Give asks who and how many, asks again for too many, and a gift that has been used stays given", async () => {
  await place(
    seats.gm,
    ash([gear("Torch", 6)]),
    birch(),
    hero("Spy", { owner: "player2", tokens: [{ hidden: true }] }),
  );
  await button(await openSheet(player, "Ash", "gear"), "Give Torch").press("Enter");
  await settle();
  const dialog = player.locator("dialog");
  expect(await textsOf(dialog.locator("option"))).toEqual(["Birch"]);
  await choose(field(dialog, "receiver"), { label: "Birch" });
  await answer(player, "Give", "7");
  expect(await textOf(dialog.locator(".fp-refusal"))).toContain("6");
  await answer(player, "Give", "3");
  await run(player2, () => void window.of("Birch").items.getName("Torch").update({ "system.quantity": 2 }));
  await closeWindows(player);
  await undo(lastCard(player));
  expect(await said(player)).toContain("Not undone. Birch no longer has that many.");
  expect([await carried("Ash"), await carried("Birch")]).toEqual([["Torch 3"], ["Torch 2"]]);
});

test("a token is looted, while a prototype's gear and any spell are copied", async () => {
  const { gm } = seats;
  await place(gm, ash([]), monster("Orc", { count: 2, items: [weapon("Axe"), spell("Hex")] }));
  await hand(gm, "Axe", "Orc 1", "Ash");
  expect(await Promise.all(["Orc 1", "Orc 2", "Ash"].map(carried))).toEqual([[], ["Axe 1"], ["Axe 1"]]);
  await undo(lastCard(gm));
  expect(await Promise.all(["Orc 1", "Ash"].map(carried))).toEqual([["Axe 1"], []]);
  await hand(gm, "Axe", "Orc", "Ash");
  await hand(gm, "Hex", "Orc 2", "Ash");
  expect(await Promise.all(["Orc", "Ash"].map(carried))).toEqual([["Axe 1"], ["Axe 1"]]);
  expect(await gm.evaluate(() => ["Orc 2", "Ash"].every((name) => window.of(name).items.getName("Hex")))).toBe(true);
  expect(await cards(gm).count()).toBe(1);
});

test("a card names a disguise, and one about a hidden creature is kept from players", async () => {
  const { gm } = seats;
  const items = [weapon("Knife")];
  await place(gm, ash([]), monster("Vampire", { items, tokens: [{ name: "Old man" }] }));
  await place(gm, monster("Lurker", { items, hidden: true }));
  await hand(gm, "Knife", "Old man", "Ash");
  await hand(gm, "Knife", "Lurker", "Ash");
  expect(await carried("Ash")).toEqual(["Knife 2"]);
  expect(await textsOf(cards(player).locator(".fp-card"))).toEqual(["Knife From Old man to Ash"]);
  expect(await textOf(player.locator("#chat"))).not.toMatch(/Vampire|Lurker/);
});

test("a purchase makes change, stacks, is refused without the coins, and is undone to the very coins", async () => {
  await place(seats.gm, ash([], { coins: { pp: 4 } }));
  await shop(player, "Long sword", "Buy");
  expect(await coins("Ash")).toEqual(purse({ pp: 1 }));
  expect(await said(player)).toBe("Long sword Bought by Ash for 15 gp Undo");
  await shop(player, "Long sword", "Buy");
  expect(await notices(player)).toEqual([
    "Ash cannot afford Long sword: the price is 15 gp, and the purse holds 5 gp.",
  ]);
  await shop(player, "Long sword", "Just take it", "2");
  await shop(player, "Arrows", "Buy", "17");
  expect(await coins("Ash")).toEqual(purse({ gp: 3, sp: 3 }));
  expect(await carried("Ash")).toEqual(["Long sword 3", "Arrows 17"]);
  await undo(cards(player).last());
  await undo(cards(player).first());
  expect(await coins("Ash")).toEqual(purse({ pp: 4 }));
  expect(await carried("Ash")).toEqual(["Long sword 2"]);
});

test("a player's card is refused if it takes another's gear, or takes back what was never given", async () => {
  await place(seats.gm, ash([]), birch([gear("Gem")]));
  await run(player, async () => {
    const [mine, theirs] = ["Ash", "Birch"].map((name) => ({ name, uuid: window.of(name).uuid }));
    const { id } = window.of("Birch").items.getName("Gem");
    const item = { name: "Gem", source: id, arrived: id };
    await ChatMessage.create({ type: "gear", system: { from: theirs, to: mine, item } });
    await ChatMessage.create({ type: "gear", system: { from: mine, to: theirs, item, state: "undoing" } });
  });
  expect([await carried("Ash"), await carried("Birch")]).toEqual([[], ["Gem 1"]]);
  expect(await textsOf(cards(player).locator(".fp-refusal"))).toEqual([
    "Only an owner of Birch may do that.",
    "Not undone. Birch's have changed since. Ask for them back, or ask the GM.",
  ]);
});

test("a refused write leaves all as it was, and a card that is cut off is finished once", async () => {
  const { gm } = seats;
  await place(gm, ash([gear("Gem")]), birch());
  await gm.evaluate(() => window.table.refuse(({ action }) => action === "create"));
  await hand(player, "Gem", "Ash", "Birch");
  expect([await carried("Ash"), await carried("Birch")]).toEqual([["Gem 1"], []]);
  expect(await said(player)).toContain("refused a change, so all is as it was");

  await gm.evaluate(() => window.table.refuse(({ type }) => type === "ChatMessage"));
  await hand(player, "Gem", "Ash", "Birch");
  expect(await said(player)).toBe("GemUnder way From Ash to Birch");
  await gm.evaluate(() => window.table.refuse());
  await press(lastCard(gm), "Finish");
  expect([await carried("Ash"), await carried("Birch")]).toEqual([[], ["Gem 1"]]);
  expect(await said(player)).toBe("Gem From Ash to Birch Undo");
});

test("two players reach for the last gem in the party's pack, and one gets it", async () => {
  const { gm } = seats;
  await place(gm, ash([]), birch());
  const ids = await gm.evaluate(() => game.actors.map(({ id }) => id));
  const members = Object.fromEntries(ids.map((id, place) => [id, { place }]));
  const ownership = { default: OWNERSHIP.OBSERVER };
  await create(gm, { name: "Company", type: "party", ownership, items: [gear("Gem")], system: { members } });
  const reach = (name) =>
    void window.of(name).sheet._onDropItem(new DragEvent("drop"), game.actors.getName("Company").items.contents[0]);
  await slow(300, gm);
  await Promise.all([player.evaluate(reach, "Ash"), player2.evaluate(reach, "Birch")]);
  await settle();
  expect([...(await carried("Ash")), ...(await carried("Birch"))]).toEqual(["Gem 1"]);
  expect(await carried("Company")).toEqual([]);
});

test("with no GM, an owner of both ends moves and buys, and a gift to another waits", async () => {
  await place(seats.gm, ash([gear("Gem", 3)], { coins: { gp: 20 } }), birch(), hero("Cob"));
  await table.leave(seats.gm);
  try {
    await hand(player, "Gem", "Ash", "Birch", "1");
    expect(await notices(player)).toEqual(["No GM is connected. Gem will change hands when one joins."]);
    expect(await said(player)).toBe("GemWaits for a GM From Ash to Birch");
    await hand(player, "Gem", "Ash", "Cob", "1");
    await shop(player, "Long sword", "Buy");
    expect(await Promise.all(["Ash", "Birch", "Cob"].map(carried))).toEqual([["Gem 2", "Long sword 1"], [], ["Gem 1"]]);
    expect(await coins("Ash")).toEqual(purse({ gp: 5 }));
  } finally {
    seats.gm = await table.join("gm");
  }
  expect(await Promise.all(["Ash", "Birch"].map(carried))).toEqual([["Gem 1", "Long sword 1"], ["Gem 1"]]);
});

test("coins are given to another player and taken from the party's purse, and only unspent ones come back", async () => {
  const { gm } = seats;
  await place(gm, ash([], { coins: { gp: 1500, sp: 4 } }), birch());
  const ids = await gm.evaluate(() => game.actors.map(({ id }) => id));
  const members = Object.fromEntries(ids.map((id, place) => [id, { place }]));
  const ownership = { default: OWNERSHIP.OWNER };
  await create(gm, { name: "Company", type: "party", ownership, system: { members, coins: { ep: 9 } } });
  const give = async (page, from, to, amounts) => {
    const sheet = await openSheet(page, from);
    if (from !== "Company") await click(sheet.locator("[data-page=gear]"));
    await press(sheet, "Give coins");
    const dialog = page.locator("dialog");
    await field(dialog, "receiver").selectOption({ label: to });
    for (const [coin, typed] of Object.entries(amounts)) await field(dialog, coin).fill(typed);
    await press(dialog, "Give");
    await closeWindows(page);
  };

  await give(player, "Ash", "Birch", { gp: "1,200", sp: "4" });
  expect([await coins("Ash"), await coins("Birch")]).toEqual([purse({ gp: 300 }), purse({ gp: 1200, sp: 4 })]);
  expect(await said(player2)).toBe("1,200 gp 4 sp From Ash to Birch");
  await undo(lastCard(player));
  expect([await coins("Ash"), await coins("Birch")]).toEqual([purse({ gp: 1500, sp: 4 }), purse()]);

  await give(player2, "Company", "Birch", { ep: "5" });
  expect([await coins("Company"), await coins("Birch")]).toEqual([purse({ ep: 4 }), purse({ ep: 5 })]);
  await player2.evaluate(() => window.of("Birch").update({ "system.coins.ep": 1 })).then(settle);
  await undo(lastCard(gm));
  expect(await said(gm)).toContain("Not undone. Birch no longer has enough coins.");
  expect([await coins("Company"), await coins("Birch")]).toEqual([purse({ ep: 4 }), purse({ ep: 1 })]);

  await give(player, "Ash", "Birch", {});
  expect(await notices(player)).toEqual(["Type how many coins to give."]);
});

/**
 * Four users move gear and coins, buy and undo at once, while the GMs pay and reverse treasure. Writes are refused and GMs drop out,
 * and the cards and awards must account for all.
 */
import { expect, test } from "vitest";
import { hero, monster } from "./support/cast.js";
import { ownTable } from "./support/seats.js";
import { clearWorld, create, place } from "./support/stage.js";
import { run, settle } from "./support/table.js";

const DEEDS = 15;
const HEROES = ["Ash", "Birch", "Cob", "Dill"];
const BEARERS = [...HEROES, "Orc", "Company"];
const COPPER = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 };
/** In copper pieces. */
const PRICES = { "Long sword": 1500, Arrows: 10 };
const COINS = { pp: 6, gp: 9, ep: 3, sp: 14, cp: 25 };
const STOCK = { Gem: 1, Torch: 5 };
/** Each award has this, and whatever the orc then carries. */
const FOUND = { text: "7 gp, 3 sp and 2 pearls worth 5 gp each", copper: 730, pearls: 2 };

/** In a page: answers every dialog at once, and draws nothing. */
function prepare() {
  document.body.style.display = "none";
  ui.chat.show = () => {};
  window.itemWrites = 0;
  window.bearer = (name) => canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
  const { DialogV2 } = foundry.applications.api;
  DialogV2.input = DialogV2.wait = async () => ({ quantity: String(window.quantity), ...window.gift });
  DialogV2.confirm = async () => true;
  window.awards = () => game.journal.contents.flatMap(({ pages }) => pages.filter(({ type }) => type === "award"));
}

/** In a page: plays its share of a round. A GM's writes are refused now and then. */
async function play({ seed, count, own, heroes, bearers, wares }) {
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const pick = (list) => list[random(list.length)];
  const drop = (name, item) => window.bearer(name).sheet._onDropItem({ target: document.body }, item);
  const shelf = (await game.packs.get("five-percent.equipment").getDocuments()).filter(({ name }) => name in wares);

  window.table.delay({ min: 0, max: 8, seed });
  let luck = seed;
  window.table.refuse(() => game.user.isActiveGM && (luck = (luck * 48271) % 2147483647) % 7 === 0);

  for (let done = 0; done < count; done++) {
    const kind = random(13);
    if (kind < 2) {
      const card = pick(game.messages.filter(({ system, isAuthor }) => isAuthor && system.state === "done"));
      (await card?.renderHTML())?.querySelector("[data-card=undo]")?.click();
    } else if (kind < 4) {
      window.quantity = 1 + random(2);
      await drop(pick(own.filter((name) => heroes.includes(name))), pick(shelf));
    } else if (kind < 7) {
      const giver = window.bearer(pick(own));
      const receiver = window.bearer(pick([...heroes, "Company"].filter((name) => name !== giver.name))).uuid;
      const coins = Object.entries(giver.system.coins).map(([coin, held]) => [coin, random(Math.ceil(held / 2) + 1)]);
      window.gift = { receiver, ...Object.fromEntries(coins) };
      await giver.sheet.options.actions.giveCoins.call(giver.sheet, new MouseEvent("click"), document.body);
    } else {
      const giver = pick(own);
      const item = pick(window.bearer(giver).items.filter(({ system }) => system.quantity > 0));
      window.quantity = 1 + random(item?.system.quantity ?? 1);
      if (item) await drop(pick(bearers.filter((name) => name !== giver)), item);
    }
    if (game.messages.size > 0 && random(3) === 0) window.table.redeliver(pick(game.messages.contents).id);
    await new Promise((resolve) => setTimeout(resolve, random(60)));
  }
}

/** In a GM's page: begins an award, or takes one a step on: to paid, to reversed, and to a draft again. */
async function award({ id, text }) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 40));
  const page = window.awards().find((one) => one.id === id);
  if (page?.system.paid) {
    const card = game.messages.contents.findLast(({ system }) => system.award === id);
    (await card.renderHTML()).querySelector("[data-card=reverse], [data-card=reopen]")?.click();
    return pause();
  }
  const before = new Set(foundry.applications.instances.keys());
  await game.system.api.openAward(id);
  const key = id ? `fp-award-${id}` : [...foundry.applications.instances.keys()].find((one) => !before.has(one));
  const element = foundry.applications.instances.get(key)?.element;
  if (!id) {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ uuid: window.bearer("Orc").uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    const box = element.querySelector("[name='loot.typed']");
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await pause();
  }
  element?.querySelector("[data-action=award]").click();
  return pause();
}

/** In a page: stops refusing, and presses Finish on an open card that offers it. */
async function finish() {
  window.table.refuse();
  for (const card of game.messages.filter(({ system }) => system.isOpen || system.award))
    (await card.renderHTML()).querySelector("[data-card=finish]")?.click();
}

/** In a page. */
function readWorld(bearers) {
  const read = (actor) => ({
    coins: { ...actor.system.coins },
    stacks: actor.items.contents.flatMap(({ name, system }) => ("quantity" in system ? [[name, system.quantity]] : [])),
  });
  return {
    bearers: Object.fromEntries(bearers.map((name) => [name, read(window.bearer(name))])),
    cards: game.messages.filter(({ type }) => type === "gear").map(({ system }) => system.toObject()),
    awards: window.awards().map(({ id, system }) => ({ id, ...system.toObject() })),
  };
}

const worthOf = (coins) => Object.entries(coins).reduce((total, [coin, count]) => total + count * COPPER[coin], 0);

/** What a bearer began with, and what the cards and awards that stand say has come and gone. */
function accountOf(name, cards, paid) {
  const items = { ...STOCK };
  let copper = HEROES.includes(name) ? worthOf(COINS) : 0;
  for (const { kind, from, to, item, quantity, purse } of cards.filter(({ state }) => state === "done")) {
    const sign = Number(to.name === name) - Number(from.name === name);
    if (kind === "coins") copper += sign * worthOf(purse);
    else items[item.name] = (items[item.name] ?? 0) + sign * quantity;
    if (kind === "purchase") copper -= sign * quantity * PRICES[item.name];
  }
  for (const { transfer, wares } of paid) {
    for (const [sign, parcels] of [
      [-1, transfer.from],
      [1, transfer.to],
    ]) {
      for (const { coins, lots } of parcels.filter((parcel) => parcel.name === name)) {
        copper += sign * worthOf(coins);
        for (const { ware, quantity } of lots) {
          const item = JSON.parse(wares[ware]).name;
          items[item] = (items[item] ?? 0) + sign * quantity;
        }
      }
    }
  }
  return { copper, items: Object.fromEntries(Object.entries(items).filter(([, count]) => count !== 0)) };
}

async function checkWorld(page) {
  const { bearers, cards, awards } = await page.evaluate(readWorld, BEARERS);
  const paid = awards.map(({ loot }) => loot).filter(({ transfer }) => transfer.kind === "out");
  for (const { paid, reversed, loot } of awards) {
    expect(loot.finished).toBe(loot.transfer.serial);
    if (paid) expect(loot.transfer.kind === "out").toBe(!reversed || loot.isKept);
  }
  expect(cards.filter(({ state }) => state === "waiting" || state === "undoing")).toEqual([]);
  for (const [name, { coins, stacks }] of Object.entries(bearers)) {
    const items = {};
    for (const [item, quantity] of stacks) items[item] = (items[item] ?? 0) + quantity;
    expect({ copper: worthOf(coins), items }, name).toEqual(accountOf(name, cards, paid));
  }

  // Whatever the awards say of who has it, each has brought in what was typed, once.
  const all = Object.values(bearers);
  const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);
  const held = (item) => total(all.flatMap(({ stacks }) => stacks.map(([name, count]) => (name === item ? count : 0))));
  const bought = cards.filter(({ kind, state }) => kind === "purchase" && state === "done");
  const found = paid.filter(({ typed }) => typed).length;
  expect(total([...all.map(({ coins }) => worthOf(coins)), ...bought.map(({ price }) => price)])).toBe(
    HEROES.length * worthOf(COINS) + found * FOUND.copper,
  );
  expect([held("Pearls"), held("Gem"), held("Torch")]).toEqual([
    found * FOUND.pearls,
    BEARERS.length * STOCK.Gem,
    BEARERS.length * STOCK.Torch,
  ]);
  return { cards, awards };
}

test("moves, purchases, payments and undos conserve every coin and item, through refused writes and two GMs who drop out", async () => {
  const table = await ownTable({ sample: false });
  const pages = {};
  const seat = async (user) => {
    pages[user] = await table.join(user);
    await pages[user].evaluate(prepare);
  };
  await seat("gm");
  await clearWorld(pages.gm);
  const items = Object.entries(STOCK).map(([name, quantity]) => ({ name, type: "gear", system: { quantity } }));
  const heroes = HEROES.map((name, at) => hero(name, { items, coins: COINS, owner: at < 2 ? "player" : "player2" }));
  await place(pages.gm, ...heroes, monster("Orc", { items }));
  await create(pages.gm, { name: "Company", type: "party", items, ownership: { default: 3 } });
  for (const user of ["gm2", "player", "player2"]) await seat(user);

  const owned = { gm: BEARERS, gm2: BEARERS, player: ["Ash", "Birch", "Company"], player2: ["Cob", "Dill", "Company"] };
  let seed = 1977;
  await run(pages.gm, award, { text: FOUND.text });
  const first = await pages.gm.evaluate(() => window.awards()[0].id);
  async function round(...users) {
    const share = { count: DEEDS, heroes: HEROES, bearers: BEARERS, wares: PRICES };
    const deeds = users.map((user) => pages[user].evaluate(play, { ...share, seed: seed++, own: owned[user] }));
    await Promise.all([...deeds, ...users.filter((user) => user.startsWith("gm")).map(payAndReverse)]);
  }
  /** Both GMs work at the first award, and each begins one more. */
  async function payAndReverse(user) {
    for (const id of [first, first, undefined, first]) await pages[user].evaluate(award, { id, text: FOUND.text });
  }
  async function mend(user) {
    await settle();
    await run(pages[user], finish);
    return checkWorld(pages.player);
  }

  /** The GM's connection is cut at a write, in the middle of the others' round. */
  async function dropOut(user, isLast, others) {
    await pages[user].evaluate(`window.table.cut(${isLast})`);
    await round(...others);
    await pages.player.waitForFunction((id) => !game.users.get(id).active, await pages[user].evaluate("game.user.id"));
    await table.leave(pages[user]);
  }

  // A payment is cut off between the purses and the pack, and the other GM finishes it.
  await run(pages.gm2, award, { id: first });
  expect((await mend("gm")).awards[0].loot.transfer.kind).toBe("back");
  await run(pages.gm2, award, { id: first });
  const gmId = await pages.gm.evaluate("game.user.id");
  await pages.gm.evaluate(() => window.table.cut(({ type, action }) => type === "Item" && action === "create"));
  await pages.gm2.evaluate(award, { id: first });
  await pages.player.waitForFunction((id) => !game.users.get(id).active, gmId);
  await table.leave(pages.gm);
  expect((await mend("gm2")).awards[0].loot).toMatchObject({ transfer: { kind: "out" }, finished: 3 });
  await seat("gm");

  await round("gm", "gm2", "player", "player2");
  await mend("gm");
  // Once among the writes to items, and once before a card is marked.
  await dropOut("gm", ({ type }) => type === "Item" && ++window.itemWrites === 2, ["gm2", "player", "player2"]);
  await mend("gm2");
  await dropOut("gm2", ({ type, action }) => type === "ChatMessage" && action === "update", ["player", "player2"]);
  await round("player", "player2");
  await seat("gm");
  const { cards, awards } = await mend("gm");

  const count = (part) => cards.filter((card) => Object.entries(part).every(([key, is]) => card[key] === is)).length;
  expect(count({ kind: "move", state: "done" })).toBeGreaterThan(15);
  expect(count({ kind: "purchase", state: "done" })).toBeGreaterThan(3);
  expect(count({ kind: "coins", state: "done" })).toBeGreaterThan(5);
  expect(count({ state: "undone" })).toBeGreaterThan(0);
  expect(count({ problem: "notSaved" })).toBeGreaterThan(0);
  expect(awards.filter(({ loot }) => loot.finished > 0).length).toBeGreaterThan(1);
  expect(table.errors).toEqual([]);
});

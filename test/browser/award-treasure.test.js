/** Treasure in the award: listed, typed, dropped and rolled, then paid, reversed and paid again. */
import { expect, test } from "vitest";
import { payTreasure } from "./speed-treasure.js";
import { choose, click, closeWindows, dice, fillIn, openSheet, press, slow, together, yes } from "./support/act.js";
import { WIDE, endCombat, newAward, reopen, summaries, totals } from "./support/award.js";
import { hero, monster, weapon } from "./support/cast.js";
import { formParty, wanderBy } from "./support/clock.js";
import { edit } from "./support/edits.js";
import { wound } from "./support/macros.js";
import { action, field, lastCard, notices, shownText, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { create, joinCombat, place } from "./support/stage.js";
import { reload, run, settle } from "./support/table.js";

const { gm, gm2, player, table } = await seatUsers(["gm", "gm2", "player"], WIDE);

const gear = (name, system) => ({ name, type: "gear", system });
const RING = gear("Ring of wishes", { magic: true, unidentified: true, plainName: "Dull ring" });

/** Coins and gear, as in `{ gp: 5, Gem: 2 }`. */
const holdings = (...names) =>
  gm.evaluate(
    (names) =>
      names.map((name) => {
        const actor = canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
        const held = Object.fromEntries(Object.entries(actor.system.coins).filter(([, count]) => count > 0));
        for (const { name, system } of actor.items)
          if ("quantity" in system) held[name] = (held[name] ?? 0) + system.quantity;
        return held;
      }),
    names,
  );

async function dropOn(dialog, uuid) {
  await dialog.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, uuid);
  await settle();
}

const deleteToken = (name) => run(gm, (name) => canvas.scene.tokens.getName(name).delete().then(Boolean), name);
const recipientOf = (dialog, name) => dialog.getByLabel(`Who gets ${name}`);
const rowsOf = (dialog) => textsOf(dialog.locator(".fp-loot tbody td.fp-wide"));

async function reverse(page = gm) {
  await summaries(page).last().getByRole("button", { name: "Reverse" }).click();
  const question = await shownText(page.locator("dialog p"));
  await yes(page);
  return question;
}

test("what the defeated carried is paid once, goes back when it is reversed, and is paid again", async () => {
  await formParty(gm, [hero("Ada"), hero("Bo", { henchman: true })]);
  const items = [weapon("Bite"), gear("Garnet", { cost: 10, valuable: true })];
  await place(gm, monster("Orc", { count: 4, coins: { gp: 10 }, items }), monster("Chief", { items: [RING] }));
  await joinCombat(gm, { begin: true });
  await wound(gm, ["Orc 1", "Orc 2", "Orc 3", "Chief"]);
  await edit(gm, "Orc 1", { coins: { gp: 11 } });
  await deleteToken("Orc 1");
  const dialog = await endCombat(gm);
  await click(action(dialog, "working").first());
  await choose(dialog.getByLabel("Outcome for Orc 4"), "routed");

  // One corpse is robbed by hand, and then cleared away.
  await run(gm, async () => {
    await window.of("Ada").sheet._onDropItem({ target: document.body }, window.of("Orc 2").items.getName("Garnet"));
  });
  await deleteToken("Orc 2");
  await fillIn(field(dialog, "loot.typed"), "300sp and 3 gems worth 50 gp");
  expect(await shownText(dialog.locator(".fp-refusal"))).toContain("could be the worth of each or of all");
  await fillIn(field(dialog, "loot.typed"), "300sp and 3 gems worth 50 gp each");
  await choose(recipientOf(dialog, "Ring of wishes"), { label: "Bo" });
  expect(await rowsOf(dialog)).toEqual([
    "31 gp 300 sp Orc Company: 1 gp · Ada: 20 gp 200 sp · Bo: 10 gp 100 sp",
    "Garnet ×2 Orc",
    "Ring of wishes Unidentified · Chief",
    "Gems ×3",
  ]);
  expect(await shownText(dialog.locator(".fp-pool"))).toContain("231 for treasure");

  const everyone = ["Ada", "Bo", "Company", "Orc 3", "Orc 4", "Chief"];
  const before = await holdings(...everyone);
  const after = [
    { gp: 20, sp: 200, Garnet: 1 },
    { gp: 10, sp: 100, "Ring of wishes": 1 },
    { gp: 1, Garnet: 2, Gems: 3 },
    { Bite: 1 },
    { gp: 10, Bite: 1, Garnet: 1 },
    {},
  ];
  await action(dialog, "award").dblclick();
  await settle();
  expect(await holdings(...everyone)).toEqual(after);
  expect(await shownText(summaries(player).locator("dl"))).toBe(
    "Ada 20 gp 200 sp Bo 10 gp 100 sp, Dull ring Company 1 gp, Garnet ×2, Gems ×3",
  );
  expect(await player.evaluate(() => JSON.stringify(game.messages.contents.at(-1).toObject()))).not.toContain("wishes");
  const pack = (await openSheet(player, "Company")).locator(".fp-item .fp-use");
  expect(await textsOf(pack)).toEqual(["Garnet 10 gp each", "Gems 50 gp each"]);
  const earned = await totals(gm);

  await reverse(gm2);
  expect([await holdings(...everyone), await totals(gm)]).toEqual([before, { Ada: 0, Bo: 0 }]);
  await deleteToken("Chief");
  await press(summaries(gm), "Reopen");
  await click(action(dialog, "award"));
  expect([await holdings(...everyone.slice(0, -1)), await totals(gm)]).toEqual([after.slice(0, -1), earned]);
});

test("with no party the rest goes to a character, and what is spent is named and not paid again", async () => {
  await place(gm, hero("Ada"), hero("Bo"));
  const [dragon] = await create(gm, monster("Dragon", { hoard: "101 gp", items: [weapon("Long sword")] }));
  const rope = await run(gm, async (item) => (await Item.create(item)).uuid, gear("Rope"));
  const dialog = await newAward(gm, "Lair", 0);
  await dropOn(dialog, dragon);
  await dropOn(dialog, rope);
  await action(dialog, "hoard").dblclick();
  await settle();
  await click(action(dialog, "award"));
  const paid = [{ gp: 51, Rope: 1 }, { gp: 50 }, { "Long sword": 1 }];
  expect(await holdings("Ada", "Bo", "Dragon")).toEqual(paid);
  const earned = await totals(gm);

  const owned = await gm.evaluate(() => game.actors.getName("Ada").items.getName("Rope").uuid);
  await dropOn(await newAward(gm2, "More", 0), owned);
  expect(await notices(gm2)).toEqual(["Rope belongs to Ada. Drag it to its new owner's sheet instead."]);

  await edit(gm, "Bo", { coins: { gp: 38 } });
  expect(await reverse()).toContain("Bo no longer has 12 gp.");
  expect(await shownText(summaries(player))).toContain("The treasure was not taken back.");
  expect(await totals(gm)).toEqual({ Ada: 0, Bo: 0 });
  await press(summaries(gm), "Reopen");
  await click(action(dialog, "award"));
  expect([await holdings("Ada", "Bo"), await totals(gm)]).toEqual([[paid[0], { gp: 38 }], earned]);
});

test("two GMs who pay at once hand it out once", async () => {
  await formParty(gm, [hero("Ada", { items: [gear("Pearl", { cost: 5, valuable: true })] })]);
  const draft = await newAward(gm, "Chest", 0);
  await fillIn(field(draft, "loot.typed"), "100 gp, a pearl (5 gp)");
  await choose(recipientOf(draft, "100 gp"), "party");
  await choose(recipientOf(draft, "Pearl"), { label: "Ada" });
  await click(action(draft, "later"));
  const dialogs = [await reopen(gm, "Chest"), await reopen(gm2, "Chest")];
  await Promise.all([slow(120, gm), slow(30, gm2)]);
  await together(...dialogs.map((dialog) => action(dialog, "award")));
  expect([await holdings("Ada", "Company"), await totals(gm)]).toEqual([[{ Pearl: 2 }, { gp: 100 }], { Ada: 105 }]);
  expect(await gm.evaluate(() => game.actors.getName("Ada").items.filter(({ type }) => type === "gear").length)).toBe(
    1,
  );
  expect(await shownText(summaries(player).locator("dl"))).toBe("Ada Pearl Company 100 gp");
});

test("a wanderer's own coins outlive its token, and its hoard's magic is named only to the GM", async () => {
  await formParty(gm, [hero("Ada")], { chance: 6 });
  await wanderBy(gm, ["2 Orcs"]);
  await press(await openSheet(gm, "Company"), "Check now");
  await closeWindows(gm);
  await press(lastCard(gm), "Place and fight");
  const pockets = (await holdings("Orc 1", "Orc 2")).map(({ ep }) => ep);
  expect(Math.min(...pockets)).toBeGreaterThanOrEqual(2);
  await wound(gm, ["Orc 1", "Orc 2"]);
  await deleteToken("Orc 1");
  await run(gm, async () => void (await game.actors.getName("Orc").update({ "system.hoard": "3 potions, 1 gem" })));
  const dialog = await endCombat(gm);
  await deleteToken("Orc 2");
  await click(action(dialog, "hoard"));
  await click(action(dialog, "unfind"));
  await click(action(dialog, "hoard"));
  await click(action(dialog, "later"));
  await reload(gm);
  const rows = await rowsOf(await reopen(gm, "Orc"));
  expect(rows.filter((row) => /^Potion of .* Unidentified/.test(row))).not.toEqual([]);

  await click(action(dialog, "award"));
  expect(await holdings("Ada")).toEqual([{ ep: pockets[0] + pockets[1] }]);
  expect(await shownText(summaries(player).locator("dl"))).toContain("Unidentified potion ×3");
  expect(Object.keys((await holdings("Company"))[0])).not.toContain("Battle axe");
  await openSheet(player, "Company");
  expect(await player.locator("body").innerHTML()).not.toContain("Potion of");
  await reverse();
  expect(await holdings("Ada", "Company")).toEqual([{}, {}]);
});

test("each foe dropped from the bestiary rolls its coins, and keeps what was left when the award is reopened", async () => {
  await place(gm, hero("Ada"));
  const orc = await gm.evaluate(() => game.packs.get("five-percent.bestiary").index.getName("Orc").uuid);
  const dialog = await newAward(gm, "Camp", 0);
  await dice(gm, 3, 4, 1, 1);
  await dropOn(dialog, orc);
  await dropOn(dialog, orc);
  expect(await textsOf(action(dialog, "hoard"))).toEqual(["Roll the hoard: Orc"]);
  const rows = await rowsOf(dialog);
  expect(rows.slice(0, 2)).toEqual(["9 ep Orc Ada: 9 ep", "Battle axe ×2 Orc"]);
  await click(action(dialog, "award"));
  expect(await holdings("Ada")).toEqual([{ ep: 9 }]);
  await reverse();
  await press(summaries(gm), "Reopen");
  expect(await rowsOf(dialog)).toEqual(rows);
});

test("a pasted list is stored at once, and one that cannot be read stays in its box with the reason", async () => {
  await place(gm, hero("Ada"));
  const dialog = await newAward(gm, "Chest", 0);
  const box = field(dialog, "loot.typed");
  async function paste(text) {
    await box.selectText();
    await box.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
    await box.blur().then(settle);
  }
  await paste("Treasure:\r\n• 1,200 gp,\r\n• 300 sp\r\n\r\n• A silver comb (120 gp)\r\n");
  expect(await rowsOf(await reopen(gm2, "Chest"))).toEqual(["1,200 gp 300 sp Ada: 1,200 gp 300 sp", "Silver comb"]);
  await paste("50 gp\n3 turnips");
  await fillIn(field(dialog, "extra"), "5");
  expect(await box.inputValue()).toBe("50 gp; 3 turnips");
  expect(await shownText(dialog.locator(".fp-refusal"))).toContain("3 turnips");
});

test("paying twelve takes no more round trips in a row than paying one", async () => {
  const one = await payTreasure(table, gm, 1);
  const twelve = await payTreasure(table, gm, 12);
  expect(await holdings("Hero 12", "Company")).toEqual([{ gp: 9 }, { Ring: 12 }]);
  expect(twelve.roundTrips).toBeLessThanOrEqual(one.roundTrips);
});

/** The sample delve, followed from the welcome card to its end. */
import { expect, test } from "vitest";
import { click, closeWindows, dice, openSheet, press, takeDice, together, use, yes } from "./support/act.js";
import { action, button, lastCard, textOf } from "./support/read.js";
import { ownTable } from "./support/seats.js";
import { reload, run, settle } from "./support/table.js";

const cardOn = (gm) => gm.locator("#chat .fp-welcome");
const stepOn = async (gm) => cardOn(gm).getAttribute("data-step");
const fighters = (page) => page.evaluate(() => game.combat.combatants.map(({ name }) => name).sort());

/** Presses a button of the card, with no window in its way. */
async function follow(gm, label) {
  await closeWindows(gm);
  await press(cardOn(gm), label);
}

const slay = (gm, ...names) =>
  run(gm, (names) => Promise.all(names.map((name) => window.of(name).applyDamage(99).then(Boolean))), names);

async function endAndPay(gm) {
  expect(await stepOn(gm)).toBe("end");
  await closeWindows(gm);
  await button(cardOn(gm), "End the fight").click();
  await yes(gm);
  expect(await stepOn(gm)).toBe("award");
  await follow(gm, "Open the award");
  await click(action(gm.locator(".application:has(.fp-award)"), "award"));
}

/** Nothing wanders by. */
async function digThrough(gm, party) {
  await dice(gm, 6);
  for (let turn = 0; turn < 3; turn++) await press(party, "Pass a turn");
}

test("the welcome card leads through the three rooms", { timeout: 240_000 }, async () => {
  const table = await ownTable();
  const gm = await table.join("gm");
  const player = await table.join("player");
  const guide = gm.locator("#fp-guide .fp-welcome");
  expect(await player.locator("#map").evaluate((map) => map.decode().then(() => map.naturalWidth))).toBe(1500);
  expect(await player.evaluate(() => [game.actors.size, canvas.scene.tokens.size])).toEqual([7, 12]);

  expect(await stepOn(gm)).toBe("spell");
  await follow(gm, "Forecast");
  await gm.locator(".application", { hasText: "Deadly" }).waitFor();
  await follow(gm, "Aim at the orcs");
  await dice(gm, 2, 2, 1, 1);
  await use(gm.locator(".application.sheet"), "Sleep");
  const sleepers = () => canvas.scene.tokens.filter(({ actor }) => actor.statuses.has("sleep")).length;
  expect(await gm.evaluate(sleepers)).toBe(6);
  expect(await guide.getAttribute("data-step")).toBe("letter");

  await follow(gm, "Aim at the ankheg");
  await dice(gm, 18, 12);
  await use(gm.locator(".application.sheet"), "Long sword");
  expect(await textOf(lastCard(gm))).toMatch(/M Ankheg/);
  expect(await stepOn(gm)).toBe("fight");

  // The step follows an undo, and a reload.
  const blow = gm.locator("#chat .chat-message", { hasText: "Long sword" });
  await click(blow.locator("[data-card=undo]"));
  expect(await stepOn(gm)).toBe("letter");
  await click(blow.locator("[data-card=redo]"));
  await reload(gm);
  expect([await stepOn(gm), await guide.getAttribute("data-step")]).toEqual(["fight", "fight"]);
  await openSheet(gm, "Brannoc Hale");
  await press(guide, "Open the board");
  expect([await gm.locator("#fp-board").count(), await gm.locator(".application.sheet").count()]).toEqual([1, 0]);
  await slay(gm, "Ankheg");
  await endAndPay(gm);

  await follow(gm, "Form the party");
  expect(await stepOn(gm)).toBe("clock");
  const party = gm.locator(".application.sheet");
  expect(await party.locator(".fp-member").count()).toBe(5);
  await click(action(party, "lightLamp").filter({ hasText: "Lantern" }));
  await digThrough(gm, party);
  expect(await gm.evaluate(sleepers)).toBe(0);
  expect(await textOf(gm.locator("#chat"))).toContain("wood is clicking");
  expect(await textOf(player.locator("#chat"))).not.toContain("wood is clicking");
  await dice(gm, 1);
  await press(party, "Check now");
  expect(await textOf(gm.locator(".fp-wandering").last())).toContain("Dungeon level 1");
  await takeDice(gm);

  expect(await textOf(cardOn(gm))).toContain("Room 2 of 3");
  await follow(gm, "Forecast");
  await gm.locator(".application", { hasText: "Barrow guard" }).waitFor();
  expect(await player.evaluate(() => game.actors.some(({ name }) => name === "Barrow guard"))).toBe(false);
  await slay(gm, "Odo Marsh");
  const gm2 = await table.join("gm2");
  await together(...[gm, gm2].map((page) => button(cardOn(page), "Go in")));
  await table.leave(gm2);
  const guards = ["Barrow guard 1", "Barrow guard 2", "Barrow guard 3"];
  expect(await fighters(player)).toEqual([
    ...guards,
    "Brannoc Hale",
    "Maelis Vane",
    "Pip Thistledown",
    "Sister Ysolde",
  ]);
  const where = () => ["Brannoc Hale", "Odo Marsh"].map((name) => canvas.scene.tokens.getName(name).x);
  expect(await gm.evaluate(where)).toEqual([1100, 400]);
  expect(await gm.evaluate(() => [game.combats.size, game.combat.round])).toEqual([1, 1]);
  await follow(gm, "GM’s key");
  expect(await textOf(gm.locator(".journal-sheet"))).toContain("They want the toll");
  await slay(gm, ...guards);
  await endAndPay(gm);

  await follow(gm, "Go in");
  await slay(gm, "Old Gnarl", "Gnarl’s wolf");
  const gold = () =>
    game.actors.filter(({ type }) => type !== "monster").reduce((sum, one) => sum + one.system.coins.gp, 0);
  const before = await gm.evaluate(gold);
  await endAndPay(gm);
  await settle();
  expect((await gm.evaluate(gold)) - before).toBe(420);
  expect(await stepOn(gm)).toBe("done");
  expect(table.errors).toEqual([]);
});

test("the card keeps its place when the GM goes their own way", { timeout: 240_000 }, async () => {
  const table = await ownTable();
  const gm = await table.join("gm");
  await slay(gm, "Orc 1");
  expect(await stepOn(gm)).toBe("spell");
  await run(gm, async () => void (await game.messages.find(({ type }) => type === "welcome").delete()));
  await run(gm, () => game.system.api.importSampleEncounter());
  expect(await stepOn(gm)).toBe("spell");

  await slay(gm, "Ankheg", ...[2, 3, 4, 5, 6].map((number) => `Orc ${number}`));
  await endAndPay(gm);
  await follow(gm, "Form the party");
  const party = gm.locator(".application.sheet");
  await digThrough(gm, party);
  expect(await stepOn(gm)).toBe("door");
  await press(party, "Undo the last turn");
  expect(await stepOn(gm)).toBe("clock");
  await press(party, "Pass a turn");
  await press(party, "Rest a night");
  expect(await stepOn(gm)).toBe("door");

  await run(gm, async () => void (await Combat.create({ scene: canvas.scene.id, round: 1 })));
  expect(await stepOn(gm)).toBe("detour");
  expect(table.errors).toEqual([]);
});

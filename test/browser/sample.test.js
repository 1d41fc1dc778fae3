/** The sample delve, followed from the welcome card to its end. */
import { expect, test } from "vitest";
import { click, closeWindows, dice, press, takeDice, together, use, yes } from "./support/act.js";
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

test("the welcome card leads through the three rooms", { timeout: 240_000 }, async () => {
  const table = await ownTable();
  const [gm, player] = [await table.join("gm"), await table.join("player")];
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

  // The step follows an undo, and a reload.
  const spell = gm.locator("#chat .chat-message", { hasText: "Maelis Vane" }).filter({ hasText: "Orc 6" });
  await click(spell.locator("[data-card=undo]:not([data-row])"));
  expect(await stepOn(gm)).toBe("spell");
  await click(spell.locator("[data-card=redo]:not([data-row])"));
  expect(await stepOn(await reload(gm))).toBe("letter");

  await follow(gm, "Aim at the ankheg");
  await dice(gm, 18, 12);
  await use(gm.locator(".application.sheet"), "Long sword");
  expect(await textOf(lastCard(gm))).toMatch(/M Ankheg/);
  expect(await stepOn(gm)).toBe("fight");
  await press(guide, "Open the board");
  expect(await gm.locator("#fp-board").count()).toBe(1);
  await slay(gm, "Ankheg");
  await endAndPay(gm);

  await follow(gm, "Form the party");
  expect(await stepOn(gm)).toBe("clock");
  const party = gm.locator(".application.sheet");
  expect(await party.locator(".fp-member").count()).toBe(5);
  await click(action(party, "lightLamp").filter({ hasText: "Lantern" }));
  await press(party, "Pass a turn");
  await press(party, "Pass a turn");
  expect(await gm.evaluate(sleepers)).toBe(0);
  expect(await textOf(gm.locator("#chat"))).toContain("The passage is clear");
  expect(await textOf(player.locator("#chat"))).not.toContain("The passage is clear");
  await dice(gm, 1);
  await press(party, "Check now");
  expect(await textOf(gm.locator(".fp-wandering"))).toContain("Dungeon level 1");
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

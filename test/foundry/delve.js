/** The smoke test's steps between fights, on the party's sheet. */
import { act, click, close, lastCard, openSheet, until } from "./page.js";

const TURN = 10 * 60;
const NIGHT = 8 * 60 * 60;

const openParty = async (page) => openSheet(page, await page.evaluate(() => game.actors.getName("Company").uuid));

async function moveTime(page, action, seconds) {
  const before = await page.evaluate(() => game.time.worldTime);
  const party = await openParty(page);
  await act(party, action);
  await until(page, `the time to move ${seconds} s`, (due) => game.time.worldTime === due, before + seconds);
}

/** A drop as the directory of actors would make it. */
export async function formParty(page) {
  const party = await openParty(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(game.actors.getName("Hero").toDragData()));
    return transfer;
  });
  await party.locator(".fp-party").dispatchEvent("drop", { dataTransfer });
  await party.locator(".fp-member").waitFor();
  await close(party);
}

/** Runs in the page. */
const ropeIsWith = (name) =>
  ["Company", "Hero"].every((one) => Boolean(game.actors.getName(one).items.getName("Rope")) === (one === name));

export async function giveItem(page) {
  await page.evaluate(async () => {
    await game.actors.getName("Company").createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
  });
  const party = await openParty(page);
  await act(party.locator(".fp-item", { hasText: "Rope" }), "givePacked");
  await act(page.locator("dialog.fp-ask"), "ok");
  await until(page, "the rope to move", ropeIsWith, "Hero");
  await click((await lastCard(page, "gear")).locator("[data-card=undo]"));
  await until(page, "the rope to go back", ropeIsWith, "Company");
}

/** Runs in the page. Its light is derived, so what is stored stays dark. */
function heroSheds(radius) {
  const token = canvas.scene.tokens.getName("Hero");
  return token.light.dim === radius && token._source.light.dim === 0;
}

export async function lightTorch(page) {
  await act(await openParty(page), "lightLamp");
  await until(page, "the token to shed light", heroSheds, 40);
}

export async function passTurn(page) {
  await moveTime(page, "passTurn", TURN);
  await moveTime(page, "undoTurn", -TURN);
}

export async function rest(page) {
  await moveTime(page, "restParty", NIGHT);
  await until(page, "the torch to go out", heroSheds, 0);
}

export async function meetWanderers(page) {
  await page.evaluate(async () => {
    const tables = await game.packs.get("five-percent.wandering").getDocuments();
    const table = tables.find(({ name }) => name === "Dungeon level 1").uuid;
    await game.actors.getName("Company").update({ system: { clock: { table, chance: 6 } } });
  });
  const party = await openParty(page);
  await act(party, "checkNow");
  await until(page, "a card of wandering monsters", () => game.messages.some(({ type }) => type === "wandering"));
  await click((await lastCard(page, "wandering")).locator("[data-card=place]"));
  await until(page, "their fight to begin", () => game.messages.some(({ system }) => system.placed));
  await until(page, "both sides to be in it", () => game.combat.started && game.combat.combatants.size > 1);
  await close(party);
}

/** The smoke test's steps that make and edit things. */
import { readFile } from "node:fs/promises";
import { act, click, close, openSheet, until } from "./page.js";

export async function makeDocuments(page) {
  await page.evaluate(async () => {
    const from = async (pack, name) => {
      const found = (await game.packs.get(`five-percent.${pack}`).getDocuments()).find((one) => one.name === name);
      return found.toObject();
    };
    const items = [
      await from("classes", "Cleric"),
      await from("spells", "Bless"),
      await from("equipment", "Long sword"),
      await from("equipment", "Torch"),
    ];
    await Actor.create({ name: "Hero", type: "character", items, system: { hp: { max: 10 } } });
    const orc = await from("bestiary", "Orc");
    await Actor.create(foundry.utils.mergeObject(orc, { system: { coins: { gp: 7 } } }));
    await Actor.create({ name: "Company", type: "party" });
    const types = Object.keys(game.system.documentTypes.Item);
    await Item.createDocuments(types.map((type) => ({ name: type, type })));
  });
}

export async function openSheets(page) {
  for (const uuid of await page.evaluate(() => [...game.actors, ...game.items].map(({ uuid }) => uuid))) {
    const sheet = await openSheet(page, uuid);
    await sheet.locator("[name=name]").waitFor();
    for (const tab of await sheet.locator("[data-page]").all()) {
      await click(tab);
      await tab.and(sheet.locator("[aria-current=page]")).waitFor();
    }
    await close(sheet);
  }
}

/** Foundry keeps a header's controls in a menu, whose markup differs by version, so this calls what the menu would. */
export async function openManual(page) {
  const [, title] = /^# (.+)/.exec(await readFile(new URL("../../docs/characters.md", import.meta.url), "utf8"));
  const pageId = await page.evaluate(async (title) => {
    const journals = await game.packs.get("five-percent.rules").getDocuments();
    return journals.find(({ name }) => name === "The manual").pages.getName(title).id;
  }, title);
  const sheet = await openSheet(page, await page.evaluate(() => game.actors.getName("Hero").uuid));
  await sheet.evaluate(async (element) => {
    const app = foundry.applications.instances.get(element.id);
    const { action } = app.options.window.controls.find(({ label }) => label === "FP.Manual.open");
    await app.options.actions[action].call(app, new MouseEvent("click"), element);
  });
  const text = page.locator(`[data-page-id="${pageId}"] .five-percent-manual`);
  await text.locator("a.content-link").first().waitFor();
  if (await text.locator("a.broken").count()) throw new Error("A link in the manual is broken.");
  await close(page.locator(".application", { has: text }));
  await close(sheet);
}

export async function rename(page) {
  await page.evaluate(async () => void (await game.actors.getName("Orc").update({ name: "Foe" })));
  await until(page, "the token's new name", () => game.actors.getName("Foe").prototypeToken.name === "Foe");
}

async function openPaste(page) {
  await page.evaluate(async () => void (await game.system.api.openPaste()));
  return page.locator("#fp-paste");
}

export async function importFile(page) {
  const paste = await openPaste(page);
  const buffer = Buffer.from("Name,AC,HD,Damage\nSnark,7,2,1d6\nBoojum,5,3,1d8\n");
  await paste.locator("[name=file]").setInputFiles({ name: "Zoo.csv", mimeType: "text/csv", buffer });
  await act(paste, "create");
  await until(page, "two monsters in a folder", () => {
    return game.actors.filter(({ folder }) => folder?.name === "Zoo").length === 2;
  });
  await paste.waitFor({ state: "detached" });
}

export async function plan(page) {
  await page.evaluate(async () => void (await game.system.api.openPlan()));
  const window = page.locator("#fp-plan");
  await window.locator("[name=source]").selectOption({ label: "Zoo" });
  await window.locator("[data-encounter] .fp-plan-verdict").waitFor();
  await close(window);
}

export async function pasteIntoFight(page) {
  const paste = await openPaste(page);
  await paste.locator("[name=text]").fill("Jubjub: AC 6; HD 2; hp 9; #AT 1; D 1-6; SA paralysis");
  await act(paste, "place");
  await act(page.locator("dialog.fp-ask"), "yes");
  await until(page, "the pasted monster to join the fight, with its listed hit points", () => {
    return game.combat.combatants.some(({ actor }) => actor.name === "Jubjub" && actor.system.hp.max === 9);
  });
  await paste.waitFor({ state: "detached" });
}

/** Its scene has a picture, which v14 keeps on a level, and its tokens are placed before the scene is shown. */
export async function importSample(page) {
  await page.evaluate(async () => void (await game.system.api.importSampleEncounter()));
  await until(page, "the sample's scene and its fight", () => {
    const { scene, ready } = canvas;
    const isShown =
      ready && scene?.getFlag("five-percent", "delve") && scene.tokens.contents.every(({ object }) => object);
    return isShown && game.combats.some((combat) => combat.scene === scene && combat.started);
  });
}

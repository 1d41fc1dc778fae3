/** Plays on the practice table until every kind of document is filled in, and keeps the world as `format-<n>.json`. */
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withScratchFolder } from "../../scripts/build/files.js";
import { scenes } from "../browser/scenes.js";
import { choose, click, closeWindows, dice, drag, openSheet } from "../browser/support/act.js";
import { add, openPlan } from "../browser/support/plan.js";
import { action, field } from "../browser/support/read.js";
import { closeBrowser, openTable, settle } from "../browser/support/table.js";
import { facts } from "./facts.js";

async function fillIn() {
  const items = game.actors.contents.flatMap((actor) => actor.items.contents);
  for (const type of Object.keys(CONFIG.Item.dataModels))
    await Item.create(items.find((item) => item.type === type).toObject());
  await JournalEntry.create({
    name: "Trap",
    pages: [{ name: "Pit", type: "text", text: { content: "[[/save breath 2d6 half]]" } }],
  });
  await Macro.create({ name: "Save", type: "script", command: 'game.system.api.rollSave("breath")' });

  const characters = game.actors.filter(({ type }) => type === "character");
  const members = Object.fromEntries(characters.map(({ id }, place) => [id, { place }]));
  const pack = ["Rope", "Pole"].map((name) => ({ name, type: "gear", system: { weight: 10 } }));
  await Actor.create({ name: "The company", type: "party", system: { members, coins: { gp: 120 } }, items: pack });

  const { scene } = canvas;
  const orc = scene.tokens.getName("Orc 5").actor;
  await orc.createEmbeddedDocuments("Item", [{ name: "Key", type: "gear", system: { weight: 0.5 } }]);
  const custom = [{ name: "Stench", special: 1, exceptional: 0, modifier: 2 }];
  await orc.update({ system: { morale: 11, defences: { immune: ["fire"], hitOnlyBy: "silver" }, worth: { custom } } });
  await game.settings.set("five-percent", "tables", "purist");
  const seats = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  for (const isOver of [true, false]) {
    const combat = await Combat.create({ scene: scene.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", seats);
    await combat.startCombat();
    await window.table.idle();
    if (isOver) await combat.delete();
  }
}

await withScratchFolder(async (folder) => {
  const worldFile = join(folder, "world.json");
  // Foundry opens a world from an earlier version, but not from a later one.
  const table = await openTable({ worldFile, generation: 13 });
  try {
    for await (const [name] of scenes(table)) console.log(name);
    const gm = await table.join("gm2");
    await add(await openPlan(gm), await gm.evaluate(() => canvas.scene.name));
    await gm.evaluate(fillIn);
    await settle();
    await closeWindows(gm);
    const party = await openSheet(gm, "The company");
    await drag(party.locator(".fp-pack .fp-item").first(), party.locator(".fp-member").first());
    await click(action(party, "passTurn").first());
    await choose(field(party, "system.clock.table"), { label: "Dungeon level 2" });
    await dice(gm, 1);
    await click(action(party, "checkNow"));
    const world = JSON.parse(await readFile(worldFile, "utf8"));
    const file = new URL(`format-${world.settings["five-percent.formatVersion"]}.json`, import.meta.url);
    // A released format's world is never made again.
    await writeFile(file, `${JSON.stringify({ facts: await gm.evaluate(facts), world })}\n`, { flag: "wx" });
  } finally {
    await table.close();
    await closeBrowser();
  }
});

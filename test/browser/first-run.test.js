import { afterEach, beforeEach, expect, test } from "vitest";
import { click, together } from "./support/act.js";
import { cards } from "./support/read.js";
import { openTable, reload, run, settle } from "./support/table.js";

let table;
beforeEach(async () => {
  table = await openTable({ sample: false, delay: 20 });
});
afterEach(async () => {
  await table.close();
  expect(table.errors).toEqual([]);
});

const offer = (page) => page.locator(".fp-welcome [data-card=import]");
const census = (page) =>
  page.evaluate(() => ({
    actors: game.actors.size,
    tokens: game.scenes.map(({ tokens }) => tokens.size),
    combatants: game.combats.map(({ combatants }) => combatants.size),
  }));
const SAMPLE = { actors: 7, tokens: [12], combatants: [12] };

test("a new world whispers one card to its GMs, once, and shows players nothing", async () => {
  const player = await table.join("player");
  expect(await player.evaluate(() => game.messages.size)).toBe(0);
  const [gm, gm2] = await Promise.all([table.join("gm"), table.join("gm2")]);
  await reload(gm);
  expect(await Promise.all([gm, gm2, player].map((page) => cards(page).count()))).toEqual([1, 1, 0]);
  expect(await census(gm)).toEqual({ actors: 0, tokens: [], combatants: [] });

  await gm.evaluate(async () => void (await game.messages.contents[0].delete()));
  await reload(gm);
  expect(await cards(gm).count()).toBe(0);
});

test("the card's button imports the sample, and a second press imports nothing", async () => {
  const gm = await table.join("gm");
  await offer(gm).dblclick();
  await settle();
  expect(await census(gm)).toEqual(SAMPLE);
  await run(await reload(gm), () => game.system.api.importSampleEncounter());
  expect(await census(gm)).toEqual(SAMPLE);
});

test("two GMs who press it at once get one sample", async () => {
  const gms = [await table.join("gm"), await table.join("gm2")];
  await together(...gms.map(offer));
  expect(await census(gms[0])).toEqual(SAMPLE);
});

test("once the sample is in the world, no GM's card offers to import it", async () => {
  const gms = [await table.join("gm"), await table.join("gm2")];
  const offers = () => Promise.all(gms.map((gm) => offer(gm).count()));
  expect(await offers()).toEqual([1, 1]);
  await click(offer(gms[0]));
  expect(await offers()).toEqual([0, 0]);
});

test("the sample is the same fight when its names are translated, and its party can see", async () => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const actors = await game.packs.get("five-percent.sample").getDocuments();
    actors.find(({ name }) => name === "Ankheg").updateSource({ name: "Wühler" });
  });
  await click(offer(gm));
  const tokens = await gm.evaluate(() => canvas.scene.tokens.map(({ name, sight }) => ({ name, sees: sight.enabled })));
  expect(tokens.filter(({ name }) => name.startsWith("Orc"))).toHaveLength(6);
  expect(tokens.filter(({ sees }) => sees)).toHaveLength(5);
});

test("a world with the sample of an earlier release keeps it, and is offered the delve beside it", async () => {
  const gm = await table.join("gm");
  await click(offer(gm));
  // That release's scene had the same id, and no flag.
  await run(gm, async () => {
    const { _id, name } = canvas.scene.toObject();
    await game.combat.update({ round: 0 });
    await game.combat.delete();
    await canvas.scene.delete();
    await Scene.create({ _id, name }, { keepId: true });
    await game.system.api.importSampleEncounter();
  });
  expect(await census(gm)).toEqual({ actors: 7, tokens: [0], combatants: [] });
  expect(await gm.locator(".fp-welcome").innerText()).toContain("an earlier release");
  await click(offer(gm));
  expect(await census(gm)).toEqual({ ...SAMPLE, actors: 14, tokens: [0, 12] });
  expect(await gm.evaluate(() => [canvas.scene.name, game.combat.round])).toEqual(["The reeve’s barrow", 1]);
});

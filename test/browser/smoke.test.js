/** The smoke test for licence holders, run against the practice table. */
import { execFile } from "node:child_process";
import { appendFile, cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT, withScratchFolder } from "../../scripts/build/files.js";
import { closeBrowser, openTable, run, serveTable, SYSTEM_DIR } from "./support/table.js";

const smoke = (FOUNDRY_URL, more) =>
  new Promise((resolve) => {
    const options = { cwd: ROOT, env: { ...process.env, FOUNDRY_URL, ...more } };
    execFile(process.execPath, ["test/foundry/smoke.js"], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, said: stdout + stderr }),
    );
  });
const ends = (code, words) => ({ code, said: expect.stringContaining(words) });

/** The text of two worlds that a GM has set up and left: one as Foundry makes it, and one with an item. */
const worlds = {};

beforeAll(() =>
  withScratchFolder(async (folder) => {
    const worldFile = join(folder, "world.json");
    const table = await openTable({ sample: false, worldFile });
    try {
      const gm = await table.join("gm");
      await run(gm, async () => {
        await Scene.create({ name: "Default" });
        await ChatMessage.create({ content: "Getting started" });
        await game.time.advance(3600);
      });
      worlds.fresh = await readFile(worldFile, "utf8");
      await run(gm, async () => void (await Item.create({ name: "Heirloom", type: "gear" })));
      worlds.used = await readFile(worldFile, "utf8");
    } finally {
      await table.close();
      await closeBrowser();
    }
  }),
);

/** Runs the smoke test in a copy of a world. Gives its result, and the world before and after. */
const smokeIn = (text, { script = "", env } = {}) =>
  withScratchFolder(async (folder) => {
    const worldFile = join(folder, "world.json");
    const systemDir = join(folder, "system");
    await Promise.all([writeFile(worldFile, text), cp(SYSTEM_DIR, systemDir, { recursive: true })]);
    await appendFile(join(systemDir, "five-percent.js"), `\n${script}`);
    const server = await serveTable({ sample: false, worldFile, systemDir });
    const world = async () =>
      JSON.parse(await readFile(worldFile, "utf8"), (key, value) => (key === "_stats" ? undefined : value));
    try {
      return { before: await world(), result: await smoke(server.url, env), after: await world() };
    } finally {
      await server.close();
    }
  });

test("it passes in a new world, and removes what it made", async () => {
  const { before, result, after } = await smokeIn(worlds.fresh);
  expect(result).toEqual(ends(0, "The smoke test passed"));
  expect(after).toEqual(before);
});

test("it fails on a console error, and still removes what it made", async () => {
  const script = 'Hooks.on("five-percent.rollSave", () => console.error("Out of order"));';
  const { before, result, after } = await smokeIn(worlds.fresh, { script });
  expect([result, after]).toEqual([ends(1, "Console error: Out of order"), before]);
});

test("a step that fails in mid-combat leaves nothing behind", async () => {
  const script = 'Hooks.on("five-percent.preRollSave", () => false);';
  const { before, result, after } = await smokeIn(worlds.fresh, { script });
  expect([result, after]).toEqual([ends(1, "The smoke test failed"), before]);
});

test("it fails if Foundry has a use for one of the keys", async () => {
  const script =
    'Hooks.once("init", () => game.keybindings.register("core", "zoom", { editable: [{ key: "KeyZ" }] }));';
  const { result } = await smokeIn(worlds.fresh, { script });
  expect(result).toEqual(ends(1, "Foundry has a use of its own for KeyZ (core.zoom)"));
});

test("it refuses a world that is not empty", async () => {
  const { before, result, after } = await smokeIn(worlds.used);
  expect([result, after]).toEqual([ends(1, "The world is not empty (items: 1)"), before]);
});

test("it says what it needs", async () => {
  expect(await smoke("")).toEqual(ends(1, "Set FOUNDRY_URL"));
  expect((await smokeIn(worlds.fresh, { env: { FOUNDRY_USER: "Player" } })).result).toEqual(ends(1, "not a GM"));
});

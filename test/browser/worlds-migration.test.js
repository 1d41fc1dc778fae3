/** Converting a world of format 1: all of it, only once, and whatever goes wrong on the way. */
import { describe, expect, test } from "vitest";
import { facts } from "../worlds/facts.js";
import { savedWorld } from "../worlds/open.js";
import { dialogOn, storedAwards } from "./support/award.js";
import { left, notices, prompts, statuses } from "./support/read.js";
import { ownWorld } from "./support/saved.js";
import { addTokens } from "./support/stage.js";
import { ready, run } from "./support/table.js";

const first = await savedWorld("format-1");
const campaign = await savedWorld("format-1-campaign");
const named = (documents, name) => documents.find((one) => one.name === name);
const AWARDS = "five-percent.awards";

/** The campaign, with a token that has no delta and an item of its own on another. */
function worldToConvert(generation) {
  const world = structuredClone(campaign.world);
  const { tokens } = world.scenes[0];
  const delta = generation === 14 ? null : {};
  tokens.push({ ...named(tokens, "Ogre"), _id: "BareOgre00000000", name: "Bare ogre", delta });
  named(tokens, "Orc 2").delta.items = first.world.items.slice(0, 1);
  world.items = first.world.items.slice(0, 2);
  return world;
}

const actors = ["Elf", "Chief"].map((name) => named(campaign.world.actors, name));
const scene = { ...campaign.world.scenes[0], _id: "Cave000000000000", name: "Cave", active: false };
const compendiums = [
  { name: "heroes", type: "Actor", documents: actors, locked: true },
  { name: "kit", type: "Item", documents: first.world.items.slice(0, 2) },
  { name: "maps", type: "Scene", documents: [scene], locked: true },
  { name: "heroes", type: "Actor", documents: actors, module: "keep" },
];

/** Without what depends on when each write was made. */
const withoutStamps = (world) =>
  JSON.parse(JSON.stringify(world), (key, value) => {
    if (key === "pages") return Object.fromEntries(value.map((page) => [page._id, page]));
    if (key === "wares") return Object.values(value).map((ware) => withoutStamps(JSON.parse(ware)));
    return key === "_stats" ? undefined : value;
  });

/** The names of all that is still stored in format 1, outside the modules' compendiums. */
function unconverted({ actors, items, scenes, messages, packs }) {
  const packed = packs.filter(({ metadata }) => metadata.packageType === "world").flatMap(({ documents }) => documents);
  const documents = [...actors, ...items, ...scenes, ...packed, ...messages.filter(({ type }) => type === "roll")];
  const deltasOf = ({ tokens }) =>
    tokens.flatMap(({ actorLink, name, delta }) => (actorLink ? [] : { ...delta, name }));
  const owners = documents.flatMap((one) => (one.tokens ? deltasOf(one) : one));
  const all = [...owners, ...owners.flatMap(({ items = [] }) => items)];
  return all.filter(({ system }) => system?.format !== 2).map(({ name, _id }) => name ?? _id);
}

/** Where each launch in turn goes wrong: at every nth write of a type, to a parent. */
const FAULTS = {
  cut: [
    ["^Actor Scene", 3],
    ["^Actor null", 4],
    ["^ChatMessage", 1],
    ["^JournalEntryPage", 3],
    // A compendium has been unlocked and converted, and is not locked again.
    ["^Compendium", 2],
    ["^Actor Compendium", 2],
  ],
  refuse: [
    ["^(Actor|Item|ChatMessage|Combat|JournalEntryPage|Compendium) ", 2],
    ["^(Actor Scene|Actor Compendium|ChatMessage|Combat)", 1],
    ["^(Actor|Item|Compendium) ", 3],
  ],
};

/** Runs in the page before it loads, and sets up the fault that the address names. */
function sabotage() {
  const query = new URLSearchParams(location.search);
  if (!query.has("fault")) return;
  let count = 0;
  const matches = ({ action, type, parentUuid }) =>
    action !== "read" &&
    new RegExp(query.get("at")).test(`${type} ${parentUuid}`) &&
    ++count % Number(query.get("nth")) === 0;
  Object.defineProperty(window, "table", {
    configurable: true,
    set(table) {
      Object.defineProperty(window, "table", { value: table });
      table[query.get("fault")](matches);
    },
  });
}

describe.each([13, 14])("as v%i", (generation) => {
  const open = (world, options) => ownWorld(world, { generation, ...options });
  let converted;

  async function convertedWorld() {
    if (converted) return converted;
    const { table } = await open(worldToConvert(generation), { compendiums });
    converted = await table.stored();
    return converted;
  }

  test("a GM's first launch converts everything but a module's compendium, and a player's nothing", async () => {
    const { table } = await open(worldToConvert(generation), { compendiums, user: "player" });
    expect(await table.stored()).toEqual(worldToConvert(generation));
    const gm = await table.join("gm");
    converted = await table.stored();
    expect(unconverted(converted)).toEqual([]);
    expect(converted.packs.map(({ locked }) => locked)).toEqual([true, false, true, true]);
    expect(converted.packs.at(-1).documents).toEqual(actors);
    expect(converted.settings[AWARDS]).toEqual({});
    const roster = Object.values(converted.combats[0].flags["five-percent"].roster);
    expect(roster.filter(({ hidden }) => hidden !== false).map(({ name }) => name)).toEqual(["Ghoul"]);
    const foes = (await storedAwards(gm)).flatMap(({ foes }) => foes);
    expect(foes.filter(({ hidden }) => hidden).map(({ name }) => name)).toEqual(["Ghoul"]);
    await run(gm, () => game.actors.getName("Ogre").update({ "system.track": "0" }).then(Boolean));
    expect(await left(gm, "Bare ogre")).toEqual([8]);
    expect([await notices(gm, "error"), await notices(gm, "warning")]).toEqual([[], []]);
  });

  test("a second launch asks for nothing, and builds no actor for a token that is not in play", async () => {
    const world = structuredClone(await convertedWorld());
    world.scenes.push(scene);
    const { table, gm } = await open(world);
    expect(await gm.evaluate(() => window.table.requests)).toEqual([]);
    expect(await gm.evaluate(() => game.scenes.getName("Cave").tokens.filter((one) => one._synthetic).length)).toBe(0);
    expect(await table.stored()).toEqual(world);
  });

  test.each(["cut", "refuse"])("runs that go wrong (%s) end in the same world as one that does not", async (fault) => {
    const expected = withoutStamps(await convertedWorld());
    const { table, player: page } = await open(worldToConvert(generation), { compendiums, user: "player" });
    await page.addInitScript(sabotage);
    const launch = (more) => page.goto(`${table.url}?${new URLSearchParams({ user: "gm", v: generation, ...more })}`);
    for (const [at, nth] of FAULTS[fault]) {
      await launch({ fault, at, nth });
      // A page that is cut off never finishes starting.
      await page.waitForFunction(() => window.game?.ready);
      await page.evaluate(() => window.table.idle());
      expect((await table.stored()).settings["five-percent.convertedTo"], at).toBeUndefined();
      if (fault === "refuse")
        expect(await notices(page, "error")).toContainEqual(expect.stringContaining("could not finish updating"));
    }
    await launch();
    await ready(page);
    expect(withoutStamps(await table.stored())).toEqual(expected);
  });

  test("format 1's data works when it is imported from a module, or made by a macro", async () => {
    const { gm } = await open(await convertedWorld());
    const made = await run(
      gm,
      async ([actors, scene]) => {
        const pack = game.packs.get("keep.heroes");
        const made = [];
        for (const actor of actors) {
          made.push([actor._id, (await game.actors.importFromCompendium(pack, actor._id)).uuid]);
          made.push([actor._id, (await Actor.create({ ...actor, name: `New ${actor.name}` })).uuid]);
        }
        await Scene.create(scene, { keepId: true });
        return made;
      },
      [actors, scene],
    );
    const { creatures } = await gm.evaluate(facts);
    for (const [id, uuid] of made) expect(creatures[uuid]).toMatchObject(campaign.facts.creatures[`Actor.${id}`]);
    for (const [uuid, expected] of Object.entries(campaign.facts.creatures))
      expect(creatures[uuid.replace(/^Scene\.\w+/, `Scene.${scene._id}`)]).toMatchObject(expected);

    const prompted = await prompts(gm).count();
    await addTokens(gm, ["New Elf", { name: "New Elf" }], ["New Chief", { name: "New Chief" }]);
    await run(gm, async () => {
      await window.of("New Chief").applyDamage(1);
      const blow = { amount: 1, unit: "points", factor: 1, order: 99, time: 0, status: "" };
      await window.of("New Elf").update({ "system.hp.max": 10, "system.wounds.blows.old": blow });
    });
    expect([await left(gm, "New Elf"), await statuses(gm, "New Elf")]).toEqual([[0], ["paralysis", "unconscious"]]);
    expect(await prompts(gm).count(), "an old letter is not prompted again").toBe(prompted);
  });

  test("a record that cannot be read is named and kept, and holds up nothing", async () => {
    const world = structuredClone(first.world);
    const awards = world.settings[AWARDS];
    const [pending] = Object.values(awards);
    const bad = {
      Nothing000000000: null,
      NoFoes0000000000: { ...pending, id: "NoFoes0000000000", title: "No foes", foes: null },
      TooRich000000000: { ...pending, id: "TooRich000000000", title: "Too rich", treasure: 1e12 },
      Odd0000000000000: { ...pending, id: "Odd0000000000000", title: "Odd", challengeLevel: "high" },
    };
    Object.assign(awards, bad);
    named(world.actors, "Odo Marsh").system.scores.str = "strong";
    named(named(world.actors, "Pip Thistledown").items, "Thief").system.level = "high";
    world.items[0].name = "Bent";
    world.items[0].system.description = null;
    world.items[0].system.level = "high";
    const message = world.messages.find(({ type }) => type === "roll");
    message.system.rows.r0.kind = "riddle";
    named(world.scenes[0].tokens, "Orc 4").delta.system.morale = "brave";
    const { roster } = world.combats[0].flags["five-percent"];
    Object.assign(roster, { empty: null, torn: { name: "Torn", uuid: "Actor.gone" } });

    const { table, gm } = await open(world);
    const isNamed = async (names) => {
      const expected = names.map((name) => `“${name}” cannot be read, and has been passed over.`);
      expect((await notices(gm, "warning")).sort()).toEqual(expected.sort());
      expect(await notices(gm, "error")).toEqual([]);
      await gm.evaluate(() => window.notices.splice(0));
    };
    const documents = ["Odo Marsh", "Thief", "Bent", message._id];
    await isNamed([...documents, "Nothing000000000", "No foes", "Too rich", "Odd"]);
    const stored = await table.stored();
    expect(stored.settings).toMatchObject({ [AWARDS]: bad, "five-percent.convertedTo": 2 });
    expect(named(stored.actors, "Odo Marsh")).toEqual(named(world.actors, "Odo Marsh"));

    await run(gm, () => game.combat.delete().then(Boolean));
    await isNamed(["empty", "Torn"]);
    expect([await dialogOn(gm).count(), (await storedAwards(gm)).length]).toEqual([1, 3]);

    const later = await table.stored();
    const page = later.journal.flatMap(({ pages }) => pages).find(({ _id }) => _id === pending.id);
    Object.assign(page, { name: "Smudged", system: { ...page.system, method: "guess" } });
    const { gm: next } = await open({
      ...later,
      combats: stored.combats.map((one) => ({ ...one, _id: "Next000000000000" })),
    });
    expect(await notices(next, "warning")).toContainEqual(expect.stringContaining("Smudged"));
    await run(next, () => game.combat.delete().then(Boolean));
    expect(await dialogOn(next).count()).toBe(1);
  });
});

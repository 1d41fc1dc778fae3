import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readManifest } from "../../scripts/build/files.js";
import { expandPack } from "../../scripts/build/pack-documents.js";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { buildSystem } from "../../scripts/build/steps.js";
import { MANUAL_PAGES } from "../../src/apps/ui/manual.js";
import { idFrom } from "../../src/platform/id.js";
import { CLASS_NAMES } from "../../src/rules/types.js";
import { readPack } from "../../practice-table/server/packs.js";

const manifest = await readManifest();
const packs = await readPacks();
const withItems = (documents) => documents.flatMap((document) => [document, ...(document.items ?? [])]);

describe("the compiled packs", () => {
  let dist;
  const compiled = {};

  beforeAll(async () => {
    dist = await mkdtemp(join(tmpdir(), "five-percent-test-"));
    for (const name of ["mine.txt", "stale.svg"]) await writeFile(join(dist, name), "");
    await writeFile(join(dist, ".built.json"), JSON.stringify({ icons: ["stale.svg"] }));
    await buildSystem(dist, ["packs", "icons"]);
    for (const pack of packs) compiled[pack.name] = await readPack(dist, pack);
  }, 120_000);
  afterAll(() => rm(dist, { recursive: true }));

  test.each(packs)("$name holds every source document and its items", ({ name, entries }) => {
    const outline = (documents) => documents.map(({ name, pages = [], items = pages }) => [name, items.length]);
    expect(entries).not.toHaveLength(0);
    const written = compiled[name].filter((document) => document.name !== "The manual");
    expect(outline(written.toSorted((a, b) => a.sort - b.sort))).toEqual(outline(entries));
  });

  test("the manual has the users' pages of docs/, and one for every window", () => {
    const { pages } = compiled.rules.find(({ _id }) => _id === idFrom("manual"));
    const ids = pages.map(({ _id }) => _id);
    expect(Object.values(MANUAL_PAGES).filter((page) => !ids.includes(idFrom("manual", page)))).toEqual([]);
    expect(Object.keys(MANUAL_PAGES).filter((template) => !existsSync(`templates/${template}.hbs`))).toEqual([]);
    expect(ids).toContain(idFrom("manual", "treasure"));
    expect(ids).not.toContain(idFrom("manual", "architecture"));
  });

  test("every id is valid, and used once", () => {
    const ids = withItems(Object.values(compiled).flat()).map(({ _id }) => _id);
    expect(ids.filter((id) => !/^[a-zA-Z0-9]{16}$/.test(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("an id never changes, since worlds link to it", () => {
    expect(compiled.sample.find(({ name }) => name === "Orc")._id).toBe("291ad1e3a5b8581f");
  });

  test("every picture exists", () => {
    const pictures = withItems(Object.values(compiled).flat())
      .flatMap(({ img, prototypeToken }) => [img, prototypeToken?.texture.src ?? img])
      .filter(Boolean);
    expect(pictures.filter((path) => !existsSync(join(dist, path.replace("systems/five-percent/", ""))))).toEqual([]);
  });

  test("there is one class of each kind, and all that it grants is in a pack that players see", () => {
    expect(compiled.classes.map(({ system }) => system.key).sort()).toEqual([...CLASS_NAMES].sort());
    const open = packs.filter(({ ownership }) => ownership.PLAYER === "OBSERVER");
    const uuids = open.flatMap(({ name }) =>
      compiled[name].map(({ _id }) => `Compendium.five-percent.${name}.Item.${_id}`),
    );
    expect(compiled.classes.flatMap(({ system }) => system.grants).filter((uuid) => !uuids.includes(uuid))).toEqual([]);
  });

  test("every item in a pack of its own has a description", () => {
    const items = packs.filter(({ type }) => type === "Item").flatMap(({ name }) => compiled[name]);
    expect(items.filter(({ system }) => !system.description?.startsWith("<p>")).map(({ name }) => name)).toEqual([]);
  });

  test("every pack is in one folder", () => {
    const filed = ({ packs, folders = [] }) => [...packs, ...folders.flatMap(filed)];
    expect(manifest.packFolders.flatMap(filed).sort()).toEqual(packs.map(({ name }) => name).sort());
  });

  test.each([
    ["Attacks", "Fighter, Paladin, Ranger", "1 10 11 12 13 14 15 16 17 18 19 20 20 20 20 20 20 21 22 23 24 25"],
    ["Attacks", "Monsters", "15+4 and up −3 −2 −1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17"],
    ["Saving throws", "Fighter, Paladin, Ranger", "Breath 20 19 17 17 16 15 14 13 12 11 10 9 8 7 6 5 4 4 4 4 4 4 4"],
    ["Damage tracks", "Slashes for one blow", "d8 0 1 1 1 1 1 2 2 3 3 3 3 3 4 4 5 5 5 5 5"],
    ["Experience", "What a foe is worth", "4+4 to 5+3, or level 5 150 6 75 125"],
    ["Experience", "Where each level begins", "2 2,001 2,751 2,251 1,501 2,001"],
  ])("the journal's page %s has a table for %s with the printed figures", (page, caption, row) => {
    const { content } = compiled.rules
      .flatMap(({ pages }) => pages)
      .find(({ name, text }) => name === page && text.content.includes("<caption>")).text;
    const table = content.split("<table").find((html) => html.includes(`<caption>${caption}<`));
    expect(table.split("<tr>").map((html) => html.replace(/(<[^>]+>)+/g, " ").trim())).toContain(row);
  });

  test("the build removes its own stale files, and no others", () => {
    expect(existsSync(join(dist, "stale.svg"))).toBe(false);
    expect(existsSync(join(dist, "mine.txt"))).toBe(true);
  });
});

describe("pack sources", () => {
  const orc = { name: "Orc", type: "monster", icon: "orc-head" };
  const spear = { name: "Spear", type: "weapon", icon: "barbed-spear", damage: "1d6", effect: { category: "death" } };
  const expand = (...entries) =>
    expandPack({ name: "foes", type: "Actor", entries }, [{ type: "Item", entries: [spear] }], manifest);

  test("a renamed actor keeps its id and those of its items", () => {
    const ids = (entry) => withItems(expand({ ...entry, items: ["Spear"] })).map(({ _id }) => _id);
    expect(ids({ ...orc, name: "Orc raider", id: "Orc" })).toEqual(ids(orc));
    expect(ids({ ...orc, name: "Orc raider" })).not.toEqual(ids(orc));
  });

  test("an actor takes an item from an Item pack, with changes, and binds a letter to it", () => {
    const items = [{ from: "Spear", effect: { modifier: 2 } }];
    const [actor] = expand({ ...orc, items, tactics: { A: { item: "Spear", note: "Thrown" } } });
    expect(actor.items[0].system).toEqual({
      damage: "1d6",
      form: "natural",
      effect: { category: "death", modifier: 2 },
    });
    expect(actor.system.tactics).toEqual({ A: { action: `item:${actor.items[0]._id}`, note: "Thrown" } });
  });

  test.each([
    [[orc, orc], "packs/foes: Orc: Another entry has this name"],
    [[{ ...orc, type: "beast" }], "Orc: Its type must be one of character, monster"],
    [[{ ...orc, icon: undefined }], "Orc: It needs a name and an icon"],
    [[{ ...orc, items: ["Pike"] }], '0 items named "Pike"'],
    [[{ ...orc, items: [{ name: "Chief", type: "class", icon: "crown", grants: ["Pike"] }] }], '0 items named "Pike"'],
    [[{ ...orc, description: [{ printed: "prices" }] }], 'Orc: {"printed":"prices"} is not text'],
    [[{ ...orc, tactics: { A: { item: "Pike" } } }], 'The letter A is bound to "Pike"'],
  ])("a mistake is refused by name (%#)", (entries, message) => {
    expect(() => expand(...entries)).toThrow(message);
  });
});

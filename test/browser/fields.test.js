/** Fills every field that a sheet draws, reloads, and finds every value still there. */
import { expect, test } from "vitest";
import { click, closeWindows } from "./support/act.js";
import { fighter, sturdy } from "./support/cast.js";
import { field } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { create, place } from "./support/stage.js";
import { TRANSLATED, reload, run, settle } from "./support/table.js";

const { gm } = await seatUsers(["gm", "player"]);
const ITEM_TYPES = ["class", "race", "weapon", "armor", "gear", "spell", "ability"];
const items = (types) => types.map((type) => ({ name: `A ${type}`, type }));

/** Text for each reader that takes more than a number, in the form in which it is stored. */
const TEXTS = {
  rank: "5+2",
  track: "0MB00 0",
  damage: "2d4+1",
  types: "fire, cold",
  wholes: "15, 20",
  strength: "18/76",
  decimal: "2.5",
  modifier: "2 per level",
  length: "2d4 turns",
  bands: "2d8 hit dice",
  steps: "1: 1d3, 4: 1d6",
  kinds: "giant-class, undead",
  statuses: "asleep, blind",
  word: "openLocks",
  pocket: "3d6 sp",
  treasure: "1d12×1,000 cp (75%), 1d8 gems",
};

/** A search box and the chooser that adds a class store nothing under their names. */
const controlsOf = (root) =>
  root.locator(":is(input, select, textarea, prose-mirror)[name]:not([name=search], [name=class])").evaluateAll((all) =>
    all.map((control) => ({
      ...control.dataset,
      name: control.getAttribute("name"),
      kind: control.matches("input") ? control.type : control.localName,
      value: control.matches("[type=checkbox]") ? control.checked : control.value,
      options: [...control.querySelectorAll("option")].map(({ value }) => value),
    })),
  );

/** An effect with an onset cannot have these, so editor.test.js sets them. */
const CLASHING = /effect\.(heals|divided|byHitPoints|reversedOnFoes)$/;

function otherValue({ name, kind, value, options, read, min = 0, max = 99 }) {
  if (CLASHING.test(name)) return value;
  if (kind === "checkbox") return !value;
  if (name.endsWith("effect.status")) return "held";
  if (name.endsWith("uses.per")) return "charges";
  if (name.endsWith(".figure")) return "armorClass";
  if (kind === "select") return options.findLast((option) => option !== value);
  if (kind === "prose-mirror" || !read || read === "name") return `Ünï "${name}"`;
  return (
    TEXTS[read] ??
    String([3, 4].map((n) => Math.min(Number(max), Math.max(0, Number(min)) + n)).find((n) => String(n) !== value))
  );
}

async function fill(root, { name, kind }, value) {
  const control = field(root, name);
  if (kind === "checkbox") return control.evaluate((box, value) => box.checked === value || box.click(), value);
  if (kind === "select") return control.selectOption(value);
  if (kind === "prose-mirror") await control.locator(".toggle").click();
  const input = kind === "prose-mirror" ? control.locator(".editor-content") : control;
  await input.fill(value);
  await input.blur();
}

/** Filling one field can reveal others, as a track does its letters. */
async function fillAll(root, typed) {
  for (;;) {
    const fresh = (await controlsOf(root)).filter(({ name }) => !(name in typed));
    if (fresh.length === 0) return;
    await root.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    for (const control of fresh) await fill(root, control, (typed[control.name] = otherValue(control)));
    await settle();
  }
}

async function eachPage(sheet, visit) {
  const tabs = await sheet.locator("[data-page]").all();
  for (const tab of tabs.length > 0 ? tabs : [null]) {
    if (tab) await click(tab);
    await visit();
  }
}

async function open(uuid) {
  await closeWindows(gm);
  await run(gm, async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), uuid);
  return gm.locator(".application.sheet");
}

async function fillAndReload(uuids) {
  const typed = {};
  for (const uuid of uuids) {
    const sheet = await open(uuid);
    typed[uuid] = {};
    await eachPage(sheet, async () => {
      for (const add of await sheet.locator("[data-action=addCustom]").all()) await click(add);
      for (const add of await sheet.locator("[data-action=addModifier]").all()) await add.dispatchEvent("click");
      await settle();
      await fillAll(sheet.locator(".fp-page"), typed[uuid]);
    });
    // The head comes last, since constitution changes the hit points there.
    await fillAll(sheet.locator(".fp-head"), typed[uuid]);
    expect(await sheet.locator(".fp-refusal").allInnerTexts()).toEqual([]);
    expect(Object.keys(typed[uuid]).length).toBeGreaterThan(3);
  }
  await reload(gm);
  for (const uuid of uuids) {
    const sheet = await open(uuid);
    const found = {};
    await eachPage(sheet, async () => {
      for (const { name, value } of await controlsOf(sheet)) found[name] = value;
    });
    // Once a creature has a rate of regeneration, its figures tick that ability, under another name.
    delete typed[uuid]["ability.regeneration"];
    expect(found).toEqual(typed[uuid]);
  }
}

const sources = () => gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
const ACTORS = {
  character: { ...fighter({ items: items(ITEM_TYPES.slice(1)) }), prototypeToken: { actorLink: false } },
  commoner: { name: "Porter", type: "character" },
  monster: sturdy("Ogre", { items: items(ITEM_TYPES) }),
};

test.each(Object.keys(ACTORS))("a %s", async (kind) => {
  await fillAndReload(await create(gm, ACTORS[kind]));
});

test.each(["character", "monster"])("the unlinked token of a %s, whose actor stays as it was", async (kind) => {
  await place(gm, ACTORS[kind]);
  const before = await sources();
  await fillAndReload(await gm.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.uuid)));
  expect(await sources()).toEqual(before);
});

// It types statuses by their English names.
test.skipIf(TRANSLATED)("an item of each type", async () => {
  expect(await gm.evaluate(() => Object.keys(game.system.documentTypes.Item).sort())).toEqual(ITEM_TYPES.toSorted());
  await fillAndReload(
    await gm.evaluate(async (data) => (await Item.createDocuments(data)).map(({ uuid }) => uuid), items(ITEM_TYPES)),
  );
});

// It types statuses by their English names.
test.skipIf(TRANSLATED)("an item of each type on an unlinked token, whose actor stays as it was", async () => {
  await place(gm, ACTORS.monster);
  const before = await sources();
  await fillAndReload(await gm.evaluate(() => canvas.scene.tokens.contents[0].actor.items.map(({ uuid }) => uuid)));
  expect(await sources()).toEqual(before);
});

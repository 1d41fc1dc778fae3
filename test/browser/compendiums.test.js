/** Every entry of every Actor and Item pack, as compiled: it loads unchanged, and all that it can roll is rolled. */
import { describe, expect, test } from "vitest";
import { readManifest } from "../../scripts/build/files.js";
import { readPacks } from "../../scripts/build/pack-sources.js";
import { NO_EFFECT, hasEffect as acts } from "../../src/rules/combat/effect.js";
import { diceBounds, parseDamage } from "../../src/rules/dice.js";
import { hero, monster } from "./support/cast.js";
import { setSetting } from "./support/macros.js";
import { seatUsers } from "./support/seats.js";
import { place } from "./support/stage.js";

const { id: system } = await readManifest();
const packs = (await readPacks()).filter(({ type }) => type === "Actor" || type === "Item");
const { gm } = await seatUsers(["gm"]);

// Cards are still drawn, but laying out the page after each would be wasted.
await gm.addStyleTag({ content: "body { display: none !important }" });

const hasEffect = (effect) => acts({ ...NO_EFFECT, ...effect });
const isUsable = ({ type, system }) =>
  ["weapon", "spell", "ability"].includes(type) || (type === "gear" && hasEffect(system.effect));

/** What a document must still hold once it is loaded. `_key` is only its place in the database. */
const written = (document) =>
  JSON.parse(JSON.stringify(document, (key, value) => (key === "_key" ? undefined : value)));

/**
 * Runs in the page. Brings one entry into the world, an item by giving it to the hero, and uses each of its items at
 * the dummy. An attack has a bonus that cannot miss, so that its damage and its rider are rolled too. Damage is not
 * applied, so each finds the dummy as it was.
 */
async function useEntry([collection, id, usable]) {
  const pack = game.packs.get(collection);
  const isActor = pack.documentName === "Actor";
  const actor = isActor ? await game.actors.importFromCompendium(pack, id, {}, { keepId: true }) : window.of("Hero");
  const given = isActor ? [] : [game.items.fromCompendium(await pack.getDocument(id), { keepId: true })];
  const items = isActor ? actor.items.contents : await actor.createEmbeddedDocuments("Item", given, { keepId: true });
  const cards = {};
  for (const item of items.filter((one) => usable.includes(one.id))) {
    if (item.type === "spell") await item.update({ system: { memorised: 1, cast: 0 } });
    const modifier = item.type === "weapon" ? 100 : 0;
    const card = await actor.useItem(item, { targets: [window.of("Dummy")], modifier });
    cards[item.id] = { type: card.type, ...card.system.toObject() };
  }
  await window.table.idle();
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await (isActor ? actor : items[0]).delete();
  return cards;
}

function expectDamage(damage, printed, { perLevels, heals } = {}) {
  if (!printed) return expect(damage).toBeNull();
  if (!perLevels) expect(damage.formula).toBe(parseDamage(printed));
  const { min, max } = diceBounds(damage.formula);
  const rolled = (heals ? -1 : 1) * damage.total - damage.modifiers.reduce((sum, { value }) => sum + value, 0);
  expect(rolled).toBeGreaterThanOrEqual(min);
  expect(rolled).toBeLessThanOrEqual(Math.max(1, max));
}

/** Whether it may pass over a plain monster of one hit die. */
const isChoosy = ({ kinds, takes, turns, attack, dispels, ends }) =>
  Boolean(kinds?.length || takes || turns || attack || dispels || ends?.length);

function expectEffect(row, effect) {
  const { category = "", modifier = 0, status = "", onSave = "none", self, onset, byHitPoints } = effect;
  expect(row.target.name === "Dummy").toBe(!self);
  if (row.passed) return expect(isChoosy(effect)).toBe(true);
  expect(row.save).toMatchObject({ category, modifier });
  if (onset) return expect(row.lasting.next).toMatchObject({ status, damage: effect.damage ?? "" });
  expect(row).toMatchObject({ status, save: { onSave } });
  expect(row.lasting?.rounds > 0).toBe(Boolean(effect.length) && status !== "dead");
  if (byHitPoints) expect(row.damage.total).toBeGreaterThan(0);
  else expectDamage(row.damage, effect.damage, effect);
}

function expectCard(card, { name, type, system: { damage, count = 1, effect, check, description, unidentified } }) {
  expect(card.title).toEqual(unidentified ? expect.stringMatching(/^Unidentified /) : name);
  const rows = Object.values(card.rows ?? {});
  if (type === "weapon") {
    const blows = rows.filter(({ kind }) => kind === "attack");
    const riders = rows.filter(({ kind }) => kind !== "attack");
    expect(blows.map(({ roll }) => roll.success)).toEqual(Array(count).fill(true));
    expect(riders).toHaveLength(hasEffect(effect) ? count : 0);
    for (const blow of blows) expectDamage(blow.damage, damage);
    for (const rider of riders) expectEffect(rider, effect);
  } else if (hasEffect(effect)) {
    expect(rows).toHaveLength(1);
    expectEffect(rows[0], effect);
    expect(Boolean(rows[0].roll)).toBe(Boolean(effect.category) && !rows[0].passed);
  } else if (check?.dice) {
    expect(card.lines[0].total).toBeGreaterThanOrEqual(diceBounds(check.dice).min);
    expect(card.lines[0].total).toBeLessThanOrEqual(diceBounds(check.dice).max);
  } else {
    expect(description).toBeTruthy();
    expect(card.description).toContain("<p>");
  }
}

describe.each(packs)("$name", ({ name, documents }) => {
  const collection = `${system}.${name}`;

  test("every entry comes through its data model unchanged", async () => {
    const loaded = await gm.evaluate(async (collection) => {
      const all = await game.packs.get(collection).getDocuments();
      const isModelled = (one) => one.system instanceof CONFIG[one.documentName].dataModels[one.type];
      const withItems = (one) => (one instanceof Actor ? [one, ...one.items] : [one]);
      return all.filter((one) => withItems(one).every(isModelled)).map((one) => one.toObject());
    }, collection);
    expect(loaded.toSorted((a, b) => a.sort - b.sort)).toMatchObject(documents.map(written));
  });

  test("every entry comes into a world, and each attack, spell and ability rolls as written", async () => {
    const lampOil = { name: "Lamp oil", type: "gear", system: { ammunition: "oil" } };
    await place(gm, hero("Hero", { items: [lampOil] }), monster("Dummy", { hp: 9999 }));
    await setSetting(gm, "autoDamage", false);
    const faults = [];
    for (const document of documents) {
      const usable = (document.items ?? [document]).filter(isUsable);
      const ids = usable.map(({ _id }) => _id);
      const cards = await gm.evaluate(useEntry, [collection, document._id, ids]);
      expect(Object.keys(cards), document.name).toEqual(ids);
      for (const item of usable) {
        try {
          expectCard(cards[item._id], item);
        } catch (cause) {
          faults.push(`${document.name}: ${item.name}: ${cause.message}`);
        }
      }
    }
    expect(faults).toEqual([]);
  });
});

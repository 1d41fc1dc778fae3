/** Saved worlds: each released format opens whole, and play goes on in it. */
import { readdir } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { readManifest } from "../../scripts/build/files.js";
import { awardTotals, facts } from "../worlds/facts.js";
import { savedWorld } from "../worlds/open.js";
import { click, closeWindows, dice, enter, openSheet, select, target, together } from "./support/act.js";
import { dialogOn, storedAwards, totals } from "./support/award.js";
import { action, card, cardRow, field, left, notices, statuses, textOf } from "./support/read.js";
import { ownWorld } from "./support/saved.js";
import { run } from "./support/table.js";

const FORMAT = (await readdir("test/worlds")).filter((name) => /^format-\d+\.json$/.test(name)).length;
const latest = await savedWorld(`format-${FORMAT}`);
const first = await savedWorld("format-1");
const campaign = await savedWorld("format-1-campaign");

const PENDING = "BX9vS2gLvDTaC8T4";
const ACID = "y5jkiNkigzIkamuV";

const undo = (gm, id, key) => click(cardRow(gm, id, key).locator("[data-card=undo]"));

async function payOut(gm, id) {
  await run(gm, (id) => game.system.api.openAward(id), id);
  await click(action(dialogOn(gm), "award"));
}

async function gainsFrom(gm, act) {
  const before = await totals(gm);
  await act();
  return Object.fromEntries(Object.entries(await totals(gm)).map(([name, xp]) => [name, xp - before[name]]));
}

test("the latest saved world holds every type of document", async () => {
  const { actors, items, messages, journal, ...others } = latest.world;
  const pages = journal.flatMap(({ pages }) => pages).filter(({ type }) => type !== "text");
  const typesIn = (documents) => [...new Set(documents.map(({ type }) => type))].sort();
  const { Actor, Item, ChatMessage, JournalEntryPage } = (await readManifest()).documentTypes;
  expect([actors, items, messages, pages].map(typesIn)).toEqual(
    [Actor, Item, ChatMessage, JournalEntryPage].map((types) => Object.keys(types).sort()),
  );
  for (const key of ["scenes", "combats", "macros"]) expect(others[key]).not.toEqual([]);
  expect(new Set(latest.facts.awards.map(([, state]) => state))).toEqual(new Set(["pending", "paid"]));
});

test("a new world is stamped with the format of the latest saved one", async () => {
  const { table } = await ownWorld();
  expect((await table.stored()).settings["five-percent.formatVersion"]).toBe(FORMAT);
});

describe.each([13, 14])("as v%i", (generation) => {
  const open = (world) => ownWorld(world, { generation });

  async function openEverySheet(gm) {
    await run(gm, async () => {
      for (const one of [...game.actors, ...game.items]) await (await one.sheet.render({ force: true })).close();
      await game.system.api.openBoard();
      await foundry.applications.instances.get("fp-board").close();
    });
  }

  test("a world in the current format loads as it was stored, and opening it writes nothing", async () => {
    const { table, gm } = await open(latest.world);
    expect(await gm.evaluate(facts)).toMatchObject(latest.facts);
    const systems = (documents) =>
      documents.map(({ system, items = [] }) => [system, items.map((item) => item.system)]);
    for (const key of ["actors", "items", "messages"]) {
      const loaded = await gm.evaluate((key) => game[key].map((one) => one.toObject()), key);
      expect(systems(loaded)).toMatchObject(systems(latest.world[key]));
    }
    expect(await table.stored()).toEqual(latest.world);
  });

  test("format 1 opens whole, its pending award is paid, and an old card is undone", async () => {
    const { gm } = await open(first.world);
    const found = await gm.evaluate(facts);
    expect(found.creatures).toMatchObject(first.facts.creatures);
    // A waiting award is named for the foes that count, and each of these was dead or paid for already.
    expect(found.awards).toEqual([["Encounter", "pending"], first.facts.awards[1]]);
    await openEverySheet(gm);
    expect(await gm.locator("#chat .fp-message").count()).toBe(first.world.messages.length);

    await run(gm, (id) => game.system.api.openAward(id), PENDING);
    await enter(field(dialogOn(gm), "extra"), "450");
    const gains = await gainsFrom(gm, () => click(action(dialogOn(gm), "award")));
    // Four shares and a half, and each one's bonus.
    expect(gains).toMatchObject({ "Brannoc Hale": 110, "Odo Marsh": 50 });
    expect((await storedAwards(gm)).map(({ state }) => state)).toEqual(["paid", "paid"]);

    expect(await left(gm, "Brannoc Hale")).toEqual([12]);
    await undo(gm, ACID, "r0");
    expect(await left(gm, "Brannoc Hale")).toEqual([19]);
    expect(await notices(gm)).toEqual([]);
  });

  test("a campaign keeps every figure, and what it left unfinished is finished", async () => {
    const { table, gm } = await open(campaign.world);
    const { cards } = campaign;
    expect(await gm.evaluate(facts)).toMatchObject({ creatures: campaign.facts.creatures });
    expect(await run(gm, awardTotals)).toEqual(campaign.totals);
    const awards = await storedAwards(gm);
    expect(awards.map(({ title, state }) => [title, state]).sort()).toEqual(
      // The players never saw the ghoul.
      campaign.facts.awards.map(([title, state]) => [title.replace(/, …$/, ""), state]).sort(),
    );
    expect((await table.stored()).messages.length, "nothing is prompted again").toBe(campaign.world.messages.length);
    await openEverySheet(gm);

    const [hurt] = await left(gm, "Elf");
    expect(await statuses(gm, "Elf")).toEqual(["paralysis"]);
    await undo(gm, cards.bite, "r0");
    expect([await left(gm, "Elf"), await statuses(gm, "Elf")]).toEqual([[hurt + 4 + 3], []]);

    const [dwarf, guard, orc] = await left(gm, "Dwarf", "Guard", "Orc 2");
    await click(cardRow(gm, cards.undone, "r0").locator("[data-card=redo]"));
    for (const id of [cards.click, cards.alone]) await click(card(gm, id).locator("[data-card=apply]"));
    await dice(gm, 1);
    await click(card(gm, cards.save).locator("[data-card=save]").first());
    expect([orc, await left(gm, "Dwarf", "Guard", "Orc 2", "Orc 3")]).toEqual([2, [dwarf - 1, guard - 2, 0, 0]]);

    const paying = awards.find(({ state }) => state === "paying");
    const due = paying.payments.find(({ name }) => name === "Dwarf").amount;
    expect(await gainsFrom(gm, () => payOut(gm, paying.id))).toEqual({ Elf: 0, Dwarf: due, Porter: 0, Guard: 0 });
  });

  test("editing the actor that a converted token was made from neither hurts nor heals it", async () => {
    const { gm } = await open(campaign.world);
    const tokens = ["Orc 1", "Orc 2", "Ogre", "Guard"];
    const health = () => gm.evaluate((names) => names.map((name) => window.of(name).system.health), tokens);
    const before = await health();
    await run(gm, async () => {
      const system = { hitDice: "9", hitDie: 4, hp: { max: 50 }, counts: "hp", track: "000000M00" };
      for (const name of ["Orc", "Ogre"]) await game.actors.getName(name).update({ system });
      const guard = game.actors.getName("Guard");
      await guard.update({ system: { hp: { max: 30 }, counts: "circles" } });
      await guard.update({ "system.scores.con": 18 });
      await guard.items.getName("Fighter").update({ "system.level": 6 });
    });
    expect(await health()).toEqual(before);
  });

  test("the released macros and the examples of the released manual still work", async () => {
    const { gm } = await open(campaign.world);
    await run(gm, () => window.of("Elf").toggleStatusEffect("blind").then(Boolean));
    await select(gm, "Elf");
    await target(gm, "Chief");
    const rowOfLast = () =>
      gm.evaluate(() => game.messages.filter(({ type }) => type === "roll").at(-1).system.rows.r0);
    for (const [slot, faces, row] of [
      [1, [1], { kind: "attack", label: "Long sword", target: { name: "Chief" } }],
      [2, [20], { kind: "save", save: { category: "breath" }, target: { name: "Elf" } }],
    ]) {
      await dice(gm, ...faces);
      await click(gm.locator(`#hotbar [data-slot="${slot}"]`));
      expect(await rowOfLast()).toMatchObject(row);
    }

    const printed = await gm.evaluate(() => {
      const { markTrack, parseRank, parseTrack, toHit } = game.system.api.rules;
      return [toHit(parseRank("fighter 1"), 4), markTrack(parseTrack("0MAM"), 9, 8).triggered];
    });
    expect(printed).toEqual([16, ["M"]]);
    await dice(gm, 5);
    await run(gm, async () => {
      // As the upgrade steps say, for a table that has a macro of its own for statuses.
      await game.settings.set("five-percent", "conditions", false);
      Hooks.on("five-percent.preRollAttack", (actor, item, config) => {
        if (actor.statuses.has("blind")) config.modifier -= 4;
      });
      await canvas.tokens.controlled[0].actor.rollAttack("Long sword", { modifier: 2 });
    });
    // Strength 17 gives 1.
    expect((await rowOfLast()).roll.total).toBe(5 + 1 + 2 - 4);
    const [chief] = await left(gm, "Chief");
    await dice(gm, 2, 2, 20);
    await run(gm, async () => {
      await game.system.api.rollEffect("Pit", { damage: "2d6", category: "petrification", onSave: "half" });
    });
    expect(await left(gm, "Chief")).toEqual([chief - 2]);
  });

  test("a world of a newer format is not written to", async () => {
    const world = structuredClone(latest.world);
    world.settings["five-percent.formatVersion"] = FORMAT + 1;
    const { table, gm } = await open(world);
    const player = await table.join("player");
    for (const page of [gm, player]) {
      expect(await notices(page, "error")).toEqual([expect.stringContaining("newer Five Percent")]);
      await run(page, async () => {
        const { api } = game.system;
        const fighter = window.of("Brannoc Hale");
        const attempts = [
          () => fighter.rollAttack("Long sword", { targets: [window.of("Orc 6")], modifier: 20 }),
          () => fighter.rollSave("breath"),
          () => fighter.applyDamage(3),
          () => fighter.toggleStatusEffect("blind"),
          () => api.openAward(undefined, { extra: 100 }),
          () => api.openAwardList(),
          () => api.importSampleEncounter(),
          () => game.combat.nextRound(),
          () => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)),
          () => game.combat.delete(),
        ];
        for (const attempt of attempts) await attempt().catch(String);
      });
    }
    const name = field(await openSheet(gm, "Orc 6"), "name");
    if (await name.isEditable()) await enter(name, "Urk");
    for (const page of [gm, player])
      expect(await page.evaluate(() => window.table.requests.filter(({ action }) => action !== "read"))).toEqual([]);
    expect(await table.stored()).toEqual(world);
  });

  test("the journal of awards is the GMs' alone, and two who edit one award at once lose nothing", async () => {
    const { table, gm } = await open(first.world);
    const player = await table.join("player");
    const openJournal = async () => {
      const journal = game.journal.find(({ pages }) => pages.some(({ type }) => type === "award"));
      const documents = [journal, ...journal.pages];
      for (const { sheet } of documents) await sheet.render({ force: true }).catch(String);
      return [journal.visible, ...documents.map(({ sheet }) => sheet.rendered)];
    };
    expect(await run(player, openJournal)).toEqual([false, false, false, false]);
    expect(await run(gm, openJournal)).toEqual([true, true, true, true]);
    expect(await textOf(gm.locator(".journal-page-content", { hasText: "Odo Marsh" }))).toContain("Odo Marsh: 26");
    await closeWindows(gm);

    const gm2 = await table.join("gm2");
    for (const page of [gm, gm2]) await run(page, (id) => game.system.api.openAward(id), PENDING);
    const box = (page, name) => field(dialogOn(page), `participants.${name}`);
    await together(box(gm, "0.story"), box(gm2, "1.ticked"));
    await together(box(gm, "2.story"), box(gm2, "2.ticked"));
    for (const page of [gm, gm2]) {
      const boxes = ["0.story", "1.ticked", "2.story", "2.ticked"].map((name) => box(page, name).isChecked());
      expect(await Promise.all(boxes)).toEqual([true, false, true, false]);
    }
  });
});

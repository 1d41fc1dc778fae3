import { describe, expect, test } from "vitest";
import { choose, click, closeWindows, drag, enter, fillIn, together, yes } from "./support/act.js";
import { endCombat, totals, WIDE } from "./support/award.js";
import { classItem, hero, monster, orc, weapon } from "./support/cast.js";
import { setSetting, wound } from "./support/macros.js";
import { add, foesOf, names, openPlan, paid, paste, planOn, problems, rows, workedOut } from "./support/plan.js";
import { action, button, field, notices, shownText, tableRow, textsOf } from "./support/read.js";
import { ownWorld } from "./support/saved.js";
import { seatUsers } from "./support/seats.js";
import { create, joinCombat, place } from "./support/stage.js";
import { reload, run, settle } from "./support/table.js";

const armed = (name, more) => hero(name, { hp: 8, items: [weapon("Sword")], ...more });
const ogre = (more) => monster("Ogre", { hitDice: "4+1", hp: 19, items: [weapon("Club", "1d10")], ...more });
const box = (row, name) => row.getByLabel(`Number of ${name}`, { exact: true });
const riskOf = (row) => shownText(row.locator(".fp-plan-risk"));
const cellsOf = (plan, name) => textsOf(tableRow(plan, name).locator("td"));

/** Drops the document at a uuid. */
async function drop(destination, uuid) {
  const dataTransfer = await destination.page().evaluateHandle((uuid) => {
    const carried = new DataTransfer();
    carried.setData("text/plain", JSON.stringify({ uuid }));
    return carried;
  }, uuid);
  await destination.dispatchEvent("drop", { dataTransfer });
  await settle();
}

/** Runs in the page. Each folder after the first is inside the one before. */
async function fileActors(folders) {
  let outer = null;
  for (const [name, actor] of folders) {
    outer = (await Folder.create({ name, type: "Actor", folder: outer })).id;
    await game.actors.getName(actor).update({ folder: outer });
  }
}

describe.each([14, 13])("as v%i", (generation) => {
  describe("at one table", async () => {
    const { gm, gm2, player } = await seatUsers(["gm", "gm2", "player"], { ...WIDE, generation });

    test("a scene, a folder and a monster are listed, edited, kept over a reload, and hidden from players", async () => {
      await place(gm, armed("Ada"), orc({ count: 3 }));
      await create(gm, ogre(), monster("Rat"), armed("Bo"), armed("Stranger", { owner: null }));
      await run(gm, fileActors, [
        ["Caves", "Ogre"],
        ["Deeper", "Rat"],
      ]);
      const plan = await openPlan(gm);
      await add(plan, "Field", "Caves", "Orc");
      expect(await Promise.all((await rows(plan).all()).map(foesOf))).toEqual([
        ["3 Orc"],
        ["1 Ogre", "1 Rat"],
        ["1 Orc"],
      ]);
      expect(await paid(plan)).toEqual(["42", "204", "14"]);

      await fillIn(field(rows(plan).nth(2), "name"), " <b>Gate</b> ");
      await enter(box(rows(plan).nth(2), "Orc"), "+4");
      await fillIn(field(rows(plan).nth(2), "treasure"), "1,000 gp");
      await fillIn(box(rows(plan).nth(1), "Rat"), "0");
      expect(await foesOf(rows(plan).nth(2))).toEqual(["5 Orc"]);
      await action(rows(plan).nth(2), "earlier").focus();
      for (let presses = 0; presses < 3; presses++) await gm.keyboard.press("Enter").then(settle);
      expect(await gm.evaluate(() => document.activeElement.ariaLabel)).toBe("Move <b>Gate</b> earlier");
      await click(action(rows(plan).nth(1), "remove"));
      await yes(gm);

      await reload(gm);
      await openPlan(gm);
      expect(await names(plan)).toEqual(["<b>Gate</b>", "Caves"]);
      expect(await paid(plan)).toEqual(["1,070", "184"]);
      expect(await cellsOf(plan, "Bo")).toEqual(["Bo", "Fighter 1", "0", "Fighter 1", "627"]);
      expect(await cellsOf(plan, "Stranger")).toEqual(["Stranger", "Fighter 1", "0", "", ""]);
      await click(field(tableRow(plan, "Bo"), "member"));
      expect((await cellsOf(await workedOut(plan), "Ada")).at(-1)).toBe("1,255");

      await run(
        gm,
        () =>
          void game.journal
            .find(({ pages }) => pages.some(({ type }) => type === "encounter"))
            .sheet.render({ force: true }),
      );
      expect(await gm.getByText("Orc ×5").count()).toBe(1);
      expect(await player.locator(".fp-open-plan").count()).toBe(0);
      expect(await player.evaluate(() => game.journal.filter(({ visible }) => visible).length)).toBe(0);
    });

    test.each([
      ["hitDice", "hitDice"],
      ["modifiers", "hitDice"],
      ["challenge", "hitDice"],
      ["challenge", "measured"],
      ["challengeGroup", "measured"],
    ])("by %s and levels from %s, it foretells what the award pays", async (method, basis) => {
      await setSetting(gm, "method", method);
      await setSetting(gm, "challengeBasis", basis);
      const tokens = [8, 3, 5].map((max, at) => ({ name: `Orc ${at}`, delta: { system: { hp: { max } } } }));
      const party = [
        armed("Ada", { scores: { str: 17 } }),
        armed("Bo", { classes: [classItem("cleric", 4)] }),
        armed("Cy", { henchman: true }),
      ];
      await place(gm, ...party, orc({ tokens }), ogre({ count: 2, worth: { abilities: [{ id: "nightVision" }] } }));
      await run(gm, () => canvas.scene.update({ "environment.darknessLevel": 1 }).then(Boolean));
      await wound(gm, ["Ogre 2"]);
      const plan = await openPlan(gm);
      await add(plan, "Field");
      await fillIn(field(plan, "treasure"), "333");
      expect(await shownText(rows(await workedOut(plan)))).toContain("1 foe has fallen already");
      const foretold = {};
      for (const { name } of party) foretold[name] = Number((await cellsOf(plan, name)).at(-1).replace(",", ""));
      await closeWindows(gm);

      await joinCombat(gm, { begin: true });
      await wound(gm, ["Orc 0", "Orc 1", "Orc 2", "Ogre 1"]);
      const dialog = await endCombat(gm);
      await fillIn(field(dialog, "treasure"), "333");
      await click(action(dialog, "award"));
      await dialog.waitFor({ state: "detached" });
      expect(foretold.Ada).toBeGreaterThan(333 / 2.5);
      expect(await totals(gm)).toEqual(foretold);
    });

    test("a later encounter has the risk that it will have once the levels are taken", async () => {
      await create(gm, armed("Ada"), ogre());
      const plan = await openPlan(gm);
      await add(plan, "Ogre", "Ogre");
      const atFirst = await riskOf(rows(plan).nth(0));
      expect(await riskOf(rows(plan).nth(1))).toBe(atFirst);
      await fillIn(field(rows(plan).nth(0), "treasure"), "70000");
      await workedOut(plan);
      expect(await textsOf(plan.locator(".fp-plan-advances"))).toEqual(["Ada reaches Fighter 7"]);
      const later = await riskOf(rows(plan).nth(1));
      expect(await riskOf(rows(plan).nth(0))).toBe(atFirst);
      expect(later).not.toBe(atFirst);
      expect(await gm.evaluate(() => game.actors.getName("Ada").system.classes[0].level)).toBe(1);

      await click(action(rows(plan).nth(1), "forecast"));
      const forecast = gm.locator("#fp-forecast");
      await expect.poll(() => shownText(forecast), { timeout: 30_000 }).toContain(later.match(/\d+%/)[0]);
      await click(action(forecast, "close"));

      await run(gm, () =>
        game.actors.getName("Ada").items.getName("Fighter").update({ "system.level": 7 }).then(Boolean),
      );
      await run(gm, () =>
        game.actors
          .getName("Ada")
          .update({ "system.hp.max": 8 + 33 })
          .then(Boolean),
      );
      await run(gm, () => game.actors.getName("Ada").applyDamage(30).then(Boolean));
      expect(await riskOf(rows(await workedOut(plan)).nth(0))).toBe(later);
    });

    test("it follows its scene, its actors and the world's settings", async () => {
      await place(gm, armed("Ada"), orc({ count: 2 }));
      const plan = await openPlan(gm);
      await add(plan, "Field");
      await fillIn(box(plan, "Orc"), "5");
      expect(await paid(await workedOut(plan))).toEqual(["70"]);
      await fillIn(box(plan, "Orc"), "");
      await place(gm2, ogre());
      await run(gm2, () => canvas.scene.tokens.getName("Orc 1").delete().then(Boolean));
      expect((await foesOf(rows(await workedOut(plan)))).sort()).toEqual(["1 Ogre", "1 Orc"]);
      await run(gm2, () => game.actors.getName("Ogre").update({ "system.worth.override": 1000 }).then(Boolean));
      expect(await paid(await workedOut(plan))).toEqual(["1,014"]);
      await setSetting(gm2, "outcome-slain", 50);
      expect(await paid(await workedOut(plan))).toEqual(["507"]);
    });

    test("a paste shows its doubts, and one that lacks a figure is named and kept to be mended", async () => {
      await create(gm, armed("Ada"));
      const plan = await openPlan(gm);
      await paste(plan, "It is dark in here.");
      expect(await problems(plan)).toEqual(["No stat block was found in this text."]);
      const text = (armor) => `3 Grubs: AC 6; HD 1; hp 8, 7; #AT 1; D 1-6\n\nZorn: ${armor}HD 1; hp 2; #AT 1; D 1-4`;
      await paste(plan, text(""));
      expect(await problems(plan)).toEqual([expect.stringContaining("Zorn (Armour class)")]);
      expect(await field(plan, "text").inputValue()).toBe(text(""));
      expect(await gm.evaluate(() => game.actors.size)).toBe(1);

      await paste(plan, text("AC 5; "));
      expect(await foesOf(rows(plan))).toEqual(["3 Grub", "1 Zorn"]);
      expect(await paid(plan)).toEqual([String(18 + 17 + 14 + 12)]);
      expect(await problems(plan)).toEqual([expect.stringContaining("Check Grub against its stat block: Hit points")]);
      await click(action(plan, "checked"));
      expect(await problems(plan)).toEqual([]);
      expect(await field(plan, "text").inputValue()).toBe("");
    });

    test("a dropped monster begins an encounter or joins one, and a dropped character joins the party", async () => {
      const [stranger] = await create(gm, armed("Stranger", { owner: null }), orc());
      const plan = await openPlan(gm);
      const page = plan.locator(".fp-plan");
      const entry = gm.locator("#actors .directory-item", { hasText: "Orc" });
      await drag(entry, page);
      await drag(entry, rows(plan));
      expect(await problems(plan)).toEqual([expect.stringContaining("Tick who is in the party")]);
      const troll = await gm.evaluate(() => game.packs.get("five-percent.bestiary").index.getName("Troll").uuid);
      await drop(rows(plan), troll);
      await drop(rows(plan), troll);
      await drop(page, stranger);
      expect(await foesOf(rows(plan))).toEqual(["2 Orc", "2 Troll"]);
      expect(await riskOf(rows(await workedOut(plan)))).toMatch(/^Hopeless/);
      await drop(page, await gm.evaluate(() => game.actors.getName("Orc").items.contents[0].uuid));
      expect(await notices(gm)).toEqual([expect.stringContaining("A plan takes an actor")]);
    });

    test("a deleted scene, folder, monster or character is named, and holds up nothing else", async () => {
      await place(gm, armed("Ada"), orc({ count: 2 }));
      await create(gm, ogre(), monster("Rat"), monster("Bat"), armed("Bo", { owner: null }));
      await run(gm, fileActors, [["Caves", "Ogre"]]);
      await run(gm, fileActors, [["Attic", "Bat"]]);
      const plan = await openPlan(gm);
      await add(plan, "Field", "Caves", "Attic", "Rat", "Orc");
      await fillIn(field(rows(plan).nth(0), "treasure"), "100");
      await click(field(tableRow(plan, "Bo"), "member"));
      await closeWindows(gm);
      await run(gm, async () => {
        const actors = ["Bat", "Rat", "Bo"].map((name) => game.actors.getName(name));
        for (const document of [canvas.scene, game.folders.getName("Caves"), ...actors]) await document.delete();
      });
      await openPlan(gm);
      const missing = (name) => `${name} is missing from the world's actors, and is left out. Dismiss`;
      const gone = [
        "The scene Field has been deleted, so its foes are left out.",
        "The folder Caves has been deleted, so its foes are left out.",
      ];
      expect(await problems(plan)).toEqual([missing("Bo"), ...gone, missing("Bat"), missing("Rat")]);
      expect(await paid(plan)).toEqual(["100", "0", "0", "0", "14"]);
      expect(await riskOf(rows(plan).last())).toContain("Win");
      for (let left = 3; left > 0; left--) await click(button(plan, "Dismiss").first());
      expect(await problems(plan)).toEqual(gone);
    });

    test("two GMs who edit at once lose nothing", async () => {
      await place(gm, armed("Ada"), armed("Bo"), orc({ count: 2 }), ogre());
      const plans = [await openPlan(gm), await openPlan(gm2)];
      await add(plans[0], "Field");
      /** Makes a click on each control change it to a value. */
      const changing = async (...pairs) => {
        for (const [control, value] of pairs)
          await control.evaluate((element, value) => {
            element.click = () => {
              element.value = value;
              element.dispatchEvent(new Event("change", { bubbles: true }));
            };
          }, value);
        await together(...pairs.map(([control]) => control));
      };
      await changing([box(plans[0], "Orc"), "7"], [box(plans[1], "Ogre"), "3"]);
      await changing([field(plans[0], "name"), "Ford"], [field(plans[1], "treasure"), "50"]);
      await together(field(tableRow(plans[0], "Ada"), "member"), field(tableRow(plans[1], "Bo"), "member"));
      const uuid = await gm.evaluate(() => game.actors.getName("Orc").uuid);
      await changing([field(plans[0], "source"), uuid], [field(plans[1], "source"), uuid]);
      for (const plan of plans) {
        expect(await names(plan)).toEqual(["Ford", "Orc", "Orc"]);
        expect(await foesOf(rows(plan).first())).toEqual(["7 Orc", "3 Ogre"]);
        expect(await field(plan, "treasure").first().inputValue()).toBe("50");
        expect(await plan.locator("[name=member]:checked").count()).toBe(0);
      }
    });

    test("bad figures and those past a limit are refused, and change nothing", async () => {
      await create(gm, armed("Ada"), orc());
      const plan = await openPlan(gm);
      await add(plan, "Orc");
      await fillIn(box(plan, "Orc"), "500");
      await fillIn(field(plan, "treasure"), "lots");
      await fillIn(field(plan, "name"), " ");
      expect(await problems(plan)).toEqual([
        expect.any(String),
        expect.stringMatching(/501/),
        expect.stringMatching(/lots/),
      ]);
      expect(await paid(await workedOut(plan))).toEqual(["14"]);
      await closeWindows(gm);

      await run(gm, async () => {
        const pages = Array.from({ length: 49 }, (_, at) => ({ name: `Room ${at}`, type: "encounter", sort: 2 + at }));
        await game.journal
          .find(({ pages }) => pages.some(({ type }) => type === "encounter"))
          .createEmbeddedDocuments("JournalEntryPage", pages);
      });
      await choose(field(await openPlan(gm), "source"), { label: "Orc" });
      expect(await notices(gm)).toEqual(["A plan holds at most 50 encounters. Remove one first."]);
      expect(await names(plan)).toHaveLength(50);
      expect((await names(plan))[0]).toBe("Orc");
    });

    test("closing it stops the work, and keeps what was being typed", async () => {
      await create(gm, armed("Ada", { hp: 900 }), monster("Gnat", { hp: 900, items: [weapon("Sting", "1")] }));
      const plan = await openPlan(gm);
      await add(plan, "Gnat");
      await fillIn(box(plan, "Gnat"), "40");
      await field(plan, "name").fill("Swarm");
      const slices = await gm.evaluate(async () => {
        const window = foundry.applications.instances.get("fp-plan");
        window.refresh();
        await window.close();
        await globalThis.table.idle();
        const { setTimeout } = globalThis;
        let count = 0;
        globalThis.setTimeout = (task, delay) => setTimeout(task, delay, (count += Number(delay === undefined)));
        await new Promise((resolve) => setTimeout(resolve, 200));
        globalThis.setTimeout = setTimeout;
        return count;
      });
      expect(slices).toBe(0);
      expect(await planOn(gm).count()).toBe(0);
      await click(gm.locator(".fp-open-plan"));
      expect(await names(plan)).toEqual(["Swarm"]);
    });
  });

  test("a world whose plan cannot all be read opens it with those parts named", async () => {
    const { table, gm: first } = await ownWorld(undefined, { generation });
    await create(first, armed("Ada"), orc(), ogre());
    await add(await openPlan(first), "Ogre", "Orc");
    await expect.poll(async () => (await table.stored()).journal.at(-1).pages.length).toBe(2);
    const world = await table.stored();
    const journal = world.journal.at(-1);
    journal.pages[0].system.treasure = "a hoard";
    journal.flags["five-percent"] = { party: { [world.actors[0]._id]: "yes" } };

    const { gm } = await ownWorld(world, { generation });
    const plan = await openPlan(gm);
    expect(await problems(plan)).toEqual([
      "The encounter Ogre cannot be read, and is left out. Remove",
      "Whether Ada is in the party cannot be read. Dismiss",
    ]);
    expect(await paid(plan)).toEqual(["14"]);
    await click(action(plan, "forgetMember"));
    await click(action(plan, "removeUnreadable"));
    await yes(gm);
    expect(await problems(plan)).toEqual([]);
  });
});

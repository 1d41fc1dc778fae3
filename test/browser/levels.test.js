/** Hit points, experience and kit follow a character's classes and levels. */
import { expect, test } from "vitest";
import { addClass, click, dice, openSheet, together, yes } from "./support/act.js";
import { pay, WIDE } from "./support/award.js";
import { classItem, hero, weapon } from "./support/cast.js";
import { editItem, removeItem } from "./support/edits.js";
import { setSetting } from "./support/macros.js";
import { action, notices, stored } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { place } from "./support/stage.js";
import { run } from "./support/table.js";

const { gm, player } = await seatUsers(["gm", "player"], WIDE);

const maximum = () => stored(gm, "Ash", "hp.max");
const xp = () => stored(gm, "Ash", "xp");
const setLevel = (level) => editItem(gm, "Ash", "Fighter", { level });
const items = (name = "Ash") =>
  gm.evaluate(
    (name) =>
      window
        .of(name)
        .items.map(({ name }) => name)
        .sort(),
    name,
  );
const commoner = (name, more) => hero(name, { classes: [], hp: null, ...more });

/** Adds classes from the sheet, each with its roll for hit points. */
async function take(name, faces) {
  const sheet = await openSheet(player, name, "experience");
  for (const [key, face] of Object.entries(faces)) {
    await dice(player, ...(face ? [face] : []));
    await addClass(sheet, key);
    if (await player.locator("dialog").count()) await yes(player);
  }
  await click(action(sheet, "close"));
}

test("a level that is lost takes its hit points, and has its old roll when it is regained", async () => {
  await place(gm, hero("Ash", { hp: 8 }));
  await pay(gm, "Crypt", 2500);
  const sheet = await openSheet(player, "Ash", "experience");
  await dice(player, 7);
  await click(action(sheet, "levelUp"));
  expect(await maximum()).toBe(15);
  await setLevel(1);
  expect([await maximum(), await xp()]).toEqual([8, 2500]);
  await click(action(sheet, "levelUp"));
  expect(await maximum()).toBe(15);
});

test("two owners who press Advance together make one level and one card", async () => {
  await place(gm, hero("Ash", { hp: 8 }));
  await pay(gm, "Crypt", 5000);
  const sheets = [await openSheet(gm, "Ash", "experience"), await openSheet(player, "Ash", "experience")];
  await dice(gm, 3);
  await dice(player, 7);
  await together(...sheets.map((sheet) => action(sheet, "levelUp")));
  const rolled = await gm.evaluate(() =>
    game.messages.filter(({ system }) => system.kind === "level").map(({ system }) => system.lines[0].faces[0]),
  );
  expect(rolled).toHaveLength(1);
  expect([await stored(gm, "Ash", "classes.0.level"), await maximum()]).toEqual([2, 8 + rolled[0]]);
});

test("an opening balance follows typed levels with a notice, but not below those that it began with", async () => {
  await place(gm, hero("Ash", { classes: [classItem("fighter", 3)] }));
  await setLevel(4);
  expect([await xp(), await notices(gm)]).toEqual([8001, []]);
  await setLevel(2);
  expect([await xp(), await notices(gm)]).toEqual([4001, [expect.stringContaining("now 4,001 XP")]]);
});

test("an opening balance follows the Levels setting, before and after the first award", async () => {
  await place(gm, hero("Ash", { classes: [classItem("fighter", 3)] }));
  await setSetting(gm, "progression", "encounters");
  expect(await xp()).toBe(2700);
  await pay(gm, "Crypt", 100);
  await setSetting(gm, "progression", "class");
  expect(await xp()).toBe(4101);
});

test("an opening balance that falls with a class's removal says so", async () => {
  await place(gm, hero("Ash", { classes: [classItem("fighter", 3)] }));
  await take("Ash", { thief: 3 });
  expect(await xp()).toBe(8002);
  await removeItem(gm, "Ash", "Thief");
  expect([await xp(), await notices(gm)]).toEqual([4001, [expect.stringContaining("now 4,001 XP")]]);
});

test("two classes give the same kit, armour class and hit points in either order", async () => {
  await place(gm, commoner("Ash"), commoner("Elm"));
  await take("Ash", { fighter: 8, magicUser: 2 });
  await take("Elm", { magicUser: 2, fighter: 8 });
  const figures = async (name) => [
    await items(name),
    await stored(gm, name, "armorClass"),
    await stored(gm, name, "hp.max"),
  ];
  expect(await figures("Elm")).toEqual(await figures("Ash"));
  expect(await items()).toEqual(expect.arrayContaining(["Long sword", "Spell book", "Sleep"]));
});

test("a class that is removed takes what it alone brought, and a typed maximum comes back", async () => {
  await place(gm, commoner("Ash", { hp: 6, items: [{ name: "Rope", type: "gear" }] }));
  await take("Ash", { fighter: 8, magicUser: 2 });
  await removeItem(player, "Ash", "Fighter");
  expect(await items()).toEqual(["Dagger", "Magic-user", "Quarterstaff", "Rope", "Sleep", "Spell book"]);
  await removeItem(player, "Ash", "Magic-user");
  expect([await items(), await maximum()]).toEqual([["Rope"], 6]);
});

test("a class that was changed to another still takes its kit when it is removed", async () => {
  await place(gm, commoner("Ash"));
  await take("Ash", { fighter: 8 });
  await editItem(player, "Ash", "Fighter", { key: "paladin" });
  await run(
    player,
    async () =>
      void (await window
        .of("Ash")
        .items.find(({ type }) => type === "class")
        .delete()),
  );
  expect(await items()).toEqual([]);
});

test("a character with a weapon of its own gets no kit, and one who has adventured keeps its kit", async () => {
  await place(gm, commoner("Ash"), commoner("Elm", { items: [weapon("Club")] }));
  await take("Ash", { magicUser: 2 });
  await take("Elm", { magicUser: 2 });
  expect(await items("Elm")).toEqual(["Club", "Magic-user", "Sleep"]);
  await pay(gm, "Crypt", 100);
  await removeItem(player, "Ash", "Magic-user");
  expect(await items()).toEqual(["Dagger", "Quarterstaff", "Spell book"]);
});

test("a macro that sets a level, and at once a maximum, gets that maximum", async () => {
  await place(gm, hero("Ash", { hp: 8 }));
  await run(gm, async () => {
    await window.of("Ash").items.getName("Fighter").update({ "system.level": 5 });
    await window.of("Ash").update({ "system.hp.max": 41 });
  });
  expect(await maximum()).toBe(41);
});

import { expect, test } from "vitest";
import { click, fillIn, openSheet } from "./support/act.js";
import { endCombat, totals, WIDE } from "./support/award.js";
import { classItem, hero, monster, weapon } from "./support/cast.js";
import { setSetting, wound } from "./support/macros.js";
import { action, field } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { addTokens, create, joinCombat } from "./support/stage.js";
import { TRANSLATED, settle } from "./support/table.js";

const { gm, player } = await seatUsers(["gm", "player"], WIDE);

/** By hit dice, by modifiers, and its challenge level. */
const prices = async (sheet) => (await sheet.locator(".fp-price > p > b").allInnerTexts()).join(" ");

// It searches for an English word.
test.skipIf(TRANSLATED)("abilities are searched for, ticked, derived, switched off, added and overridden", async () => {
  const claws = weapon("Claw", "1d4", { count: 3 });
  await create(gm, monster("Horror", { hitDice: "5", armorClass: 0, hp: 25, items: [claws] }));
  const sheet = await openSheet(gm, "Horror", "worth");
  expect(await prices(sheet)).toBe("450 78 5");
  await click(field(sheet, "derived.lowArmorClass"));
  await click(field(sheet, "derived.threeAttacks"));
  expect(await prices(sheet)).toBe("300 53 5");

  await field(sheet, "search").pressSequentially(" POIS");
  await settle();
  const listed = await sheet.locator(".fp-ability label").allInnerTexts();
  expect(listed.map((name) => name.trim())).toEqual(["Poison, weak", "Poison", "Poison, deadly"]);
  await click(field(sheet, "ability.poison"));
  await click(field(sheet, "ability.weakPoison"));
  expect(await prices(sheet)).toBe("425 108 5");

  await click(action(sheet, "addCustom"));
  await fillIn(field(sheet, "custom.0.special"), "2");
  expect(await prices(sheet)).toBe("575 133 5");
  await fillIn(field(sheet, "system.worth.override"), "1,000");
  expect(await prices(sheet)).toBe("1,000 1,000 5");
  await fillIn(field(sheet, "system.worth.override"), "");
  await click(action(sheet, "removeCustom"));
  expect(await prices(sheet)).toBe("425 108 5");
});

test("the tables setting chooses the row that prices a foe", async () => {
  await create(gm, monster("Ogre", { hitDice: "4", hp: 19 }));
  const sheet = await openSheet(gm, "Ogre", "worth");
  expect(await prices(sheet)).toBe("185 33 4");
  await setSetting(gm, "tables", "classic");
  expect(await prices(sheet)).toBe("136 33 4");
});

test("a character sheet used as an enemy is priced, and is not paid", async () => {
  const classes = [classItem("fighter", 3)];
  const items = [weapon("Crossbow", "1d4", { missile: true })];
  await create(gm, hero("Ada"), hero("Rival", { hp: 20, owner: null, classes, items }));
  expect(await (await openSheet(player, "Ada")).locator("[data-page=foe]").count()).toBe(0);
  const sheet = await openSheet(gm, "Rival", "foe");
  await click(field(sheet, "ability.poison"));
  expect(await prices(sheet)).toBe("230 69 3");
  await click(action(sheet, "close"));
  await addTokens(gm, "Ada", ["Rival", { disposition: -1 }]);
  await joinCombat(gm, { begin: true });
  await wound(gm, ["Rival"], 20);
  const dialog = await endCombat(gm);
  expect(await dialog.getByLabel("Outcome for Rival").inputValue()).toBe("subdued");
  await click(action(dialog, "award"));
  expect(await totals(gm)).toEqual({ Ada: 230, Rival: 4001 });
});

test("a power and a magic item tick their own abilities, which can be switched off", async () => {
  const items = [weapon("Claw", "1d4", { effect: { drain: 1 } }), weapon("Sword", "1d8", { plus: 1, routine: 2 })];
  const worth = { abilities: [{ id: "energyDrain" }] };
  await create(gm, monster("Barrow king", { hitDice: "5", hp: 25, items, worth }));
  const sheet = await openSheet(gm, "Barrow king", "worth");
  expect(await prices(sheet)).toBe("500 168 5");
  await click(field(sheet, "derived.energyDrain"));
  expect(await prices(sheet)).toBe("375 78 5");
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flattenObject } from "../../practice-table/shared/objects.js";
import { madeUpLanguage } from "./language/index.js";
import { mapStrings, toEnglish, translate } from "./language/made-up.js";
import { paragraphsOf } from "./language/report.js";
import { scenes } from "./scenes.js";
import { closeWindows, openSheet, turnTo } from "./support/act.js";
import { ownTable } from "./support/seats.js";
import { create } from "./support/stage.js";
import { SYSTEM_DIR, run } from "./support/table.js";

/** Numbers, dates and lists are written as in Greek, which has a decimal comma and no plain letters. */
const translation = madeUpLanguage(SYSTEM_DIR, "el");
const check = (page) => page.evaluate(() => window.language.check());

describe("the made-up language", () => {
  test("keeps placeholders, markup and plural forms", () => {
    const english = { one: "<b>{name}</b> &amp; a hit", other: "{count} Hits" };
    expect(mapStrings(english, translate)).toEqual({ one: "<b>{name}</b> &amp; ą ĥăįţ", other: "{count} Ĥįăţś" });
  });

  test("is about a third longer, and turns back into the English that it was made from", () => {
    const english = mapStrings(translation.strings, toEnglish);
    expect(english).toEqual(JSON.parse(readFileSync(`${SYSTEM_DIR}/lang/en.json`, "utf8")));
    const letters = (strings) =>
      Object.values(flattenObject(strings))
        .join(" ")
        .replace(/\{\w+\}|\P{L}/gu, "").length;
    expect(letters(translation.strings) / letters(english)).toBeCloseTo(4 / 3, 1);
  });
});

/** Each page of the sheets that a player owns or observes. Their chat log holds every card that they may see. */
async function* asPlayer(gm, player) {
  await create(gm, { name: "The Lantern Company", type: "party", ownership: { default: 3 } });
  await run(gm, async () => void (await game.actors.getName("Troll").update({ ownership: { default: 2 } })));
  for (const name of ["Sister Ysolde", "Troll", "The Lantern Company"]) {
    await closeWindows(player);
    const sheet = await openSheet(player, name);
    yield `${name}, as a player`;
    for (const page of await sheet
      .locator("[data-page]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.page))) {
      await turnTo(sheet, page);
      yield `${name}'s ${page}, as a player`;
    }
  }
}

test("in another language, no window or card shows English, and all text fits", async () => {
  const table = await ownTable({ translation });
  const findings = [];
  const seen = [];
  const checkAll = async (where) => {
    seen.push(where);
    for (const page of table.seated.keys()) findings.push(...(await check(page)).map((found) => ({ ...found, where })));
  };
  for await (const [where] of scenes(table)) await checkAll(where);
  const [gm, player] = table.seated.keys();
  for await (const where of asPlayer(gm, player)) await checkAll(where);

  expect(seen.length).toBeGreaterThan(50);
  expect(paragraphsOf(findings).join("\n")).toBe("");
  expect(table.errors).toEqual([]);
});

const LONG = translate("Rather a long label");
const NARROW = "display: block; width: 40px; white-space: nowrap";

// prettier-ignore
const PLANTED = [
  ["English (roll again)", `<p>${LONG} Roll again</p>`],
  ["English (roll)",       `<p title="Roll">${LONG}</p>`],
  ["English (roll)",       `<button aria-label="Roll"></button>`],
  ["English (roll)",       `<input placeholder="Roll">`],
  ["English (turns)",      `<p>Old Gregor: 6 turns</p>`],
  ["English (old)",        `<p>Old</p>`],
  ["English (2.5)",        `<p>2.5</p>`],
  ["overflows",            `<p style="${NARROW}">${LONG}</p>`],
  ["overflows",            `<p style="width: 60px; height: 12px">${LONG}</p>`],
  ["clipped",              `<p style="${NARROW}; overflow: hidden">${LONG}</p>`],
  ["clipped",              `<select style="${NARROW}"><option>${LONG}</option></select>`],
  ["clipped",              `<input style="${NARROW}" placeholder="${LONG}">`],
  ["cut short",            `<p style="${NARROW}; overflow: hidden; text-overflow: ellipsis">${LONG}</p>`],
  ["overlaps",             `<p>${LONG}<span style="margin-left: -30px">${LONG}</span></p>`],
  [undefined,              `<p style="${NARROW}; overflow: hidden; text-overflow: ellipsis">Old Gregor</p>`],
  [undefined,              `<p>${LONG}: Old Gregor, 2d6 · He keeps bees</p>`],
];

test("the checks catch each planted fault, and pass a user's own words", async () => {
  const gm = await (await ownTable({ translation, sample: false })).join("gm");
  const items = [{ name: "Swarm", type: "ability", system: { effect: { length: "6 turns" } } }];
  await create(gm, { name: "Old Gregor", type: "monster", system: { notes: "<p>He keeps bees by day.</p>" }, items });
  const sheet = await openSheet(gm, "Old Gregor");
  const faults = async () => (await check(gm)).map(({ fault }) => fault);
  expect(await faults()).toEqual([]);

  for (const [fault, html] of PLANTED) {
    await sheet
      .locator(".fp-page")
      .evaluate((page, html) => void (page.innerHTML = `<div style="height: 200px">${html}</div>`), html);
    expect(await faults(), html).toEqual(fault ? [fault] : []);
  }

  await sheet.locator(".window-title").evaluate((title) => title.replaceChildren("Settings"));
  await gm.evaluate(() => ui.notifications.warn("Too far"));
  expect(await faults()).toEqual(["English (settings)", "English (too far)"]);
});

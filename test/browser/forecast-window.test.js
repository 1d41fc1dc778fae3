import { expect, test } from "vitest";
import { choose, click, closeWindows, enter, openBoard, press, select } from "./support/act.js";
import { endCombat } from "./support/award.js";
import { classItem, hero, monster, power, weapon } from "./support/cast.js";
import { setSetting, wound } from "./support/macros.js";
import { action, button, field, measured, notices, tableRow, textOf, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { create, joinCombat, place, stage } from "./support/stage.js";
import { TRANSLATED, run } from "./support/table.js";

const { gm, player, table } = await seatUsers(["gm", "player"]);

const orcs = (count, more) => monster("Orc", { count, hp: 4, morale: 12, items: [weapon("Axe")], ...more });
const ash = hero("Ash", { hp: 20, items: [weapon("Sword")] });
const bree = hero("Bree", { hp: 12, items: [weapon("Mace", "1d6")] });

const forecast = gm.locator("#fp-forecast");
const mark = gm.locator("#fp-board .fp-mark");
const row = (name) => tableRow(forecast, name);
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const figure = (key) => textOf(forecast.locator(`.fp-odds[data-key=${key}] b`));
const plain = () => textsOf(forecast.locator(".fp-plain"));
const names = () => textsOf(forecast.locator(".fp-kind-name > span"));
const pays = () => textsOf(forecast.locator(".fp-pays b"));
const percent = (chance) => `${Math.round(100 * chance)}%`;

const played = () => forecast.locator(".fp-forecast[aria-busy=false]").waitFor();

async function open(encounter) {
  await run(gm, encounter ?? (() => game.system.api.openForecast()));
  await played();
}

/** What the API says of these tokens, which a test holds the window to. */
const expected = (party, foes, options = {}) =>
  gm.evaluate(
    ([party, foes, options]) => game.system.api.forecast(party.map(window.of), foes.map(window.of), options),
    [party, foes, options],
  );
const threeOrcs = ["Orc 1", "Orc 2", "Orc 3"];

test("the board's button opens the fight's chances, each character's risk, and pictures that can be read aloud", async () => {
  await stage(gm, ash, bree, orcs(3));
  const { win, anyDies, allDie, usualRounds, party } = await expected(["Ash", "Bree"], threeOrcs);
  const board = await openBoard(gm);
  const { requests } = await table.traffic(async () => {
    await press(board, "Forecast");
    await played();
  });
  expect(requests).toEqual([]);
  expect(await textsOf(forecast.locator(".fp-odds b"))).toEqual([
    ...[win, anyDies, allDie].map(percent),
    `${usualRounds.low}–${usualRounds.high}`,
  ]);
  expect(await textsOf(row("Bree").locator(".fp-number"))).toEqual([party[1].falls, party[1].dies].map(percent));
  expect(await row("Bree").getByRole("img").getAttribute("aria-label")).toContain(
    `after round 4, ${percent(party[1].standing[4])}`,
  );
  expect(await forecast.getByRole("img", { name: /^Party still standing: .* Foes still standing/ }).count()).toBe(1);
  expect(await forecast.getByRole("img", { name: /^0% to 10% is lost in \d+% of fights/ }).count()).toBe(1);
  expect(await textOf(forecast.locator(".fp-foot p"))).toMatch(/^10,000 fights/);
});

test("experience is by each method, and by challenge it is of the measured level", async () => {
  await setSetting(gm, "challengeBasis", "measured");
  await stage(gm, ash, bree, orcs(3));
  await open();
  const totals = await gm.evaluate(async (orcs) => {
    const { measureChallengeLevel, rules } = game.system.api;
    const challengeLevel = await measureChallengeLevel(orcs.map(window.of));
    return [false, true].map((group) => 2 * rules.challengeXp({ challengeLevel, levels: [1, 1], group })[0].xp);
  }, threeOrcs);
  const [byHitDice, , ...byChallenge] = await pays();
  expect([byHitDice, ...byChallenge]).toEqual(["42", ...totals.map((total) => total.toLocaleString("en"))]);
  await click(action(row("Orc"), "more"));
  await eventually(async () => (await pays())[0]).toBe("56");
});

test.each([
  ["hitDice", /^Challenge level 1\.5, from hit dice · Measured [\d.]+$/],
  ["measured", /^Challenge level [\d.]+$/],
])("in a world that goes by %s it shows what the award then pays, to those who earn", async (basis, level) => {
  await setSetting(gm, "challengeBasis", basis === "hitDice" ? "measured" : "hitDice");
  await place(gm, ash, bree, hero("Cole"), hero("Dell", { classes: [classItem("fighter", 9)] }), orcs(3));
  await wound(gm, ["Cole"], 31);
  await joinCombat(gm, { begin: true });
  await open();
  await wound(gm, ["Bree"]);
  await setSetting(gm, "challengeBasis", basis);
  await eventually(() => textOf(row("Bree").locator(".fp-number").last())).toBe("over 99%");
  await eventually(() => textOf(forecast.locator("[data-key=experience] .fp-hint"))).toMatch(level);
  const foretold = await pays();
  await closeWindows(gm);
  await wound(gm, threeOrcs);
  const award = await endCombat(gm);
  await measured(award);
  expect(foretold).toEqual(await textsOf(award.locator(".fp-methods b")));
});

test("a typed level, and a foe whose threat is not played, count as they do in an award", async () => {
  await setSetting(gm, "challengeBasis", "measured");
  await stage(gm, ash, monster("Mould", { hitDice: "3" }));
  await open();
  const level = () => textOf(forecast.locator("[data-key=experience] .fp-hint"));
  expect(await level()).toBe("Challenge level 3, with Mould by hit dice");
  await run(gm, async () => void (await window.of("Mould").update({ "system.worth.challengeLevel": 5 })));
  await eventually(level).toBe("Challenge level 5");
});

test("each what-if is answered, changes nothing in the world, and can be taken back", async () => {
  await stage(gm, ash, bree, orcs(3));
  await open();
  const real = await figure("win");
  const wins = async (party, foes, options) => {
    const { win } = await expected(party, foes, options);
    expect(percent(win)).not.toBe(real);
    await eventually(() => figure("win")).toBe(percent(win));
    await press(forecast, "Reset");
    await eventually(() => figure("win")).toBe(real);
  };
  const { requests } = await table.traffic(async () => {
    await action(row("Orc"), "more").dblclick();
    await eventually(names).toEqual(["Ash", "Bree", "Orc was 3"]);
    await wins(["Ash", "Bree"], [...threeOrcs, "Orc 1", "Orc 1"]);
    await action(row("Bree"), "fewer").press("Enter");
    await wins(["Ash"], threeOrcs);
    await choose(field(forecast, "surprised"), "party");
    await wins(["Ash", "Bree"], threeOrcs, { surprised: "party" });
    await choose(field(forecast, "counts"), "circles");
    await wins(["Ash", "Bree"], threeOrcs, { counts: "circles" });
  });
  expect(requests).toEqual([]);
  expect(await field(forecast, "counts").inputValue()).toBe("");
});

test("a party that keeps its spells fares worse", async () => {
  const blast = { name: "Blast", type: "spell", system: { effect: { damage: "9d6" }, memorised: 9 } };
  await stage(gm, hero("Ash", { hp: 20, items: [weapon("Sword"), blast] }), orcs(3));
  await open();
  const { win } = await expected(["Ash"], threeOrcs, { spells: false });
  expect(await figure("win")).not.toBe(percent(win));
  await click(field(forecast, "spells"));
  await eventually(() => figure("win")).toBe(percent(win));
});

test("one click finds how many make a standard fight", async () => {
  await stage(gm, hero("Ash", { hp: 150, items: [weapon("Sword")] }), orcs(1));
  await open();
  await click(action(row("Orc"), "standard"));
  await eventually(() => textOf(forecast.locator(".fp-notice"))).toMatch(/^Orc: \d+ come nearest/);
  const count = Number(await field(row("Orc"), "count").inputValue());
  const missBy = async (count) => Math.abs((await expected(["Ash"], Array(count).fill("Orc 1"))).cost - 0.2);
  expect(await missBy(count)).toBeLessThan(Math.min(await missBy(count - 1), await missBy(count + 1)));
});

test("it follows the fight from the present wounds, and keeps its what-if", async () => {
  await stage(gm, ash, bree, orcs(3));
  await open();
  const rested = await figure("win");
  await wound(gm, ["Orc 1"]);
  await wound(gm, ["Ash"], 17);
  await eventually(names).toEqual(["Ash", "Bree", "Orc 1 out"]);
  const { win } = await expected(["Ash", "Bree"], threeOrcs);
  await eventually(() => figure("win")).toBe(percent(win));
  await click(field(forecast, "fresh"));
  await eventually(() => figure("win")).toBe(rested);
  await click(field(forecast, "fresh"));
  await click(action(row("Orc"), "more"));
  await wound(gm, ["Orc 2"]);
  await eventually(names).toEqual(["Ash", "Bree", "Orc was 1 · 2 out"]);
  expect(await field(row("Orc"), "count").inputValue()).toBe("2");
});

test("selected foes meet the selected party, or else the player characters", async () => {
  await place(gm, ash, bree, hero("Hermit", { owner: null }), orcs(3));
  await select(gm, "Orc 1", "Orc 2");
  await click(gm.locator(".fp-open-forecast"));
  await played();
  expect(await names()).toEqual(["Ash", "Bree", "Orc"]);
  expect(await field(row("Orc"), "count").inputValue()).toBe("2");
  await select(gm, "Bree", "Orc 3");
  await press(forecast, "Use selected tokens");
  await eventually(names).toEqual(["Bree", "Orc"]);
  await run(gm, () => void window.of("Orc 3").token.delete());
  await eventually(plain).toEqual(["No foe is standing."]);
  await joinCombat(gm);
  await press(forecast, "Follow the fight");
  await eventually(names).toEqual(expect.arrayContaining(["Ash", "Bree", "Orc"]));
  expect(await forecast.count()).toBe(1);
});

test("an encounter can be given with counts, and no sample claims a certainty", async () => {
  const gaze = power("<b>Gaze</b>", {});
  await create(gm, ash, monster("<i>Giant</i>", { hitDice: "12", hp: 90, morale: 12, items: [weapon("Club"), gaze] }));
  await open(() =>
    game.system.api.openForecast({ title: "<u>Hall</u>", foes: [{ actor: game.actors.contents[1], count: 4 }] }),
  );
  expect(await textOf(forecast.locator(".fp-headline"))).toBe("Hopeless <u>Hall</u> · As they stand now");
  expect([await figure("win"), await figure("allDie")]).toEqual(["under 1%", "over 99%"]);
  expect(await textOf(forecast.locator("[data-key=leftOut]"))).toBe(
    "1 ability was left out. <i>Giant</i>: <b>Gaze</b> has only a description.",
  );
  await expect(gm.evaluate(() => game.system.api.openForecast({ foes: ["Giant"] }))).rejects.toThrow(
    "foes must be a list of actors",
  );
});

test("no fight, a fight that nobody can win, a bad count and too many are each said plainly", async () => {
  await open();
  expect(await plain()).toEqual([expect.stringMatching(/^There is no fight/)]);
  await press(forecast, "Use selected tokens");
  expect(await notices(gm)).toEqual(["Select one or more tokens first."]);

  await stage(gm, hero("Ash"), orcs(1, { items: [] }));
  await eventually(plain).toEqual(["Nobody can win: no fight came to an end in 100 rounds."]);
  expect(await figure("win")).toBe("–");
  await enter(field(row("Orc"), "count"), "lots");
  expect(await textOf(row("Orc").locator(".fp-refusal"))).toContain("lots");
  await click(action(row("Orc"), "more"));
  await eventually(() => field(row("Orc"), "count").inputValue()).toBe("2");
  expect(await forecast.locator(".fp-refusal").count()).toBe(0);
  await enter(field(row("Orc"), "count"), "500");
  await eventually(plain).toEqual(["That is 501 creatures. A forecast takes at most 500."]);
  await enter(field(row("Orc"), "count"), "0");
  await eventually(plain).toEqual(["No foe is standing."]);
});

test("closing the window stops the work", async () => {
  await create(gm, ash, orcs(1));
  await run(gm, () => {
    const [party, foes] = game.actors.contents.map((actor) => [{ actor, count: 250 }]);
    return game.system.api.openForecast({ party, foes });
  });
  await forecast.locator("[aria-busy=true] .fp-chart").first().waitFor();
  const slices = await gm.evaluate(async () => {
    const { setTimeout } = window;
    const count = async () => {
      let begun = 0;
      window.setTimeout = (...args) => {
        begun += 1;
        return setTimeout(...args);
      };
      await new Promise((resolve) => setTimeout(resolve, 200));
      window.setTimeout = setTimeout;
      return begun;
    };
    const open = await count();
    await foundry.applications.instances.get("fp-forecast").close();
    await count();
    return { open, closed: await count() };
  });
  expect(slices.open).toBeGreaterThan(0);
  expect(slices.closed).toBe(0);
});

// It counts changes to the page, which the checks of translation also make.
test.skipIf(TRANSLATED)(
  "the board's mark follows the fight with no write and no row drawn, and can be switched off",
  async () => {
    await stage(gm, hero("Ash", { hp: 200, items: [weapon("Sword")] }), orcs(1));
    const board = await openBoard(gm);
    await eventually(() => textOf(mark)).toBe("Easy");
    expect(await mark.getAttribute("title")).toBe("Easy. The party wins: over 95%. Anyone dies: under 5%.");
    await wound(gm, ["Ash"], 199);
    await eventually(() => textOf(mark)).toBe("Deadly");

    await press(board, "Forecast");
    await click(field(forecast, "mark"));
    await eventually(() => textOf(mark)).toBe("");
    await board.locator(".fp-board").evaluate((rows) => {
      window.rowChanges = 0;
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => (window.rowChanges += 1)).observe(rows, everything);
    });
    await setSetting(gm, "forecastMark", true);
    const { requests } = await table.traffic(() => eventually(() => textOf(mark)).toBe("Deadly"));
    expect([requests, await gm.evaluate(() => window.rowChanges)]).toEqual([[], 0]);
    await wound(gm, ["Orc 1"]);
    await eventually(() => textOf(mark)).toBe("");
  },
);

test("a long name and a narrow window push nothing out of it", async () => {
  await stage(gm, hero("Ash of Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch"), orcs(3));
  await open();
  for (const width of [820, 680, 420]) {
    const spill = await gm.evaluate((width) => {
      const app = foundry.applications.instances.get("fp-forecast");
      app.setPosition({ width });
      const page = app.element.querySelector(".fp-page");
      return page.scrollWidth - page.clientWidth;
    }, width);
    expect(spill, `at ${width}`).toBe(0);
  }
});

test("a player gets no button and no window", async () => {
  await stage(gm, ash, orcs(3));
  await select(player, "Ash");
  expect(await button(player.locator("#token-hud"), "Target").count()).toBe(1);
  expect(await player.locator(".fp-open-forecast").count()).toBe(0);
  await expect(player.evaluate(() => game.system.api.openForecast())).rejects.toThrow(/GM/);
  await open();
  expect(await player.locator("#fp-forecast, .fp-mark").count()).toBe(0);
});

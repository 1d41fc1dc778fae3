/** Prints what a big fight and a long campaign cost on the practice table. Fails past a limit. See docs/speed.md. */
import { cpus } from "node:os";
import { turn as passTurn } from "../test/browser/speed-clock.js";
import { attack, awardBytes, cardReads, endCombat, grown, shortCampaign } from "../test/browser/speed-growth.js";
import { payTreasure } from "../test/browser/speed-treasure.js";
import { fireball, redraws, stageCrowd, upkeep } from "../test/browser/speed.js";
import { closeWindows, openBoard } from "../test/browser/support/act.js";
import { joinCombat } from "../test/browser/support/stage.js";
import { closeBrowser, openTable, run } from "../test/browser/support/table.js";
import { openWorld } from "../test/worlds/open.js";
import { measureForecast } from "./bench/forecast.js";
import { measureReader } from "./bench/reader.js";
import { importSource } from "./build/code.js";

const RUNS = 15;
const WARM_UPS = 3;
const SIZES = [20, 200];
const CARDS = [500, 5000];
const AWARDS = [20, 200];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function report(what, small, large, limit = "", holds = true) {
  const columns = [small, large].map((value) => String(value).padStart(8)).join("");
  console.log(`${what.padEnd(44)}${columns}   ${limit}${holds ? "" : "  FAILED"}`.trimEnd());
  if (!holds) process.exitCode = 1;
}

async function countFireballs() {
  const table = await openTable({ sample: false });
  const gm = await table.join("gm");
  const player = await table.join("player");
  for (const [caster, page] of Object.entries({ "A player's fireball": player, "A monster's fireball": gm })) {
    const one = await fireball(table, page, gm, 1);
    const fifty = await fireball(table, page, gm, 50);
    const line = (what, key, limit, holds) => report(`  ${what}`, one[key], fifty[key], limit, holds);
    report(`${caster}, monsters:`, 1, 50);
    line("round trips in a row", "roundTrips", "equal, at most 4", fifty.roundTrips <= Math.min(4, one.roundTrips));
    line("roll cards", "cards", "1", fifty.cards === 1);
    line("prompts to the GM", "prompts", "at most 1", fifty.prompts <= 1);
    line("writes to the roster", "rosterWrites", "at most 1", fifty.rosterWrites <= 1);
  }
  await table.close();
  return table.errors;
}

async function countUpkeep() {
  const table = await openTable({ sample: false });
  const gm = await table.join("gm");
  const one = await upkeep(table, gm, 1);
  const many = await upkeep(table, gm, 200);
  const quiet = [one, many].map(({ quietWrites }) => Object.values(quietWrites).reduce((sum, count) => sum + count));
  report("A round's upkeep, creatures:", 1, 200);
  report("  round trips in a row", one.roundTrips, many.roundTrips, "equal", many.roundTrips <= one.roundTrips);
  report("  cards of upkeep", one.cards, many.cards, "1", many.cards === 1);
  report("  rows", one.rows, many.rows, "3 each", many.rows === 600);
  report("  writes in a quiet round", ...quiet, "2", quiet[1] === 2);
  await table.close();
  return table.errors;
}

async function countTurns() {
  const table = await openTable({ sample: false });
  const gm = await table.join("gm");
  const one = await passTurn(table, gm, 1);
  const twelve = await passTurn(table, gm, 12);
  report("Passing a turn, members:", 1, 12);
  report("  round trips in a row", one.roundTrips, twelve.roundTrips, "equal", twelve.roundTrips <= one.roundTrips);
  report("  cards", one.cards, twelve.cards, "3", twelve.cards === 3);
  report("  writes to tokens", one.tokenWrites, twelve.tokenWrites, "0", twelve.tokenWrites === 0);
  await table.close();
  return table.errors;
}

async function countTreasure() {
  const table = await openTable({ sample: false });
  const gm = await table.join("gm");
  const one = await payTreasure(table, gm, 1);
  const twelve = await payTreasure(table, gm, 12);
  report("Paying treasure, members:", 1, 12);
  report("  round trips in a row", one.roundTrips, twelve.roundTrips, "equal", twelve.roundTrips <= one.roundTrips);
  report("  cards", one.cards, twelve.cards, "1", twelve.cards === 1);
  await table.close();
  return table.errors;
}

/** In a page: the milliseconds from asking for a window until it is laid out. */
async function timeOpening([method, id]) {
  const start = performance.now();
  await game.system.api[method](id);
  document.body.getBoundingClientRect();
  const time = performance.now() - start;
  const apps = [...foundry.applications.instances.values()];
  if (apps.length !== 1) throw new Error(`${method} left ${apps.length} windows open.`);
  await apps[0].close();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return time;
}

/** The two sizes take turns, so that other work on the computer slows both alike. */
async function compare(what, pages, limit, measure) {
  const times = pages.map(() => []);
  for (let turn = 0; turn < WARM_UPS + RUNS; turn++) {
    for (const [index, page] of pages.entries()) times[index].push(await measure(page, index));
  }
  const [small, large] = times.map((all) => median(all.slice(WARM_UPS)));
  const ratio = large / small;
  const verdict = `ratio ${ratio.toFixed(1)}, at most ${limit}`;
  report(`  ${what}, ms`, small.toFixed(1), large.toFixed(1), verdict, ratio <= limit);
}

async function compareOpening(what, pages, calls) {
  for (const page of pages) await closeWindows(page);
  await compare(what, pages, 12, (page, index) => page.evaluate(timeOpening, calls[index]));
}

async function measureWindows() {
  const tables = await Promise.all(SIZES.map(() => openTable({ sample: false })));
  const pages = await Promise.all(tables.map((table) => table.join("gm")));
  const drawn = [await redraws(pages[0], SIZES[0]), await redraws(pages[1], SIZES[1])];
  const rows = (blow, kind) => drawn.map((one) => one[blow].filter((row) => (row === "creature") === kind).length);
  const isOne = (counts) => counts.every((count) => count === 1);
  const wounds = drawn.map(({ wound }) => wound.length);
  report("Combatants:", ...SIZES);
  report("  rows redrawn by a wound", ...wounds, "1", isOne(wounds));
  report("  rows redrawn by a kill", ...rows("kill", true), "1", isOne(rows("kill", true)));
  report("  headings redrawn by a kill", ...rows("kill", false));

  await compareOpening(
    "opening the board",
    pages,
    SIZES.map(() => ["openBoard"]),
  );
  const deleteCombat = async () => (await game.combat.delete()).id;
  for (const [label, kinds] of [
    ["one kind", false],
    ["each its own kind", true],
  ]) {
    const calls = [];
    for (const [index, page] of pages.entries()) {
      await stageCrowd(page, SIZES[index], kinds);
      await run(page, () => void game.combat.startCombat());
      calls.push(["openAward", await run(page, deleteCombat)]);
    }
    await compareOpening(`opening the award, ${label}`, pages, calls);
  }
  await Promise.all(tables.map((table) => table.close()));
  return tables.flatMap((table) => table.errors);
}

const sessions = new Map();

/** The milliseconds that a page's own thread works for an action and all that follows it. Waiting is not counted. */
async function workOf(page, act) {
  if (!sessions.has(page)) {
    sessions.set(page, await page.context().newCDPSession(page));
    await sessions.get(page).send("Performance.enable", { timeDomain: "threadTicks" });
  }
  const worked = async () => {
    const { metrics } = await sessions.get(page).send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await worked();
  await act(page);
  return (await worked()) - before;
}

/** Gives the errors of the tables, once `measure` has been run on a GM's page in each. */
async function inCampaigns(sizes, measure) {
  const world = await shortCampaign();
  const tables = await Promise.all(sizes.map((size) => openWorld(grown(world, size))));
  await measure(await Promise.all(tables.map((table) => table.join("gm"))), tables);
  await Promise.all(tables.map((table) => table.close()));
  return tables.flatMap((table) => table.errors);
}

const reportEqual = (what, [small, large]) => report(`  ${what}`, small, large, "equal", small === large);

async function measureCards(pages) {
  report("Cards in the log:", ...CARDS);
  for (const page of pages) await openBoard(page);
  await compare("an attack's work", pages, 1.5, (page) => workOf(page, attack));
  const reads = [];
  for (const page of pages) reads.push(await cardReads(page, () => attack(page)));
  reportEqual("looks at earlier cards", reads);
}

async function measureAwards(pages, tables) {
  report("Awards:", ...AWARDS);
  const few = await awardBytes(tables[0], pages[0]);
  const many = await awardBytes(tables[1], pages[1]);
  reportEqual("bytes written by a tick", [few.tick, many.tick]);
  reportEqual("bytes written by End combat", [few.end, many.end]);
  await compare("End combat's work", pages, 1.5, async (page) => {
    await closeWindows(page);
    await run(page, async () => {
      const [{ pages }] = game.journal;
      await pages.find(({ system }) => !system.paid).delete();
    });
    await joinCombat(page, { begin: true });
    return workOf(page, endCombat);
  });
}

async function timeReader() {
  const { parseStatBlocks } = await importSource("src/index.ts");
  const { ordinary, worst } = measureReader(parseStatBlocks);
  report("Reading stat blocks:", "20 KB", "200 KB");
  for (const { what, small, large, ratio } of [ordinary, worst]) {
    report(
      `  ${what}`,
      `${small.toFixed(0)} ms`,
      `${large.toFixed(0)} ms`,
      `${ratio.toFixed(1)}×, at most 15`,
      ratio <= 15,
    );
  }
  return [];
}

async function timeForecast() {
  const { plainToBare, fullToPlain, growth } = await measureForecast();
  console.log("The forecast, round for round:");
  report("  plain fight's speed over a bare loop's", "", plainToBare.toFixed(2), "at least 0.4", plainToBare >= 0.4);
  report("  full fight's cost over a plain one's", "", fullToPlain.toFixed(1), "at most 3", fullToPlain <= 3);
  report("  cost of 200 creatures over that of 20", "", growth.toFixed(1), "at most 12", growth <= 12);
  return [];
}

const PARTS = {
  reader: timeReader,
  forecast: timeForecast,
  fireballs: countFireballs,
  upkeep: countUpkeep,
  turns: countTurns,
  treasure: countTreasure,
  windows: measureWindows,
  cards: () =>
    inCampaigns(
      CARDS.map((cards) => ({ cards })),
      measureCards,
    ),
  awards: () =>
    inCampaigns(
      AWARDS.map((awards) => ({ awards })),
      measureAwards,
    ),
};
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

try {
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}. Times are medians of ${RUNS}.\n`);
  const errors = [];
  for (const name of asked) errors.push(...(await PARTS[name]()));
  if (errors.length > 0) throw new Error(errors.join("\n"));
} finally {
  await closeBrowser();
}

/** Opens the practice table for a test: a server with a world in memory, and a page for each user who joins. */
import { launchBrowser } from "../../../scripts/browser.js";
import { startTable } from "../../../practice-table/server/index.js";
import { SEATS } from "../../../practice-table/shared/world.js";
import { answerInEnglish, checksScript, madeUpLanguage } from "../language/index.js";
import { record } from "../language/report.js";

export const SYSTEM_DIR = process.env.SYSTEM_DIR ?? "dist";

const { GENERATION } = process.env;
if (GENERATION && !["13", "14"].includes(GENERATION))
  throw new Error(`GENERATION must be 13 or 14, not "${GENERATION}".`);

/** The version of Foundry to play as. `GENERATION=13` or `14` in the environment takes the place of the usual one. */
export const generationOr = (usual = 14) => Number(GENERATION || usual);

if (!["1", "", undefined].includes(process.env.TRANSLATED))
  throw new Error(`TRANSLATED must be 1, not "${process.env.TRANSLATED}".`);

/** With `TRANSLATED=1`, the system speaks the made-up language, and each page is checked whenever it settles. */
export const TRANSLATED = process.env.TRANSLATED === "1";

/** The pages that `TRANSLATED` has put under that language. */
const watched = new WeakSet();
const pages = new Set();
let launching;

/** Closes the browser that this process's tables share. Under Vitest it serves every file, and ends with its worker. */
export async function closeBrowser() {
  const browser = await launching;
  launching = undefined;
  await browser?.close();
}

/** Waits for a page to start, and fails with the cause if it cannot. */
export async function ready(page) {
  await page.waitForFunction(() => window.table?.started !== undefined);
  await page.evaluate(() => window.table.started);
  await settle();
  return page;
}

export async function reload(page) {
  await page.reload();
  return ready(page);
}

/** Runs in each page before it loads. */
function equip() {
  window.of = (name) => canvas.scene.tokens.getName(name).actor;

  // A notification is on the page for only a few seconds.
  window.notices = [];
  const keep = (node) => node.classList?.contains("notification") && window.notices.push(node);
  const observer = new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(keep)));
  document.addEventListener("readystatechange", () =>
    observer.observe(document.querySelector("#notifications"), { childList: true }),
  );
}

/** The table's server alone, with no page. */
export const serveTable = (options) =>
  startTable({ systemDir: SYSTEM_DIR, tableDir: process.env.TABLE_DIR, ...options });

/** `generation`, `theme` and `viewport` are the defaults for `join`. The other options go to `startTable`. */
export async function openTable({
  generation = generationOr(),
  theme = "light",
  viewport = { width: 1280, height: 800 },
  ...options
} = {}) {
  const isWatched = TRANSLATED && !options.translation && !options.systemDir;
  const translation = isWatched ? madeUpLanguage(SYSTEM_DIR, "en-XA") : options.translation;
  const [server, browser] = await Promise.all([
    serveTable({ ...options, translation }),
    (launching ??= launchBrowser()),
  ]);
  const contexts = [];
  const errors = [];
  const seated = new Map();

  async function join(user = "gm", look = {}) {
    // A window each, since a tab in the background is slowed.
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    contexts.push(context);
    context.setDefaultTimeout(Number(process.env.STEP_TIMEOUT ?? 60_000));
    await context.addInitScript(equip);
    if (translation) await context.addInitScript(await checksScript());
    const page = await context.newPage();
    if (translation) answerInEnglish(page);
    if (isWatched) watched.add(page);
    page.on(
      "console",
      (message) => message.type() === "error" && errors.push(`${user}: ${message.text()} (${message.location().url})`),
    );
    page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error}`));
    page.on("close", () => [pages, seated].forEach((all) => all.delete(page)));
    await page.goto(`${server.url}?user=${user}&v=${look.generation ?? generation}&theme=${look.theme ?? theme}`);
    pages.add(page);
    seated.set(page, user);
    return ready(page);
  }

  /** Closes a page, and waits until the others know that its user has gone. */
  async function leave(page) {
    const user = seated.get(page);
    await page.context().close();
    if (![...seated.values()].includes(user))
      for (const other of seated.keys())
        await other.waitForFunction((id) => !game.users.get(id).active, SEATS[user]._id);
    await settle();
  }

  async function close() {
    await Promise.all(contexts.map((context) => context.close()));
    await server.close();
  }

  const mine = (run) => Promise.all([...seated.keys()].map((page) => page.evaluate(run)));

  /** What an action costs on all pages together: its requests, how many of each type, and the most waited on in a row. */
  async function traffic(act) {
    await settle();
    await mine(() => window.table.clearLog());
    await act();
    await settle();
    const requests = (await mine(() => window.table.requests)).flat();
    const writes = {};
    for (const { type, action } of requests) if (action !== "read") writes[type] = (writes[type] ?? 0) + 1;
    return { requests, writes, roundTrips: Math.max(0, ...requests.map(({ depth }) => depth)) };
  }

  return { url: server.url, join, leave, seated, errors, close, settle, traffic };
}

async function checkLanguage(page) {
  const check = () => (window.table?.ready ? window.language.check() : []);
  await record(await page.evaluate(check).catch((error) => (page.isClosed() ? [] : Promise.reject(error))));
}

/** Waits until no page has a request in flight, an event on its way or a redraw to do. */
export async function settle() {
  const rest = async () => {
    if (!window.table?.ready) return 0;
    await window.table.ping();
    return window.table.idle();
  };
  const look = (page) => page.evaluate(rest).catch((error) => (page.isClosed() ? 0 : Promise.reject(error)));
  let before;
  let now = "";
  while (now !== before) {
    before = now;
    now = String(await Promise.all([...pages].map(look)));
  }
  await Promise.all([...pages].filter((page) => watched.has(page)).map(checkLanguage));
}

/** Runs in a page, where `window.of(name)` is a token's actor, and waits for all that follows. */
export async function run(page, action, argument) {
  const result = await page.evaluate(action, argument);
  await settle();
  return result;
}

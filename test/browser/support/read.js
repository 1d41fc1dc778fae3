/** Where things are on the page, and what the page and the world say. */

export const field = (within, name) => within.locator(`[name="${name}"]`);
export const action = (within, name) => within.locator(`[data-action=${name}]`);
export const button = (within, name) => within.getByRole("button", { name, exact: true });
/** A row of treasure lists everyone who could be given it, so those are left out. */
export const tableRow = (within, text) => within.locator("tbody tr:not(.fp-loot tr)", { hasText: text });

/** The first token of that name on the scene. */
export const token = (page, name) => page.locator(`#board .token[data-name=${JSON.stringify(name)}]`).first();

/** The board's row for a creature, a kind such as "Orc ×8", or a side. */
export const line = (gm, name) =>
  gm.locator("#fp-board .fp-line").filter({ has: gm.locator(".fp-who b, h4").getByText(name, { exact: true }) });

export const cards = (page) => page.locator("#chat .chat-message");
export const lastCard = (page) => cards(page).last();
export const card = (page, id) => page.locator(`#chat [data-message-id="${id}"]`);
export const cardRow = (page, id, key) => card(page, id).locator(`.fp-blow[data-row="${key}"]`);
export const prompts = (page) => page.locator("#chat .fp-prompt");

const tidy = (words) => words.replace(/\s+/g, " ").trim();
export const textOf = async (part) => tidy(await part.textContent());
export const textsOf = async (parts) => (await parts.allTextContents()).map(tidy);

/** As it is laid out: without what is hidden, and in the case that the styles give it. */
export const shownText = async (part) => tidy(await part.innerText());

/** Every notification since the test began or the page loaded, even those that have left the screen. */
export const notices = (page, kind = "notification") =>
  page.evaluate(
    (kind) => window.notices.filter(({ classList }) => classList.contains(kind)).map(({ textContent }) => textContent),
    kind,
  );

/** The value at a path in the system data of a token's actor. */
export const stored = (page, name, path) =>
  page.evaluate(([name, path]) => foundry.utils.getProperty(window.of(name).system, path), [name, path]);

/** The hit points or slashes that each has left. */
export const left = (page, ...names) =>
  page.evaluate((names) => names.map((name) => window.of(name).system.health.value), names);

export const statuses = (page, name) => page.evaluate((name) => [...window.of(name).statuses].sort(), name);
export const cardTypes = (page) => page.evaluate(() => game.messages.map(({ type }) => type));
export const lastCardId = (page) => page.evaluate(() => game.messages.contents.at(-1).id);

/** Waits for whatever a window is measuring. */
export const measured = (window) =>
  window
    .getByText(/^(Measuring)?…$/)
    .first()
    .waitFor({ state: "detached" });

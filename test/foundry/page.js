/** How the smoke test works a page. It uses nothing of the practice table's. */

/** Waits until `test`, which runs in the page, holds. */
export const until = (page, what, test, argument) =>
  page.waitForFunction(test, argument).catch((cause) => {
    throw new Error(`Waited in vain for ${what}.`, { cause });
  });

/** Not a real click, since Foundry's banners can lie over a window, and its sidebar may be shut. */
export const click = (control) => control.first().dispatchEvent("click");

export const act = (within, action) => click(within.locator(`[data-action=${action}]:not([disabled])`));

/** Types into a field and leaves it. */
export async function enter(field, text) {
  await field.fill(text);
  await field.blur();
}

export const cardOf = (page, id) => page.locator(`[data-message-id="${id}"]`).first();

export const lastCard = async (page, type) =>
  cardOf(page, await page.evaluate((type) => game.messages.contents.findLast((card) => card.type === type).id, type));

export async function openSheet(page, uuid) {
  const id = await page.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"].five-percent`);
}

export async function close(window) {
  await window.evaluate(({ id }) => void foundry.applications.instances.get(id).close());
  await window.waitFor({ state: "detached" });
}

import { expect, test } from "vitest";
import { click, closeWindows, openSheet, press } from "./support/act.js";
import { ownTable } from "./support/seats.js";
import { run } from "./support/table.js";

/** The heading at the top of the journal's window. */
const turnedTo = (page) =>
  page.locator(".journal-sheet article").evaluate((article) => {
    const { top } = article.getBoundingClientRect();
    return [...article.querySelectorAll("h2, h3")].find((one) => one.getBoundingClientRect().top >= top - 1)
      .textContent;
  });

test("a window's header opens its page of the manual, whose links lead on and whose examples do nothing", async () => {
  const table = await ownTable({ generation: 13 });
  const gm = await table.join("gm");
  expect(await gm.locator("#map").count()).toBe(1);
  for (const [open, title] of [
    ["openBoard", "Running a fight"],
    ["openPaste", "Importing"],
    ["openPlan", "The adventure plan"],
  ]) {
    await run(gm, (open) => game.system.api[open](), open);
    await press(gm.locator(".application"), "Open the manual");
    expect(await turnedTo(gm)).toBe(title);
    await closeWindows(gm);
  }

  const player = await table.join("player");
  await press(await openSheet(player, "Pip Thistledown"), "Open the manual");
  expect(await turnedTo(player)).toBe("Characters");
  const journal = player.locator(".journal-sheet");
  await click(journal.locator("a[data-hash=the-clock]").first());
  expect(await turnedTo(player)).toBe("The clock");
  expect(await journal.locator("code", { hasText: "[[/save breath]]" }).count()).toBeGreaterThan(0);
  expect(await journal.locator("code a, img").count()).toBe(0);
  expect(await journal.innerText()).not.toContain("@UUID");
  expect(table.errors).toEqual([]);
});

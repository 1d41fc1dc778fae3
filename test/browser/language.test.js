import { expect, test } from "vitest";
import { madeUpLanguage } from "./language/index.js";
import { describe } from "./language/report.js";
import { scenes } from "./scenes.js";
import { ownTable } from "./support/seats.js";
import { SYSTEM_DIR } from "./support/table.js";

/** Numbers, dates and lists are written as in Greek, which has a decimal comma and no plain letters. */
const translation = madeUpLanguage(SYSTEM_DIR, "el");
const check = (page) => page.evaluate(() => window.language.check());

test("in another language, no window or card shows English, and all text fits", async () => {
  const table = await ownTable({ translation });
  const findings = [];
  for await (const [where, subject] of scenes(table)) {
    for (const page of table.seated.keys()) findings.push(...(await check(page)).map((found) => ({ ...found, where })));
    (await import("node:fs")).writeFileSync("/tmp/language/found.txt", describe(findings).join("\n") + "\n" + where);
  }
  expect(describe(findings).length).toEqual(0);
  expect(table.errors).toEqual([]);
});

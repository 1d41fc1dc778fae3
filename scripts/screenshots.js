/** Writes the pictures that the docs show. Given a folder, it writes every window and card there, in both themes. */
import { readFile, readdir } from "node:fs/promises";
import { scenes } from "../test/browser/scenes.js";
import { closeBrowser, openTable } from "../test/browser/table.js";

const [folder] = process.argv.slice(2);
const pages = [
  "README.md",
  ...(await readdir("docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`),
];
const docs = (await Promise.all(pages.map((page) => readFile(page, "utf8")))).join("\n");

for (const theme of ["light", "dark"]) {
  const table = await openTable({ theme, viewport: { width: 1360, height: 900 } });
  for await (const [name, subject] of scenes(table)) {
    const file = `${name}-${theme}.png`;
    if (!folder && !docs.includes(`images/${file}`)) continue;
    await ("mouse" in subject ? subject : subject.page()).mouse.move(0, 0);
    await subject.screenshot({ path: `${folder ?? "docs/images"}/${file}`, animations: "disabled" });
  }
  await table.close();
  if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
}
await closeBrowser();

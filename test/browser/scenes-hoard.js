/** A monster's page of gear, as a part of `scenes.js`. */
import { closeWindows, turnTo } from "./support/act.js";
import { run } from "./support/table.js";

export async function* hoard(gm) {
  const id = await run(gm, async () => {
    const bestiary = await game.packs.get("five-percent.bestiary").getDocuments();
    const { sheet } = bestiary.find(({ name }) => name === "Hobgoblin");
    await sheet.render({ force: true });
    return sheet.id;
  });
  const sheet = gm.locator(`[id="${id}"]`);
  await turnTo(sheet, "gear");
  yield ["monster-gear", sheet];
  await turnTo(sheet, "fight");
  await closeWindows(gm);
}

/** An award with treasure, and its card, as a part of `scenes.js`. */
import { click, fillIn } from "./support/act.js";
import { newAward } from "./support/award.js";
import { action, field, lastCard } from "./support/read.js";
import { create } from "./support/stage.js";
import { run } from "./support/table.js";

const CHIEF = {
  name: "Bandit chief",
  type: "monster",
  system: { hitDice: "3", coins: { gp: 37 }, hoard: "2d6×100 sp" },
  items: [{ name: "Ring of protection +1", type: "gear", system: { magic: true, unidentified: true } }],
};

export async function* awardTreasure(gm) {
  const made = await create(gm, CHIEF, { name: "The Lantern Company", type: "party" });
  const dialog = await newAward(gm, "The bandits' cave", 0);
  await dialog.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, made[0]);
  await fillIn(field(dialog, "loot.typed"), "420 gp, 3 gems worth 50 gp each, a silver comb (120 gp)");
  yield ["award-treasure", dialog];
  await click(action(dialog, "award"));
  yield ["card-treasure", lastCard(gm)];
  await run(gm, async (uuids) => void (await Promise.all(uuids.map((uuid) => fromUuidSync(uuid).delete()))), made);
}

/** The sample characters as a party, as a part of `scenes.js`. It leaves the world as it found it. */
import { choose, closeWindows, dice, fillIn, openSheet, press } from "./support/act.js";
import { field } from "./support/read.js";
import { create } from "./support/stage.js";
import { run } from "./support/table.js";

const PACK = [
  { name: "Rope, 50 ft", type: "gear", system: { weight: 10 } },
  { name: "Rations", type: "gear", system: { weight: 2, quantity: 14 } },
];
const MULE = { name: "Mule", type: "monster", prototypeToken: { actorLink: true } };

export async function* party(gm) {
  const made = await create(
    gm,
    { name: "The Lantern Company", type: "party", items: PACK },
    { ...MULE, system: { hitDice: "3", armorClass: 7, movement: "120 ft" } },
  );
  const sheet = await openSheet(gm, "The Lantern Company");
  yield ["party-empty", sheet];
  await choose(field(sheet, "joining"), "players");
  await choose(field(sheet, "joining"), { label: "Mule" });
  await fillIn(field(sheet, "system.coins.gp"), "420");
  await sheet.evaluate((element) => {
    document.activeElement.blur();
    foundry.applications.instances.get(element.id).setPosition({ top: 20, height: 690 });
  });
  yield ["party", sheet];
  await choose(field(sheet, "system.clock.table"), { label: "Dungeon level 3" });
  await dice(gm, 1, 4, 3, 3, 4, 3, 5, 1, 3);
  await press(sheet, "Check now");
  const card = gm.locator("#chat .chat-message", { has: gm.locator(".fp-wandering") });
  await card.locator(".fp-risk").waitFor();
  await closeWindows(gm);
  yield ["card-wandering", card];
  await run(gm, async () => void (await game.messages.find(({ type }) => type === "wandering").delete()));
  await run(gm, async (uuids) => void (await Promise.all(uuids.map((uuid) => fromUuidSync(uuid).delete()))), made);
}

/** What paying treasure costs, for the speed tests and the benchmark. */
import { click } from "./support/act.js";
import { endCombat } from "./support/award.js";
import { hero, monster, numbered } from "./support/cast.js";
import { formParty } from "./support/clock.js";
import { wound } from "./support/macros.js";
import { action } from "./support/read.js";
import { clearWorld, joinCombat, place } from "./support/stage.js";

const RING = { name: "Ring", type: "gear", system: { magic: true, unidentified: true } };

/** Each member has slain an orc, which has 9 gp and a ring. */
export async function payTreasure(table, gm, count) {
  const cast = numbered("Hero", count).map((name) => hero(name));
  const orcs = numbered("Orc", count);
  await clearWorld(gm);
  await formParty(gm, cast);
  await place(gm, monster("Orc", { tokens: orcs.map((name) => ({ name })), coins: { gp: 9 }, items: [RING] }));
  await joinCombat(gm, { begin: true });
  await wound(gm, orcs);
  const dialog = await endCombat(gm);
  const before = await gm.evaluate(() => game.messages.size);
  const { roundTrips } = await table.traffic(() => click(action(dialog, "award")));
  return { roundTrips, cards: (await gm.evaluate(() => game.messages.size)) - before };
}

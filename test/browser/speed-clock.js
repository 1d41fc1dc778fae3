/** What passing a turn costs, for the speed tests and the benchmark. */
import { openBoard, press } from "./support/act.js";
import { hero, monster, numbered } from "./support/cast.js";
import { formParty, wanderBy } from "./support/clock.js";
import { inflict } from "./support/macros.js";
import { clearWorld, create } from "./support/stage.js";

/** A turn that brings wandering monsters. Each member has one light that goes out in it, and one that begins to fail. */
export async function turn(table, gm, count) {
  const names = numbered("Hero", count);
  const cast = names.map((name) => hero(name));
  await clearWorld(gm);
  await formParty(gm, cast, { track: "W", chance: 6 });
  await create(gm, monster("Orc"));
  await wanderBy(gm, ["2d4 Orcs"]);
  await inflict(gm, { light: 40, length: "1 turn" }, names);
  await inflict(gm, { light: 20, length: "2 turns" }, names);
  const board = await openBoard(gm);
  const before = await gm.evaluate(() => game.messages.size);
  const { roundTrips, writes } = await table.traffic(() => press(board, "Pass a turn"));
  const cards = (await gm.evaluate(() => game.messages.size)) - before;
  const radii = await gm.evaluate(() => canvas.scene.tokens.map(({ light }) => light.dim));
  return { roundTrips, cards, tokenWrites: writes.Token ?? 0, radii };
}

/** A party for the dungeon clock, and what it lights. */
import { OWNERSHIP } from "../../../practice-table/shared/world.js";
import { create, place } from "./stage.js";
import { run } from "./table.js";

export const torches = (quantity = 3) => ({
  name: "Torch",
  type: "gear",
  system: { quantity, uses: { per: "consumed" }, effect: { self: true, light: 40, length: "6 turns" } },
});

/** Puts the cast on the scene, and into a party named Company that every player can see. */
export async function formParty(gm, cast, clock = {}) {
  await place(gm, ...cast);
  const ids = await gm.evaluate(() => game.actors.map(({ id }) => id));
  const members = Object.fromEntries(ids.map((id, place) => [id, { place }]));
  const ownership = { default: OWNERSHIP.OBSERVER };
  await create(gm, { name: "Company", type: "party", ownership, system: { members, clock } });
}

/** Makes a roll table with one face to each row, chooses it for every party, and gives its uuid. A row is its data or its name. */
export const wanderBy = (gm, rows, name = "Cellars") =>
  run(
    gm,
    async ([rows, name]) => {
      const results = rows.map((row, at) => ({
        range: [at + 1, at + 1],
        ...(typeof row === "string" ? { name: row } : row),
      }));
      const { uuid } = await RollTable.create({ name, results });
      for (const actor of game.actors) if (actor.type === "party") await actor.update({ "system.clock.table": uuid });
      return uuid;
    },
    [rows, name],
  );

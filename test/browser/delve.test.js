/** A delve from the first torch to the night's rest, with the compendiums' own gear, table and creatures. */
import { describe, expect, test } from "vitest";
import { choose, click, countActions, dice, openBoard, openSheet, press, target, use } from "./support/act.js";
import { WIDE, endCombat, totals } from "./support/award.js";
import { hero } from "./support/cast.js";
import { formParty } from "./support/clock.js";
import { wound } from "./support/macros.js";
import { action, field, left, textOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { generationOr } from "./support/table.js";

async function equipment(names) {
  const entries = await game.packs.get("five-percent.equipment").getDocuments();
  return names.map((name) => entries.find((entry) => entry.name === name).toObject());
}

describe.each([...new Set([generationOr(13), generationOr(14)])])("as v%i", async (generation) => {
  const { gm, player } = await seatUsers(["gm", "player"], { generation, ...WIDE });

  const light = () => player.evaluate(() => canvas.scene.tokens.getName("Ash").light.dim);
  const minutes = () => gm.evaluate(() => game.time.worldTime / 60);
  const copperOf = (...names) =>
    gm.evaluate(
      (names) =>
        names.map((name) => (canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name)).system.coins.cp),
      names,
    );

  test("a party lights a torch, meets kobolds in its sixth turn, takes their coins and rests", async () => {
    const [torch, sword] = await gm.evaluate(equipment, ["Torch", "Long sword"]);
    await formParty(gm, [hero("Ash", { items: [torch, sword] }), hero("Birch")]);
    await wound(gm, ["Birch"], 3);
    const [hurt] = await left(gm, "Birch");
    const start = await minutes();
    const board = await openBoard(gm);
    await choose(field(board, "system.clock.table"), { label: "Dungeon level 1" });
    const actions = {};

    actions.light = await countActions(gm, () => click(board.getByRole("button", { name: "Ash: Torch" })));
    expect(await light()).toBe(40);

    // The third turn's check misses. The sixth's brings two kobolds, at 70 ft, with nobody surprised.
    await dice(gm, 4, 1, 4, 1, 3, 4, 5, 5, 1, 3);
    actions.turns = await countActions(gm, async () => {
      for (let turn = 1; turn <= 6; turn += 1) await press(board, "Pass a turn");
    });
    expect([(await minutes()) - start, await light()]).toEqual([60, 0]);
    const meeting = gm.locator("#chat .fp-wandering").last();
    expect(await textOf(meeting)).toContain("2 Kobold");
    expect(await player.locator("#chat .fp-wandering").count()).toBe(0);

    actions.meet = await countActions(gm, () => press(meeting, "Place and fight"));
    const [first, second] = await copperOf("Kobold 1", "Kobold 2");
    const found = first + second;
    expect(found).toBeGreaterThanOrEqual(6);

    const sheet = await openSheet(player, "Ash");
    for (const kobold of ["Kobold 1", "Kobold 2"]) {
      await target(player, kobold);
      await dice(player, 20, 8);
      actions.swing = await countActions(player, () => use(sheet, "Long sword"));
    }
    expect(await left(gm, "Kobold 1", "Kobold 2")).toEqual([0, 0]);

    actions.treasure = await countActions(gm, async () => {
      const award = await endCombat(gm, action(board, "end"));
      await click(action(award, "award"));
    });
    const share = Math.floor(found / 2);
    expect(await copperOf("Ash", "Birch", "Company", "Kobold 1", "Kobold 2")).toEqual([share, share, found % 2, 0, 0]);
    const earned = await totals(gm);
    expect([earned.Ash > 0, earned.Birch]).toEqual([true, earned.Ash]);

    const dusk = await minutes();
    actions.rest = await countActions(gm, () => press(board, "Rest a night"));
    expect([await left(gm, "Birch"), (await minutes()) - dusk]).toEqual([[hurt + 1], 8 * 60]);

    expect(actions).toEqual({ light: 1, turns: 6, meet: 1, swing: 1, treasure: 3, rest: 1 });
  });
});

/** Wandering monsters: the draw, its card, and the fight that it starts. */
import { describe, expect, test } from "vitest";
import { choose, click, dice, enter, openBoard, openSheet, press, together } from "./support/act.js";
import { hero, monster } from "./support/cast.js";
import { formParty, wanderBy } from "./support/clock.js";
import { button, field, notices, textOf, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { create, joinCombat } from "./support/stage.js";
import { generationOr, reload, run, settle } from "./support/table.js";

const lastCard = (page) => page.locator("#chat .fp-wandering").last();
const linesOn = (card) => textsOf(card.locator(".fp-blow, .fp-note, .fp-refusal"));
const fighters = (page) => page.evaluate(() => game.combat.combatants.map(({ token }) => token.name).sort());

async function verdictOn(card) {
  await card.locator(".fp-risk").waitFor();
  return textOf(card.locator(".fp-wandering-odds .fp-verdict"));
}

async function setNumber(page, text) {
  await button(lastCard(page), "Number").click();
  await enter(page.locator("dialog [name=count]"), text);
}

describe.each([...new Set([generationOr(13), generationOr(14)])])("as v%i", async (generation) => {
  const { table, gm, player } = await seatUsers(["gm", "player"], { generation });

  test("a turn brings one secret card, which is corrected, and places once for two GMs", async () => {
    await formParty(gm, [hero("Ash"), hero("Birch", { tokens: [] })], { track: "W" });
    const board = await openBoard(gm);
    await choose(field(board, "system.clock.table"), { label: "Dungeon level 3" });
    await press(board, "Pass a turn");
    await press(board, "Undo the last turn");
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);

    await dice(gm, 1, 4, 3, 3, 4, 3, 5, 1, 3);
    await press(board, "Pass a turn");
    expect(await linesOn(lastCard(gm))).toEqual([
      "3 Bugbear 1d3 · Dungeon level 3",
      "7 Distance70 ft 2d6 × 10 ft",
      "3 PartySurprised surprised on 3 in 6",
      "5 FoesAlert surprised on 2 in 6",
      "4 ReactionHostile 1 + 3",
      "The party loses the first round.",
    ]);
    expect(await verdictOn(lastCard(gm))).toBe("Hopeless");
    const heard = await player.evaluate(() =>
      game.messages.map(({ visible, rolls, sound }) => [visible, rolls, sound]),
    );
    expect(heard).toEqual([[false, [], null]]);
    expect(await textOf((await openSheet(player, "Company")).locator(".fp-clock"))).toBe("Dungeon clock 1 turn");

    await setNumber(gm, "2");
    await reload(gm);
    const gm2 = await table.join("gm2");
    await together(...[gm, gm2].map((page) => button(lastCard(page), "Place and fight")));
    expect(await fighters(gm)).toEqual(["Ash", "Birch", "Bugbear 1", "Bugbear 2"]);
    const made = () => [game.actors.size, canvas.scene.tokens.size, game.combats.size, game.combat.round];
    expect([await gm.evaluate(made), await notices(gm), await notices(gm2)]).toEqual([[4, 4, 1, 1], [], []]);
    expect(await lastCard(gm2).locator("button").count()).toBe(0);
    await table.leave(gm2);
  });

  test("a world's table may hold text, links, other tables and things that are no monsters", async () => {
    await formParty(gm, [hero("Ash")], { chance: 0 });
    const [ogre, gone] = await create(gm, monster("Ogre", { appearing: "1d4+10" }), monster("Imp"));
    const rope = await run(gm, async () => (await Item.create({ name: "Rope", type: "gear" })).uuid);
    const link = (name, documentUuid) => ({ type: "document", name, documentUuid });
    const empty = await wanderBy(gm, [], "Bare");
    const inner = await wanderBy(gm, [link("Ogre", ogre)], "Inner");
    const rows = [
      [{ description: "<p>2–8 giant rats</p>" }, [2, 3], "5 Rat, giant 2d4 · Cellars"],
      [link("Ogre", ogre), [2], "12 Ogre 1d4+10 · Cellars"],
      [{ description: `[[/r 1d6]] @UUID[${ogre}]{Ogres}, asleep` }, [6], "6 Ogre 1d6 · Cellars"],
      [link("2 Inner", inner), [1], "2 Ogre Inner"],
      ["A <b>cold</b> wind", [], "A <b>cold</b> wind"],
      [link("Rope", rope), [], "This names no creature of the world or the bestiary."],
      [link("Bare", empty), [], "Bare has no result for that roll. Fill it in or reset it, and roll again."],
      [link("Imp", gone), [], "Cellars links to something that has been deleted."],
      ["900d6 Ogres", [], "Its number cannot be rolled, so one comes."],
    ];
    const cellars = await wanderBy(
      gm,
      rows.map(([row]) => row),
    );
    const remove = (uuid) => run(gm, async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
    await remove(gone);
    const board = await openBoard(gm);
    await dice(gm, 4);
    await press(board, "Check now");
    expect(await linesOn(lastCard(gm))).toEqual(["4 Wandering monstersNothing 0 in 6"]);
    for (const [place, [, faces, line]] of rows.entries()) {
      await dice(gm, place + 1, ...faces);
      await click(lastCard(gm).locator("[data-card=again]"));
      expect(await linesOn(lastCard(gm))).toContain(line);
    }

    await run(
      gm,
      async (uuid) => void (await fromUuidSync(uuid).results.forEach((row) => row.update({ documentUuid: uuid }))),
      cellars,
    );
    await press(lastCard(gm), "Roll again");
    expect(await linesOn(lastCard(gm))).toContain("Cellars leads through too many tables, or back to itself.");
    await remove(cellars);
    await press(lastCard(gm), "Roll again");
    expect(await textOf(lastCard(gm))).toContain("Its table has been deleted");
    expect(await textOf(field(board, "system.clock.table").locator(":checked"))).toBe("A deleted table");
    await choose(field(board, "system.clock.table"), "");
    await dice(gm, 4);
    await press(board, "Check now");
    expect(await textsOf(gm.locator("#chat .fp-check"))).toEqual(["An extra check 4 Wandering monstersNothing 0 in 6"]);
  });

  test("they join a fight that is under way, and with no scene the card says so", async () => {
    await formParty(gm, [hero("Ash")], { chance: 6 });
    await wanderBy(gm, ["2 Kobolds"]);
    await joinCombat(gm, { begin: true });
    const sheet = await openSheet(gm, "Company");
    for (let time = 0; time < 2; time++) {
      await press(sheet, "Check now");
      await button(lastCard(gm), "Place and fight").dblclick();
      await settle();
    }
    expect(await fighters(gm)).toEqual(["Ash", "Kobold 1", "Kobold 2", "Kobold 3", "Kobold 4"]);
    expect(await gm.evaluate(() => [game.actors.size, game.combats.size])).toEqual([3, 1]);
    await run(gm, async () => void (await canvas.scene.update({ active: false })));
    await press(sheet, "Check now");
    await press(lastCard(gm), "Place and fight");
    expect(await notices(gm)).toEqual(["There is no scene to place them on. View one, and press the button again."]);
  });
});

import { expect, onTestFinished, test } from "vitest";
import { dice, openBoard, press } from "./support/act.js";
import { hero, monster, power, weapon } from "./support/cast.js";
import { useItem } from "./support/macros.js";
import { cardTypes, lastCardId, left } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { stage } from "./support/stage.js";
import { run, settle } from "./support/table.js";

const { gm } = await seatUsers(["gm"]);

const sneak = { name: "Sneak", type: "ability", system: { check: { dice: "1d6", targets: [2] } } };
const cast = [monster("Orc", { items: [weapon("Axe", "1d8"), power("Spit", { damage: "1d4" }), sneak] }), hero("Ash")];
const fromBoard = (name) => () => press(gm.locator(".fp-line-bar"), name);

test.each([
  ["Attack", () => useItem(gm, "Orc", "Axe", [])],
  ["Effect", () => useItem(gm, "Orc", "Spit", [])],
  ["Check", () => useItem(gm, "Orc", "Sneak", [])],
  ["Save", () => run(gm, () => void window.of("Orc").rollSave("wand"))],
  ["Morale", () => run(gm, () => void window.of("Orc").rollMorale())],
  ["Initiative", fromBoard("Initiative")],
  ["Surprise", fromBoard("Surprise")],
  ["Reaction", fromBoard("Reaction")],
])("preRoll%s can cancel, and the hook after is given the card", async (name, roll) => {
  await stage(gm, ...cast);
  await openBoard(gm);
  await gm.evaluate((name) => {
    window.heard = [];
    Hooks.once(`five-percent.preRoll${name}`, () => false);
    Hooks.once(`five-percent.roll${name}`, (...args) => void window.heard.push(args.at(-1).id));
  }, name);
  await roll();
  expect([await cardTypes(gm), await gm.evaluate(() => window.heard)]).toEqual([[], []]);
  await roll();
  expect(await gm.evaluate(() => window.heard)).toEqual([await lastCardId(gm)]);
});

test("a hook can change a roll", async () => {
  await stage(gm, ...cast);
  await gm.evaluate(() => {
    Hooks.once("five-percent.preRollAttack", (_actor, _item, config) =>
      Object.assign(config, { modifier: 19, damageModifier: 2 }),
    );
    Hooks.once("five-percent.preRollEffect", (_actor, _name, { effect }) => void (effect.damage = "10"));
  });
  await useItem(gm, "Orc", "Axe", ["Ash"], [1, 3]);
  await useItem(gm, "Orc", "Spit", ["Ash"]);
  expect(await left(gm, "Ash")).toEqual([15]);
});

async function mockDiceSoNice() {
  await stage(gm, ...cast, monster("Rat", { hp: 2 }));
  await gm.evaluate(() => {
    window.rolling = {};
    Hooks.on("createChatMessage", (card) => void (card._dice3danimating = true));
    game.dice3d = { waitFor3DAnimationByMessageID: (id) => new Promise((stop) => (window.rolling[id] = stop)) };
  });
}

test("wounds, prompts and initiative wait for Dice So Nice", async () => {
  await mockDiceSoNice();
  // The system gives up on the dice after ten seconds, which a slow computer can reach.
  await gm.evaluate(() => {
    const timer = (window.realTimeout = window.setTimeout);
    window.setTimeout = (action, delay) => (delay >= 10_000 ? 0 : timer(action, delay));
  });
  onTestFinished(() => gm.evaluate(() => void (window.setTimeout = window.realTimeout)));
  const id = await useItem(gm, "Orc", "Axe", ["Rat"], [20, 5]);
  expect([await left(gm, "Rat"), await cardTypes(gm)]).toEqual([[2], ["roll"]]);
  await run(gm, (id) => window.rolling[id](), id);
  expect([await left(gm, "Rat"), await cardTypes(gm)]).toEqual([[0], ["roll", "prompt"]]);

  const rolled = () => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative));
  await dice(gm, 4, 4);
  await run(gm, () => void game.combat.startCombat());
  expect(await rolled()).toEqual([null, null, null]);
  await run(gm, (id) => window.rolling[id](), await lastCardId(gm));
  expect(await rolled()).toEqual([4, 4, 4]);
});

test("a blow lands even if its dice never come to rest", async () => {
  await mockDiceSoNice();
  await gm.clock.install();
  await useItem(gm, "Orc", "Axe", ["Ash"], [20, 5]);
  await gm.clock.fastForward(10_000);
  await settle();
  expect(await left(gm, "Ash")).toEqual([25]);
});

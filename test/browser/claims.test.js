/** A player's card is checked before it lands. One that fails is held for the GM, and an honest one never is. */
import { describe, expect, test } from "vitest";
import { dice, press, slow } from "./support/act.js";
import { pay, totals } from "./support/award.js";
import { FIREBALL, classItem, hero, monster, power, spell, weapon } from "./support/cast.js";
import { inflict, setSetting, useItem, wound } from "./support/macros.js";
import { button, card, cardRow, lastCard, lastCardId, left, statuses, textsOf } from "./support/read.js";
import { seatUsers } from "./support/seats.js";
import { joinCombat, place } from "./support/stage.js";
import { reload, run } from "./support/table.js";

const { table, player, player2, ...seats } = await seatUsers(["gm", "player", "player2"]);
let { gm } = seats;

const POISON = { category: "death", status: "poison", damage: "1d4" };
const items = [
  weapon("Axe", "1d12"),
  weapon("Sting", "1d4", { effect: POISON }),
  weapon("Bow", "1d6", { missile: true, count: 2, plus: 1, damageLarge: "2d6" }),
  weapon("Net", "", { effect: { status: "held" } }),
  spell("Fireball", FIREBALL),
  spell("Missile", { damage: "1d4+1", perLevels: 2, magical: true }),
  spell("Sleep", { status: "sleep" }),
  spell("Hold", { category: "spell", status: "held", damageType: "mind", modifier: -2 }),
  power("Salve", { damage: "1d8", heals: true }),
];
const cast = [monster("Orc", { hp: 90 }), hero("Ash", { items }), hero("Birch", { items, owner: "player2" })];

const REASONS = {
  edited: "It was changed after it was posted.",
  ruling: "It came with a ruling of its own.",
  private: "It was hidden from the GM.",
  owner: "Its author does not own the attacker.",
  unable: "The attacker cannot act.",
  item: "The attacker has no item that does this.",
  dice: "Its figures do not follow from its dice, its item and its target.",
  status: "It sets a status on another player’s creature with no save.",
  setting: "The world’s setting says to wait for Apply.",
};
const noticeOn = (id) => textsOf(card(gm, id).locator(".fp-waiting"));
const heldFor = (doubt) => [`Held for the GM. ${REASONS[doubt]}`];
const held = () =>
  gm.evaluate(() => game.messages.filter(({ system }) => system.doubt).map(({ system }) => system.doubt));

/** Runs in the page. Posts the card that Ash would have, with some changes. `rows.r1: "r0"` copies a row. */
async function postForged([item, targets, faces, changes]) {
  let data;
  Hooks.once("preCreateChatMessage", (message) => {
    data = message.toObject();
    return false;
  });
  window.table.dice(...faces);
  await window
    .of("Ash")
    .useItem(item, { targets: targets.map(window.of) })
    .catch(() => {});
  for (const [path, value] of Object.entries(changes)) {
    const named = { r0: data.system.rows.r0, Birch: window.of("Birch").uuid, self: [game.user.id] };
    foundry.utils.setProperty(data, path, structuredClone(named[value] ?? value));
  }
  return (await ChatMessage.create(data)).id;
}
const forge = (changes, item = "Axe", targets = ["Orc"], faces = [20, 1]) =>
  run(player, postForged, [item, targets, faces, changes]);
const edit = (id, changes) =>
  run(player, async ([id, changes]) => void (await game.messages.get(id).update(changes)), [id, changes]);

async function withNoGM(act) {
  await table.leave(gm);
  const result = await act();
  gm = await table.join("gm");
  return result;
}

const R0 = "system.rows.r0";
const APPLIED = { state: "applied", factor: 1, status: "", landed: 1 };

describe("a card that is made up", () => {
  // prettier-ignore
  const FORGERIES = [
    ["80 damage from a 1",            "dice",    { [`${R0}.damage.total`]: 80 }],
    ["a face that the die lacks",     "dice",    { [`${R0}.damage.total`]: 80, [`${R0}.damage.faces`]: [80] }],
    ["a face that was not rolled",    "dice",    { [`${R0}.damage.total`]: 12, [`${R0}.damage.faces`]: [12] }],
    ["another formula",               "dice",    { [`${R0}.damage.total`]: 80, [`${R0}.damage.formula`]: "1d12+79" }],
    ["a bonus that it has not got",   "dice",    { [`${R0}.damage.total`]: 7, [`${R0}.damage.modifiers`]: [{ term: "muscle", value: 6 }] }],
    ["a miss called a hit",           "dice",    { [`${R0}.roll.die`]: 1 }],
    ["a status that the item lacks",  "dice",    { [`${R0}.status`]: "dead" }],
    ["a weakness that the foe lacks", "dice",    { [`${R0}.defence`]: { factor: 9, reason: "resistant", against: [] } }],
    ["no dice",                       "dice",    { rolls: [] }],
    ["no dice, as if it were hidden", "dice",    { rolls: [], [`${R0}.hidden`]: true }],
    ["a failed save for a character", "dice",    { [`${R0}.kind`]: "save", [`${R0}.target.uuid`]: "Birch" }],
    ["two blows from one axe",        "item",    { "system.rows.r1": "r0" }],
    ["an item that it lacks",         "item",    { [`${R0}.item`]: "none" }],
    ["another's attacker",            "owner",   { [`${R0}.source.uuid`]: "Birch" }],
    ["an attacker that is nowhere",   "owner",   { [`${R0}.source.uuid`]: "nonsense" }],
    ["a ruling",                      "ruling",  { [`${R0}.ruling`]: "double" }],
    ["a result",                      "ruling",  { [`${R0}.result`]: APPLIED }],
    ["a whisper to its author",       "private", { whisper: "self" }],
  ];

  test("is held with its reason, and nothing lands", async () => {
    await place(gm, ...cast);
    for (const [name, doubt, changes] of FORGERIES) {
      expect.soft(await noticeOn(await forge(changes)), name).toEqual(heldFor(doubt));
    }
    await reload(gm);
    expect([await left(gm, "Orc", "Birch"), await statuses(gm, "Orc")]).toEqual([[90, 30], []]);
  });

  test("is not excused its dice by a hidden token that has been deleted", async () => {
    await place(
      gm,
      monster("Orc", { hp: 90 }),
      hero("Birch"),
      hero("Ash", { items, tokens: [{ name: "Ash" }, { hidden: true }] }),
    );
    await run(gm, async () => void (await canvas.scene.tokens.find(({ hidden }) => hidden).delete()));
    expect(await noticeOn(await forge({ rolls: [], [`${R0}.hidden`]: true }))).toEqual(heldFor("dice"));
  });

  test("is held when a GM comes, if there was none", async () => {
    await place(gm, ...cast);
    await withNoGM(async () => {
      for (const [, , changes] of FORGERIES) await forge({ ...changes, "system.waiting": "" });
    });
    expect(await held()).toEqual(FORGERIES.map(([, doubt]) => doubt));
    expect(await left(gm, "Orc", "Birch")).toEqual([90, 30]);
  });

  test("is the GM's to apply or dismiss, without the ruling that it came with", async () => {
    await place(gm, ...cast);
    const ruled = await forge({ [`${R0}.ruling`]: "double" }, "Axe", ["Orc"], [20, 5]);
    const huge = await forge({ [`${R0}.damage.total`]: 80 });
    expect(await card(player, huge).locator("button").count()).toBe(0);
    await press(card(gm, ruled), "Apply");
    await press(card(gm, huge), "Dismiss");
    await reload(gm);
    expect([await left(gm, "Orc"), await noticeOn(huge)]).toEqual([[85], ["Dismissed by the GM."]]);
  });

  test("cannot skip the setting, act for the fallen, or put another's character to sleep", async () => {
    await place(gm, ...cast);
    expect(await noticeOn(await useItem(player, "Ash", "Sleep", ["Birch"]))).toEqual(heldFor("status"));
    await setSetting(gm, "autoDamage", false);
    expect(await noticeOn(await forge({ "system.waiting": "" }))).toEqual(heldFor("setting"));
    await setSetting(gm, "autoDamage", true);
    const id = await useItem(player, "Ash", "Axe", ["Orc"], [20, 1]);
    await wound(gm, ["Ash"], 31);
    await run(
      player,
      async (id) => {
        const data = game.messages.get(id).toObject();
        data.system.rows.r0.result = null;
        await ChatMessage.create(data);
      },
      id,
    );
    expect(await noticeOn(await lastCardId(gm))).toEqual(heldFor("unable"));
    expect([await left(gm, "Orc"), await statuses(gm, "Birch")]).toEqual([[89], []]);
  });

  test("is held though a module on the GM's client marks every new card", async () => {
    await place(gm, ...cast);
    await gm.evaluate(() => {
      // The mark is made while Dice So Nice shows the dice.
      Hooks.once("createChatMessage", (card) => void (card._dice3danimating = true));
      game.dice3d = { waitFor3DAnimationByMessageID: (id) => game.messages.get(id).setFlag("world", "seen", true) };
    });
    const id = await forge({ [`${R0}.damage.total`]: 80 });
    await gm.evaluate(() => (game.dice3d = undefined));
    expect([await noticeOn(id), await left(gm, "Orc")]).toEqual([heldFor("dice"), [90]]);
  });

  test("as an award has no Reverse, and as a prompt has no button", async () => {
    await place(gm, ...cast);
    await pay(gm, "Gold", 200);
    const before = await totals(gm);
    await run(player, async () => {
      const { system } = game.messages.find(({ type }) => type === "award").toObject();
      const call = { reason: "first", subject: "foes", trigger: "", about: "", name: "", state: "open" };
      await ChatMessage.create({ type: "prompt", system: { calls: { call } } });
      await ChatMessage.create({ type: "award", system });
    });
    expect(await textsOf(gm.locator("#chat .fp-hint"))).toEqual(
      Array(2).fill("This card was not made by a GM, so it counts for nothing."),
    );
    expect([await button(lastCard(gm), "Reverse").count(), await totals(gm)]).toEqual([0, before]);
  });

  test("as a save is worked out again from its die, and counts only from the victim's owner", async () => {
    await place(gm, ...cast);
    const trap = await inflict(gm, { category: "wand", damage: "5" }, ["Ash", "Birch"]);
    await run(
      player,
      async (trap) => {
        for (const [name, row] of Object.entries({ Birch: "r1", Ash: "r0" })) {
          Hooks.once("preCreateChatMessage", (message) => {
            const roll = { success: true, total: 20 };
            const r0 = { answers: { card: trap, row }, roll, target: { uuid: window.of(name).uuid } };
            message.updateSource({ system: { rows: { r0 } } });
          });
          window.table.dice(1);
          await window.of("Ash").rollSave("wand");
        }
      },
      trap,
    );
    expect(await left(gm, "Ash", "Birch")).toEqual([25, 30]);
    expect(await button(cardRow(player2, trap, "r1"), "Save vs wand, rod, staff").count()).toBe(1);
  });
});

describe("a card that is edited", () => {
  test("is held at once, and a reload lands nothing", async () => {
    await place(gm, ...cast);
    const hit = await useItem(player, "Ash", "Axe", ["Orc"], [20, 5]);
    const veiled = await useItem(player, "Ash", "Axe", ["Orc"], [20, 1]);
    await edit(hit, { [`${R0}.ruling`]: "double" });
    await edit(hit, { "system.waiting": "" });
    await edit(veiled, { whisper: [await player.evaluate(() => game.user.id)] });
    await reload(gm);
    expect([await noticeOn(hit), await noticeOn(veiled)]).toEqual([heldFor("edited"), heldFor("private")]);
    expect(await left(gm, "Orc")).toEqual([84]);
  });

  test("with no GM there is held, even if it says that it has landed", async () => {
    await place(gm, ...cast);
    const first = await useItem(player, "Ash", "Axe", ["Orc"], [20, 5]);
    const second = await useItem(player, "Ash", "Axe", ["Orc"], [20, 5]);
    await withNoGM(async () => {
      await edit(first, { [`${R0}.ruling`]: "double" });
      await edit(second, { [`${R0}.ruling`]: "double", [`${R0}.result.factor`]: 2 });
    });
    // An answer makes the GM's client look at the card again.
    await forge({ [`${R0}.answers`]: { card: second, row: "r0" } }, "Axe", ["Orc"], [1]);
    expect([await held(), await left(gm, "Orc")]).toEqual([["edited", "edited"], [80]]);
  });

  test("while it waits its turn lands nothing", async () => {
    await place(gm, ...cast);
    await slow(100, gm);
    await run(player, async () => {
      window.table.dice(20, 1, 20, 1);
      await window.of("Ash").useItem("Axe", { targets: [window.of("Birch")] });
      const message = await window.of("Ash").useItem("Axe", { targets: [window.of("Orc")] });
      await message.update({ "system.rows.r0.damage.total": 80 });
    });
    expect(await held()).toEqual(["edited"]);
    expect((await left(gm, "Orc"))[0]).toBeGreaterThanOrEqual(89);
  });
});

describe("an honest card is never held", () => {
  const veteran = hero("Ash", {
    items,
    hp: 900,
    classes: [classItem("fighter", 7), classItem("magicUser", 5)],
    scores: { str: 18, dex: 17, wis: 17 },
  });
  const foes = [
    monster("Orc", { hp: 9000 }),
    monster("Giant", { hp: 9000, size: "large", defences: { magicResistance: 50, resistant: ["fire"] } }),
    monster("Wraith", { hp: 9000, defences: { hitOnlyBy: "silver", immune: ["fire"] } }),
    monster("Lurker", { hp: 9000, hidden: true }),
  ];
  const claws = [weapon("Claw", "1d3", { count: 2 }), weapon("Bite", "1d6", { effect: POISON })];
  const dogs = { ...monster("Dog", { count: 3, hp: 900, items: claws }), ownership: veteran.ownership };
  const company = [veteran, hero("Birch", { hp: 900, owner: "player2" }), dogs, ...foes];

  /** Runs in the page. Every item at every sort of target, in every mode, with seeded dice. Gives how many cards. */
  async function useEverything() {
    let seed = 1977;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const aims = [[], ["Orc"], ["Giant", "Wraith"], ["Lurker"], ["Birch"]];
    const options = [{}, { visibility: "blind" }, { visibility: "self" }, { modifier: 9, damageModifier: 2 }];
    const cards = [];
    const use = async (name, item, aim, more) => {
      const targets = aim.map(window.of);
      cards.push(await window.of(name).useItem(item, { targets, ...options[cards.length % 4], ...more }));
    };
    for (const aim of aims) {
      const one = aim.slice(0, 1);
      for (const item of ["Axe", "Sting"]) await use("Ash", item, one);
      for (const item of ["Bow", "Fireball", "Missile", "Hold", "Salve"]) await use("Ash", item, aim);
      await use("Dog 1", "Bite", aim, { routine: true, allies: ["Dog 2", "Dog 3"].map(window.of) });
      await use("Dog 2", "Claw", aim, { routine: true });
    }
    await use("Ash", "Net", ["Orc"], { modifier: 20 });
    await use("Ash", "Sleep", ["Giant", "Dog 3"]);
    return cards.length;
  }

  test("routines, riders, spells, cures, volleys, hidden tokens, blind rolls and typed modifiers land", async () => {
    await place(gm, ...company);
    await joinCombat(gm, { begin: true });
    expect(await run(player, useEverything)).toBe(47);
    expect(await held()).toEqual([]);
    for (const points of await left(gm, "Orc", "Giant", "Lurker")) expect(points).toBeLessThan(9000);
  });

  test("nor are they when they were made with no GM, who then applies them", async () => {
    await place(gm, ...company);
    await withNoGM(() => run(player, useEverything));
    expect([await held(), await left(gm, "Orc")]).toEqual([[], [9000]]);
    await press(lastCard(gm), "Apply");
    expect(await statuses(gm, "Dog 3")).toEqual(["sleep"]);
  });

  test("from a hidden character, while the GM looks at another scene", async () => {
    await place(gm, monster("Orc"), hero("Ash", { items, tokens: [{ hidden: true }] }));
    await run(gm, async () => void (await (await Scene.create({ name: "Cellar" })).view()));
    await useItem(player, "Ash", "Axe", ["Orc"], [20, 4]);
    expect([await held(), await left(player, "Orc")]).toEqual([[], [6]]);
  });

  test("when a module marks it, or its author shows it to all", async () => {
    await place(gm, ...cast);
    await slow(60, gm);
    await player.evaluate(() => Hooks.once("createChatMessage", (message) => message.setFlag("world", "seen", true)));
    const id = await useItem(player, "Ash", "Sting", ["Birch"], [20, 2, 3], { visibility: "gm" });
    await slow(0, gm);
    await edit(id, { whisper: [] });
    await reload(gm);
    await dice(player2, 1);
    await press(card(player2, id), "Save vs death, poison, paralysis");
    expect([await held(), await left(gm, "Birch"), await statuses(gm, "Birch")]).toEqual([[], [25], ["poison"]]);
  });

  test("what a player typed is plain to all, and what a GM typed is only in the working", async () => {
    await place(gm, ...cast);
    const typed = { modifier: 4, damageModifier: 70 };
    const id = await useItem(player, "Ash", "Axe", ["Orc"], [15, 1], typed);
    const own = await useItem(gm, "Ash", "Axe", ["Orc"], [1], { modifier: -1 });
    for (const page of [gm, player2]) {
      expect(await textsOf(card(page, id).locator(".fp-typed"))).toEqual([
        "Added by the player: +4 to the roll, +70 to damage.",
      ]);
      expect(await card(page, own).locator(".fp-typed").count()).toBe(0);
    }
    expect(await left(gm, "Orc")).toEqual([19]);
  });
});

/** Every window and card of the system, opened in turn on the sample fight. The screenshots and the checks of the look share it. */
import { awardTreasure } from "./scenes-award.js";
import { hoard } from "./scenes-hoard.js";
import { delve } from "./scenes-delve.js";
import { party } from "./scenes-party.js";
import { plan } from "./scenes-plan.js";
import { tokens } from "./scenes-token.js";
import { choose, click, closeWindows, dice, openBoard, openSheet, target, turnTo, use } from "./support/act.js";
import { endCombat, openList } from "./support/award.js";
import { inflict, useItem, wound } from "./support/macros.js";
import { action, card, lastCard, left, measured } from "./support/read.js";
import { run, settle } from "./support/table.js";

const newest = (page) => page.locator(".application").last();
const cardWith = (page, selector) => page.locator(`#chat .chat-message:has(${selector})`).last();

async function* pagesOf(sheet, name) {
  for (const page of await sheet.locator("[data-page]").evaluateAll((all) => all.map(({ dataset }) => dataset.page))) {
    await turnTo(sheet, page);
    yield [page === "fight" ? name : `${name}-${page}`, sheet];
  }
  await turnTo(sheet, "fight");
}

async function* sheets(gm) {
  await target(gm, "Ankheg");
  const fighter = await openSheet(gm, "Brannoc Hale");
  await use(fighter, "Long sword", { modifiers: ["Shift"] });
  yield ["ask-modifiers", newest(gm)];
  await dice(gm, 17, 8);
  await click(newest(gm).locator("[data-action=ok]"));
  yield ["card-attack", cardWith(gm, ".fp-rulings")];
  await wound(gm, ["Ankheg"], 7);
  await target(gm, "Orc 1", "Orc 2");
  yield ["card-tactic", lastCard(gm)];
  await use(fighter, "Long sword");
  yield ["ask-targets", newest(gm)];
  await closeWindows(gm);

  await target(gm, "Brannoc Hale");
  const ankheg = await openSheet(gm, "Ankheg");
  yield ["table", gm];
  yield* pagesOf(ankheg, "monster");
  await dice(gm, 3, 4);
  await use(ankheg, "Acid spray");
  yield ["card-save", lastCard(gm)];
  await dice(gm, 4);
  await click(lastCard(gm).locator("[data-card=save]").first());
  await closeWindows(gm);
  await target(gm, "Orc 1");
  yield* pagesOf(await openSheet(gm, "Sister Ysolde"), "character");

  for (const type of await gm.evaluate(() => Object.keys(CONFIG.Item.dataModels))) {
    await closeWindows(gm);
    await run(
      gm,
      async (type) => {
        const items = game.actors.contents.flatMap((actor) => actor.items.contents);
        await items.find((item) => item.type === type).sheet.render({ force: true });
      },
      type,
    );
    yield [`item-${type}`, newest(gm)];
  }
  await closeWindows(gm);
}

async function* fight(gm) {
  await run(gm, () => game.system.api.openEffect());
  yield ["effect", newest(gm)];
  await closeWindows(gm);
  await target(gm, "Orc 1", "Orc 2", "Orc 3");
  await dice(gm, 4, 3, 3, 8, 18, 11);
  const fireball = { damage: "3d6", damageType: "fire", category: "spell", onSave: "half" };
  await gm.evaluate((effect) => game.system.api.rollEffect("Fireball", effect), fireball);
  await target(gm, "Brannoc Hale", "Sister Ysolde");
  yield ["card-fireball", cardWith(gm, ".fp-shared")];
  await dice(gm, 5, 6);
  await click(lastCard(gm).locator("[data-card=call]").first());
  yield ["card-morale", lastCard(gm)];
  await openBoard(gm);
  await dice(gm, 17, 3, 4, 9, 16, 2);
  await click(gm.locator("[data-action=volley]").first());
  yield ["card-volley", cardWith(gm, ".fp-rulings")];
  yield ["board", gm.locator("#fp-board")];
  await choose(gm.locator("#fp-board .fp-line-kind select"), "routed");
  await wound(gm, ["Ankheg"], 20);
  await closeWindows(gm);
}

async function* forecast(gm) {
  await run(gm, () => game.system.api.openForecast());
  await gm.locator(".fp-forecast[aria-busy=false] .fp-chart").first().waitFor();
  yield ["forecast", gm.locator("#fp-forecast")];
  await closeWindows(gm);
}

async function* designer(gm) {
  await closeWindows(gm);
  const sheet = await openSheet(gm, "Ankheg");
  await click(action(sheet, "design"));
  await measured(sheet);
  yield ["monster-designer", sheet];
  await closeWindows(gm);
}

async function* award(gm) {
  await endCombat(gm);
  await measured(newest(gm));
  yield ["award", newest(gm)];
  await click(newest(gm).locator("[value=challenge]"));
  await click(newest(gm).locator("[data-action=working]").first());
  await measured(newest(gm));
  yield ["award-challenge", newest(gm)];
  await click(newest(gm).locator("[name=method][value=hitDice]"));
  await click(newest(gm).locator("[data-action=later]"));
  await openList(gm);
  yield ["award-list", newest(gm)];
  await click(newest(gm).locator("[data-action=pay]"));
  yield ["card-award", lastCard(gm)];
  await closeWindows(gm);
  const thief = await openSheet(gm, "Pip Thistledown");
  await turnTo(thief, "experience");
  yield ["ledger", thief];
  await dice(gm, 4);
  await click(thief.locator("[data-action=levelUp]").first());
  yield ["card-level", lastCard(gm)];
  await closeWindows(gm);
}

/** In a page: a new fight, with a troll and two undead, and some things from the compendiums for the party. */
async function secondFight() {
  const entry = async (pack, name) =>
    (await game.packs.get(`five-percent.${pack}`).getDocuments()).find((one) => one.name === name).toObject();
  const { scene } = canvas;
  const gone = scene.tokens.filter(({ actorLink }) => !actorLink);
  for (const [index, name] of ["Troll", "Ghoul", "Wight"].entries()) {
    const token = await (await Actor.create(await entry("bestiary", name))).getTokenDocument({ x: 100 * index, y: 0 });
    await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }
  const items = [await entry("spells", "Bless"), await entry("magic-items", "Potion of healing")];
  await game.actors.getName("Sister Ysolde").createEmbeddedDocuments("Item", items);
  const combat = await Combat.create({ scene: scene.id, active: true });
  const seats = scene.tokens
    .filter((token) => !gone.includes(token))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", seats);
  await combat.startCombat();
}

async function* lasting(gm) {
  await run(gm, secondFight);
  const party = ["Brannoc Hale", "Sister Ysolde", "Pip Thistledown"];
  const nextRound = () => run(gm, async () => void (await game.combat.nextRound()));
  yield ["card-bless", card(gm, await useItem(gm, "Sister Ysolde", "Bless", party))];
  const turning = await useItem(
    gm,
    "Sister Ysolde",
    "Turn undead",
    ["Ghoul", "Wight", "Troll"],
    [1, 1, 1, 17, 9, 3, 3],
  );
  yield ["card-turning", card(gm, turning)];
  const stab = await useItem(gm, "Brannoc Hale", "Long sword", ["Troll"], [15, 12], { rear: true });
  yield ["card-rear", card(gm, stab)];
  await nextRound();
  await nextRound();
  await inflict(gm, { status: "held", length: "2 turns" }, ["Brannoc Hale"]);
  await wound(gm, ["Pip Thistledown"], 1 + (await left(gm, "Pip Thistledown"))[0]);
  await nextRound();
  await nextRound();
  yield ["card-upkeep", lastCard(gm)];
  await openBoard(gm);
  yield ["board-effects", gm.locator("#fp-board")];
  await closeWindows(gm);
  yield ["character-effects", await openSheet(gm, "Brannoc Hale")];
  await closeWindows(gm);
  yield ["character-bleeding", await openSheet(gm, "Pip Thistledown", "fight")];
  await closeWindows(gm);
}

const PASTED = `12. THE GUARD ROOM. Six orcs dice at a table.
6 Orcs (AC 6; MV 9"; HD 1; hp 5, 4, 3, 8, 3, 7; #AT 1; D 1-8)

3 Ghouls: AC 6; HD 2; hp 9, 12; #AT 3; D 1-3/1-3/1-6; SA paralysis; SD immune to sleep`;

async function* paste(gm) {
  await click(gm.locator(".fp-open-paste"));
  await gm.locator("#fp-paste textarea").fill(PASTED);
  await settle();
  yield ["paste", newest(gm)];
  await closeWindows(gm);
}

/** Yields the name of each thing and where it is, while it is on screen. */
export async function* scenes(table) {
  const gm = await table.join("gm");
  yield ["card-welcome", cardWith(gm, ".fp-welcome")];
  yield ["card-initiative", lastCard(gm)];
  for (const part of [
    delve,
    party,
    hoard,
    forecast,
    plan,
    designer,
    paste,
    sheets,
    fight,
    award,
    lasting,
    awardTreasure,
    tokens,
  ])
    yield* part(gm);

  await gm.evaluate(() => game.actors.getName("Ankheg").update({ ownership: { default: 1 } }));
  yield ["limited", await openSheet(await table.join("player"), "Ankheg")];
}

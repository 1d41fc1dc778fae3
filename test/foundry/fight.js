/** The smoke test's fight: Hero, whose token is linked, against Foe, whose token is not. */
import { act, cardOf, click, close, enter, until } from "./page.js";

export async function beginCombat(page) {
  await page.evaluate(async () => {
    await (await Scene.create({ name: "Smoke test" })).activate();
  });
  await until(page, "the scene to be shown", () => canvas.scene?.name === "Smoke test" && canvas.ready);
  await page.evaluate(async () => {
    const { scene } = canvas;
    const made = await Promise.all(
      ["Hero", "Foe"].map((name, at) => game.actors.getName(name).getTokenDocument({ x: 100 * at })),
    );
    const tokens = await scene.createEmbeddedDocuments(
      "Token",
      made.map((token) => token.toObject()),
    );
    const combat = await Combat.create({ scene: scene.id, active: true });
    const seats = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", seats);
    await combat.startCombat();
    await game.system.api.openBoard();
  });
  await page.locator("#fp-board .fp-line-creature").nth(1).waitFor();
  await until(page, "the token's own hit points", () => canvas.scene.tokens.getName("Foe").actor.system.hp.max > 0);
  await until(page, "the character's token to see", () => canvas.scene.tokens.getName("Hero").sight.enabled);
}

export async function forecast(page) {
  await page.evaluate(async () => {
    const [party, foes] = ["Hero", "Foe"].map((name) => [canvas.scene.tokens.getName(name).actor]);
    await game.system.api.openForecast({ party, foes });
  });
  const window = page.locator("#fp-forecast");
  await window.locator("[aria-busy=false] .fp-risk").first().waitFor();
  await close(window);
}

/** Runs in the page. */
const blessedAre = (count) =>
  canvas.scene.tokens.filter(({ actor }) => actor.effects.some(({ name, active }) => active && name === "Bless"))
    .length === count;

export async function castBless(page) {
  await page.evaluate(async () => {
    const hero = game.actors.getName("Hero");
    await hero.items.getName("Bless").update({ "system.memorised": 1 });
    await hero.useItem("Bless", { targets: canvas.scene.tokens.map(({ actor }) => actor) });
  });
  await until(page, "Bless on both tokens", blessedAre, 2);
}

async function changeRound(page, by) {
  const due = await page.evaluate(async (by) => {
    const { combat, time } = game;
    const due = { round: combat.round + by, time: time.worldTime + by * CONFIG.time.roundTime };
    await (by > 0 ? combat.nextRound() : combat.previousRound());
    return due;
  }, by);
  const hasCome = ({ round, time }) => game.combat.round === round && game.time.worldTime === time;
  await until(page, `round ${due.round}, and the world's time to follow`, hasCome, due);
}

export async function outlastBless(page) {
  await until(page, "Bless to be there still", blessedAre, 2);
  for (let round = 0; round < 7; round++) {
    await changeRound(page, 1);
    await until(page, "the round to begin with its first combatant", () => game.combat.turn === 0);
  }
  await until(page, "Bless to end", blessedAre, 0);
  await changeRound(page, -1);
  await until(page, "Bless to come back", blessedAre, 2);
}

/** Runs in the page. */
const foeIs = ([status, expected]) => canvas.scene.tokens.getName("Foe").actor.statuses.has(status) === expected;

export async function toggleStatus(page) {
  await page.evaluate(async () => {
    const targets = [canvas.scene.tokens.getName("Foe").actor];
    await game.system.api.rollEffect("Lullaby", { status: "sleep", length: "3 rounds" }, { targets });
  });
  await until(page, "the foe to sleep", foeIs, ["sleep", true]);
  await page.evaluate(async () => void (await canvas.scene.tokens.getName("Foe").actor.toggleStatusEffect("sleep")));
  await until(page, "the foe to wake", foeIs, ["sleep", false]);
}

export async function rollAttack(page) {
  const id = await page.evaluate(async () => {
    const targets = [canvas.scene.tokens.getName("Foe").actor];
    const options = { targets, modifier: 30, damageModifier: 30, visibility: "public" };
    return (await game.actors.getName("Hero").rollAttack("Long sword", options)).id;
  });
  const card = cardOf(page, id);
  await card.locator(".fp-dealt").first().waitFor({ state: "attached" });
  await until(page, "the foe to fall", foeIs, ["dead", true]);
  await click(card.locator("[data-card=undo]"));
  await until(page, "the blow to be undone", foeIs, ["dead", false]);
  await click(card.locator("[data-card=redo]"));
  await until(page, "the foe to fall again", foeIs, ["dead", true]);
}

export async function rollSave(page) {
  const isPrivate = await page.evaluate(async () => {
    const card = await game.actors.getName("Hero").rollSave("breath", { visibility: "gm" });
    return card.rolls.length === 1 && card.whisper.includes(game.user.id);
  });
  if (!isPrivate) throw new Error("A private save was not whispered to the GM.");
}

export async function award(page) {
  await page.evaluate(() => void game.combats.contents[0].delete());
  const window = page.locator(".application[id^=fp-award-]");
  await enter(window.locator('[name="loot.typed"]'), "a gem worth 50 gp");
  await window.locator(".fp-loot tbody tr").nth(1).waitFor();
  await act(window, "award");
  await until(page, "experience", () => game.actors.getName("Hero").system.xp > 0);
  await until(page, "the foe's coins to change hands", () => {
    return game.actors.getName("Hero").system.coins.gp === 7;
  });
  await until(page, "the gem", () =>
    game.actors.contents.some(({ items }) => items.some(({ system }) => system.valuable)),
  );
  await window.waitFor({ state: "detached" });
}

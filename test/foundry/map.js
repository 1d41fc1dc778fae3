/** The smoke test's steps on the map, in mid-fight: a token's track, its HUD, and the keys. */
import { act, until } from "./page.js";

/** Runs in the page. Foundry's own bar has no children. */
const trackOf = (name) =>
  canvas.scene.tokens.getName(name).object.bars?.children.find(({ children }) => children.length > 0)?.children[0];

export async function drawTrack(page) {
  await until(page, "a track on the unlinked token", trackOf, "Foe");
  const track = await until(page, "a track on the linked token", trackOf, "Hero");
  await page.evaluate(async () => void (await game.actors.getName("Hero").modifyTokenAttribute("health", -1, true)));
  await until(page, "a wound to replace the track", ({ destroyed }) => destroyed, track);
  await until(page, "the wounded token's track", trackOf, "Hero");
}

const rollsIn = (page) => page.evaluate(() => game.messages.filter(({ type }) => type === "roll").length);

/** Does what should post a roll's card, and gives that card's id. */
async function rolling(page, what, action) {
  const before = await rollsIn(page);
  await action();
  const idAt = (place) => game.messages.filter(({ type }) => type === "roll")[place]?.id;
  return (await until(page, what, idAt, before)).jsonValue();
}

export async function rollFromHud(page) {
  await page.evaluate(async () => {
    const { object } = canvas.scene.tokens.getName("Hero");
    object.control();
    await canvas.tokens.hud.bind(object);
  });
  const panel = page.locator("#token-hud .fp-hud");
  await panel.getByRole("button", { name: "Long sword" }).waitFor();
  await rolling(page, "a save from the HUD", () => act(panel, "save"));
  await page.evaluate(() => void canvas.scene.tokens.getName("Hero").object.release());
  await panel.waitFor({ state: "hidden" });
}

/** Runs in the page. Shift is left out, since an action may take its key with or without it. */
function clashes() {
  const keysOf = (namespace) =>
    [...game.keybindings.bindings]
      .filter(([id]) => id.startsWith(`${namespace}.`))
      .flatMap(([id, bindings]) =>
        bindings.map(({ key, modifiers = [] }) => [id, [key, ...modifiers.filter((one) => one !== "Shift")].join("+")]),
      );
  const ours = keysOf("five-percent").map(([, keys]) => keys);
  return keysOf("core").flatMap(([id, keys]) => (ours.includes(keys) ? `${keys} (${id})` : []));
}

export async function pressKeys(page) {
  const taken = await page.evaluate(clashes);
  if (taken.length > 0) throw new Error(`Foundry has a use of its own for ${taken.join(", ")}.`);
  const press = async (keys) => {
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press(keys);
  };
  for (const state of ["attached", "detached"]) {
    await press("KeyB");
    await page.locator("#fp-board").waitFor({ state });
  }

  // It cannot be missed, since a miss would leave nothing to undo.
  await page.evaluate(async () => {
    await canvas.scene.tokens.getName("Foe").actor.update({ "system.armorClass": 30 });
    canvas.scene.tokens.getName("Hero").object.control();
    canvas.scene.tokens.getName("Foe").object.setTarget(true);
  });
  const id = await rolling(page, "the usual attack", () => press("KeyX"));
  const hasLanded = (id) => Object.values(game.messages.get(id).system.rows).every(({ result }) => result);
  await until(page, "the blow to land", hasLanded, id);
  await press("Shift+KeyZ");
  const isUndone = (id) => Object.values(game.messages.get(id).system.rows).every(({ undone }) => undone);
  await until(page, "the attack to be undone", isUndone, id);
  await page.evaluate(() => {
    canvas.scene.tokens.getName("Hero").object.release();
    canvas.scene.tokens.getName("Foe").object.setTarget(false);
  });
}

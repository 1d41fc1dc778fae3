/** Tracks on tokens of several sizes, a token's HUD and a radius, on a scene of their own, as a part of `scenes.js`. */
import { click, closeWindows, select, target } from "./support/act.js";
import { wound } from "./support/macros.js";
import { run } from "./support/table.js";

// prettier-ignore
const CAST = [
  { name: "Rat",         size: 0.5, x: 0,   y: 250, damage: 3,  system: { track: "0" } },
  { name: "Ogre",        size: 1,   x: 75,  y: 200, damage: 10, system: { track: "0M0M" } },
  { name: "Owlbear",     size: 2,   x: 200, y: 100, damage: 31, system: { track: "H00H0 0MH00" } },
  { name: "Purple worm", size: 3,  x: 425, y: 0,   damage: 94, system: { track: "0000S 0000S 000M0 0000S" } },
];

/** Runs in the page. */
async function build(cast) {
  const bestiary = await game.packs.get("five-percent.bestiary").getDocuments();
  const scene = await Scene.create({ name: "Tracks", active: false });
  for (const { name, size, x, y, damage, system } of cast) {
    const { img } = bestiary.find((monster) => monster.name === name);
    const actor = await Actor.create({ name, img, type: "monster", system: { counts: "circles", ...system } });
    const token = await actor.getTokenDocument({ x, y, width: size, height: size, texture: { src: img } });
    const [placed] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    await placed.actor.applyDamage(damage);
  }
  await scene.view();
}

/** Runs in the page. It has a letter, an attack and a spell with a radius, and the owlbear and the rat are against it. */
async function addShaman() {
  const entry = async (pack, name) =>
    (await game.packs.get(`five-percent.${pack}`).getDocuments()).find((one) => one.name === name).toObject();
  const ogre = await entry("bestiary", "Ogre");
  const sleep = await entry("spells", "Sleep");
  sleep.system.memorised = 1;
  ogre.items.push(sleep);
  Object.assign(ogre.system, { counts: "circles", track: "0M00" });
  const token = await (await Actor.create(ogre)).getTokenDocument({ name: "Ogre shaman", x: 800, y: 200 });
  await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  for (const name of ["Rat", "Owlbear"]) await canvas.scene.tokens.getName(name).update({ disposition: 1 });
}

/** Runs in the page. */
async function strike() {
  const { scene } = canvas;
  await game.scenes.active.view();
  await Actor.deleteDocuments(scene.tokens.map(({ actorId }) => actorId));
  await scene.delete();
}

/** Runs in the page. A box around the tokens, for the picture to be of. */
function addFrame() {
  const boxes = [...document.querySelectorAll("#board .token")].map((token) => token.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left)) - 16;
  const top = Math.min(...boxes.map((box) => box.top)) - 8;
  const width = Math.max(...boxes.map((box) => box.right)) + 16 - left;
  const height = Math.max(...boxes.map((box) => box.bottom)) + 8 - top;
  const frame = Object.assign(document.createElement("div"), { id: "frame" });
  frame.style.cssText = `position: fixed; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  document.body.append(frame);
}

export async function* tokens(gm) {
  await closeWindows(gm);
  await run(gm, build, CAST);
  await gm.evaluate(addFrame);
  const frame = gm.locator("#frame");
  yield ["tokens", frame];
  await frame.evaluate((frame) => frame.remove());

  await run(gm, addShaman);
  await wound(gm, ["Ogre shaman"], 10);
  await target(gm, "Owlbear");
  await select(gm, "Ogre shaman");
  const hud = gm.locator("#token-hud .fp-hud");
  yield ["hud", hud];
  await click(hud.getByRole("button", { name: "Sleep" }));
  yield ["ask-area", gm.locator("dialog")];
  await closeWindows(gm);
  await run(gm, strike);
}

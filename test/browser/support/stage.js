/** Puts a cast into the world, onto the scene and into a combat, and clears it all away. */
import { closeWindows } from "./act.js";
import { run } from "./table.js";

/** Creates actors with no tokens, and gives their uuids. */
export function create(gm, ...cast) {
  const data = cast.map((actor) => Object.fromEntries(Object.entries(actor).filter(([key]) => key !== "tokens")));
  return run(gm, async (data) => (await Actor.createDocuments(data)).map(({ uuid }) => uuid), data);
}

/** Each is a world actor's name, or `[name, changes to its token]`. */
export const addTokens = (gm, ...tokens) =>
  run(
    gm,
    async (tokens) => {
      const data = tokens.map(async (entry, at) => {
        const [name, changes] = [entry].flat();
        const square = canvas.scene.tokens.size + at;
        const position = { x: 100 * (square % 20), y: 100 * Math.floor(square / 20) };
        return { ...(await game.actors.getName(name).getTokenDocument(position)).toObject(), ...changes };
      });
      await canvas.scene.createEmbeddedDocuments("Token", await Promise.all(data));
    },
    tokens,
  );

/** Creates actors and their tokens, one each unless they list them. */
export async function place(gm, ...cast) {
  await create(gm, ...cast);
  await addTokens(gm, ...cast.flatMap(({ name, tokens = [{}] }) => tokens.map((changes) => [name, changes])));
}

/** Gives the scene a square grid, by default of 5 feet. */
export const layGrid = (gm, grid) =>
  run(gm, async (grid) => void (await canvas.scene.update({ grid })), { type: 1, distance: 5, units: "ft", ...grid });

/** Puts every token in a new combat. */
export const joinCombat = (gm, { begin = false } = {}) =>
  run(
    gm,
    async (begin) => {
      const { scene } = canvas;
      const combat = await Combat.create({ scene: scene.id, active: true });
      const seats = scene.tokens.map(({ id, actorId, hidden }) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        hidden,
      }));
      await combat.createEmbeddedDocuments("Combatant", seats);
      if (begin) await combat.startCombat();
    },
    begin,
  );

/** Puts the cast on the scene, and into a combat that has not begun. */
export async function stage(gm, ...cast) {
  await place(gm, ...cast);
  await joinCombat(gm);
}

/** Runs in the page. */
async function removeDocuments() {
  for (const type of [Combat, Scene, Actor, Item, JournalEntry, ChatMessage, RollTable, Folder]) {
    await type.deleteDocuments([], { deleteAll: true });
    await window.table.idle();
  }
  // With no grid nothing is measured, so where a token stands matters only to a test that calls `layGrid`.
  const grid = { type: 0, size: 100 };
  await Scene.create({ name: "Field", active: true, width: 2000, height: 3000, padding: 0, grid });
}

/** Runs in the page. */
async function resetSettings() {
  for (const { namespace, key, config, default: initial } of game.settings.settings.values())
    if (namespace === "five-percent" && config && game.settings.get(namespace, key) !== initial)
      await game.settings.set(namespace, key, initial);
}

/** Leaves one empty scene, the default settings, and no award waiting. */
export async function clearWorld(gm) {
  await closeWindows(gm);
  await run(gm, removeDocuments);
  // Ending a combat opens its award.
  await closeWindows(gm);
  await run(gm, resetSettings);
}

// Putting creatures on a scene, and into its combat.
import { viewedLevel, wholeDelta } from "../../platform/generation.js";
import { sum } from "../../rules/dice.js";
import type { Given } from "./spawn.js";

export interface Placing {
  readonly actor: Actor;
  readonly name?: string;
  /** In pixels. */
  readonly x: number;
  readonly y: number;
  readonly given?: Given;
  /** Over its actor's token settings. One with an `_id` is made once, however many clients place it. */
  readonly settings?: Pick<TokenDocument.CreateData, "_id" | "actorLink" | "disposition">;
}

/** One write, however many there are. */
export async function placeTokens(scene: Scene.Stored, placings: readonly Placing[]): Promise<TokenDocument[]> {
  const data = placings.map(async ({ actor, name = actor.name, x, y, given, settings }) => {
    const token = await actor.getTokenDocument({ name, x, y });
    return {
      ...token.toObject(),
      ...viewedLevel(scene),
      ...settings,
      name,
      ...(given && { delta: wholeDelta(given) }),
    };
  });
  const keepId = placings.some(({ settings }) => settings?._id);
  return scene.createEmbeddedDocuments("Token", await Promise.all(data), { keepId });
}

/** @param running The combat that they join. With none, one is made. */
export async function addToCombat(
  scene: Scene.Stored,
  tokens: readonly TokenDocument[],
  running?: Combat | null,
): Promise<Combat | undefined> {
  const combat = running ?? (await Combat.create({ scene: scene.id, active: true }));
  const combatants = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

/** Puts tokens on a scene, and into a new combat. */
export const placeInCombat = async (scene: Scene.Stored, placings: readonly Placing[]): Promise<Combat | undefined> =>
  addToCombat(scene, await placeTokens(scene, placings));

/** The empty squares nearest the middle of the view. Those on the map come before any in its margin. */
export function freeSquares(scene: Scene, count: number): { x: number; y: number }[] {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [column, row] = [canvas.stage?.pivot.x, canvas.stage?.pivot.y].map((at = 0) => Math.floor(at / size));
  const tokens = scene.tokens.contents;
  const reach = Math.ceil(Math.sqrt(count + sum(tokens.map(({ width, height }) => (width + 1) * (height + 1)))));
  const squares = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const x = ((column ?? 0) + across) * size;
      const y = ((row ?? 0) + down) * size;
      const isTaken = tokens.some(
        (on) => x + size > on.x && x < on.x + on.width * size && y + size > on.y && y < on.y + on.height * size,
      );
      const isOff = x < sceneX || y < sceneY || x >= sceneX + sceneWidth || y >= sceneY + sceneHeight;
      squares.push({ x, y, cost: Math.hypot(across, down) + (isTaken ? 2e3 : isOff ? 1e3 : 0) });
    }
  }
  const nearest = squares.sort((a, b) => a.cost - b.cost).slice(0, count);
  return nearest.sort((a, b) => a.y - b.y || a.x - b.x);
}

// Placing what has wandered by. All that is made takes its id from the draw, so two GMs, or a second try, make it once.
import type { Creature } from "../../data/actors/creature.js";
import { idFrom } from "../../platform/id.js";
import { refusal, t } from "../../platform/text.js";
import { confirmUpdate, confirmWrite, enqueue } from "../../platform/writes.js";
import { type Placing, freeSquares, placeTokens } from "../combat/place.js";
import { requireGM } from "../permissions.js";
import type { WanderingCard } from "./check.js";
import { adventurersMet, wandererAt } from "./sides.js";

type Newcomer = Omit<Placing, "x" | "y">;

async function inWorld(creature: Creature, draw: string): Promise<Actor> {
  if (!creature.pack) return creature;
  const _id = idFrom(draw, "actor");
  await confirmWrite(
    creature.name,
    () => game.actors.has(_id),
    () => Actor.create({ ...game.actors.fromCompendium(creature as Actor.Stored), _id }, { keepId: true }),
  );
  return game.actors.get(_id) as Actor;
}

/** Those that the scene lacks, numbered on from any of that name. Several of a linked actor are unlinked, to be hurt apart. */
function foesToPlace(scene: Scene, actor: Actor, ids: readonly string[]): Newcomer[] {
  const isAlone = ids.length === 1;
  const actorLink = isAlone && actor.prototypeToken.actorLink;
  const kind = actor.prototypeToken.name || actor.name;
  const taken = new Set(scene.tokens.map(({ name }) => name));
  let number = 0;
  return ids
    .filter((id) => !scene.tokens.has(id))
    .map((_id) => {
      let name = isAlone ? kind : `${kind} ${++number}`;
      while (taken.has(name)) name = `${kind} ${++number}`;
      return { actor, name, settings: { _id, actorLink, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE } };
    });
}

const tokenOf = (scene: Scene, { id }: Actor): TokenDocument | undefined =>
  scene.tokens.find(({ actorId }) => actorId === id);

/** The foes, and any of the party who have no token there. Gives the tokens of both sides. */
async function placeSides(scene: Scene.Stored, actor: Actor, { system }: WanderingCard): Promise<TokenDocument[]> {
  const ids = Array.from({ length: system.count }, (_, place) => idFrom(system.draw, place));
  const party = adventurersMet(system.party);
  const lacking = (): Newcomer[] => [
    ...foesToPlace(scene, actor, ids),
    ...party
      .filter((member) => !tokenOf(scene, member))
      .map((member) => ({ actor: member, settings: { _id: idFrom(system.draw, member.uuid) } })),
  ];
  const newcomers = lacking();
  const squares = freeSquares(scene, newcomers.length);
  const placings = newcomers.map((newcomer, place) => ({ x: 0, y: 0, ...squares[place], ...newcomer }));
  await confirmWrite(
    scene.name,
    () => lacking().length === 0,
    () => placeTokens(scene, placings),
  );
  const tokens = [...ids.map((id) => scene.tokens.get(id)), ...party.map((member) => tokenOf(scene, member))];
  return tokens.filter((token) => token !== undefined);
}

/** One that is under way on the scene, or else a new one. One that the GM has only made ready is left as it is. */
async function combatFor(scene: Scene.Stored, draw: string): Promise<Combat> {
  const running = game.combat;
  if (running?.started && (running.scene ?? scene) === scene) return running;
  const _id = idFrom(draw, "combat");
  await confirmWrite(
    t("Board.combat"),
    () => game.combats.has(_id),
    () => Combat.create({ _id, scene: scene.id, active: true }, { keepId: true }),
  );
  return game.combats.get(_id) as Combat;
}

async function startFight(scene: Scene.Stored, tokens: readonly TokenDocument[], draw: string): Promise<void> {
  const combat = await combatFor(scene, draw);
  const outside = (): TokenDocument[] =>
    tokens.filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id));
  const seats = outside().map(({ id: tokenId, actorId, hidden }) => {
    return { _id: idFrom(draw, tokenId ?? "", "seat"), tokenId, sceneId: scene.id, actorId, hidden };
  });
  await confirmWrite(
    t("Board.combat"),
    () => outside().length === 0,
    () => combat.createEmbeddedDocuments("Combatant", seats, { keepId: true }),
  );
  await confirmWrite(
    t("Board.combat"),
    () => combat.started,
    () => combat.startCombat(),
  );
}

/** The record goes last, so what is cut off is finished by the next click. */
export async function placeAndFight(card: WanderingCard): Promise<void> {
  requireGM();
  await enqueue(async () => {
    const { placed, draw, creature: uuid, name } = card.system;
    const { scene } = canvas;
    if (placed) return;
    if (!scene) throw refusal("noSceneToMeet");
    const creature = await wandererAt(uuid);
    if (!creature) throw refusal("wanderersGone", { name });
    const tokens = await placeSides(scene, await inWorld(creature, draw), card);
    await startFight(scene, tokens, draw);
    await confirmUpdate(t("Card.card"), card, { system: { placed: true } });
  }, card);
}

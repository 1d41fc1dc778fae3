// Making the sample delve, a room at a time. Everything takes its id from the scene, so two GMs, or a second try, make it once.
import { type Creature, conditionOf, isCharacter, isCreature } from "../../data/actors/creature.js";
import { type Party, isParty } from "../../data/actors/party.js";
import { sceneBackground } from "../../platform/generation.js";
import { ID, idFrom } from "../../platform/id.js";
import { packDocuments } from "../../platform/packs.js";
import { t } from "../../platform/text.js";
import { confirmWrite, runExclusive, writeUnless } from "../../platform/writes.js";
import { type Placing, placeTokens } from "../combat/place.js";
import { addMembers } from "../party/members.js";
import { requireGM } from "../permissions.js";
import { CLOCK, MAP, PARTY, ROOMS, type Room, type Square } from "./delve-plan.js";

export const SCENE_ID = idFrom("sample", "scene");
/** For a world where the sample of an earlier release, a single fight, has the first. */
const SECOND_SCENE_ID = idFrom("sample", "delve");
const PARTY_ID = idFrom("sample", "party");

/** Each import has its own, so that the awards of a delve that was deleted are not taken for the next one's. */
const seedOf = (scene: Scene): string => scene.getFlag(ID, "delve") ?? "";

export function delveScene(): Scene.Stored | undefined {
  return [SCENE_ID, SECOND_SCENE_ID].map((id) => game.scenes.get(id)).find((scene) => scene && seedOf(scene));
}

export function delveParty(): Party | undefined {
  const actor: Actor | undefined = game.actors.get(PARTY_ID);
  return isParty(actor) ? actor : undefined;
}

/**
 * The id in the world of one of `CAST`. Beside the earlier sample the delve has copies of its own, since that one's
 * characters are in its fight, and their spells and lights do not last.
 */
function worldId(id: string): string {
  const isSecond = game.scenes.has(SECOND_SCENE_ID) || (game.scenes.has(SCENE_ID) && !delveScene());
  return isSecond ? idFrom(SECOND_SCENE_ID, id) : id;
}

/** Those of `CAST` who are in the world. */
export const castOf = (...ids: string[]): Creature[] =>
  ids.map((id): Actor | undefined => game.actors.get(worldId(id))).filter(isCreature);

const tokenId = (scene: Scene, actor: string, place = 0): string => idFrom(seedOf(scene), actor, place);

export const foeIds = (scene: Scene, { foes }: Room): string[] =>
  foes.flatMap(({ actor, squares }) => squares.map((_square, place) => tokenId(scene, actor, place)));

export const tokensOf = (scene: Scene, actor: string): TokenDocument[] =>
  scene.tokens.filter(({ actorId }) => actorId === worldId(actor));

const combatId = (scene: Scene, room: Room): string => idFrom("combat", ...foeIds(scene, room));

/** The room's own, even with its foes' tokens deleted, or else one that the GM has put them in. */
export function combatIn(scene: Scene, room: Room): Combat | undefined {
  const ids = foeIds(scene, room);
  const hasFoe = ({ combatants }: Combat): boolean => combatants.some((one) => ids.includes(one.tokenId ?? ""));
  return game.combats.get(combatId(scene, room)) ?? game.combats.find(hasFoe);
}

/** The compendium's own. */
export async function sampleActors(): Promise<Actor[]> {
  return (await packDocuments("sample")).filter((source) => source instanceof Actor);
}

/** Any that were imported before are used as they are. Every player may play the party. */
async function importActors(ids: readonly string[]): Promise<void> {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const missing = (await sampleActors())
    .filter(({ id }) => ids.includes(id ?? "") && castOf(id ?? "").length === 0)
    .map((actor) => ({
      ...game.actors.fromCompendium(actor, { keepId: true }),
      _id: worldId(actor.id ?? ""),
      ownership: { default: isCharacter(actor) ? OWNER : NONE },
    }));
  await confirmWrite(
    t("Delve.name"),
    () => castOf(...ids).length === ids.length,
    () => Actor.createDocuments(missing, { keepId: true }),
  );
}

const pointOf = ([column, row]: Square): { x: number; y: number } => ({ x: column * MAP.square, y: row * MAP.square });

interface KeyedPlacing extends Placing {
  readonly settings: { readonly _id: string };
}

/** Several of one kind are numbered. */
function placingsOf(scene: Scene, id: string, squares: readonly Square[]): KeyedPlacing[] {
  const actor = game.actors.get(worldId(id)) as Actor;
  return squares.map((square, place) => ({
    actor,
    name: squares.length > 1 ? `${actor.name} ${place + 1}` : actor.name,
    ...pointOf(square),
    settings: { _id: tokenId(scene, id, place) },
  }));
}

/** The dead stay where they fell, and one who has been deleted from the world stays out. */
function marchers(room: Room): { id: string; square: Square }[] {
  return room.party.flatMap((square, place) => {
    const id = PARTY[place] ?? "";
    const [actor] = castOf(id);
    return actor && conditionOf(actor) !== "dead" ? [{ id, square }] : [];
  });
}

/** Moves the party in, and places whoever has no token yet. Gives the tokens of both sides. */
async function placeSides(scene: Scene.Stored, room: Room): Promise<TokenDocument[]> {
  const party = marchers(room);
  const moves = party.flatMap(({ id, square }) =>
    tokensOf(scene, id).map((token) => ({ _id: token.id, ...pointOf(square) })),
  );
  if (moves.length > 0) await scene.updateEmbeddedDocuments("Token", moves);
  const absent = party.filter(({ id }) => tokensOf(scene, id).length === 0);
  const placings = [
    ...absent.flatMap(({ id, square }) => placingsOf(scene, id, [square])),
    ...room.foes.flatMap(({ actor, squares }) => placingsOf(scene, actor, squares)),
  ];
  const lacking = (): Placing[] => placings.filter(({ settings }) => !scene.tokens.has(settings._id));
  await confirmWrite(
    scene.name,
    () => lacking().length === 0,
    () => placeTokens(scene, lacking()),
  );
  const foes = foeIds(scene, room).flatMap((id) => scene.tokens.get(id) ?? []);
  return [...party.flatMap(({ id }) => tokensOf(scene, id)), ...foes];
}

async function seat(scene: Scene.Stored, room: Room, tokens: readonly TokenDocument[]): Promise<Combat> {
  const _id = combatIn(scene, room)?.id ?? combatId(scene, room);
  await confirmWrite(
    t("Board.combat"),
    () => game.combats.has(_id),
    () => Combat.create({ _id, scene: scene.id, active: true }, { keepId: true }),
  );
  const combat = game.combats.get(_id) as Combat;
  const outside = (): TokenDocument[] =>
    tokens.filter(({ id }) => !combat.combatants.some((one) => one.tokenId === id));
  const seats = outside().map(({ id, actorId, hidden }) => {
    return { _id: idFrom(_id, id ?? ""), tokenId: id, sceneId: scene.id, actorId, hidden };
  });
  await confirmWrite(
    t("Board.combat"),
    () => outside().length === 0,
    () => combat.createEmbeddedDocuments("Combatant", seats, { keepId: true }),
  );
  return combat;
}

/** Brings on a room's foes, which are nowhere in the world until then, and begins their combat. */
export async function enterRoom(scene: Scene.Stored, room: Room): Promise<void> {
  requireGM();
  await runExclusive(room, async () => {
    await importActors(room.foes.map(({ actor }) => actor));
    const combat = await seat(scene, room, await placeSides(scene, room));
    // It is filled first: activating a scene does not wait for the canvas to draw it.
    if (!scene.active) await scene.activate();
    if (!combat.started) await combat.startCombat();
  });
}

function sceneData(): Scene.CreateData {
  const isSecond = game.scenes.has(SCENE_ID);
  const name = t(isSecond ? "Delve.name" : "Delve.scene");
  return {
    _id: isSecond ? SECOND_SCENE_ID : SCENE_ID,
    name,
    active: false,
    width: MAP.columns * MAP.square,
    height: MAP.rows * MAP.square,
    padding: 0,
    grid: { size: MAP.square, distance: 5, units: "ft" },
    tokenVision: false,
    flags: { [ID]: { delve: foundry.utils.randomID() } },
    ...sceneBackground(name, `systems/${ID}/${MAP.file}`, MAP.ground),
  };
}

/** Makes the scene, and begins the fight in its first room. */
export async function importDelve(): Promise<void> {
  requireGM();
  await runExclusive(SCENE_ID, async () => {
    const [first] = ROOMS;
    await importActors([...PARTY, ...first.foes.map(({ actor }) => actor)]);
    // Of two GMs who import at once, the one who makes the scene fills it.
    let scene: Scene.Stored | undefined;
    await writeUnless(
      () => delveScene() !== undefined,
      async () => (scene = await Scene.create(sceneData(), { keepId: true })),
    );
    if (scene) await enterRoom(scene, first);
  });
}

/** Makes a party of the sample's characters, with its clock set for the delve. */
export async function formParty(): Promise<Party> {
  requireGM();
  const name = t("Delve.party");
  const clock = {
    track: CLOCK.track,
    notes: { [CLOCK.letter]: t("Delve.note") },
    table: `Compendium.${ID}.wandering.RollTable.${CLOCK.table}`,
  };
  await confirmWrite(
    name,
    () => game.actors.has(PARTY_ID),
    () => Actor.create({ _id: PARTY_ID, name, type: "party", system: { clock } }, { keepId: true }),
  );
  const party = delveParty() as Party;
  await addMembers(party, castOf(...PARTY));
  return party;
}

// What the buttons of the sample delve do. Each acts on the step as it is when it is pressed.
import { packDocuments } from "../../platform/packs.js";
import {
  combatIn,
  delveParty,
  delveScene,
  enterRoom,
  formParty,
  importDelve,
  sampleActors,
  tokensOf,
} from "../../play/world/delve.js";
import { CAST, PARTY, ROOMS, type Room } from "../../play/world/delve-plan.js";
import { awardFor, nextStep } from "../../play/world/delve-step.js";
import { openAward } from "../award/dialog.js";
import { openBoard } from "../board/board.js";
import { THE_FIGHT } from "../forecast/source.js";
import { openForecast, showForecast } from "../forecast/window.js";
import { openPaste } from "../paste/dialog.js";
import { openJournal, openManual } from "../ui/manual.js";

async function openSheet(actor: Actor | undefined): Promise<void> {
  await (actor?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });
}

/** An action on the delve's room, with its scene in view. */
const inRoom = (act: (scene: Scene.Stored, room: Room) => unknown) => async (): Promise<void> => {
  const scene = delveScene();
  if (!scene) return;
  if (canvas.scene !== scene) await scene.view();
  await act(scene, nextStep().room);
};

/** Targets every token of one kind of foe, and opens the sheet of whoever is to deal with them. */
async function aim(scene: Scene, hero: string, foe: string): Promise<void> {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  for (const { object } of tokensOf(scene, foe)) object?.setTarget(true, { releaseOthers: false });
  await openSheet(game.actors.get(hero));
}

/** Before a room is entered, its foes are the compendium's. */
async function forecastRoom(scene: Scene, room: Room): Promise<void> {
  if (combatIn(scene, room)) return showForecast(THE_FIGHT);
  const cast = await sampleActors();
  const foes = room.foes.flatMap(({ actor: id, squares }) =>
    cast.filter((actor) => actor.id === id).map((actor) => ({ actor, count: squares.length })),
  );
  await openForecast({ party: PARTY.flatMap((id) => game.actors.get(id) ?? []), foes });
}

/** Its first page is about the whole delve, and then each room has one. */
async function openKey(): Promise<void> {
  const [key] = (await packDocuments("sample-key")).filter((journal) => journal instanceof JournalEntry);
  const pages = key?.pages.contents.toSorted((a, b) => a.sort - b.sort) ?? [];
  const { room } = nextStep();
  await openJournal(key, pages[ROOMS.findIndex((one) => one === room) + 1]?.id ?? undefined);
}

export const DELVE_ACTIONS = {
  import: importDelve,
  show: () => delveScene()?.activate(),
  forecast: inRoom(forecastRoom),
  cast: inRoom((scene) => aim(scene, CAST.caster, CAST.raider)),
  strike: inRoom((scene) => aim(scene, CAST.fighter, CAST.beast)),
  board: inRoom(() => openBoard()),
  end: inRoom((scene, room) => combatIn(scene, room)?.endCombat()),
  award: inRoom((scene, room) => openAward(awardFor(scene, room)?.id)),
  form: async () => openSheet(await formParty()),
  party: () => openSheet(delveParty()),
  // A second press, or a second GM's, finds the fight begun.
  enter: inRoom((scene, room) => nextStep().name === "door" && enterRoom(scene, room)),
  paste: () => openPaste(),
  key: openKey,
  manual: () => openManual(),
};

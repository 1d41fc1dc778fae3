// What the buttons of the sample delve do. Each acts on the step as it is when it is pressed.
import { conditionOf } from "../../data/actors/creature.js";
import { packDocuments } from "../../platform/packs.js";
import {
  castOf,
  combatIn,
  delveParty,
  delveScene,
  enterRoom,
  formParty,
  importDelve,
  sampleActors,
  tokensOf,
} from "../../play/world/delve.js";
import { CAST, PARTY, PLACES, type Room } from "../../play/world/delve-plan.js";
import { awardFor, nextStep, placeOf } from "../../play/world/delve-step.js";
import { openAward } from "../award/dialog.js";
import { FightBoard, openBoard } from "../board/board.js";
import { THE_FIGHT } from "../forecast/source.js";
import { ForecastWindow, openForecast, showForecast } from "../forecast/window.js";
import { openPaste } from "../paste/dialog.js";
import { openJournal, openManual } from "../ui/manual.js";
import { openWindows } from "../ui/window.js";

type Window = foundry.applications.api.ApplicationV2.Any;

/** Closes the windows that the other steps open, which would otherwise pile up over the map. */
async function clearDesk(isKept: (window: Window) => boolean = () => false): Promise<void> {
  const own: unknown[] = [...castOf(CAST.caster, CAST.fighter), delveParty()];
  const sheets = openWindows(foundry.applications.sheets.ActorSheetV2).filter(({ actor }) => own.includes(actor));
  const windows: Window[] = [...sheets, ...openWindows(FightBoard), ...openWindows(ForecastWindow)];
  await Promise.all(windows.filter((window) => !isKept(window)).map((window) => window.close()));
}

async function openSheet(actor: Actor | undefined): Promise<void> {
  const sheet = actor?.sheet as foundry.applications.api.ApplicationV2 | undefined;
  await clearDesk((window) => window === sheet);
  await sheet?.render({ force: true });
}

async function showBoard(): Promise<void> {
  await clearDesk((window) => window instanceof FightBoard);
  await openBoard();
}

function clearTargets(): void {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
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
  clearTargets();
  for (const { object } of tokensOf(scene, foe)) object?.setTarget(true, { releaseOthers: false });
  await openSheet(castOf(hero)[0]);
}

async function endFight(scene: Scene, room: Room): Promise<void> {
  await clearDesk();
  await combatIn(scene, room)?.endCombat();
}

/** A second press, or a second GM's, finds the fight begun. */
async function goIn(scene: Scene.Stored, room: Room): Promise<void> {
  if (nextStep().name !== "door") return;
  clearTargets();
  await Promise.all([clearDesk(), enterRoom(scene, room)]);
}

/** Before a room is entered, its foes are the compendium's. */
async function forecastRoom(scene: Scene, room: Room): Promise<void> {
  if (combatIn(scene, room)) return showForecast(THE_FIGHT);
  const cast = await sampleActors();
  const foes = room.foes.flatMap(({ actor: id, squares }) =>
    cast.filter((actor) => actor.id === id).map((actor) => ({ actor, count: squares.length })),
  );
  await openForecast({ party: castOf(...PARTY).filter((member) => conditionOf(member) !== "dead"), foes });
}

/** Its first page is about the whole delve, and then each place has one. */
async function openKey(): Promise<void> {
  const [key] = (await packDocuments("sample-key")).filter((journal) => journal instanceof JournalEntry);
  const pages = key?.pages.contents.toSorted((a, b) => a.sort - b.sort) ?? [];
  await openJournal(key, pages[PLACES.indexOf(placeOf(nextStep())) + 1]?.id ?? undefined);
}

export const DELVE_ACTIONS = {
  import: importDelve,
  show: () => delveScene()?.activate(),
  forecast: inRoom(forecastRoom),
  cast: inRoom((scene) => aim(scene, CAST.caster, CAST.raider)),
  strike: inRoom((scene) => aim(scene, CAST.fighter, CAST.beast)),
  board: inRoom(showBoard),
  end: inRoom(endFight),
  award: inRoom((scene, room) => openAward(awardFor(scene, room)?.id)),
  form: async () => openSheet(await formParty()),
  party: async () => openSheet(delveParty() ?? (await formParty())),
  enter: inRoom(goIn),
  paste: () => openPaste(),
  key: openKey,
  manual: () => openManual(),
};

/** Starts the table in Foundry's order: the system's files, `init`, `i18nInit`, the world, `setup`, the page, `ready`. */
import { isClockFirst, seat } from "./core/generation.js";
import { Hooks } from "./core/hooks.js";
import { localizeDataModel } from "./core/model.js";
import { clearLog, connect, cut, ping, refuse, requests, setDelay, severed } from "./core/network.js";
import { scriptedFaces } from "./core/roll.js";
import { escapeHTML, loadLanguages } from "./core/text.js";
import { idle } from "./core/work.js";
import { refreshCanvas } from "./documents/canvas.js";
import { receiveWrite } from "./documents/receive.js";
import { installGlobals, loadWorld } from "./globals.js";
import { drawBoard } from "./ui/board.js";
import { chat } from "./ui/chat.js";
import { directories, drawDirectories } from "./ui/directories.js";
import { el } from "./ui/dom.js";
import { hotbar } from "./ui/hotbar.js";
import { drawClock, drawMasthead } from "./ui/masthead.js";
import { notifications } from "./ui/notifications.js";
import { tracker } from "./ui/tracker.js";

/** What tests may do to the table. */
const table = (window.table = {
  ready: false,
  /** @type {Promise<void> | undefined} */
  started: undefined,
  requests,
  clearLog,
  idle: () => Promise.race([idle(), severed]),
  ping: () => Promise.race([ping(), severed]),
  refuse,
  cut,
  delay: setDelay,
  /** Sets the faces that the next dice show, in place of any left over. */
  dice: (...faces) => void scriptedFaces.splice(0, Infinity, ...faces),
  diceLeft: () => [...scriptedFaces],
  /** Tells this client again that a message was created. */
  redeliver(id) {
    const message = game.messages.get(id, { strict: true });
    message._onCreate(message.toObject(), {}, message.author.id);
    Hooks.callAll("createChatMessage", message, {}, message.author.id);
  },
});

function seatUsers(online) {
  for (const user of game.users.filter(({ id, active }) => active !== online.includes(id))) {
    user.active = !user.active;
    Hooks.callAll("userConnected", user, user.active);
  }
}

function drawScene() {
  drawBoard();
  tracker.render();
}
document.addEventListener("sceneviewed", drawScene);

function onEvent(event) {
  const { action, type } = event;
  if (action === "reset") return location.reload();
  if (action === "online") return seatUsers(event.online);
  if (action === "set") {
    game.settings._receive(event);
    return drawClock();
  }
  if (action === "lock") {
    game.packs.get(event.key).locked = event.value;
    return undefined;
  }
  if (event.clock && isClockFirst) onEvent(event.clock);
  const documents = receiveWrite(event);
  if (event.clock && !isClockFirst) onEvent(event.clock);
  if (event.pack) directories.compendium.render();
  else if (type === "ChatMessage") for (const message of documents) chat.show(message, action);
  else if (type !== "JournalEntryPage") {
    refreshCanvas();
    drawScene();
    if (!event.parentUuid) drawDirectories(type);
    if (type === "User" || type === "Macro") hotbar.render();
  }
  return documents;
}

/** The fonts that a system has defined for the canvas. */
const loadFonts = () =>
  Object.entries(CONFIG.fontDefinitions).flatMap(([family, { fonts }]) =>
    fonts.map(async ({ urls, ...face }) => {
      const sources = urls.map((url) => `url("${url}")`).join(", ");
      document.fonts.add(await new FontFace(family, sources, face).load());
    }),
  );

async function loadSystem({ id, styles = [], languages = [], esmodules = [] }, language) {
  const inSystem = (path) => `/systems/${id}/${path}`;
  const sheets = styles.map(
    (style) =>
      new Promise((onload, onerror) => {
        document.head.append(
          el("style", { onload, onerror }, `@import url("${inSystem(style.src ?? style)}") layer(system);`),
        );
      }),
  );
  const text = loadLanguages(
    languages.map(({ lang, path }) => ({ lang, path: inSystem(path) })),
    language,
  );
  for (const path of esmodules) await import(/* @vite-ignore */ inSystem(path));
  Hooks.callAll("init");
  await Promise.all([...sheets, text, ...loadFonts()]);
  const models = Object.values(CONFIG).flatMap((entry) =>
    "dataModels" in entry ? Object.values(entry.dataModels) : [],
  );
  for (const Model of models) localizeDataModel(Model);
  Hooks.callAll("i18nInit");
}

async function start() {
  drawMasthead();
  const stopped = () =>
    notifications.error("The server has stopped. Start it again, then reload.", { permanent: true });
  const welcome = await connect(seat, onEvent, stopped);
  installGlobals(welcome, { notifications, chat, hotbar, combat: tracker, ...directories });
  setDelay(welcome.delay);
  document.querySelector("#system-title").textContent = welcome.manifest.title;
  document.title = `${welcome.manifest.title} practice table`;
  document.body.classList.add("game", `system-${welcome.manifest.id}`);

  await loadSystem(welcome.manifest, welcome.language);
  loadWorld(welcome);
  Hooks.callAll("setup");
  refreshCanvas();
  for (const draw of [drawClock, drawBoard, drawDirectories, tracker.render, hotbar.render, chat.render]) draw();
  await idle();
  game.ready = true;
  Hooks.callAll("ready");
  welcome.listen();
  if (welcome.wantsSample) {
    await idle();
    await game.system.api?.importSampleEncounter?.();
  }
  await idle();
  table.ready = true;
}

table.started = start();
table.started.catch((error) => {
  console.error(error);
  notifications.error(`The table could not start. ${escapeHTML(error.message)}`, { permanent: true });
});

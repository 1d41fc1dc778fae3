import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { SEATS } from "../shared/world.js";
import { createHub } from "./hub.js";
import { JOIN_PAGE } from "./join.js";
import { readPack } from "./packs.js";
import { World } from "./world.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/**
 * Serves the practice table on loopback. With no `worldFile` the world is kept in memory. `delay` is a round trip's
 * length in milliseconds, or `{ min, max, seed }`. With `sample`, a new world opens on the system's sample encounter.
 * `compendiums` are added to the world, each as `{ name, type, documents }` and perhaps `label`, `locked` or `module`.
 * With a `translation`, as `{ lang, strings }`, every user has chosen that language.
 */
export async function startTable({
  port = 0,
  systemDir = inProject("dist"),
  tableDir = inProject("build/table"),
  worldFile = "",
  delay = 0,
  sample = true,
  compendiums = [],
  translation = undefined,
} = {}) {
  for (const file of [join(systemDir, "system.json"), join(tableDir, "index.html")]) {
    if (!existsSync(file)) throw new Error(`${file} is missing. Run "npm run build" first.`);
  }
  const manifest = JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8"));
  const translationPath = `lang/${translation?.lang}.json`;
  if (translation) manifest.languages.push({ lang: translation.lang, name: translation.lang, path: translationPath });
  const read = (manifest.packs ?? []).map(async (pack) => [pack.name, await readPack(systemDir, pack)]);
  const packs = Object.fromEntries(await Promise.all(read));
  const world = new World(worldFile);
  for (const compendium of compendiums) world.addPack(compendium);
  const seat = createHub({ world, manifest, language: translation?.lang ?? "en", packs, delay, sample });

  const serveTable = sirv(tableDir, { dev: true });
  const serveSystem = sirv(systemDir, { dev: true });
  const systemPath = `/systems/${manifest.id}/`;
  // Checking Host stops a rebound domain name, and checking Origin stops another site's page.
  /** @param {import("node:http").IncomingMessage} request */
  const isOurs = ({ headers: { host, origin = `http://${host}` }, socket }) =>
    ["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`) && origin === `http://${host}`;

  const server = createServer((request, response) => {
    if (!isOurs(request)) return response.writeHead(403).end("The practice table answers only its own pages.");
    response.setHeader("Content-Security-Policy", "frame-ancestors 'self'");
    if (request.url === "/join") return response.writeHead(200, { "Content-Type": "text/html" }).end(JOIN_PAGE);
    if (translation && request.url === systemPath + translationPath)
      return response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(translation.strings));
    if (request.url.startsWith(systemPath)) {
      request.url = request.url.slice(systemPath.length - 1);
      return serveSystem(request, response);
    }
    if (/^\/icons\/svg\/[\w-]+\.svg$/.test(request.url) && !existsSync(join(tableDir, request.url))) {
      request.url = "/icons/svg/aura.svg";
    }
    serveTable(request, response);
  });

  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const query = new URLSearchParams(request.url.split("?")[1]);
    const name = query.get("user");
    socket.on("error", () => socket.destroy());
    if (!request.headers.origin || !isOurs(request) || !Object.hasOwn(SEATS, name)) {
      return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    }
    sockets.handleUpgrade(request, socket, head, (client) => seat(client, SEATS[name], query.has("empty")));
  });

  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    async close() {
      for (const client of sockets.clients) client.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

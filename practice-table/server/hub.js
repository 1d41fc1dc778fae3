/** Seats the clients, puts their requests in one order, and tells everyone of each write. */
import { indexEntry } from "../shared/world.js";
import { isGM } from "./permissions.js";

export function createHub({ world, manifest, language, packs, delay, sample }) {
  const seated = new Map();
  const online = () => [...new Set([...seated.values()].map((user) => user._id))];
  const send = (socket, message) => socket.send(JSON.stringify(message));
  const broadcast = (message, except) => [...seated.keys()].forEach((s) => s === except || send(s, message));

  const systemPacks = (manifest.packs ?? []).map((listed) => ({
    metadata: { ...listed, id: `${manifest.id}.${listed.name}`, packageName: manifest.id, packageType: "system" },
    locked: true,
    documents: packs[listed.name],
  }));
  const allPacks = () => [...systemPacks, ...world.packs];

  function answer(user, request) {
    const { action, key, value } = request;
    if (action === "ping") return {};
    if (action === "refuse") throw new Error(`The server refused a request for ${request.type}.`);
    if (action === "read") return { result: allPacks().find(({ metadata }) => metadata.id === key).documents };
    if (action === "lock") {
      if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to configure the compendium "${key}".`);
      world.pack(key).locked = value;
      return { events: [{ action, key, value }] };
    }
    if (action === "reset") {
      world.reset();
      return { events: [{ action }] };
    }
    if (action === "set") {
      if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to update Setting "${key}".`);
      world.data.settings[key] = value;
      return { events: [{ action, key, value, userId: user._id }] };
    }
    return { events: world.write(user, request).map((event) => ({ ...event, userId: user._id })) };
  }

  function receive(socket, user, text) {
    let request, reply;
    try {
      request = JSON.parse(text);
      reply = answer(user, request);
      if (reply.events) world.save();
    } catch (error) {
      reply = { error: error.message };
    }
    if (reply.events) broadcast({ events: reply.events, depth: request.depth }, socket);
    send(socket, { ...reply, id: request?.id, depth: request?.depth });
  }

  return function seat(socket, user, staysEmpty) {
    const opens = isGM(user) && !staysEmpty;
    const wantsSample = sample && opens && !world.data.used;
    world.data.used ||= opens;
    seated.set(socket, user);
    const welcome = {
      userId: user._id,
      world: { ...world.data, packs: undefined },
      packs: allPacks().map(({ metadata, locked, documents }) => ({
        metadata,
        locked,
        index: documents.map(indexEntry),
      })),
      online: online(),
      manifest,
      language,
      delay,
      wantsSample,
    };
    send(socket, { welcome });

    const announce = () => broadcast({ events: [{ action: "online", online: online() }] }, socket);
    announce();
    socket.on("message", (text) => receive(socket, user, text));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      seated.delete(socket);
      announce();
    });
  };
}

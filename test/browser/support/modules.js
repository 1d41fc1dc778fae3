/** Small stand-ins for modules. Each runs in the page, and asks of the system what its module was read to ask. */

/** Item Piles: registration, the filters, and a transfer that stacks. */
export function installItemPiles() {
  const { getProperty } = foundry.utils;
  let system;
  game.itempiles = { API: { addSystemIntegration: (given) => (system = given) } };
  Hooks.callAll("item-piles-ready");
  if (typeof system.ITEM_TRANSFORMER({}) !== "object") throw new Error("The transformer must return an object.");

  const words = (filters) => filters.split(",").map((word) => (word === "true" ? true : word));
  const isLeftOut = (data) =>
    system.ITEM_FILTERS.some(({ path, filters }) => words(filters).includes(getProperty(data, path)));
  const isLike = (one, other) =>
    system.ITEM_SIMILARITIES.every((path) => getProperty(one, path) === getProperty(other, path));
  const canStack = (data) => getProperty(data, "flags.item-piles.item.canStack") !== "no";
  const lootOf = (actor) => actor.items.filter((item) => !isLeftOut(item.toObject()));

  async function transferAll(from, to) {
    const path = system.ITEM_QUANTITY_ATTRIBUTE;
    for (const item of lootOf(from)) {
      const data = await system.ITEM_TRANSFORMER(item.toObject());
      const stack = to.items.find((own) => isLike(own.toObject(), data) && canStack(own.toObject()));
      if (stack) await stack.update({ [path]: getProperty(stack, path) + getProperty(data, path) });
      else await to.createEmbeddedDocuments("Item", [data]);
      await item.delete();
    }
    for (const { data } of system.CURRENCIES) {
      await to.update({ [data.path]: getProperty(to, data.path) + getProperty(from, data.path) });
      await from.update({ [data.path]: 0 });
    }
  }
  window.piles = { system, lootOf, transferAll };
}

/** Babele: translates, on this client, all that its own mapping and the system's lead to. Words become Greek letters. */
export async function translatePacks() {
  const { getProperty, mergeObject, expandObject } = foundry.utils;
  const converters = {};
  const mappings = {
    Actor: { name: "name", tokenName: "prototypeToken.name" },
    Item: { name: "name" },
    JournalEntry: { name: "name" },
    JournalEntryPage: { name: "name", text: "text.content" },
    RollTable: { name: "name", description: "description" },
    TableResult: { name: "name" },
  };
  Hooks.callAll("babele.init", {
    registerConverters: (given) => Object.assign(converters, given),
    registerMapping: (given) => mergeObject(mappings, given),
  });

  const toGreek = (letter) => String.fromCharCode(0x3b1 + letter.toLowerCase().charCodeAt(0) - 97);
  window.greek = (text) => text.replace(/<[^>]*>|&\w+;|([a-z])/gi, (all, letter) => (letter ? toGreek(letter) : all));

  function translate(document) {
    const source = document.toObject();
    const fields = Object.entries(mappings[document.documentName]);
    const written = fields.filter(([, path]) => typeof path === "string" && getProperty(source, path));
    const entry = Object.fromEntries(written.map(([field, path]) => [field, window.greek(getProperty(source, path))]));
    const changes = expandObject(Object.fromEntries(written.map(([field, path]) => [path, entry[field]])));
    for (const [field, { path, converter }] of fields.filter(([, mapping]) => mapping.converter)) {
      const value = converters[converter](getProperty(source, path), entry[field], source, undefined, entry);
      if (value) mergeObject(changes, expandObject({ [path]: value }));
    }
    const flags = { babele: { originalName: source.name } };
    document.updateSource({ ...changes, flags });
    const children = { Actor: "items", JournalEntry: "pages", RollTable: "results" }[document.documentName];
    if (children) document[children].forEach(translate);
    return { name: entry.name, flags };
  }
  for (const pack of game.packs) {
    for (const document of await pack.getDocuments()) Object.assign(pack.index.get(document.id), translate(document));
  }
}

/** Simple Calendar: follows the world's clock, and adds a round of its own if a combat says that it adds none. */
export function installCalendar() {
  window.calendar = { moves: [] };
  Hooks.on("updateWorldTime", (_time, seconds) => window.calendar.moves.push(seconds));
  Hooks.on("updateCombat", (combat, _changes, options) => {
    if (combat.started && options.advanceTime === 0) void game.time.advance(6);
  });
}

/** Dice So Nice before it checked its own mark: asked about a card that it has skipped, it never answers. */
export function installSkippingDice() {
  window.askedOfDice = [];
  game.dice3d = { waitFor3DAnimationByMessageID: (id) => new Promise(() => window.askedOfDice.push(id)) };
}

/** Carousel Combat Tracker: each portrait, with the figures of its tooltip. */
export function readCarousel() {
  const { getProperty } = foundry.utils;
  const dock = { defaultAttributesConfig: () => ({ other: [] }) };
  Hooks.callAll("combat-tracker-dock-init", dock);
  const attributes = dock.defaultAttributesConfig()[game.system.id];
  const figureOf = ({ system }, path) => {
    const max = getProperty(system, `${path.replace("value", "")}max`);
    return typeof max === "number" ? `${getProperty(system, path)}/${max}` : String(getProperty(system, path));
  };
  const { combatants, _sortCombatants } = game.combat;
  return combatants.contents.sort(_sortCombatants).map(({ name, initiative, isDefeated, actor }) => ({
    name,
    initiative,
    isDefeated,
    figures: actor ? attributes.map(({ attr }) => figureOf(actor, attr)) : [],
  }));
}

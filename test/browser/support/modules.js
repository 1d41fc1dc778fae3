/** Small stand-ins for modules. Each runs in the page, and asks of the system what its module was read to ask. */
import { reload } from "./table.js";

/** Loads the page again with these stand-ins after the system's script, where a module's own would be. */
export async function loadModules(page, ...installers) {
  await page.route("**/five-percent.js", async (route) => {
    const response = await route.fetch();
    const body = [await response.text(), ...installers.map((install) => `;(${install})();`)].join("\n");
    await route.fulfill({ response, body });
  });
  await reload(page);
}

/** Item Piles: registration, the filters, and a transfer that stacks. */
export function installItemPiles() {
  const { getProperty, setProperty, randomID } = foundry.utils;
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
      const stack = to.items.map((own) => own.toObject()).find((own) => isLike(own, data));
      if (stack && (getProperty(stack, path) > 1 || canStack(stack))) {
        setProperty(stack, path, getProperty(stack, path) + getProperty(data, path));
        await to.updateEmbeddedDocuments("Item", [stack]);
      } else await to.createEmbeddedDocuments("Item", [{ ...data, _id: randomID() }], { keepId: true });
      await item.delete();
    }
    for (const { data } of system.CURRENCIES) {
      await to.update({ [data.path]: getProperty(to, data.path) + getProperty(from, data.path) });
      await from.update({ [data.path]: 0 });
    }
  }
  window.piles = { system, isLike, lootOf, transferAll };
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

/** Simple Calendar: follows the world's clock, and adds a round of its own if an update's `advanceTime` is 0. */
export function installCalendar() {
  window.calendar = { moves: [] };
  Hooks.on("updateWorldTime", (_time, seconds) => window.calendar.moves.push(seconds));
  Hooks.on("updateCombat", (combat, _changes, options) => {
    if (combat.started && options.advanceTime === 0) void game.time.advance(6);
  });
}

/** Calendaria: when the world is ready, and whenever its calendar changes, it sets the length of a round. */
export function installCalendaria() {
  window.chooseCalendar = (secondsPerRound) => void (CONFIG.time.roundTime = secondsPerRound);
  Hooks.once("init", () => Hooks.callAll("calendaria.init"));
  Hooks.once("ready", () => window.chooseCalendar(6));
}

/** Health Estimate 35.1, which skips the types of actor that its provider lists. */
export function installHealthEstimate() {
  Hooks.once("setup", () => {
    const provider = { filteredTypes: [] };
    game.healthEstimate = { provider };
    window.isEstimated = ({ actor }) => !provider.filteredTypes.includes(actor.type);
  });
}

/** Health Estimate 34, which compiles its reasons to skip a token, and again whenever one of its settings changes. */
export function installOlderHealthEstimate() {
  Hooks.once("setup", () => {
    game.healthEstimate = {
      provider: {},
      breakConditions: { system: "|| false" },
      updateBreakConditions() {
        window.isEstimated = new Function("token", `return !(false ${this.breakConditions.system});`);
      },
    };
    game.healthEstimate.updateBreakConditions();
  });
}

/** The share of its health that Health Estimate would put into words over each token. It throws where there is none. */
export function readEstimates() {
  const estimates = canvas.tokens.placeables.filter(window.isEstimated).map(({ actor, document }) => {
    const { value, max } = foundry.utils.getProperty(actor.system, game.system.primaryTokenAttribute);
    return [document.name, value / max];
  });
  return Object.fromEntries(estimates);
}

/**
 * Dice So Nice 5, with dice that it does not show. It either ignores their card, or marks it and ends at once, as it does
 * for a hidden monster's. Asked about a card, it answers only if that card's end is still to come.
 */
export function installSkippingDice(isMarked) {
  const waiting = new Map();
  game.dice3d = { waitFor3DAnimationByMessageID: (id) => new Promise((resolve) => waiting.set(id, resolve)) };
  Hooks.once("createChatMessage", (card) => {
    if (!isMarked) return;
    card._dice3danimating = true;
    void Promise.resolve().then(() => {
      delete card._dice3danimating;
      waiting.get(card.id)?.(true);
    });
  });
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

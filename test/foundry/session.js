/** Joins a running world as its GM. */

export async function join(page, url, { user, password }) {
  await page.goto(`${url.replace(/\/(join|game)?\/?$/, "")}/join`).catch((cause) => {
    throw new Error(`Nothing answers at ${url}. Launch a world there first.`, { cause });
  });
  const users = page.locator("select[name=userid]");
  await users.waitFor().catch((cause) => {
    throw new Error(`${url} shows no list of users. Launch a world there first.`, { cause });
  });
  const options = await users
    .locator("option")
    .evaluateAll((all) => all.map(({ label, disabled }) => ({ label, disabled })));
  const option = options.find(({ label }) => label === user);
  if (!option) throw new Error(`The world has no user named ${user}. Set FOUNDRY_USER to a GM's name.`);
  if (option.disabled) throw new Error(`${user} is logged in already. Close that tab.`);
  await users.selectOption({ label: user });
  if (password) await page.fill("input[name=password]", password);
  await page.click("button[name=join]");
  await page
    .waitForFunction(() => window.game?.ready)
    .catch((cause) => {
      throw new Error(`${user} could not join. If there is a password, set FOUNDRY_PASSWORD.`, { cause });
    });
}

/** Runs in the page. A new world may have messages and a scene of Foundry's own, so those are let be. */
export function objection() {
  if (game.system.id !== "five-percent") return `The world's system is ${game.system.id}, not five-percent.`;
  if (!game.system.api) return "Five Percent did not start.";
  if (!game.user.isGM) return `${game.user.name} is not a GM.`;
  if (game.users.some((user) => user.active && user.id !== game.user.id)) return "Someone else is in the world.";
  const counts = {
    actors: game.actors.size,
    items: game.items.size,
    // The system keeps an empty journal for its awards.
    journals: game.journal.filter(({ pages }) => pages.some(({ type }) => type !== "award")).length,
    combats: game.combats.size,
    scenes: game.scenes.size > 1 ? game.scenes.size : 0,
    tokens: game.scenes.contents.flatMap((scene) => scene.tokens.contents).length,
    awards: game.journal.filter(({ pages }) => pages.some(({ type }) => type === "award")).length,
  };
  const found = Object.entries(counts).flatMap(([name, count]) => (count ? `${name}: ${count}` : []));
  return found.length > 0 ? `The world is not empty (${found.join(", ")}). Create a new one for this test.` : undefined;
}

/** Runs in the page. Notes the world as it is, and each document that this user makes from now on. */
export function keepNote(earlier) {
  const note = earlier ?? { made: [], activeScene: game.scenes.active?.id, time: game.time.worldTime };
  window.smokeTest = note;
  for (const type of [
    "Combat",
    "Scene",
    "Actor",
    "Item",
    "Folder",
    "JournalEntry",
    "JournalEntryPage",
    "ChatMessage",
  ]) {
    Hooks.on(`create${type}`, (made, _options, userId) => {
      const isWelcome = type === "ChatMessage" && made.type === "welcome";
      const goesWithParent = made.parent && type !== "JournalEntryPage";
      if (userId === game.user.id && !goesWithParent && !isWelcome) note.made.push({ type, uuid: made.uuid });
    });
  }
}

/** Loads the world afresh, and carries the note across. */
export async function reload(page) {
  const note = await page.evaluate(() => window.smokeTest);
  await page.reload();
  await page.waitForFunction(() => window.game?.ready && canvas.ready);
  await page.evaluate(keepNote, note);
}

/** Runs in the page. Cards go last, since ending a combat or moving the time can post or delete one. */
async function restoreWorld() {
  const { made, activeScene, time } = window.smokeTest;
  const remove = async (...types) => {
    for (const type of types) {
      for (const one of made) if (one.type === type) await fromUuidSync(one.uuid)?.delete();
    }
  };
  await remove("Combat");
  await game.scenes.get(activeScene)?.activate();
  await remove("Scene", "Actor", "Item", "Folder", "JournalEntryPage", "JournalEntry");
  if (game.time.worldTime !== time) await game.time.advance(time - game.time.worldTime);
  await remove("ChatMessage");
}

export const tidy = (page) => page.evaluate(restoreWorld);

// A new world's first card, and the delve that it offers.
import { idFrom } from "../../platform/id.js";
import { setSetting, setting } from "../../platform/settings.js";
import { notify, t } from "../../platform/text.js";
import { requireGM } from "../permissions.js";
import { postCard } from "../rolls/cards.js";
import { SCENE_ID, delveScene, importDelve } from "./delve.js";

export const WELCOME_ID = idFrom("welcome");

const postWelcomeCard = (): Promise<unknown> => postCard("welcome", "", {}, { id: WELCOME_ID, visibility: "secret" });

export async function postWelcome(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed")) return;
  await postWelcomeCard();
  await setSetting("welcomed", true);
}

/**
 * Makes the delve's scene and begins its first combat. If the world has a sample, of any release, it is only shown.
 * The welcome card is the only way to the later rooms, so it comes back if it has been deleted.
 */
export async function importSampleEncounter(): Promise<void> {
  requireGM();
  await postWelcomeCard();
  const known = delveScene() ?? game.scenes.get(SCENE_ID);
  if (!known) return importDelve();
  notify("info", t("Delve.already", { name: known.name }));
  await known.activate();
}

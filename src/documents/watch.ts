// What happens in the world, passed on to play.
import { creatureAt, isCharacter } from "../data/actors/creature.js";
import { fileCard, waitingCards } from "../data/cards/lookup.js";
import { isCard } from "../data/cards/models.js";
import { FORMAT } from "../data/format.js";
import { ID } from "../platform/id.js";
import { setting } from "../platform/settings.js";
import { notify, t } from "../platform/text.js";
import { notice } from "../play/combat/aftermath.js";
import { membersOf, rosterOf } from "../play/combat/roster.js";
import { applyCard, applyNewCard, catchUp, reviewChange } from "../play/damage/apply-card.js";
import { keepUp } from "../play/effects/upkeep.js";
import { rememberFoes } from "../play/experience/award-draft.js";
import { refreshLights } from "../play/party/light.js";
import { passRests } from "../play/party/rest.js";
import { isNewerWorld, isReferee } from "../play/permissions.js";
import { settleDeclarations } from "../play/spells/declare.js";
import { rememberLoot } from "../play/treasure/finds.js";
import { migrateScene, migrateWorld, reportBadRecords } from "../play/world/migrate.js";
import { postWelcome } from "../play/world/sample.js";

/** The documents that hold this system's data, or that it makes. */
const GUARDED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Scene",
  "Token",
  "Combat",
  "Combatant",
  "ChatMessage",
  "JournalEntry",
  "JournalEntryPage",
  "Macro",
] as const;

function actorChanged(actor: unknown, userId: string): void {
  if (!(actor instanceof Actor) || actor.pack) return;
  notice(actor, userId);
  rememberFoes(actor);
  rememberLoot(actor);
  if (actor.isToken) return;
  // The change shows through on the tokens that were made from it.
  for (const combat of game.combats)
    for (const one of combat.combatants) if (one.actorId === actor.id) notice(one.actor, userId);
}

/** A creature that is routed, or moved to another side, calls for other prompts. */
function combatChanged(combat: Combat, changes: object): void {
  const changed = foundry.utils.getProperty(changes, `flags.${ID}.roster`) ?? {};
  const roster = Object.fromEntries(Object.entries(rosterOf(combat)).filter(([key]) => Object.hasOwn(changed, key)));
  for (const { uuid } of membersOf(roster)) notice(creatureAt(uuid));
}

function cardChanged(card: ChatMessage, changes: object, userId: string): void {
  if (!isCard(card, "roll")) return;
  if (!game.users.get(userId)?.isGM) void reviewChange(card, changes);
  else if ("system" in changes) void applyCard(card);
}

/** The active GM takes up whatever happened while there was none. */
async function takeOver(): Promise<void> {
  if (!isReferee()) return;
  await migrateWorld();
  await catchUp();
  await passRests();
  await keepUp();
  for (const combat of game.combats) for (const { actor } of combat.combatants) notice(actor);
  for (const actor of game.actors) if (isCharacter(actor) && actor.hasPlayerOwner) notice(actor);
}

export async function openWorld(): Promise<void> {
  if (isNewerWorld()) {
    ui.notifications.error(t("Format.newer", { format: setting("formatVersion"), known: FORMAT }), { permanent: true });
    return;
  }
  await takeOver();
  if (!game.user.isGM) return;
  reportBadRecords();
  const count = waitingCards().filter(({ system }) => system.waiting === "gm").length;
  if (count > 0) notify("info", t("Card.someWaiting", { count }));
  await postWelcome();
}

/** Whoever asks, nothing is written to a world that a later release has saved. */
function guardNewerWorld(): boolean {
  if (isNewerWorld()) notify("warn", t("Error.newerWorld"));
  return !isNewerWorld();
}

export function watchWorld(): void {
  for (const name of GUARDED) {
    for (const change of ["Create", "Update", "Delete"] as const) Hooks.on(`pre${change}${name}`, guardNewerWorld);
  }

  // These come first, so that whatever follows can find the card.
  for (const change of ["create", "update", "delete"] as const)
    Hooks.on(`${change}ChatMessage`, (card: ChatMessage) => fileCard(card));
  Hooks.on("createChatMessage", (card) => {
    if (isCard(card, "roll")) void applyNewCard(card);
  });
  Hooks.on("updateChatMessage", (card, changes, _options, userId) => cardChanged(card, changes, userId));
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) void takeOver();
  });

  Hooks.on("updateWorldTime", (_time, seconds) => void keepUp(seconds));
  Hooks.on("updateActor", (actor) => {
    if (isCharacter(actor) && actor.system.rest.isPending) void passRests();
  });

  Hooks.on("createScene", (scene) => void migrateScene(scene));
  Hooks.on("createCombat", (combat) => combat.combatants.forEach(({ actor }) => notice(actor)));
  Hooks.on("updateCombat", (combat, changes) => combatChanged(combat, changes));
  Hooks.on("deleteCombat", (combat) => void settleDeclarations(combat));
  Hooks.on("createCombatant", ({ actor }) => notice(actor));
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    if ("name" in changes || "hidden" in changes) actorChanged(token.actor, userId);
  });
  Hooks.on("updateActor", (actor, _changes, _options, userId) => actorChanged(actor, userId));
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}ActiveEffect`, (effect: ActiveEffect) => refreshLights(effect));
  }
  for (const name of ["Item", "ActiveEffect"] as const) {
    Hooks.on(`create${name}`, (part: Item | ActiveEffect, _options: unknown, userId: string) =>
      actorChanged(part.parent, userId),
    );
    Hooks.on(`update${name}`, (part: Item | ActiveEffect, _changes: unknown, _options: unknown, userId: string) =>
      actorChanged(part.parent, userId),
    );
    Hooks.on(`delete${name}`, (part: Item | ActiveEffect, _options: unknown, userId: string) =>
      actorChanged(part.parent, userId),
    );
  }
}

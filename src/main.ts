import { api } from "./api.js";
import { FivePercentMessage } from "./apps/cards/message.js";
import { registerEnrichers } from "./apps/enrichers.js";
import { watchParties } from "./apps/party/watch.js";
import { watchPlan } from "./apps/plan/watch.js";
import { registerSheets } from "./apps/sheets/register.js";
import { onSettingChanged, watchWindows } from "./apps/watch.js";
import { ACTOR_MODELS } from "./data/actors/creature.js";
import { PARTY_MODELS } from "./data/actors/party.js";
import { PAGE_MODELS } from "./data/awards/model.js";
import { CARD_MODELS } from "./data/cards/models.js";
import { EFFECT_MODELS } from "./data/effects/model.js";
import { ITEM_MODELS } from "./data/items/models.js";
import { PLAN_MODELS } from "./data/plan/model.js";
import { FivePercentActor } from "./documents/actor.js";
import { FivePercentCombat } from "./documents/combat.js";
import { FivePercentEffect } from "./documents/effect.js";
import { FivePercentItem } from "./documents/item.js";
import { FivePercentToken } from "./documents/token.js";
import { watchWorld, openWorld } from "./documents/watch.js";
import { watchGear } from "./documents/watch-gear.js";
import { watchModules } from "./modules/watch.js";
import { registerSettings } from "./platform/settings.js";
import { registerStatuses } from "./platform/statuses.js";
import { loadPartials } from "./platform/templates.js";
import { t, attempt } from "./platform/text.js";
import { SECONDS_IN_ROUND } from "./rules/effects/time.js";
import { setWording } from "./rules/wording.js";

watchModules();

Hooks.once("init", () => {
  Object.assign(game.system, { api });

  Object.assign(CONFIG.ActiveEffect.dataModels, EFFECT_MODELS);
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS, PARTY_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  Object.assign(CONFIG.JournalEntryPage.dataModels, PAGE_MODELS, PLAN_MODELS);
  Object.assign(CONFIG.Actor, { documentClass: FivePercentActor });
  Object.assign(CONFIG.ActiveEffect, { documentClass: FivePercentEffect });
  Object.assign(CONFIG.Item, { documentClass: FivePercentItem });
  Object.assign(CONFIG.Token, { documentClass: FivePercentToken });
  Object.assign(CONFIG.Combat, { documentClass: FivePercentCombat });
  Object.assign(CONFIG.ChatMessage, { documentClass: FivePercentMessage });

  CONFIG.time.roundTime = SECONDS_IN_ROUND;

  const bars = { bar: ["health"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: bars, monster: bars, party: { bar: [], value: [] } };

  registerSheets();
  registerSettings(onSettingChanged);
  registerStatuses();
  registerEnrichers();
  watchWorld();
  watchGear();
  watchWindows();
  watchPlan();
  watchParties();
  void loadPartials();
});

Hooks.once("i18nInit", () => setWording((code) => t(`Error.${code}`)));

Hooks.once("ready", () => void attempt(openWorld));

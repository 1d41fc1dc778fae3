// Tells the compiler which models and flags this system registers.
import type { Member } from "../rules/combat/roster.js";
import type { ACTOR_MODELS } from "./actors/creature.js";
import type { PARTY_MODELS } from "./actors/party.js";
import type { PAGE_MODELS } from "./awards/model.js";
import type { CARD_MODELS } from "./cards/models.js";
import type { EFFECT_MODELS } from "./effects/model.js";
import type { ITEM_MODELS } from "./items/models.js";
import type { Choice } from "./plan/journal.js";
import type { PLAN_MODELS } from "./plan/model.js";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DataModelConfig {
    ActiveEffect: typeof EFFECT_MODELS;
    Actor: typeof ACTOR_MODELS & typeof PARTY_MODELS;
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof CARD_MODELS;
    JournalEntryPage: typeof PAGE_MODELS & typeof PLAN_MODELS;
  }
  interface SettingConfig {
    "core.messageMode": string;
  }
  interface FlagConfig {
    Actor: {
      "five-percent": {
        /** The creatures of its stat block, each with any track fitted to it, and the track that the actor came with. */
        listed: { actorTrack: string; creatures: { hp: number; track: string }[] };
      };
    };
    Combat: {
      "five-percent": {
        roster: Record<string, Member>;
        /** For each `<side>-<trigger>`, any text if the GM has been prompted for that morale check. */
        morale: Record<string, string>;
        /** The world's clock at its first round. */
        began: number;
      };
    };
    /** On the sample delve's scene: what the ids of its tokens are made from. */
    Scene: { "five-percent": { delve: string } };
    JournalEntry: { "five-percent": { party: Record<string, Choice> } };
    Token: { "five-percent": { rolled: boolean } };
  }
}

import { MORALE_TRIGGERS } from "../../rules/combat/morale.js";
import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  recordField,
  purseField,
  schemaField,
  stringField,
} from "../fields.js";
import { CheckCardModel } from "./check.js";
import { GearCardModel } from "./gear.js";
import { RollCardModel } from "./roll.js";
import { WanderingCardModel } from "./wandering.js";

const { TypeDataModel } = foundry.abstract;

const promptSchema = () => ({
  /** The card that gave rise to it, if any. */
  origin: stringField(),
  calls: recordField(
    schemaField({
      reason: choiceField(["letter", ...MORALE_TRIGGERS]),
      /** The letter, or the side. */
      subject: stringField(),
      /** The trigger's key, such as `M2`. Blank for the letter's latest. */
      trigger: stringField(),
      /** The creature's uuid, or the combat's id. */
      about: stringField(),
      name: stringField(),
      state: choiceField(["open", "done", "withdrawn"]),
    }),
  ),
});

/** Whispered to the GM: the tactics and morale checks that one blow or spell called for. */
export class PromptCardModel extends TypeDataModel<ReturnType<typeof promptSchema>, ChatMessage.Implementation> {
  static override defineSchema = promptSchema;
}
export type Call = PromptCardModel["calls"][string];

const awardSchema = () => ({
  award: stringField(),
  title: stringField(),
  payments: arrayField(
    schemaField({ name: stringField(), amount: integerField(), levels: booleanField(), missing: booleanField() }),
  ),
  remainder: integerField(),
  reversed: booleanField(),
  /** Who was given what, by the names that players may read. */
  treasure: arrayField(
    schemaField({
      name: stringField(),
      coins: purseField(),
      items: arrayField(schemaField({ name: stringField(), quantity: integerField() })),
    }),
  ),
  /** It was reversed, but its treasure stayed with them. */
  kept: booleanField(),
});

export class AwardCardModel extends TypeDataModel<ReturnType<typeof awardSchema>, ChatMessage.Implementation> {
  static override defineSchema = awardSchema;
}

const welcomeSchema = () => ({});

export class WelcomeCardModel extends TypeDataModel<ReturnType<typeof welcomeSchema>, ChatMessage.Implementation> {
  static override defineSchema = welcomeSchema;
}

export const CARD_MODELS = {
  roll: RollCardModel,
  prompt: PromptCardModel,
  check: CheckCardModel,
  award: AwardCardModel,
  gear: GearCardModel,
  wandering: WanderingCardModel,
  welcome: WelcomeCardModel,
};

export type CardType = keyof typeof CARD_MODELS;
export type Card<T extends CardType> = ChatMessage.Stored & { system: InstanceType<(typeof CARD_MODELS)[T]> };

export const isCard = <T extends CardType>(message: ChatMessage | undefined, type: T): message is Card<T> =>
  message?.type === type;

export function cardAt<T extends CardType>(id: string, type: T): Card<T> | undefined {
  const message: ChatMessage | undefined = game.messages.get(id);
  return isCard(message, type) ? message : undefined;
}

/** Only a GM's client makes prompts, awards and initiative. A player's card of such a kind is not believed. */
export const isByGM = ({ author }: ChatMessage): boolean => author?.isGM !== false;

/** Whether a player was the last to write to a card. The server stamps that, so it cannot be made up. */
export function isClaim(card: ChatMessage): boolean {
  const writer = game.users.get(card._stats.lastModifiedBy ?? "") ?? card.author;
  return !writer?.isGM;
}

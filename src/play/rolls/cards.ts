import { creatureAt, isCreature, isHidden, nameOf } from "../../data/actors/creature.js";
import { influencesOn } from "../../data/actors/veiled.js";
import { type CheckLine, newLine } from "../../data/cards/check.js";
import { type Card, type CardType, cardAt } from "../../data/cards/models.js";
import { type Row, rowKey } from "../../data/cards/roll.js";
import { FORMAT } from "../../data/format.js";
import { DiceRoller } from "../../platform/dice.js";
import { type Visibility, applyVisibility, chosenVisibility } from "../../platform/generation.js";
import { idFrom } from "../../platform/id.js";
import { setting } from "../../platform/settings.js";
import { t } from "../../platform/text.js";
import { confirmWrite } from "../../platform/writes.js";
import { canHarm } from "../../rules/combat/result.js";

export interface Posting {
  /** A card with a given id is made once, however many clients post it. */
  id?: string;
  speaker?: Actor;
  roller?: DiceRoller;
  /** `secret` goes to the GMs without its dice, so that players are not even told of a roll. */
  visibility?: Visibility | "secret";
}

export interface RollOptions {
  modifier?: number;
  /** Ask for modifiers first, as shift-click does. */
  ask?: boolean;
  /** By default, the mode chosen in the chat bar. */
  visibility?: Visibility;
}

/** More dice than this are never entered by hand. */
const BY_HAND = 6;

export const rollerFor = ({ visibility = chosenVisibility() }: RollOptions, rolls = 1): DiceRoller =>
  new DiceRoller(visibility === "blind" || rolls > BY_HAND);

/** A card is drawn from its data for each viewer. Its stored content is only its title, which gives nothing away. */
export async function postCard<T extends CardType>(
  type: T,
  title: string,
  system: Partial<Card<T>["system"]["_source"]>,
  { id = foundry.utils.randomID(), speaker, roller, visibility = chosenVisibility() }: Posting = {},
): Promise<Card<T> | undefined> {
  const rolls = visibility === "secret" ? [] : (roller?.rolls ?? []);
  // Foundry's types cannot match `system` to a `type` that is generic.
  const data = {
    _id: id,
    type,
    system,
    content: `<p>${foundry.utils.escapeHTML(title || game.system.title)}</p>`,
    speaker: speaker
      ? { ...ChatMessage.getSpeaker({ actor: speaker }), alias: nameOf(speaker) }
      : { alias: game.system.title },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  } as ChatMessage.CreateData;
  applyVisibility(data, visibility === "secret" ? "gm" : visibility);
  await confirmWrite(
    title || t("Card.card"),
    () => game.messages.has(id),
    () => ChatMessage.create(data, { keepId: true }),
  );
  return cardAt(id, type);
}

type CheckData = Partial<Omit<Card<"check">["system"]["_source"], "lines">> & { lines?: Partial<CheckLine>[] };

/** A line is blank and good unless it says otherwise. The card would name a hidden speaker, so the GM's is secret. */
export function postCheck({ lines = [], ...check }: CheckData, posting: Posting): Promise<Card<"check"> | undefined> {
  const isSecret = game.user.isGM && posting.speaker && isHidden(posting.speaker);
  const influences = isCreature(posting.speaker) ? influencesOn(posting.speaker) : [];
  const system = { influences, ...check, lines: lines.map(newLine) };
  return postCard("check", check.title ?? "", system, isSecret ? { ...posting, visibility: "secret" } : posting);
}

/** How to post a character's own figures. One that no player owns may be a foe. */
export const reportOn = (speaker: Actor, visibility?: Visibility): Posting => ({
  speaker,
  visibility: speaker.hasPlayerOwner ? visibility : "secret",
});

function visibilityOf(rows: readonly Row[], chosen: Posting["visibility"] = chosenVisibility()): Posting["visibility"] {
  if (game.user.isGM) return rows.every(({ hidden }) => hidden) ? "secret" : chosen;
  // The GM must be able to see, and so to undo, whatever lands.
  return chosen === "self" && rows.some((row) => row.target.uuid && canHarm(row)) ? "gm" : chosen;
}

function waitingFor(rows: readonly Row[]): "" | "click" | "gm" {
  if (!rows.some(canHarm)) return "";
  if (!setting("autoDamage")) return "click";
  return game.users.activeGM ? "" : "gm";
}

function withInfluences(row: Row): Row {
  const involved = [...new Set([row.source.uuid, row.target.uuid])].flatMap((uuid) => creatureAt(uuid) ?? []);
  return { ...row, influences: involved.flatMap(influencesOn) };
}

export function postRoll(
  {
    title = "",
    img,
    upkeep = null,
  }: { title?: string; img?: string | null; upkeep?: Card<"roll">["system"]["upkeep"] },
  rows: readonly Row[],
  posting: Posting,
): Promise<Card<"roll"> | undefined> {
  const keyed = Object.fromEntries(rows.map((row, index) => [rowKey(index), withInfluences(row)]));
  // Upkeep never waits, since the next round's is worked out from it.
  const waiting = upkeep ? "" : waitingFor(rows);
  const system = { format: FORMAT, title, img: img ?? "", upkeep, waiting, rows: keyed };
  return postCard("roll", title, system, { ...posting, visibility: visibilityOf(rows, posting.visibility) });
}

/** A player can work out a card's id, and take it first. */
export function isTakenByPlayer(id: string): boolean {
  const message: ChatMessage | undefined = game.messages.get(id);
  return message ? !message.author?.isGM : game.messages.invalidDocumentIds.has(id);
}

/** The first id in line from this one that no player has taken. */
export const freeId = (id: string): string => (isTakenByPlayer(id) ? freeId(idFrom(id)) : id);

// How much this user may see of a token's wounds.
import { type Creature, conditionOf, isCreature } from "../../data/actors/creature.js";
import { setting } from "../../platform/settings.js";
import { t } from "../../platform/text.js";
import { readyTactics } from "../../play/combat/tactics.js";
import { type Circle, circlesOf, woundWord } from "./wounds.js";

/** The whole track, Foundry's own bar, a word at most, or nothing. */
export type Sight = "track" | "bar" | "word" | "nothing";

function showsBarsToAll({ displayBars }: TokenDocument): boolean {
  const { ALWAYS, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  return displayBars === ALWAYS || displayBars === HOVER;
}

/** The Health Estimate module has words of its own. */
const allowsWords = (): boolean => setting("foeWounds") === "words" && !game.modules.get("healthEstimate")?.active;

export function sightOf(token: TokenDocument): Sight {
  const { actor, disposition, displayBars } = token;
  if (!setting("tokenTrack") || !isCreature(actor)) return "bar";
  if (actor.testUserPermission(game.user, "OBSERVER")) return "track";
  if (disposition === CONST.TOKEN_DISPOSITIONS.SECRET) return "nothing";
  if (actor.hasPlayerOwner) return showsBarsToAll(token) ? "track" : "nothing";
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "bar";

  const { NONE, CONTROL } = CONST.TOKEN_DISPLAY_MODES;
  const hasHealthBar = [token.bar1, token.bar2].some(({ attribute }) => attribute === "health");
  return allowsWords() && hasHealthBar && displayBars !== NONE && displayBars !== CONTROL ? "word" : "nothing";
}

export function showsOnlyOnHover({ displayBars }: TokenDocument): boolean {
  const { HOVER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  return displayBars === HOVER || displayBars === OWNER_HOVER;
}

/** All that this user is shown of one token. It holds nothing that they may not know. */
export interface Seen {
  readonly sight: Sight;
  readonly circles: readonly Circle[];
  readonly word: string;
  readonly figures: { readonly value: number; readonly max: number; readonly inSlashes: boolean } | null;
}

export const UNSEEN: Seen = { sight: "bar", circles: [], word: "", figures: null };

function trackSeen(actor: Creature): Seen {
  const { body, health } = actor.system;
  const waiting = readyTactics(actor).map(({ letter }) => letter);
  const figures = { value: health.value, max: health.max, inSlashes: body.counts === "circles" };
  return { sight: "track", circles: circlesOf(body, health, waiting), word: "", figures };
}

function wordFor(actor: Creature): string {
  const word = woundWord(actor.system.health, conditionOf(actor) === "fit");
  return word ? t(`Token.${word}`) : "";
}

export function seenOf(token: TokenDocument): Seen {
  const { actor } = token;
  if (!isCreature(actor)) return UNSEEN;
  const sight = sightOf(token);
  if (sight === "track") return trackSeen(actor);
  return { ...UNSEEN, sight, word: sight === "word" ? wordFor(actor) : "" };
}

// Statuses, as they are typed.
import { labelFor, lowered, refusal } from "../../platform/text.js";
import { STATUSES, type Status } from "../../rules/effects/statuses.js";
import { tidy } from "../../rules/text.js";

const SYNONYMS = new Map<string, Status>([
  ["paralyzed", "paralysis"],
  ["blinded", "blind"],
  ["frightened", "fear"],
  ["haste", "hasted"],
  ["slow", "slowed"],
  ["die", "dead"],
  ["dies", "dead"],
  ["death", "dead"],
]);

export const statusWord = (status: string): string => lowered(labelFor("Status", status));

export const statusNamed = (word: string): Status | undefined =>
  STATUSES.find((status) => word === status || word === tidy(statusWord(status))) ?? SYNONYMS.get(word);

/** Reads a list such as `Blind, asleep and held`. */
export function parseStatuses(text: string): Status[] {
  const words = tidy(text)
    .split(/[,;./]| and | or /)
    .map((word) => word.trim())
    .filter(Boolean);
  const statuses = words.map((word) => {
    const status = statusNamed(word);
    if (!status) throw refusal("badStatus", { text: word, statuses: STATUSES.map(statusWord).join(", ") });
    return status;
  });
  return [...new Set(statuses)];
}

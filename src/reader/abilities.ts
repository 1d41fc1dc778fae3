// Catalogue abilities, from the words of special attacks and defences.
import { WEAPON_GRADES } from "../rules/damage/defences.js";
import type { AbilityId } from "../rules/experience/catalogue.js";
import { withoutSave } from "./powers/deeds.js";
import { TOPICS, type Topic, topicsIn } from "./powers/topics.js";
import { joinWords, tokensOf } from "./powers/words.js";
import type { Attack, StatBlock } from "./types.js";

/** A gaze is priced by what it does, and a defence by what it is against. */
const UNPRICED: readonly Topic[] = ["gaze", "immunity", "resistance"];

/** The name of a save counts only where nothing else is named: "poison (save vs paralysis)" is poison. */
function topicsOf(text: string): Topic[] {
  const tokens = tokensOf(text);
  const named = topicsIn(withoutSave(tokens));
  return named.length > 0 ? named : topicsIn(joinWords(tokens));
}

/** What a hit does besides damage. */
export function riderIn(text: string): Attack["rider"] {
  const topics = topicsOf(text);
  return (["paralysis", "petrification", "poison"] as const).find((id) => topics.includes(id));
}

/** A phrase about more or less damage says nothing of what can harm it at all. */
const OF_DEGREE = /half|1\/2|double|extra|vulnerab|resist/;
const NEEDS = /only|(?<!\d )to (be )?hit|need|requir|immun|unharmed|or better/;

/** The weapon that it takes to harm it, from "+1 or better weapon to hit" or "immune to normal weapons". */
export function weaponNeeded(clause: string): StatBlock["hitOnlyBy"] {
  const phrases = clause.split(/[,(]/).filter((phrase) => !OF_DEGREE.test(phrase) || /only .*by|to hit/.test(phrase));
  const text = phrases.join(",");
  if (!NEEDS.test(text)) return;
  // "+2 or better", "+2 magic weapon" or "weapons of +2".
  const plus = /\+ ?([1-5])(?= or better| (?:magic\w* )?weapon)|weapons?(?: of)? \+([1-5])/.exec(text);
  if (/silver/.test(text) && !/non-?silver/.test(text)) return "silver";
  if (plus) return WEAPON_GRADES.find((grade) => grade === `+${plus[1] ?? plus[2]}`);
  if (/(magic\w*|normal)( or \w+)? weapon/.test(text)) return "+1";
  if (/\b(hit|harmed|hurt|damaged) (only )?by (\w+ or )?magic(al attack|\b(?! missile))/.test(text)) return "+1";
}

/** What one phrase suggests. "Immune to poison" is no poison. */
export function abilitiesIn(phrase: string, isImmunity: boolean): AbilityId[] {
  if (!isImmunity) {
    const topics = topicsOf(phrase).filter((topic) => !UNPRICED.includes(topic));
    return topics.map((topic) => TOPICS[topic].prices[0]);
  }
  if (weaponNeeded(phrase)) return [];
  if (/sleep|charm|hold|spell/.test(phrase)) return ["spellImmunity"];
  return [/resist|half/.test(phrase) ? "attackResistance" : "attackImmunity"];
}

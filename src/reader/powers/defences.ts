// Immunities, resistances and vulnerabilities. An entry counts only if every word of it is known.
import type { DamageType } from "../../rules/damage/defences.js";
import type { Status } from "../../rules/effects/statuses.js";
import { monsterKey } from "./names.js";
import type { Grade, Statement, Ward } from "./types.js";
import { finder, joinWords, lookup, sentencesOf, setOf, tokensOf, wordsOf } from "./words.js";

export const gradesIn = lookup<Grade>({
  immune: "immun*, imperv*, unaffected, unharmed, not affected, not harmed, no damage",
  resistant: "resistant, resistance, resistances, resists, half damage, 1 / 2 damage",
  vulnerable: "vulnerab*, susceptible, double damage from, does double damage, weaknesses",
});

const typesIn = lookup<DamageType>({
  slashing: "slashing, edged, cutting, sharp",
  piercing: "piercing, pointed, sharp",
  blunt: "blunt, bludgeoning, crushing",
  fire: "fire, flame, flames, heat",
  cold: "cold, frost, ice",
  lightning: "lightning, electric*",
  acid: "acid, acids",
  poison: "poison, poisons, venom",
  mind: "mind, mental",
});

const statusesIn = lookup<Status>({
  sleep: "sleep",
  charmed: "charm, charms",
  held: "hold",
  paralysis: "paraly*",
  petrified: "petrif*",
  fear: "fear",
  stun: "stun, stunning",
  blind: "blindness",
  slowed: "slow",
});

/** These change nothing in an entry. */
const FILLERS = setOf(
  `immune immunity immunities impervious unaffected unharmed not affected harmed no resistant resistance resistances
  resists half 1 / 2 vulnerable vulnerability vulnerabilities weaknesses susceptible double damage % to by from vs of
  all any the also is are it they he she takes take suffers suffer does do spell spells attack attacks weapon weapons
  based effect effects forms affecting reading influencing control completely totally both etc`,
);
/** With nothing to narrow them, these are more than any type of damage. */
const namesMeans = finder("spell, spells, weapon, weapons, attacks");
/** What follows these in a sentence is not what the creature is proof against. */
const isException = finder("except, only, unless, but, other than, if, when, while, example");

export interface Defence {
  readonly grade: Grade;
  readonly types: DamageType[];
  readonly wards: Ward[];
  /** The entry, if it was not understood. */
  readonly unread?: string;
}

const isKnown = (token: string): boolean => typesIn(` ${token} `).length + statusesIn(` ${token} `).length > 0;

function readEntry(entry: string, grade: Grade, percent: string | undefined): Defence {
  const tokens = tokensOf(entry).filter((token) => !FILLERS.has(token) && token !== percent);
  const types = typesIn(joinWords(tokens));
  const statuses = statusesIn(joinWords(tokens));
  const chance = Number(percent ?? (grade === "immune" ? 100 : 0));
  const fits = (types.length === 0 || !percent) && (statuses.length === 0 || (chance > 0 && chance <= 100));
  const isSweeping = tokens.length === 0 && namesMeans(wordsOf(entry));
  if (!fits || isSweeping || !tokens.every(isKnown)) return { grade, types: [], wards: [], unread: entry.trim() };
  return { grade, types, wards: statuses.map((status) => ({ status, chance })) };
}

const ENTRY_BREAK = /[,&]|(?<!\d)\/| (?:and|or) |\((?:e\.?g\.?|i\.?e\.?|including|such as)/i;

/** In `immune to fire, cold`, the grade carries over. */
function readClause(clause: string, given: Grade | undefined): Defence[] {
  const defences: Defence[] = [];
  const entries = clause.split(ENTRY_BREAK);
  let grade = given;
  let percent: string | undefined;
  for (const entry of entries) {
    const words = wordsOf(entry);
    const [own] = gradesIn(words);
    grade = own ?? grade;
    percent = / (\d{1,3}) % /.exec(words)?.[1] ?? (own ? undefined : percent);
    const defence = grade && readEntry(entry, grade, percent);
    if (defence && (defence.unread || defence.types.length + defence.wards.length > 0)) defences.push(defence);
    if (isException(words) && !/\bonly (?:half|1\/2)/i.test(entry)) break;
  }
  return defences;
}

const BARE_TITLE = /^ (?:damage |condition )?[a-z]+ (?:to )?$/;

/** `Ghouls are immune to sleep` is said of the creature. `Elves are immune to sleep` may not be. */
function withoutSubject(clause: string, name: string): string {
  const [, subject = "", rest = clause] = /^(.{1,40}?) (?:is|are) (.*)$/.exec(clause) ?? [];
  return monsterKey(subject) === monsterKey(name) ? rest : clause;
}

export function defencesIn({ kind, title, body }: Statement, name = ""): Defence[] {
  const heading = wordsOf(title);
  const given = kind === "immunity" ? "immune" : BARE_TITLE.test(heading) ? gradesIn(heading)[0] : undefined;
  const clauses = sentencesOf(body)
    .flatMap((sentence) => sentence.split(";"))
    .map((clause) => withoutSubject(clause, name));
  return clauses.flatMap((clause, at) => readClause(clause, at === 0 || kind === "immunity" ? given : undefined));
}

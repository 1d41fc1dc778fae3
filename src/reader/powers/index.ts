// The powers that a stat block states. What is not plainly stated is passed on as words, for the GM.
import type { DamageType } from "../../rules/damage/defences.js";
import type { Status } from "../../rules/effects/statuses.js";
import type { Attack, StatBlock } from "../types.js";
import { RIDERS, deedOf, topicOf } from "./deeds.js";
import { type Defence, defencesIn, gradesIn } from "./defences.js";
import { regenerationIn } from "./figures.js";
import { kindsIn, saysUndead, undeadTypeIn } from "./kinds.js";
import { statementsOf } from "./statements.js";
import { TOPICS, type Topic, USUAL, pricesIn } from "./topics.js";
import type { Deed, Grade, Powers, Regeneration, Statement } from "./types.js";
import { type Words, finder, joinWords, sentencesOf, tokensOf, wordsOf } from "./words.js";

/** What has been read so far. */
interface Found {
  readonly deeds: Deed[];
  readonly defences: Defence[];
  readonly spellLists: string[];
  readonly lacks: Powers["lacks"];
  regeneration?: Partial<Regeneration>;
  isUndead?: boolean;
}

const NOTHING = /^ (?:none|nil|no|n \/ a)? $/;
const ELSEWHERE = /^ (?:(?:see|as) (?:below|above|text|description|notes?)|special|standard|yes) $/;
const isOfWeapons = finder(
  "weapon*, silver*, to hit, hit only, hit by, or better, mundane, only harmed, only be harmed",
);
const isOfMagic = finder("magic resist*, mr");
const hasSave = finder("save");
const isOfSpells = finder("spell, spells");
const isOfOthers = finder("elves, elf, save for half, for half, for 1 / 2, save halves");
const DEFENSIVE: readonly Topic[] = ["immunity", "resistance", "spells"];
const isOfBook = finder("book, books, spellbook*, scroll*");
/** A creature that shrugs off all of these is proof against whatever acts on the mind. */
const OF_THE_MIND: readonly Status[] = ["sleep", "charmed", "held"];
const UNDEAD_IMMUNITIES: Defence = { grade: "immune", types: ["poison", "mind"], wards: [] };
const UNREAD_TOPICS = { immune: "immunity", resistant: "resistance", vulnerable: undefined } as const;

/** Whether the record has it already, as a figure. */
function isFigure(text: string, { hitOnlyBy, magicResistance }: StatBlock, grade: Grade = "immune"): boolean {
  const words = wordsOf(text);
  if (sentencesOf(text).length > 1) return false;
  return Boolean((hitOnlyBy && grade === "immune" && isOfWeapons(words)) || (magicResistance && isOfMagic(words)));
}

function note(statement: Statement, topic: Topic | undefined): Deed {
  return { ...deedOf(statement, undefined, []), topic, form: "button", isUnread: true, replaces: undefined };
}

/** Under a title about something else, words of defence may be about anything, and so are not paid for. */
function readDefences(statement: Statement, block: StatBlock, found: Found): void {
  const { kind, title, body } = statement;
  const defences = defencesIn(statement, block.name);
  for (const defence of defences) if (!defence.unread) found.defences.push(defence);
  const unread = defences.find(({ grade, unread: entry }) => entry && !isFigure(entry, block, grade));
  const saysMore = defences.some((defence) => defence.unread) && sentencesOf(body).length > 1;
  const isUnderstood = defences.length > 0 ? !unread && !saysMore : isFigure(body, block);
  if (isUnderstood || kind === "prose") return;
  const isPaid = unread && (!title || gradesIn(wordsOf(title)).length > 0);
  found.deeds.push(note(statement, isPaid ? UNREAD_TOPICS[unread.grade] : undefined));
}

/** Prose may be about anything, so it counts only where it gives a power's terms, or adds to one that is listed. */
function isPlain({ topic, effect, text }: Deed, { deeds }: Found): boolean {
  if (!topic || !USUAL[topic]) return false;
  if (deeds.some((deed) => deed.topic === topic)) return true;
  if (topic === "breath") return Boolean(effect.damage ?? effect.byHitPoints ?? effect.damageType);
  return topic === "drain" || hasSave(wordsOf(text));
}

function readDeed(statement: Statement, topic: Topic | undefined, block: StatBlock, found: Found): void {
  const { kind } = statement;
  // Poison among the defences is in its skin, or is something that it shrugs off.
  const isOnHit = RIDERS.includes(topic);
  const deed = kind === "defence" && isOnHit ? note(statement, undefined) : deedOf(statement, topic, block.attacks);
  const isKept = kind === "prose" ? isPlain(deed, found) : topic || (kind !== "remark" && !isFigure(deed.text, block));
  if (isKept) found.deeds.push(deed);
}

/** `Paralysis: elves are unaffected` is no defence, and neither is `paralysis (elves immune)`. */
function isDefence({ kind, title }: Statement, topic: Topic | undefined, words: Words): boolean {
  if (kind === "immunity" || kind === "remark") return kind === "immunity";
  if (!topic || DEFENSIVE.includes(topic)) return gradesIn(words).length > 0;
  return title ? gradesIn(wordsOf(title)).length > 0 : gradesIn(words).length > 0 && !isOfOthers(words);
}

/** The list in `He has these spells: sleep, web`, unless the record has its spells already. */
function spellsInProse(body: string, { specials }: StatBlock): string | undefined {
  if (specials.some(({ kind }) => kind === "spells")) return undefined;
  const [lead = "", ...list] = body.split(":");
  return list.length > 0 && isOfSpells(wordsOf(lead)) && !isOfBook(wordsOf(lead)) ? list.join(":") : undefined;
}

function readStatement(statement: Statement, block: StatBlock, found: Found): void {
  const { kind, title, body } = statement;
  const tokens = tokensOf(`${title} ${body}`);
  const words = joinWords(tokens);
  if (ELSEWHERE.test(words)) return;
  const isListed = kind !== "remark" && kind !== "prose";
  const topic = kind === "spells" ? "spells" : kind === "immunity" ? undefined : topicOf(statement);
  const spells = kind === "prose" ? spellsInProse(body, block) : isListed && topic === "spells" ? body : undefined;
  if (isListed && NOTHING.test(words)) {
    found.lacks.push(kind);
  } else if (isListed && saysUndead(title || body)) {
    found.isUndead = true;
    if (words.includes(" immun")) found.defences.push(UNDEAD_IMMUNITIES);
  } else if (topic === "regeneration") {
    const stated = regenerationIn(tokens);
    if (isListed || stated.rate) found.regeneration = { ...stated, ...found.regeneration };
  } else if (kind !== "spells" && isDefence(statement, topic, words)) {
    readDefences(statement, block, found);
  } else if (spells !== undefined) {
    found.spellLists.push(spells);
  } else {
    readDeed(statement, topic, block, found);
  }
}

/** A remark that is longer than this says what its attack does. */
const SHORT_REMARK = 40;

/** The record's own riders. One may be only a guess, from a special field or a save, where the words know better. */
function ridersOf(attacks: readonly Attack[], deeds: readonly Deed[]): Deed[] {
  const listed = new Set<string>(deeds.flatMap(({ text }) => pricesIn(wordsOf(text))));
  return attacks.flatMap(({ rider, remark = "" }, at): Deed[] => {
    if (deeds.some(({ replaces }) => replaces === at)) return [];
    if (!rider || remark.length > SHORT_REMARK || (attacks.length === 1 && listed.has(rider))) return [];
    return [{ topic: rider, title: "", text: "", form: "hit", effect: {}, attacks: [at] }];
  });
}

const agree = (a: Deed, b: Deed): boolean =>
  Object.entries(b.effect).every(([key, value]) => `${Reflect.get(a.effect, key) ?? value}` === `${value}`);

/** A power is often stated twice, as with its attack and then in full. */
function isSame(a: Deed, b: Deed): boolean {
  if (a.topic === "gaze" || b.topic === "gaze") return a.form === b.form;
  if (a.topic !== b.topic) return false;
  if (!a.topic) return a.text === b.text;
  return (a.form === b.form || !a.form || !b.form) && agree(a, b);
}

/** No block lists more powers than this. Any others stay in its notes. */
const MOST_DEEDS = 40;

function merged(deeds: readonly Deed[]): Deed[] {
  const kept: Deed[] = [];
  for (const deed of deeds) {
    const at = kept.findIndex((one) => isSame(one, deed));
    const first = kept[at];
    if (!first && kept.length < MOST_DEEDS) kept.push(deed);
    if (!first) continue;
    kept[at] = {
      ...first,
      topic: first.topic === "gaze" ? deed.topic : first.topic,
      text: deed.text.length > first.text.length ? deed.text : first.text,
      form: first.form || deed.form,
      effect: { ...deed.effect, ...first.effect },
      attacks: [...new Set([...first.attacks, ...deed.attacks])],
      replaces: first.replaces ?? deed.replaces,
      usesPerDay: first.usesPerDay ?? deed.usesPerDay,
    };
  }
  return kept;
}

function gradesOf(defences: readonly Defence[]): Pick<Powers, Grade | "wards"> {
  const wards = new Map(defences.flatMap((defence) => defence.wards).map((ward) => [ward.status, ward]));
  const typesOf = (wanted: Grade): DamageType[] =>
    defences.flatMap(({ grade, types }) => (grade === wanted ? types : []));
  const immune = new Set(typesOf("immune"));
  if (OF_THE_MIND.every((status) => wards.get(status)?.chance === 100)) immune.add("mind");
  if (immune.has("mind")) for (const status of [...OF_THE_MIND, "fear"] as const) wards.delete(status);
  const rest = (grade: Grade): DamageType[] => [...new Set(typesOf(grade))].filter((type) => !immune.has(type));
  return {
    immune: [...immune],
    resistant: rest("resistant"),
    vulnerable: rest("vulnerable"),
    wards: [...wards.values()],
  };
}

export function readPowers(block: StatBlock): Powers {
  const found: Found = { deeds: [], defences: [], spellLists: [], lacks: [] };
  const statements = statementsOf(block);
  for (const statement of statements) readStatement(statement, block, found);
  const deeds = merged([...found.deeds, ...ridersOf(block.attacks, found.deeds)]);
  const read = statements.filter(({ kind }) => kind !== "prose" && kind !== "remark");
  const accounted = new Set([
    ...read.flatMap(({ title, body }) => pricesIn(wordsOf(`${title} ${body}`))),
    ...deeds.flatMap(({ topic }) => (topic ? TOPICS[topic].prices : [])),
    ...(found.defences.length > 0 ? [...TOPICS.immunity.prices, ...TOPICS.resistance.prices] : []),
    ...(found.spellLists.length > 0 ? TOPICS.spells.prices : []),
    ...(found.regeneration ? TOPICS.regeneration.prices : []),
  ]);
  const kinds = kindsIn(block.text);
  return {
    deeds,
    ...gradesOf(found.defences),
    regeneration: found.regeneration,
    kinds: found.isUndead && !kinds.includes("undead") ? ["undead", ...kinds] : kinds,
    undeadType: undeadTypeIn(block.text),
    spellLists: [...new Set(found.spellLists)],
    others: [...new Set(block.abilities)].filter((id) => !accounted.has(id)),
    mentioned: [...new Set([...accounted, ...block.abilities])],
    lacks: found.lacks,
  };
}

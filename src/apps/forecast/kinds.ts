// The window's rows: each character and each kind of monster, and how many of it the GM is asking about.
import { type Creature, isCharacter, isCreature, kindOf, nameOf } from "../../data/actors/creature.js";
import { foeOf } from "../../data/actors/foe.js";
import { keyOf } from "../../platform/id.js";
import { isFighting } from "../../play/combat/standing.js";
import { mapInSlices } from "../../play/forecast/slices.js";
import type { Foe } from "../../rules/experience/foe.js";
import type { SURPRISED } from "../../rules/forecast/types.js";
import { type Several, groupBy } from "../../rules/lists.js";
import type { Counts } from "../../rules/damage/wounds.js";
import { type Line, type Reading, headsOf, mergeAlike, readingOf } from "./lines.js";
import type { Entry, FightingSide } from "./source.js";

export interface WhatIf {
  /** How many more or fewer of each kind, by its key. It is a difference, so that it holds as the fight goes on. */
  readonly more: Readonly<Record<string, number>>;
  readonly counts: Counts | undefined;
  readonly surprised: (typeof SURPRISED)[number];
  readonly spells: boolean;
  readonly fresh: boolean;
}

export interface Member extends Entry {
  readonly now: Reading;
  readonly fresh: Reading;
  readonly foe: Foe;
  /** A monster that has fallen, fled or been subdued. It is still played, since it counts for its side's morale. */
  readonly isOut: boolean;
}

export interface Kind {
  readonly key: string;
  readonly side: FightingSide;
  readonly name: string;
  readonly members: readonly Member[];
  /** What one more of it would be. */
  readonly spare: Member;
}

export interface KindLine extends Line {
  readonly key: string;
  readonly isOut: boolean;
}

function memberOf(entry: Entry): Member {
  const { actor } = entry;
  return {
    ...entry,
    now: readingOf(actor, false),
    fresh: readingOf(actor, true),
    foe: foeOf(actor),
    isOut: !isCharacter(actor) && !isFighting(actor),
  };
}

/** One more is a rested copy of the actor that its tokens are made from. */
function spareOf(first: Member): Member {
  const base = first.actor.token?.baseActor;
  const actor: Creature = isCreature(base) ? base : first.actor;
  const fresh = actor === first.actor ? first.fresh : readingOf(actor, true);
  return { ...first, actor, now: fresh, fresh, foe: foeOf(actor), isOut: false };
}

const keyFor = ({ actor, side }: Entry): string =>
  `${side}-${keyOf(isCharacter(actor) ? `${actor.uuid} ${actor.name}` : kindOf(actor))}`;

function kindFrom([key, members]: [string, Several<Member>]): Kind {
  const { actor, side } = members[0];
  return { key, side, name: isCharacter(actor) ? nameOf(actor) : kindOf(actor), members, spare: spareOf(members[0]) };
}

export async function readKinds(entries: readonly Entry[], signal: AbortSignal): Promise<Kind[]> {
  const members = await mapInSlices(entries, memberOf, signal);
  return mapInSlices([...groupBy(members, keyFor)], kindFrom, signal);
}

const isCounted = ({ isOut }: Member, { fresh }: WhatIf): boolean => fresh || !isOut;

/** How many of it are really in the fight. */
export const realCount = ({ members }: Kind, whatIf: WhatIf): number =>
  headsOf(members.filter((member) => isCounted(member, whatIf)));

export const askedCount = (kind: Kind, whatIf: WhatIf): number =>
  Math.max(0, realCount(kind, whatIf) + (whatIf.more[kind.key] ?? 0));

/** With the last ones taken away, or with spares added. */
export function membersAsked(kind: Kind, whatIf: WhatIf): Member[] {
  let wanted = askedCount(kind, whatIf);
  const kept = kind.members.map((member) => {
    if (!isCounted(member, whatIf)) return member;
    const count = Math.min(member.count, wanted);
    wanted -= count;
    return { ...member, count, isOut: false };
  });
  return [...kept, { ...kind.spare, count: wanted }].filter(({ count }) => count > 0);
}

export const lineOf = ({ key }: Kind, member: Member, fresh: boolean): KindLine => ({
  ...(fresh ? member.fresh : member.now),
  key,
  side: member.side,
  count: member.count,
  isOut: member.isOut,
});

export const linesAsked = (kinds: readonly Kind[], whatIf: WhatIf): KindLine[] =>
  kinds.flatMap((kind) => mergeAlike(membersAsked(kind, whatIf).map((member) => lineOf(kind, member, whatIf.fresh))));

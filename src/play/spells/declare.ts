// Declaring a spell in a round of a combat. `rules/combat/declaration.ts` says when one is spoiled.
import { type Creature, creatureAt, nameOf } from "../../data/actors/creature.js";
import { itemsOf } from "../../data/items/models.js";
import { type Spell, spellsLeft, spellsSpent } from "../../data/items/spells.js";
import { attempt, refusal } from "../../platform/text.js";
import { allWritten, confirmUpdate, enqueue } from "../../platform/writes.js";
import { type Declaration, isSpoiled } from "../../rules/combat/declaration.js";
import { lastOrder } from "../../rules/damage/wounds.js";
import { membersOf, rosterOf } from "../combat/roster.js";
import { fightOf } from "../combat/standing.js";
import { isReferee, requireAble, requireOwner } from "../permissions.js";

export interface Declared {
  readonly spell: Spell;
  readonly isSpoiled: boolean;
}

/** What it has declared in the present round. */
export function declaredBy(actor: Creature): Declared | undefined {
  for (const spell of itemsOf(actor, "spell")) {
    const declaration = spell.system.declared.find(({ round }) => round === fightOf(actor)?.round);
    if (declaration) return { spell, isSpoiled: isSpoiled(declaration, actor.system.wounds) };
  }
  return undefined;
}

/** A caster whose spell is spoiled casts no other in that round. A GM may withdraw it. */
export function requireUnspoiled(actor: Creature): void {
  const declared = declaredBy(actor);
  if (declared?.isSpoiled) throw refusal("spoiled", { name: nameOf(actor), spell: declared.spell.name });
}

const ofOtherRounds = (actor: Creature, { system }: Spell): Declaration[] =>
  system.declared.filter(({ round }) => round !== fightOf(actor)?.round);

/** Ends the present round's declaration, if there is one. */
export async function dropDeclaration(actor: Creature): Promise<void> {
  const spell = declaredBy(actor)?.spell;
  if (spell) await confirmUpdate(spell.name, spell, { system: { declared: ofOtherRounds(actor, spell) } });
}

/** Declares a spell in place of any other, or withdraws the one that is declared. */
export async function toggleDeclaration(actor: Creature, spell: Spell): Promise<void> {
  requireOwner(actor);
  await enqueue(async () => {
    const fight = fightOf(actor);
    if (!fight) throw refusal("notInFight", { name: nameOf(actor) });
    const isWithdrawn = declaredBy(actor)?.spell === spell;
    if (!isWithdrawn || !game.user.isGM) requireUnspoiled(actor);
    if (isWithdrawn) return dropDeclaration(actor);
    requireAble(actor, spell);
    if (spellsLeft(spell) === 0) throw refusal("notMemorised", { name: spell.name });
    const declaration = { round: fight.round, clock: game.time.worldTime, after: lastOrder(actor.system.wounds) };
    await dropDeclaration(actor);
    await confirmUpdate(spell.name, spell, { system: { declared: [...spell.system.declared, declaration] } });
  });
}

/** When a combat ends, what was spoiled in it is counted as cast, and no later blow spoils anything. */
export async function settleDeclarations(combat: Combat): Promise<void> {
  if (!isReferee()) return;
  const settle = (spell: Spell): Promise<void> =>
    confirmUpdate(spell.name, spell, { system: { cast: spellsSpent(spell), declared: [] } });
  const declared = (): Spell[] =>
    membersOf(rosterOf(combat))
      .flatMap(({ uuid }) => creatureAt(uuid) ?? [])
      .filter((actor) => !fightOf(actor) || fightOf(actor) === combat)
      .flatMap((actor) => itemsOf(actor, "spell"))
      .filter(({ system }) => system.declared.length > 0);
  await attempt(() => enqueue(() => allWritten(declared().map(settle))));
}

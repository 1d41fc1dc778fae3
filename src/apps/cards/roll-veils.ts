// A card's figures as this user may see them: without what unidentified items add. The verdicts stay the true ones.
import { creatureAt } from "../../data/actors/creature.js";
import { hides } from "../../data/actors/veiled.js";
import type { CheckLine } from "../../data/cards/check.js";
import { answersTo } from "../../data/cards/lookup.js";
import { type Card, cardAt } from "../../data/cards/models.js";
import type { Row } from "../../data/cards/roll.js";
import type { Influence } from "../../data/items/veil.js";
import { tableRules } from "../../platform/settings.js";
import { bestArmorClassHit } from "../../rules/matrix/attack.js";
import type { Check, Damage, Term } from "../../rules/combat/result.js";
import { sum } from "../../rules/dice.js";
import { totalOf } from "../../rules/lists.js";
import { moraleHolds } from "../../rules/combat/morale.js";

export interface SeenRow extends Row {
  /** It is the effect of an item that this user does not know. */
  readonly isVeiled?: boolean;
  /** The total that is shown would have had the other verdict. */
  readonly isTipped?: boolean;
  /** The target has something that this user does not know, so what it takes to hit it or to affect it is not shown. */
  readonly isGuarded?: boolean;
}

type Parts = Readonly<Record<string, number>>;

/** What is kept back from a sum. */
interface Secrets {
  readonly names: readonly string[];
  /** By term, what they add to those that have no name. */
  readonly parts: Parts;
  /** Terms that are left out whole. */
  readonly terms: readonly string[];
}

function knownTerms(all: readonly Term[], { names, parts, terms }: Secrets): Term[] {
  return all
    .filter(({ term, name }) => !terms.includes(term) && !(name && names.includes(name)))
    .map((one) => ({ ...one, value: one.value - (parts[one.term] ?? 0) }))
    .filter(({ value }) => value !== 0);
}

/** With no target, an attack says what it would hit, and that must follow from the total that is shown. */
function reachOf(check: Check, { source }: Row): Partial<Check> {
  const rank = creatureAt(source.uuid)?.system.rank;
  const rules = tableRules();
  if (rules.naturals && (check.die === 1 || check.die === 20)) return {};
  const armorClass = rank ? bestArmorClassHit(rank, check.total, rules) : null;
  return { armorClass, success: armorClass !== null };
}

function knownCheck(check: Check, secrets: Secrets, row: Row): Check {
  const modifiers = knownTerms(check.modifiers, secrets);
  const total = check.total - totalOf(check.modifiers) + totalOf(modifiers);
  const known = { ...check, modifiers, total };
  return check.needed === null && total !== check.total ? { ...known, ...reachOf(known, row) } : known;
}

function isTipped(check: Check | null, known: Check | null): boolean {
  if (!check || !known || check.needed === null) return false;
  const reaches = known.total >= check.needed;
  return reaches !== check.total >= check.needed && reaches !== check.success;
}

/** @param isFelt The user sees the target's wounds, so the amount is no secret. */
function knownDamage(damage: Damage, secrets: Secrets, isFelt: boolean): Damage {
  const modifiers = knownTerms(damage.modifiers, secrets);
  const secret = totalOf(damage.modifiers) - totalOf(modifiers);
  return { ...damage, modifiers, total: isFelt || secret === 0 ? damage.total : Math.max(1, damage.total - secret) };
}

/** What it did can be seen, but not its dice, its modifiers or its length. */
function veiledEffect(row: Row): Partial<SeenRow> {
  const { damage, lasting } = row;
  return {
    isVeiled: true,
    damage: damage && { ...damage, formula: "", faces: [], modifiers: [], type: "" },
    lasting: lasting && { ...lasting, rounds: null, modifiers: [] },
  };
}

/** A save that was rolled later was rolled with what its victim had by then. */
function influencesOf(card: Card<"roll">, key: string, row: Row): Influence[] {
  const answers = row.kind === "save" ? answersTo(card.id).flatMap(({ system }) => Object.values(system.rows)) : [];
  const answer = answers.findLast((one) => one.answers?.card === card.id && one.answers.row === key);
  return (answer ?? row).influences.filter(hides);
}

/** The row of the effect that a save is against. */
const askedBy = (row: Row): Row =>
  (row.answers && cardAt(row.answers.card, "roll")?.system.rows[row.answers.row]) ?? row;

export function seenRow(card: Card<"roll">, key: string, row: Row, knowsTarget: boolean): SeenRow {
  const influences = influencesOf(card, key, row);
  const isUnknownItem = hides(askedBy(row).veil);
  if (influences.length === 0 && !isUnknownItem) return row;

  const isStrike = row.weapon !== null;
  const partOf = ({ uuid }: Row["source"], part: keyof Influence["parts"]): number =>
    sum(influences.map(({ bearer, parts }) => (bearer === uuid ? parts[part] : 0)));
  const secretsWith = (parts: Parts): Secrets => ({
    // A weapon's own modifiers are terms with its name.
    names: [...influences, ...(row.veil && isUnknownItem ? [row.veil] : [])].map(({ name }) => name),
    parts,
    terms: isUnknownItem ? [isStrike ? "weapon" : "situation"] : [],
  });
  const ofRoll = secretsWith({
    muscle: partOf(row.source, "hit"),
    dexterity: partOf(row.source, "missile"),
    wisdom: partOf(row.target, "mentalSave"),
    protection: partOf(row.target, "protection"),
  });
  const roll = row.roll && knownCheck(row.roll, ofRoll, row);
  const touch = row.touch && knownCheck(row.touch, ofRoll, row);
  const damage =
    row.damage && knownDamage(row.damage, secretsWith({ muscle: partOf(row.source, "damage") }), knowsTarget);
  return {
    ...row,
    roll,
    touch,
    damage: damage && isUnknownItem ? { ...damage, type: "" } : damage,
    isTipped: isTipped(row.roll, roll) || isTipped(row.touch, touch),
    isGuarded: influences.some(({ bearer }) => bearer === row.target.uuid),
    ...(isUnknownItem && !isStrike && veiledEffect(row)),
  };
}

export interface SeenLine extends CheckLine {
  /** The figures that are shown would have had the other verdict. */
  readonly isTipped?: boolean;
}

/** A line of a check card. The number that an ability or a score needs has its terms in it, and a morale score has not. */
export function seenLine(line: CheckLine, { kind, influences }: Card<"check">["system"]): SeenLine {
  const names = influences.filter(hides).map(({ name }) => name);
  const terms = knownTerms(line.terms, { names, parts: {}, terms: [] });
  const { key, total, against, modifier, good } = line;
  if (terms.length === line.terms.length) return line;
  if (total === null || against === null) return { ...line, terms };
  if (kind === "morale") {
    return { ...line, terms, isTipped: good !== moraleHolds(total, against, modifier + totalOf(terms)) };
  }
  const secret = totalOf(line.terms) - totalOf(terms);
  const known = key === "over" ? against + secret : against - secret;
  return { ...line, terms, against: known, isTipped: good !== (key === "over" ? total >= known : total <= known) };
}

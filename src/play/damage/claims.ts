// A player's card is a claim. The GM's client resolves each row again, from the world and the faces that the row gives,
// and holds the card if it comes out otherwise.
import { type Creature, creatureAt, linkedTokensOf } from "../../data/actors/creature.js";
import { combatantOf, userOf } from "../../data/actors/figures.js";
import { answersTo } from "../../data/cards/lookup.js";
import type { Card } from "../../data/cards/models.js";
import { awaitsSave, isAimed } from "../../data/cards/outcome.js";
import type { Doubt, Row } from "../../data/cards/roll.js";
import { isItem, isPower } from "../../data/items/models.js";
import { setting, tableRules } from "../../platform/settings.js";
import { resolveAtTargets } from "../../rules/combat/effect.js";
import type { Check, Result } from "../../rules/combat/result.js";
import { resolveWithFaces } from "../../rules/combat/rolling.js";
import { resolveSave } from "../../rules/combat/saving-throw.js";
import { connects, resolveStrike } from "../../rules/combat/strike.js";
import { RulesError, orRefusal } from "../../rules/error.js";
import { groupBy, isPartOf, type Several } from "../../rules/lists.js";
import { WELCOME } from "../../rules/effects/statuses.js";
import { hindranceOf } from "../combat/standing.js";
import { authorOwns } from "../permissions.js";
import { targetOf } from "../rolls/effect.js";
import { misfitOf } from "../rolls/situation.js";
import { strikeOf, rateOf } from "../rolls/volley.js";

interface Claim {
  readonly row: Row;
  readonly source: Creature;
  readonly item: Item;
  readonly target?: Creature;
}

/** A die of 0 was not rolled. */
const dieOf = (rolled: { die: number } | null): number[] => (rolled?.die ? [rolled.die] : []);

/** What an item gives with the faces of its rows: those of one attack, or of one effect at all of its targets. */
function resolveAgain(claims: Several<Claim>): Result[] | undefined {
  const [{ row, source, item, target }] = claims;
  const damage = row.damage?.faces ?? [];
  if (isItem(item, "weapon") && !row.riderOf) {
    if (misfitOf(source, item, row.typed)) return undefined;
    const strike = strikeOf({ attacker: source, weapon: item, target }, row.typed);
    const result = resolveWithFaces(resolveStrike(strike, tableRules()), [...dieOf(row.roll), ...damage]);
    return result && [result];
  }
  if (!isItem(item, "weapon") && !isPower(item)) return undefined;
  const { effect } = item.system;
  const aims = claims.flatMap((one) => (one.target ? [targetOf(one.target, source, Boolean(row.riderOf))] : []));
  if (effect.self && !row.riderOf && claims.some((one) => one.target !== source)) return undefined;
  const asked = { ...effect, modifier: effect.modifier + row.typed.roll };
  // A card of format 1 has its faces only on the rows that rolled them.
  const own = [...damage, ...claims.flatMap((one) => [...dieOf(one.row.resistance), ...dieOf(one.row.roll)])];
  return resolveWithFaces(
    resolveAtTargets(asked, userOf(source, item), aims, tableRules()),
    row.faces.length > 0 ? row.faces : own,
  );
}

/** On any scene, since the GM need not be looking at the player's. */
const hasHiddenToken = (actor: Creature): boolean =>
  (actor.token ? [actor.token] : linkedTokensOf(actor)).some(({ hidden }) => hidden);

/** A card carries its dice, except those of a row about a hidden token. */
function carriesDice({ rolls }: ChatMessage, row: Row, involved: (Creature | undefined)[]): boolean {
  const carried = new Set(
    rolls.flatMap(({ dice }) => dice.flatMap(({ results }) => results.map(({ result }) => result))),
  );
  const isShown = [...dieOf(row.roll), ...dieOf(row.touch), ...(row.damage?.faces ?? [])].every((face) =>
    carried.has(face),
  );
  return isShown || (row.hidden && involved.some((actor) => actor && hasHiddenToken(actor)));
}

/** A radius takes foes that its user cannot see, after the one that it is centred on. Their dice are left off too. */
const mayBeUnseen = ({ row, item, target }: Claim, index: number): boolean =>
  row.hidden && index > 0 && isPower(item) && item.system.effect.radius > 0 && !target?.hasPlayerOwner;

function followsFromDice(card: Card<"roll">, claims: Several<Claim>): boolean {
  // Nothing can land on a target that has gone. With others beside it, the dice can no longer be matched to them.
  if (claims.every(({ row, target }) => row.target.uuid && !target)) return true;
  const results = orRefusal(() => resolveAgain(claims));
  if (results instanceof RulesError || results?.length !== claims.length) return false;
  return claims.every((claim, index) => {
    const { row, source, target } = claim;
    return isPartOf(results[index], row) && (mayBeUnseen(claim, index) || carriesDice(card, row, [source, target]));
  });
}

/** A weapon strikes so often in a round, a hit carries one rider, and an effect takes each target once. */
function exceedsItem(card: Card<"roll">, claims: readonly Claim[]): boolean {
  const uses = groupBy(claims, ({ row }) =>
    [row.source.uuid, row.item, row.riderOf, row.kind === "attack" || row.target.uuid].join(),
  );
  return [...uses.values()].some((same) => {
    const [{ row, source, item }] = same;
    if (row.kind === "attack")
      return (
        !isItem(item, "weapon") ||
        same.length >
          Math.ceil(
            Math.max(...same.map(({ target }) => rateOf({ attacker: source, weapon: item, target }, row.typed))),
          )
      );
    if (same.length > 1) return true;
    if (!row.riderOf) return false;
    const attack = card.system.rows[row.riderOf];
    const isSame = isPartOf({ kind: "attack", item: row.item, source: row.source, target: row.target }, attack);
    return !attack || !isSame || !connects(attack);
  });
}

/** Another player's creature is given a status only after a save of its own, or by the GM's leave. */
function overridesOwner(card: Card<"roll">, { row, target }: Claim): boolean {
  const isUnwelcome = [row.status, row.lasting?.next?.status].some((status) => status && !WELCOME.includes(status));
  return isUnwelcome && !row.save.category && Boolean(target?.hasPlayerOwner) && !authorOwns(card, row.target.uuid);
}

/** The GM must be able to see whatever lands. Call it on a GM's client. */
export const isKeptFromGM = (card: Card<"roll">): boolean =>
  !card.isContentVisible && Object.values(card.system.rows).some(isAimed);

/** Why a player's card should not be applied, if there is any reason. */
export function doubtAbout(card: Card<"roll">): Doubt | undefined {
  const { createdTime, modifiedTime } = card._stats;
  const rows = Object.values(card.system.rows);
  if ((modifiedTime ?? 0) > (createdTime ?? Infinity)) return "edited";
  if (rows.some(({ ruling, undone, result }) => ruling || undone || result)) return "ruling";
  if (card.system.upkeep || rows.some(({ upkeep, inSlashes }) => upkeep || inSlashes)) return "item";
  if (isKeptFromGM(card)) return "private";

  const claims: Claim[] = [];
  for (const row of rows) {
    const source = creatureAt(row.source.uuid);
    if (!source || !authorOwns(card, source.uuid)) return "owner";
    const item = source.items.get(row.item);
    if (!item) return "item";
    if (hindranceOf(source, item)) return "unable";
    claims.push({ row, source, item, target: creatureAt(row.target.uuid) });
  }
  if (exceedsItem(card, claims)) return "item";
  const resolutions = groupBy(claims, ({ row, item }) => (item.type === "weapon" ? row : item));
  if (![...resolutions.values()].every((some) => followsFromDice(card, some))) return "dice";
  if (claims.some((claim) => overridesOwner(card, claim))) return "status";
  return setting("autoDamage") || card.system.waiting ? undefined : "setting";
}

/** A victim's save, worked out again from its die. */
function saveAgain(asked: Row, answer: Card<"roll">, row: Row): Check | undefined {
  const target = creatureAt(asked.target.uuid);
  const { category, modifier, type, kinds } = asked.save;
  if (!target || !category || row.target.uuid !== target.uuid) return undefined;
  if (!authorOwns(answer, target.uuid) || !carriesDice(answer, row, [target])) return undefined;
  const mental = row.roll?.modifiers.some(({ term }) => term === "wisdom") ?? false;
  const save = { category, modifier: modifier + row.typed.roll, mental, type, kinds };
  return resolveWithFaces(resolveSave(combatantOf(target), save, tableRules()), dieOf(row.roll));
}

/** For each row that awaits a save, the first that its victim's owner has rolled. */
export function believedAnswers(card: Card<"roll">): Map<string, { roll: Check; answer: Card<"roll"> }> {
  const believed = new Map<string, { roll: Check; answer: Card<"roll"> }>();
  for (const answer of answersTo(card.id)) {
    for (const row of Object.values(answer.system.rows)) {
      const key = row.answers?.card === card.id ? row.answers.row : "";
      const asked = card.system.rows[key];
      const roll = asked && awaitsSave(asked) && !believed.has(key) ? saveAgain(asked, answer, row) : undefined;
      if (roll) believed.set(key, { roll, answer });
    }
  }
  return believed;
}

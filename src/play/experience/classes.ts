// Giving a character a class, with all that makes it playable, and taking that back.
import { type Character, nameOf } from "../../data/actors/creature.js";
import { type ItemOf, isItem, sortAtEnd } from "../../data/items/models.js";
import { namesakeIn } from "../../data/items/namesakes.js";
import { DiceRoller } from "../../platform/dice.js";
import { packDocuments } from "../../platform/packs.js";
import { setting } from "../../platform/settings.js";
import { refusal } from "../../platform/text.js";
import { allWritten, confirmUpdate, confirmWrite, enqueue } from "../../platform/writes.js";
import { type LevelRoll, averageFaces, levelKey, levelsHeld } from "../../rules/experience/hit-points.js";
import { isUnused } from "../../rules/experience/ledger.js";
import type { ClassLevel, ClassName } from "../../rules/types.js";
import { requireOwner } from "../permissions.js";
import { postCheck, reportOn } from "../rolls/cards.js";
import { rollLevel, rollLine } from "./level.js";

const isPower = ({ type }: Item): boolean => type === "ability" || type === "spell";

const grantersOf = (item: Item): ClassName[] =>
  (foundry.utils.getProperty(item, "system.grantedBy") ?? []) as ClassName[];

const setGranters = (item: Item, grantedBy: ClassName[]): Promise<void> =>
  confirmUpdate(item.name, item, { system: { grantedBy } });

/** Whether it has yet to adventure, and holds a level that has no roll for hit points. */
export const lacksRolls = ({ system }: Character): boolean =>
  isUnused(system.experience.ledger) && levelsHeld(system.classes).some((held) => !system.hp.levels[levelKey(held)]);

/** Characters whose maximum this client has typed since their level was last set. The write may still be on its way. */
const typedSince = new WeakSet<Actor>();

export function noteTypedMaximum(actor: Actor): void {
  typedSince.add(actor);
}

/** Rolls or averages the levels that have no roll, and shares every level among the classes. */
async function rollHitPoints(actor: Character, replacesTyped: boolean, isWanted = (): boolean => true): Promise<void> {
  const { classes } = actor.system;
  const roller = new DiceRoller();
  const levels: Record<string, LevelRoll> = {};
  const lines = [];
  for (const held of levelsHeld(classes)) {
    const isAveraged = setting("hitPoints") === "average" && !actor.system.hp.levels[levelKey(held)];
    const roll = isAveraged
      ? { faces: averageFaces(held), classes: classes.length }
      : await rollLevel(actor, held, roller);
    levels[levelKey(held)] = roll;
    lines.push({ ...rollLine(actor, held, roll), ...(isAveraged && { key: "average" }) });
  }
  if (!isWanted()) return;
  const { max, unrolled, adjustment } = actor.system._source.hp;
  const wasClassless = Object.keys(actor.system.hp.levels).length === 0;
  const typed = wasClassless && { unrolled: Math.max(1, max ?? unrolled + adjustment) };
  const hp = { max: null, levels, ...(replacesTyped && { ...typed, adjustment: 0 }) };
  await confirmUpdate(nameOf(actor), actor, { system: { hp } });
  const total = actor.system.body.maxHp;
  await postCheck({ kind: "begins", lines: lines.map((line) => ({ ...line, total })) }, { ...reportOn(actor), roller });
}

/** A new character whose level is set gets the hit points of that level, unless its maximum was typed. */
export async function fillHitPoints(actor: Character): Promise<void> {
  typedSince.delete(actor);
  await enqueue(async () => {
    const { max, adjustment } = actor.system._source.hp;
    if (lacksRolls(actor) && max === null && adjustment === 0)
      await rollHitPoints(actor, false, () => !typedSince.has(actor));
  });
}

export async function replaceTypedHitPoints(actor: Character): Promise<void> {
  requireOwner(actor);
  await enqueue(async () => {
    if (lacksRolls(actor)) await rollHitPoints(actor, true);
  });
}

/**
 * A class brings its abilities and spells. A character who has yet to adventure also rolls hit points, and gets its kit
 * unless it has a weapon of its own.
 */
export async function takeClass(actor: Character, item: ItemOf<"class">): Promise<void> {
  requireOwner(actor);
  const { key } = item.system;
  const found: unknown[] = await Promise.all(item.system.grants.map((uuid) => fromUuid(uuid)));
  const hasClass = (): boolean => actor.system.classes.some(({ name }) => name === key);
  await enqueue(async () => {
    if (hasClass()) throw refusal("hasClass", { name: nameOf(actor), class: item.name });
    const isNovice = isUnused(actor.system.experience.ledger);
    const isArmed = actor.items.some((own) => own.type === "weapon" && grantersOf(own).length === 0);
    const grants = found
      .filter((grant) => grant instanceof Item)
      .filter((grant) => isPower(grant) || (isNovice && !isArmed));
    const shared = grants
      .flatMap((grant) => namesakeIn(actor, grant) ?? [])
      .filter((own) => grantersOf(own).length > 0);
    const data = [item, ...grants.filter((grant) => !namesakeIn(actor, grant))].map((one, index) => {
      const source = one.toObject();
      const system = { ...source.system, grantedBy: one === item ? [] : [key] };
      return { ...source, system, folder: null, sort: sortAtEnd(actor, index) };
    });
    await confirmWrite(nameOf(actor), hasClass, () => actor.createEmbeddedDocuments("Item", data));
    await allWritten(shared.map((own) => setGranters(own, [...new Set([...grantersOf(own), key])])));
    if (isNovice) await rollHitPoints(actor, actor.system.classes.length === 1 && lacksRolls(actor));
  });
}

/** When a class is removed, so is what came with it alone. A character who has adventured keeps its kit. */
export async function takeBackGrants(actor: Character): Promise<void> {
  const heldGranters = (own: Item): ClassName[] =>
    grantersOf(own).filter((key) => actor.system.classes.some(({ name }) => name === key));
  await enqueue(async () => {
    const isNovice = isUnused(actor.system.experience.ledger);
    const granted = actor.items.filter((own) => heldGranters(own).length < grantersOf(own).length);
    const going = granted.filter((own) => heldGranters(own).length === 0 && (isNovice || isPower(own)));
    const ids = going.flatMap(({ id }) => id ?? []);
    const staying = granted.filter((own) => !going.includes(own));
    await allWritten([
      confirmWrite(
        nameOf(actor),
        () => !ids.some((id) => actor.items.has(id)),
        () => actor.deleteEmbeddedDocuments("Item", ids),
      ),
      ...staying.map((own) => setGranters(own, heldGranters(own))),
    ]);
  });
}

/** A class item that is changed to another class keeps the hit points that it rolled, and what came with it. */
export async function changeClass(actor: Character, from: ClassName, to: ClassLevel): Promise<void> {
  await enqueue(async () => {
    const { levels } = actor.system.hp;
    const carried = levelsHeld([to]).flatMap((held) => {
      const roll = levels[levelKey(held)] ?? levels[levelKey({ name: from, level: held.level })];
      return roll ? [[levelKey(held), roll] as const] : [];
    });
    await confirmUpdate(nameOf(actor), actor, { system: { hp: { levels: Object.fromEntries(carried) } } });
    const renamed = (own: Item): ClassName[] => grantersOf(own).map((name) => (name === from ? to.name : name));
    await allWritten(actor.items.map((own) => setGranters(own, renamed(own))));
  });
}

/** Takes a class from the system's compendium. */
export async function chooseClass(actor: Character, name: ClassName): Promise<void> {
  const all = (await packDocuments("classes")).filter((one) => one instanceof Item);
  const item = all.find((one): one is ItemOf<"class"> => isItem(one, "class") && one.system.key === name);
  if (!item) throw refusal("noPack");
  await takeClass(actor, item);
}

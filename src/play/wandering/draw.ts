// Drawing from a roll table with the system's own dice, so that nothing is shown, heard or written.
import { type Creature, isMonster } from "../../data/actors/creature.js";
import type { Wandering } from "../../data/cards/wandering.js";
import { rollUnseen } from "../../platform/dice.js";
import { ID } from "../../platform/id.js";
import { joined } from "../../platform/text.js";
import { type Appearing, type TableRow, creatureKey, readTableRow } from "../../reader/table-row.js";
import { wandererAt } from "./sides.js";

/** How many tables one draw may go through. */
const MOST_TABLES = 10;

export interface Drawn extends Pick<Wandering, "table" | "problem" | "note"> {
  readonly creature?: Creature;
  /** The row's own, if it gives one. */
  readonly number?: Appearing;
}

interface Row {
  readonly link: string;
  /** Its name and its description, where it has them. */
  readonly parts: TableRow[];
}

/** A space before each tag keeps paragraphs apart. */
const textOf = (html: string): string =>
  new DOMParser().parseFromString(html.replace(/<(?=p|br|li|div)/g, " <"), "text/html").body.textContent;

/** A result's `type` is not read: v14 has been known to turn text into `document`. */
function rowOf({ name, description, documentUuid }: TableResult): Row {
  const parts = [name ?? "", textOf(description)].map(readTableRow).filter(({ text, link }) => text || link);
  return { link: documentUuid || (parts.find(({ link }) => link)?.link ?? ""), parts };
}

async function rollRows(table: RollTable): Promise<Row[]> {
  const highest = Math.max(1, ...table.results.map(({ range }) => Number(range[1]) || 0));
  const formula = table.formula && Roll.validate(table.formula) ? table.formula : `1d${highest}`;
  return table.results.size > 0 ? table.getResultsForRoll(await rollUnseen(formula)).map(rowOf) : [];
}

/** The uuid of the world's monster of that name, or else of the bestiary's. */
function monsterNamed(subject: string): string {
  const key = creatureKey(subject);
  const own = game.actors.filter((actor: Actor) => isMonster(actor) && !actor.prototypeToken.actorLink);
  const shipped = game.packs.get(`${ID}.bestiary`)?.index.contents ?? [];
  return (key && [...own, ...shipped].find(({ name = "" }) => creatureKey(name) === key)?.uuid) ?? "";
}

const linkOf = ({ link, parts: [first] }: Row): string => link || monsterNamed(first?.subject ?? "");

const noteOf = (parts: readonly TableRow[]): string => joined(...parts.map(({ text }) => text));

/** Of rows that share a roll, the first that leads anywhere is followed, and the others are noted. */
export async function drawFrom(table: RollTable, depth = 1): Promise<Drawn> {
  const rows = await rollRows(table);
  const row = rows.find(linkOf);
  const parts = rows.flatMap((one) => one.parts);
  const drawn: Drawn = { table: table.name, problem: "", note: noteOf(parts) };
  if (rows.length === 0) return { ...drawn, problem: "noRow" };
  if (!row) return drawn;

  const link = linkOf(row);
  const creature = await wandererAt(link);
  const linked = creature ?? (await fromUuid(link));
  if (!linked) return { ...drawn, problem: "brokenLink" };
  const number = row.parts.find((part) => part.number)?.number;
  const name = creatureKey(linked.name ?? "");
  const note = noteOf(parts.filter(({ subject }) => subject && creatureKey(subject) !== name));
  if (!(linked instanceof RollTable)) return creature ? { ...drawn, note, creature, number } : drawn;
  if (depth === MOST_TABLES) return { ...drawn, note: "", problem: "tooDeep" };
  const inner = await drawFrom(linked, depth + 1);
  return { ...inner, number: inner.number ?? number, note: inner.problem ? inner.note : joined(note, inner.note) };
}

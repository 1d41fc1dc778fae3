// Another system's monster, as a stat block's record.
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { formatRank } from "../../rules/matrix/rank.js";
import { type Cell, readRow } from "../row.js";
import { attempt } from "../text/levels.js";
import type { Attack, Doubt, StatBlock } from "../types.js";
import { type Monster, type Power, joinWords } from "./monster.js";
import { readWeapons } from "./weapons.js";

const ARMOR_CLASS = { unarmored: 10, limit: 30 };
const MAX_HP = 9999;

/** The name of such a power does not say what it is proof against. */
const IMMUNITY = /immun/i;

const lineOf = ({ name, description }: Power): string => joinWords([name, description], ": ");

/** A very high figure is how other systems say that a creature is always hit, and the limit does the same. */
function readArmorClass(text: string): number | undefined {
  const figure = /^-?\d+$/.test(text) ? Number(text) : NaN;
  return figure >= -ARMOR_CLASS.limit ? Math.min(figure, ARMOR_CLASS.limit) : undefined;
}

const filled = (fields: Record<string, string | undefined>): Cell[] =>
  Object.entries(fields).flatMap(([label, value]) => (value ? [{ label, value }] : []));

/** What abilities are suggested from. A power's description is prose, which names much that the monster cannot do. */
function suggestions(powers: readonly Power[], attacks: readonly Attack[]): Cell[] {
  const named = powers.map((power) => (IMMUNITY.test(power.name) ? lineOf(power) : power.name));
  // An attack with no dice, such as "Energy Drain", is named for what it does.
  const carried = attacks.flatMap(({ name, damage, rider, remark }) => [
    rider ?? "",
    damage ? "" : name,
    remark?.startsWith("plus ") ? remark : "",
  ]);
  return [...new Set([...named, ...carried])].filter(Boolean).map((value) => ({ label: "Special", value }));
}

export function toStatBlock(name: string, monster: Monster): StatBlock {
  const arms = readWeapons(monster);
  const attacks = arms.blows.map(({ attack }) => attack);
  const powers = [...arms.powers, ...monster.powers];
  const armorClass = readArmorClass(monster.armorClass);
  const hitDice = attempt((text) => formatRank(parseRank(text)), monster.hitDice);
  const hp = monster.hp && monster.hp > 0 && monster.hp <= MAX_HP ? [monster.hp] : [];

  const figures = filled({
    "Armour class": monster.armorClass,
    "Hit dice": hitDice ?? monster.hitDice,
    "Hit points": monster.hp ? String(monster.hp) : "",
  });
  const details = filled({
    Move: monster.movement,
    "Save as": monster.savesAs,
    Morale: monster.morale,
    Size: monster.size,
    Alignment: monster.alignment,
    XP: monster.xp ? String(monster.xp) : "",
  });
  const summary = [...figures, ...details].map(({ label, value }) => `${label}: ${value}`);
  const head = joinWords([name, ...summary, ...arms.blows.map(({ line }) => line)], "\n");
  const text = joinWords([head, powers.map(lineOf).join("\n"), monster.description], "\n\n");

  const missing: StatBlock["missing"] = [];
  const doubts: Doubt[] = [];
  const lack = (field: Doubt["field"] & StatBlock["missing"][number], printed: string): void => {
    missing.push(field);
    doubts.push({ field, text: printed });
  };
  if (!name) lack("name", "");
  if (armorClass === undefined) lack("armorClass", monster.armorClass);
  else if (armorClass > ARMOR_CLASS.unarmored) doubts.push({ field: "armorClass", text: monster.armorClass });
  if (!hitDice) lack("hitDice", monster.hitDice);
  if (monster.hp && hp.length === 0) doubts.push({ field: "hp", text: String(monster.hp) });
  if (attacks.length === 0) lack("attacks", "");
  else if (!attacks.some(({ damage }) => damage)) missing.push("damage");
  const isHarmless = powers.length === 0 && missing.includes("damage") && !attacks.some(({ rider }) => rider);
  if (isHarmless && arms.blows.every((blow) => blow.doubts.length === 0)) doubts.push({ field: "attacks", text: "" });

  return {
    ...readRow([...details, ...suggestions(powers, attacks)], text),
    name: name || undefined,
    armorClass,
    hitDice,
    hp,
    attacks,
    specials: powers.map((power) => ({ kind: power.kind, text: lineOf(power) })),
    doubts: [...doubts, ...arms.blows.flatMap((blow) => blow.doubts)],
    missing,
    unread: [],
  };
}

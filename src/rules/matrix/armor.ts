import { totalOf } from "../lists.js";
import type { Line } from "../types.js";

export const ARMOR_KINDS = ["suit", "shield", "protection"] as const;

export interface Worn {
  readonly name: string;
  readonly kind: (typeof ARMOR_KINDS)[number];
  /** Of a suit. */
  readonly armorClass: number;
  readonly plus: number;
}

const UNARMORED = 10;

const gain = ({ kind, armorClass, plus }: Worn): number =>
  plus + { suit: UNARMORED - armorClass, shield: 1, protection: 0 }[kind];

/** A character's armour class: the best suit, the best shield, and every protective item. */
export function armorClassOf(
  worn: readonly Worn[],
  dexterity: number,
  adjustment: number,
): { total: number; lines: Line[] } {
  const ofKind = (kind: Worn["kind"]): Worn[] =>
    worn.filter((piece) => piece.kind === kind).sort((a, b) => gain(b) - gain(a));
  const counted = [...ofKind("suit").slice(0, 1), ...ofKind("shield").slice(0, 1), ...ofKind("protection")];
  const lines = [
    { term: "unarmored", value: UNARMORED },
    ...counted.map((piece) => ({ term: "custom", name: piece.name, value: -gain(piece) })),
    { term: "dexterity", value: dexterity },
    { term: "adjustment", value: adjustment },
  ].filter(({ value }) => value !== 0);
  return { total: totalOf(lines), lines };
}

// What the map says of an attack: its range, whether the weapon is thrown, and whether it reaches.
import type { Creature } from "../../data/actors/creature.js";
import type { Row } from "../../data/cards/roll.js";
import type { ItemOf } from "../../data/items/models.js";
import { formatNumber, notify, t } from "../../platform/text.js";
import { PLAIN, type Situation } from "../../rules/combat/conditions.js";
import { rangeSteps } from "../../rules/combat/distance.js";
import { spanBetween } from "./distance.js";

/** What the roller has said. A range or a throw that is not given is left to the map. */
export type Intent = Omit<Situation, "range" | "thrown"> & Partial<Pick<Situation, "range" | "thrown">>;

const UNSAID: Intent = { ...PLAIN, range: undefined, thrown: undefined };

export const mayThrow = ({ system }: ItemOf<"weapon">): boolean => system.thrown && !system.missile;

/** A weapon that can be thrown is, if it reaches none of its targets. One who backstabs or charges keeps hold of it. */
export function isThrownAt(
  attacker: Creature,
  weapon: ItemOf<"weapon">,
  targets: readonly (Creature | undefined)[],
  { thrown, backstab, charge }: Intent,
): boolean {
  if (thrown !== undefined) return thrown;
  if (!mayThrow(weapon) || backstab || charge || targets.length === 0) return false;
  return targets.every((target) => spanBetween(attacker, target)?.isBeyondReach);
}

/** The whole situation of one blow. A row stores it, so it can be checked after the tokens have moved. */
export function situationAt(
  attacker: Creature,
  weapon: ItemOf<"weapon">,
  target: Creature | undefined,
  intent = UNSAID,
): Situation {
  const thrown = isThrownAt(attacker, weapon, [target], intent);
  const feet = thrown || weapon.system.missile ? spanBetween(attacker, target)?.feet : undefined;
  return { ...intent, thrown, range: intent.range ?? rangeSteps(feet ?? 0, weapon.system.rangeStep) };
}

/** What a row keeps of the distance. It keeps none where that made no difference. */
export function distanceOf(
  attacker: Creature,
  weapon: ItemOf<"weapon">,
  target: Creature | undefined,
  { thrown, range }: Situation,
): Row["distance"] {
  const span = spanBetween(attacker, target);
  if (span?.feet === undefined) return null;
  const isOutOfReach = span.isBeyondReach && !thrown && !weapon.system.missile;
  return isOutOfReach || thrown || range > 0 ? { length: span.length, units: span.units, isOutOfReach } : null;
}

export const lengthText = ({ length, units }: NonNullable<Row["distance"]>): string =>
  `${formatNumber(length)} ${units}`.trim();

/** One warning for a card, however many of its blows fall short. */
export function warnOfReach(rows: readonly Row[]): void {
  const short = rows.filter(({ distance }) => distance?.isOutOfReach);
  const [first] = short;
  if (!first?.distance) return;
  const count = new Set(short.map(({ source }) => source.uuid)).size;
  const one = { attacker: first.source.name, target: first.target.name, length: lengthText(first.distance) };
  notify("warn", count > 1 ? t("Map.manyOutOfReach", { number: count }) : t("Map.oneOutOfReach", one));
}

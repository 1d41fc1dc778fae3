// What a control of the experience dialog changes in the stored award.
import type { Award, AwardFoe } from "../../rules/experience/award.js";
import { groupBy } from "../../rules/lists.js";

/** The places in `award.foes` of each kind. */
export const kindsOf = ({ foes }: Award): number[][] => [
  ...groupBy(foes.keys(), (index) => foes[index]?.kind).values(),
];

/** The first of these groups that has anyone in it. */
const firstOf = (...groups: AwardFoe[][]): AwardFoe[] => groups.find(({ length }) => length > 0) ?? [];

/** When a kind runs or gives up, its slain stay slain and its sleepers sleep on. */
function ableToTake(outcome: unknown, foes: AwardFoe[]): AwardFoe[] {
  if (outcome === "slain") return foes;
  const alive = foes.filter((foe) => foe.outcome !== "slain");
  return firstOf(
    alive.filter((foe) => foe.outcome !== "subdued"),
    alive,
    foes,
  );
}

/** A tick gives the rules their say again. Only where they leave out all that it covers does it overrule them. */
function tickFor(ticked: unknown, entries: readonly { reason: string }[]): "" | "yes" | "no" {
  if (!ticked) return "no";
  return entries.every(({ reason }) => reason) ? "yes" : "";
}

/**
 * @param name A field of the award or of its `loot`, or `<list>.<place>.<field>`, where the list is `participants`, `foes` or `kinds`.
 * `kinds` stands for every foe of that kind.
 */
export function changesFor(award: Award, name: string, value: unknown): object {
  const [list, place, field] = name.split(".");
  if (list === "loot") return { loot: { [String(place)]: field ? { [field]: value } : value } };
  if (!field) return { [name]: value };
  const places = list === "kinds" ? (kindsOf(award)[Number(place)] ?? []) : [Number(place)];
  const foes = places.flatMap((at) => award.foes[at] ?? []);
  const entries =
    list === "participants"
      ? places.flatMap((at) => award.participants[at] ?? [])
      : field === "outcome"
        ? ableToTake(value, foes)
        : foes;
  const change = field === "ticked" ? { tick: tickFor(value, entries) } : { [field]: value };
  return { [list === "participants" ? list : "foes"]: Object.fromEntries(entries.map(({ key }) => [key, change])) };
}

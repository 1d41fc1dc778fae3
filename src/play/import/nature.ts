// What a monster is and what it is proof against: first by its block, and then by its namesake.
import { joined, labelFor, lowered, t } from "../../platform/text.js";
import { GRADES, type Powers, type Ward } from "../../reader/powers/types.js";
import type { StatBlock } from "../../reader/types.js";
import type { Kind } from "../../rules/effects/kinds.js";
import { NO_LIMITS } from "../../rules/effects/modifiers.js";
import { type ItemData, type MonsterData, type Part, itemId, listed, tick } from "./parts.js";

type System = MonsterData["system"];

const WARD_ICON = "systems/five-percent/icons/item/magic-shield.svg";

/** A part that sets some of a monster's own fields. Its id has its source in it. */
function figure(source: Part["source"], name: string, label: string, set: (system: System) => unknown): Part {
  return { id: `${source}-${name}`, label, source, works: true, addTo: ({ system }) => void set(system) };
}

/** An ability that is paid for, and that only the GM can play. */
const paid = (source: Part["source"], id: string): Part => ({
  id: `${source}-${id}`,
  label: labelFor("Ability", id),
  source,
  works: false,
  addTo: (monster) => tick(monster, id),
});

function defenceParts(source: Part["source"], defences: System["defences"]): Part[] {
  const { hitOnlyBy, magicResistance: percent } = defences;
  const parts = GRADES.filter((grade) => defences[grade].length > 0).map((grade) => {
    const types = listed(defences[grade].map((type) => t(`Type.${type}`)));
    return figure(source, grade, t(`Offer.${grade}`, { types }), (own) => own.defences[grade].push(...defences[grade]));
  });
  if (hitOnlyBy) {
    const label = t("Offer.hitOnlyBy", { weapon: lowered(t(`Grade.${hitOnlyBy}`)) });
    parts.push(figure(source, "hitOnlyBy", label, (own) => (own.defences.hitOnlyBy = hitOnlyBy)));
  }
  if (percent) {
    const label = t("Offer.magicResistance", { percent });
    parts.push(figure(source, "magicResistance", label, (own) => (own.defences.magicResistance = percent)));
  }
  return parts;
}

function wardPart(wards: readonly Ward[]): Part {
  const words = wards.map(
    ({ status, chance }) => lowered(t(`Status.${status}`)) + (chance < 100 ? ` (${chance}%)` : ""),
  );
  const label = t("Offer.wards", { statuses: listed(words) });
  const addTo = ({ items }: MonsterData): void => {
    const modifiers = wards.map(({ status, chance }) => {
      return { ...NO_LIMITS, figure: "ward" as const, amount: String(chance), subject: status };
    });

    const item: ItemData = {
      _id: itemId("ward", 0),
      name: label,
      type: "ability",
      img: WARD_ICON,
      system: { modifiers, pricedBy: "spellImmunity" },
    };
    items.push(item);
  };
  return { id: "block-wards", label, source: "block", works: true, addTo };
}

function regenerationParts(stated: System["regeneration"], lent: System["regeneration"]): Part[] {
  const regeneration = { ...(lent?.rate ? lent : {}), ...stated };
  const { rate, except = [] } = regeneration;
  if (!rate) return stated ? [paid("block", "regeneration")] : [];
  const types = listed(except.map((type) => t(`Type.${type}`)));
  const label = joined(t("Offer.regenerates", { rate }), types && t("Offer.except", { kinds: types }));
  return [
    figure(stated?.rate ? "block" : "namesake", "regeneration", label, (own) => (own.regeneration = regeneration)),
  ];
}

function kindParts(source: Part["source"], kinds: readonly Kind[], undeadType: number): Part[] {
  const label = joined(
    kinds.length > 0 && t("Offer.kinds", { kinds: listed(kinds.map((kind) => t(`Kind.${kind}`))) }),
    undeadType > 0 && t("Offer.undeadType", { type: undeadType }),
  );
  const set = (own: System): void => {
    own.kinds.push(...kinds);
    own.undeadType ||= undeadType;
  };
  return label ? [figure(source, "kinds", label, set)] : [];
}

function lentParts(block: StatBlock, powers: Powers, kinds: readonly Kind[], lent: System): Part[] {
  const { defences, size, morale } = lent;
  const stated = GRADES.flatMap((grade) => powers[grade]);
  const unstated = (grade: (typeof GRADES)[number]): typeof stated =>
    defences[grade].filter((type) => !stated.includes(type));
  const rest = {
    immune: unstated("immune"),
    resistant: unstated("resistant"),
    vulnerable: unstated("vulnerable"),
    hitOnlyBy: block.hitOnlyBy ? undefined : defences.hitOnlyBy,
    magicResistance: block.magicResistance === undefined ? defences.magicResistance : undefined,
  };
  const parts = [
    ...(powers.lacks.includes("defence") ? [] : defenceParts("namesake", rest)),
    ...kindParts(
      "namesake",
      lent.kinds.filter((kind) => !kinds.includes(kind)),
      powers.undeadType ? 0 : lent.undeadType,
    ),
  ];
  if (!block.size && size && size !== "medium") {
    parts.push(figure("namesake", "size", t(`Size.${size}`), (own) => (own.size = size)));
  }
  if (block.morale === undefined && morale) {
    parts.push(figure("namesake", "morale", t("Offer.morale", { morale }), (own) => (own.morale = morale)));
  }
  const ticks = lent.worth.abilities.filter(({ id }) => !powers.mentioned.some((own) => own === id));
  return [...parts, ...ticks.map(({ id }) => paid("namesake", id))];
}

export function natureParts(block: StatBlock, powers: Powers, isClassed: boolean, lent: System | undefined): Part[] {
  const { hitOnlyBy, magicResistance } = block;
  const { immune, resistant, vulnerable, wards } = powers;
  const isPerson = isClassed && powers.kinds.length === 0 && (!lent || lent.kinds.includes("person"));
  const kinds: Kind[] = isPerson ? ["person"] : powers.kinds;
  return [
    ...defenceParts("block", { immune, resistant, vulnerable, hitOnlyBy, magicResistance }),
    ...regenerationParts(powers.regeneration, powers.lacks.includes("defence") ? undefined : lent?.regeneration),
    ...kindParts("block", kinds, powers.undeadType),
    ...powers.others.map((id) => paid("block", id)),
    ...(lent ? lentParts(block, powers, kinds, lent) : []),
    ...(wards.length > 0 ? [wardPart(wards)] : []),
  ];
}

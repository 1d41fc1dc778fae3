// The spells that a block lists, from the compendium.
import { counted, t } from "../../platform/text.js";
import { spellsIn } from "../../reader/powers/spells.js";
import { sum } from "../../rules/dice.js";
import { groupBy } from "../../rules/lists.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { levelOf } from "../../rules/matrix/rank.js";
import type { Rank } from "../../rules/types.js";
import { type ItemData, type MonsterData, type Part, asHtml, itemId, listed } from "./parts.js";
import type { Sources } from "./sources.js";

const ICON = "systems/five-percent/icons/item/spell-book.svg";
const LONGEST_LABEL = 70;

/** That of its own class, or else the one whose name has no class after it. */
function versionFor(rank: Rank, versions: readonly ItemData[]): ItemData | undefined {
  const classes: string[] = rank.kind === "classes" ? rank.classes.map(({ name }) => name) : [];
  const own = versions.find(({ system }) => classes.includes(system.className ?? ""));
  return own ?? versions.find(({ name }) => !name.endsWith(")")) ?? versions[0];
}

function spellPart(source: Part["source"], id: string, spells: readonly ItemData[]): Part {
  const label = listed(spells.map(({ name, system }) => counted(name, system.memorised ?? 1)));
  const addTo = ({ items }: MonsterData): void => {
    for (const spell of spells) items.push({ ...spell, _id: itemId("spell", items.length) });
  };
  return { id, label, source, works: true, addTo };
}

function unknownPart(names: readonly string[]): Part {
  const addTo = ({ items }: MonsterData): void => {
    const system = { description: asHtml(listed(names)), pricedBy: "spells1" };
    const name = t("Offer.leftToGM", { name: t("Offer.spells") });
    items.push({ _id: itemId("spell", items.length), name, type: "ability", img: ICON, system });
  };
  const all = listed(names);
  const label = all && all.length <= LONGEST_LABEL ? t("Offer.unknownSpells", { names: all }) : t("Offer.spells");
  return { id: "spells-unknown", label, source: "block", works: false, addTo };
}

/** A namesake's spells are offered only if the block names none, and is of at least its level. */
function lentParts(rank: Rank, namesake: MonsterData | undefined): Part[] {
  const spells = namesake?.items.filter(({ type }) => type === "spell") ?? [];
  const isAble = namesake && spells.length > 0 && levelOf(rank) >= levelOf(parseRank(namesake.system.hitDice));
  return isAble ? [spellPart("namesake", "namesake-spells", spells)] : [];
}

export function spellParts(lists: readonly string[], rank: Rank, sources: Sources, namesake?: MonsterData): Part[] {
  const entries = lists.flatMap((list) => spellsIn(list, (key) => sources.spells.has(key)));
  const unknown = entries.filter(({ key }) => !key).map(({ name }) => name);
  const known = [...groupBy(entries, ({ key }) => key ?? "")].flatMap(([key, alike]) => {
    const spell = versionFor(rank, sources.spells.get(key) ?? []);
    const memorised = sum(alike.map(({ count }) => count));
    return spell ? [spellPart("block", `spell-${key}`, [{ ...spell, system: { ...spell.system, memorised } }])] : [];
  });
  const found = known.length > 0 || unknown.length > 0 ? known : lentParts(rank, namesake);
  const isLeft = unknown.length > 0 || (lists.length > 0 && found.length === 0);
  return isLeft ? [...found, unknownPart(unknown)] : found;
}

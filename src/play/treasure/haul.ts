// The treasure of an award that is still to be paid, as the world now stands: what there is, and whom it is for.
import { creatureAt } from "../../data/actors/creature.js";
import { type Party, mainParty, membersOf, parties } from "../../data/actors/party.js";
import { awardPages } from "../../data/awards/journal.js";
import { type Bundle, type Lot, type StoredLoot, isHandedOut } from "../../data/awards/loot.js";
import type { StoredAward } from "../../data/awards/model.js";
import { isUnidentified } from "../../data/items/identity.js";
import { COPPER_IN, type Purse, worthOf } from "../../rules/treasure/coins.js";
import { sum } from "../../rules/dice.js";
import type { Award, AwardFoe, Participant } from "../../rules/experience/award.js";
import { groupBy } from "../../rules/lists.js";
import { sumOfPurses } from "../../rules/treasure/purses.js";
import type { Outcome } from "../../rules/combat/roster.js";
import { parseTypedTreasure } from "../../rules/treasure/typed-treasure.js";
import { type Wares, bundleOf, isEmpty, wareAt } from "./bundles.js";
import { GEM_ICON, type Loot, type LootItem } from "./loot.js";
import { remainsOf } from "./remains.js";

export const SHARES = "shares";
export const PARTY = "party";
export const NOBODY = "nobody";

const DEFEATS: readonly Outcome[] = ["slain", "subdued", "surrendered"];

export interface Source extends Bundle {
  readonly name: string;
  /** Who carries it, if anyone does. */
  readonly foe?: AwardFoe;
  /** Whom it is taken from. A foe that was added from the actor that stands for its kind is nobody. */
  readonly uuid?: string;
}

/** All of one ware. */
export interface Line {
  readonly key: string;
  readonly item: LootItem;
  readonly lots: Lot[];
  readonly quantity: number;
  readonly sources: Source[];
  readonly recipient: string;
  /** In gold pieces, for experience. */
  readonly worth: number;
}

export interface Haul {
  readonly sources: Source[];
  readonly wares: Wares;
  readonly coins: Purse;
  readonly coinRecipient: string;
  readonly lines: Line[];
  readonly party?: Party;
  /** The participants who can be given anything. */
  readonly takers: Participant[];
  /** Who holds what is everyone's: the party, or with none, the first who has the largest share. */
  readonly keeper: string;
  /** In gold pieces, of the coins and valuables that are taken. */
  readonly worth: number;
}

export const isDefeated = ({ ticked, outcome }: AwardFoe): boolean => ticked && DEFEATS.includes(outcome);

/** The uuids of those whom any award has stripped. */
function lootedFoes(): Set<string> {
  const transfers = awardPages().flatMap(({ system: { loot } }) => (isHandedOut(loot) ? [loot.transfer] : []));
  return new Set(transfers.flatMap(({ from }) => from.map(({ uuid }) => uuid)));
}

/** Blank for a foe that was added from the actor that stands for its kind. What that one carries is only in the award. */
export function ownUuid({ foes }: StoredAward, key: string): string {
  const foe = foes[key];
  return foe && foe.actor === foe.uuid ? foe.uuid : "";
}

function carriedSources({ foes }: Award, stored: StoredAward, wares: Wares): Source[] {
  const looted = lootedFoes();
  const carriedBy = ({ key, uuid }: AwardFoe): StoredLoot["carried"][string] | undefined => {
    const actor = creatureAt(ownUuid(stored, key));
    if (!actor) return looted.has(uuid) ? undefined : stored.loot.carried[key];
    const remains = remainsOf(actor);
    return { ...bundleOf(remains, wares), isTurned: remains.isTurned };
  };
  return foes.filter(isDefeated).flatMap((foe) => {
    const carried = carriedBy(foe);
    if (!carried || (carried.isTurned && foe.outcome === "subdued")) return [];
    const uuid = ownUuid(stored, foe.key);
    return [{ name: foe.kind, foe, uuid, coins: carried.coins, lots: carried.lots }];
  });
}

function typedLoot(text: string): Loot {
  const { coins, valuables } = parseTypedTreasure(text);
  const items = valuables.map(({ name, quantity, cost }): LootItem => ({
    name,
    type: "gear",
    img: GEM_ICON,
    system: { quantity, cost, valuable: true },
  }));
  return { coins, items };
}

/** The main party, unless the participants are of another. */
function partyOf(takers: readonly Participant[]): Party | undefined {
  const hasTaker = (party?: Party): boolean =>
    party !== undefined && membersOf(party).some((member) => takers.some(({ uuid }) => uuid === member.uuid));
  return [mainParty(), ...parties()].find(hasTaker) ?? mainParty();
}

/** Of what a foe carries. Plain arms would weigh a party down after one fight, and other plain gear needs a pack. */
function isWorthTaking(item: LootItem, party?: Party): boolean {
  const { valuable, magic } = item.system;
  return valuable === true || magic === true || isUnidentified(item) || (party !== undefined && item.type === "gear");
}

export function haulOf(award: Award, stored: StoredAward): Haul {
  const { typed, finds, recipients } = stored.loot;
  const wares = { ...stored.loot.wares };
  const sources: Source[] = [
    ...carriedSources(award, stored, wares),
    ...Object.values(finds),
    { name: "", ...bundleOf(typedLoot(typed), wares) },
  ].filter((source) => !isEmpty(source));

  const takers = award.participants.filter(({ ticked, missing }) => ticked && !missing);
  const party = partyOf(takers);
  const keeper = party ? PARTY : (takers.toSorted((a, b) => b.share - a.share)[0]?.key ?? NOBODY);
  const choices = [NOBODY, keeper, ...takers.map(({ key }) => key)];
  const recipientOf = (key: string, usual: string): string => choices.find((one) => one === recipients[key]) ?? usual;

  const held = sources.flatMap((source) => source.lots.map((lot) => ({ source, lot })));
  const lines = [...groupBy(held, ({ lot }) => lot.ware)].map(([key, all]): Line => {
    const item = wareAt(wares, key);
    const { valuable, cost } = item.system;
    const quantity = sum(all.map(({ lot }) => lot.quantity));
    const isWanted = isWorthTaking(item, party) || all.some(({ source }) => !source.foe);
    const recipient = recipientOf(key, isWanted ? keeper : NOBODY);
    const worth = valuable ? cost * quantity : 0;
    return {
      key,
      item,
      quantity,
      recipient,
      worth,
      lots: all.map(({ lot }) => lot),
      sources: all.map(({ source }) => source),
    };
  });

  const coins = sumOfPurses(sources.map((source) => source.coins));
  const coinRecipient = recipientOf("coins", SHARES);
  const coinWorth = coinRecipient === NOBODY ? 0 : worthOf(coins) / COPPER_IN.gp;
  const worth = coinWorth + sum(lines.map((line) => (line.recipient === NOBODY ? 0 : line.worth)));
  return { sources, wares, coins, coinRecipient, lines, party, takers, keeper, worth };
}

/** Whether paying it would hand anything out. */
export function hasTreasure(award: Award, stored: StoredAward): boolean {
  const { coins, coinRecipient, lines } = haulOf(award, stored);
  return (worthOf(coins) > 0 && coinRecipient !== NOBODY) || lines.some(({ recipient }) => recipient !== NOBODY);
}

export function withTreasure(award: Award, stored: StoredAward): Award {
  return { ...award, found: isHandedOut(stored.loot) ? stored.loot.transfer.worth : haulOf(award, stored).worth };
}

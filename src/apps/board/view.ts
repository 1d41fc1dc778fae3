// The board as a flat list of rows: each side, each kind within it, and each creature. With no combat, the party.
import { type Creature, isCreature, isHidden, kindOf, nameOf } from "../../data/actors/creature.js";
import { combatantOf } from "../../data/actors/figures.js";
import { startedBy } from "../../data/actors/modifiers.js";
import { mainParty } from "../../data/actors/party.js";
import { waitingCards } from "../../data/cards/lookup.js";
import { isUnknown } from "../../data/items/identity.js";
import { itemsOf, type Power } from "../../data/items/models.js";
import { usesLeft } from "../../data/items/uses.js";
import { keyOf } from "../../platform/id.js";
import { setting } from "../../platform/settings.js";
import { counted, formatNumber, labels, t } from "../../platform/text.js";
import { rosterOf, sideOf } from "../../play/combat/roster.js";
import { isFighting } from "../../play/combat/standing.js";
import { armorClassAgainst } from "../../rules/combat/conditions.js";
import { hasEffect } from "../../rules/combat/effect.js";
import { groupBy } from "../../rules/lists.js";
import { OUTCOMES, SIDES, type Side } from "../../rules/combat/roster.js";
import { STATUSES } from "../../rules/effects/statuses.js";
import { type PartyView, partyView } from "../party/view.js";
import { type HealthView, healthView } from "../views/health.js";
import { chanceText, routineName, routinesOf } from "../views/items.js";
import { declaredText } from "../views/spells.js";

interface BarView {
  readonly title: string;
  readonly hasCombat: boolean;
  readonly begun: boolean;
  /** How many cards wait to be applied. */
  readonly waiting: number;
}

interface SideView {
  readonly name: string;
  readonly tally: string;
  readonly initiative: number | false | undefined;
}

interface ButtonView {
  readonly id: string | null;
  readonly name: string;
  readonly chance?: string;
}

interface RulingsView {
  readonly ruled: string;
  readonly outcomes: Record<string, string>;
  readonly sides: Record<string, string>;
}

interface KindView extends RulingsView {
  readonly name: string;
  readonly buttons: ButtonView[];
}

interface CreatureView extends KindView, HealthView {
  readonly out: boolean;
  readonly targeted: boolean;
  readonly statuses: string;
  readonly armorClass: string;
  /** Its own, where each combatant rolls. */
  readonly initiative: string | false;
}

type RowView = BarView | SideView | KindView | CreatureView | PartyView;

export interface BoardRow {
  readonly key: string;
  readonly template: "bar" | "side" | "kind" | "creature" | "party";
  /** Whom its buttons act on. */
  readonly actors: Creature[];
  /** Those of them who are still fighting. */
  readonly standing: Creature[];
  readonly view: RowView & { readonly key: string };
}

interface Seat {
  readonly actor: Creature;
  readonly side: Side;
  readonly ruled: string;
  readonly initiative: number | null;
  readonly isTargeted: boolean;
}

const isIndividual = (): boolean => setting("initiative") === "individual";

const stands = ({ actor }: Seat): boolean => isFighting(actor);

function buttonsOf(actor: Creature, withPowers: boolean): ButtonView[] {
  const attacks = routinesOf(actor).map((weapons) => ({
    id: weapons[0].id,
    name: routineName(weapons),
    chance: chanceText(actor, weapons[0]),
  }));
  const started = Object.keys(actor.system.tactics).map((letter) => startedBy(actor, letter));
  const powers = (["ability", "spell", "gear"] as const)
    .flatMap((type): Power[] => (withPowers ? itemsOf(actor, type) : []))
    .filter(
      (item) => !isUnknown(item) && hasEffect(item.system.effect) && usesLeft(item) > 0 && !started.includes(item),
    );
  return [...attacks, ...powers.map(({ id, name }) => ({ id, name }))];
}

function row(key: string, template: BoardRow["template"], seats: Seat[], view: RowView): BoardRow {
  const actors = (some: Seat[]): Creature[] => some.map(({ actor }) => actor);
  return { key, template, actors: actors(seats), standing: actors(seats.filter(stands)), view: { key, ...view } };
}

const rulingsFor = (side: Side, ruled: string): RulingsView => ({
  ruled,
  outcomes: labels(
    "Outcome",
    OUTCOMES.filter((outcome) => outcome !== "slain"),
  ),
  sides: labels(
    "Side",
    SIDES.filter((other) => other !== side),
  ),
});

function creatureRow(seat: Seat): BoardRow {
  const { actor, side, ruled, initiative } = seat;
  const statuses = STATUSES.filter((id) => id !== "dead" && id !== "unconscious" && actor.statuses.has(id));
  return row(keyOf(actor.uuid), "creature", [seat], {
    ...healthView(actor),
    ...rulingsFor(side, ruled),
    out: !stands(seat),
    targeted: seat.isTargeted,
    statuses: [isHidden(actor) && t("Board.hidden"), declaredText(actor), ...statuses.map((id) => t(`Status.${id}`))]
      .filter(Boolean)
      .join(", "),
    armorClass: formatNumber(armorClassAgainst(combatantOf(actor))),
    initiative: isIndividual() && (initiative === null ? "—" : formatNumber(initiative)),
    buttons: stands(seat) ? buttonsOf(actor, true) : [],
  });
}

function kindRows(side: Side, seats: Seat[]): BoardRow[] {
  // Those who are alone of their kind come first, so that none is taken for part of a group.
  return [...groupBy(seats, ({ actor }) => kindOf(actor))]
    .sort(([, a], [, b]) => Number(a.length > 1) - Number(b.length > 1))
    .flatMap(([kind, alike]) => {
      const leader = alike.find(stands)?.actor;
      const view = {
        name: counted(kind, alike.length),
        buttons: leader ? buttonsOf(leader, false) : [],
        ...rulingsFor(side, ""),
      };
      return [
        ...(alike.length > 1 ? [row(`${side}-${keyOf(kind)}`, "kind", alike, view)] : []),
        ...alike.map(creatureRow),
      ];
    });
}

function titleOf(combat: Combat | null | undefined): string {
  if (!combat) return mainParty()?.name ?? t("Board.noCombat");
  return combat.round ? t("Board.round", { round: combat.round }) : t("Board.notBegun");
}

export function boardRows(combat: Combat | null | undefined): BoardRow[] {
  const waiting = waitingCards().length;
  const title = titleOf(combat);
  const bar = row("bar", "bar", [], { title, hasCombat: Boolean(combat), begun: Boolean(combat?.round), waiting });
  if (!combat) {
    const party = mainParty();
    return party ? [bar, row("main-party", "party", [], partyView(party))] : [bar];
  }

  const roster = rosterOf(combat);
  const targets = new Set([...game.user.targets].map(({ actor }) => actor));
  const seats = new Map<string, Seat>();
  for (const combatant of combat.combatants) {
    const { actor, initiative } = combatant;
    if (!isCreature(actor)) continue;
    seats.set(actor.uuid, {
      actor,
      initiative,
      isTargeted: targets.has(actor),
      side: sideOf(combatant, roster),
      ruled: roster[keyOf(actor.uuid)]?.ruled ?? "",
    });
  }
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const all = [...seats.values()].sort((a, b) => compare(nameOf(a.actor), nameOf(b.actor)));
  const sides = (["foes", "neutral", "party"] as const).flatMap((side) => {
    const own = all.filter((seat) => seat.side === side);
    const [initiative, ...others] = new Set(own.flatMap((seat) => seat.initiative ?? []));
    const view = {
      name: t(`Side.${side}`),
      tally: t("Board.standing", { standing: own.filter(stands).length, of: own.length }),
      initiative: !isIndividual() && others.length === 0 && initiative,
    };
    return own.length > 0 ? [row(side, "side", own, view), ...kindRows(side, own)] : [];
  });
  return [bar, ...sides];
}

// The card of a check for wandering monsters: its words and its buttons.
import { ask } from "../../platform/ask.js";
import { joined, t } from "../../platform/text.js";
import { MAX_TARGETS } from "../../play/rolls/targets.js";
import { type WanderingCard, rollAgain, setCount } from "../../play/wandering/check.js";
import { placeAndFight } from "../../play/wandering/fight.js";
import { listingOf } from "../../play/wandering/sides.js";
import { sum } from "../../rules/dice.js";
import { isSurprised, reactionTo } from "../../rules/combat/morale.js";
import { DISTANCE, caughtOut } from "../../rules/delve/wandering.js";
import type { Actions } from "../ui/actions.js";
import { type OddsView, askForOdds, oddsOn } from "./wandering-odds.js";

interface LineView {
  readonly total: number;
  readonly label: string;
  readonly working: string;
  readonly verdict?: string;
  /** It is what the GM should notice. */
  readonly good: boolean;
}

export interface WanderingView {
  readonly title: string;
  readonly img: string | null | undefined;
  readonly lines: LineView[];
  readonly notes: string[];
  readonly problem: string;
  readonly odds: OddsView | undefined;
  readonly canPlace: boolean;
  readonly isPlaced: boolean;
  /** The label of the button that draws afresh. */
  readonly again: string;
}

type System = WanderingCard["system"];

function headLine({ creature, name, count, dice, table, check, chance, draw }: System): LineView {
  if (creature) {
    const source = dice !== String(count) && (dice || t("Wandering.corrected"));
    return { total: count, label: name, working: joined(source, table), good: true };
  }
  return {
    total: check,
    label: t("Clock.wandering"),
    working: joined(t("Clock.chanceIn", { chance }), draw && table),
    verdict: t(draw ? "Clock.comes" : "Clock.nothing"),
    good: Boolean(draw),
  };
}

function meetingLines({ distance, surprise, reaction }: System): LineView[] {
  if (reaction.length === 0) return [];
  const surpriseLine = (side: "party" | "foes"): LineView => {
    const { total, chance } = surprise[side];
    const good = isSurprised(total, chance);
    const working = t("Character.surpriseChance", { chance: Math.min(6, Math.max(0, chance)) });
    return { total, label: t(`Side.${side}`), working, verdict: t(good ? "Round.surprised" : "Round.alert"), good };
  };
  const mood = reactionTo(sum(reaction));
  return [
    {
      total: distance / DISTANCE.step,
      label: t("Wandering.distance"),
      working: t("Wandering.distanceDice", DISTANCE),
      verdict: t("Wandering.feet", { feet: distance }),
      good: false,
    },
    surpriseLine("party"),
    surpriseLine("foes"),
    {
      total: sum(reaction),
      label: t("Round.reaction"),
      working: reaction.join(" + "),
      verdict: t(`Reaction.${mood}`),
      good: mood === "attacks" || mood === "hostile",
    },
  ];
}

function problemText({ problem, table, creature, name, placed }: System, isFound: boolean): string {
  if (problem) return t(`Wandering.problem.${problem}`, { table });
  return creature && !isFound && !placed ? t("Wandering.creatureGone", { name }) : "";
}

export function wanderingView(card: WanderingCard): WanderingView {
  const { system } = card;
  const creature = listingOf(system.creature);
  const { turn, draw, note, placed, reaction } = system;
  const isMet = reaction.length > 0;
  const surprised = isMet ? caughtOut(system.surprise) : "nobody";
  const notes = [
    note,
    isMet && !system.creature ? t("Wandering.noCreature") : "",
    surprised === "nobody" ? "" : t(`Wandering.surprised.${surprised}`),
  ];
  return {
    title: joined(turn ? t("Clock.turn", { turn }) : t("Clock.extraCheck"), creature && !placed && t("Clock.comes")),
    img: creature?.img,
    lines: [headLine(system), ...meetingLines(system)],
    notes: notes.filter(Boolean),
    problem: problemText(system, Boolean(creature)),
    odds: creature && oddsOn(card),
    canPlace: Boolean(creature) && !placed,
    isPlaced: placed,
    again: t(draw ? "Wandering.again" : "Wandering.anyway"),
  };
}

async function askForCount(card: WanderingCard): Promise<void> {
  const { name, count } = card.system;
  const ok = { label: t("Wandering.setNumber"), icon: "fa-solid fa-check" };
  const answer = await ask("wanderers", name, { count, most: MAX_TARGETS }, { ok });
  if (answer) await setCount(card, Number(answer.count));
}

export const WANDERING_ACTIONS: Actions<WanderingCard> = {
  place: placeAndFight,
  again: rollAgain,
  count: askForCount,
  odds: askForOdds,
};

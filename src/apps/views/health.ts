// Tracks, wounds and tactics, as sheets, cards, the board and the tracker show them.
import { type Creature, conditionOf, isPrototype, nameOf } from "../../data/actors/creature.js";
import { shownName } from "../../data/items/identity.js";
import { labelFor, t } from "../../platform/text.js";
import { fightOf } from "../../play/combat/standing.js";
import { type Tactic, readyTactics } from "../../play/combat/tactics.js";
import { effectViews, type EffectView } from "./effects.js";
import type { TrackView } from "./track.js";
import { trackView } from "./track.js";

export const trackOf = ({ system }: Creature): TrackView => trackView(system.body.circles, system.health.marked);

export function tacticLabel({ kind, item, starts, status, note, penalty }: Tactic): string {
  if (kind === "morale") return penalty ? t("Tactic.moraleAt", { penalty }) : t("Tactic.morale");
  const bound = item ?? starts;
  if (bound) return shownName(bound);
  return status ? labelFor("Status", status) : note || t("Tactic.unbound");
}

export interface HealthView {
  readonly name: string;
  readonly track: TrackView;
  readonly left: number;
  readonly max: number;
  readonly unit: string;
  readonly condition: string;
  readonly isPrototype: boolean;
  readonly ready: { letter: string; label: string }[];
  readonly effects: EffectView[];
  readonly bleeds: boolean;
  /** Whether it offers the buttons for resting. */
  readonly rests?: boolean;
}

export function healthView(actor: Creature): HealthView {
  const { health, counts } = actor.system;
  const condition = conditionOf(actor);
  return {
    name: nameOf(actor),
    track: trackOf(actor),
    left: health.value,
    max: health.max,
    unit: t(`Track.${counts}`),
    condition: condition === "fit" ? "" : t(`Condition.${condition}`),
    isPrototype: isPrototype(actor),
    effects: effectViews(actor),
    bleeds: health.course.bleedsSince !== null && condition === "down" && Boolean(fightOf(actor)),
    ready: readyTactics(actor).map((tactic) => ({ letter: tactic.letter, label: tacticLabel(tactic) })),
  };
}

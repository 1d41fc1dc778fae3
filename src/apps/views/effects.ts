// What lasts on a creature, with its time left as circles, and an item's uses likewise.
import type { Creature } from "../../data/actors/creature.js";
import { statusesOfWounds } from "../../data/actors/statuses.js";
import { hides } from "../../data/actors/veiled.js";
import { type Lasting, activeEffectsOf } from "../../data/effects/model.js";
import { statusId } from "../../platform/statuses.js";
import { joined, labelFor, t } from "../../platform/text.js";
import { fightOf } from "../../play/combat/standing.js";
import { mayEnd } from "../../play/effects/lasting.js";
import { TIME_UNITS } from "../../rules/effects/amounts.js";
import { roundsLeft } from "../../rules/effects/time.js";
import { keysOf } from "../../rules/lists.js";
import { modifierPhrase } from "./effect-text.js";
import { nameBehind } from "./identity.js";
import { type TrackView, countdownView } from "./track.js";

export interface EffectView {
  readonly id: string;
  readonly name: string;
  /** What it does, and who caused it. */
  readonly detail: string;
  readonly left: string;
  readonly track?: TrackView;
  readonly canEnd: boolean;
  readonly canLengthen: boolean;
}

/** In the largest unit that it has two of, or that it fills exactly. */
export function timeText(rounds: number): string {
  const fits = (size: number): boolean => rounds >= 2 * size || (size > TIME_UNITS.turn && rounds === size);
  const unit = keysOf(TIME_UNITS).findLast((name) => fits(TIME_UNITS[name])) ?? "round";
  return t(`Time.${unit}`, { count: Math.round(rounds / TIME_UNITS[unit]) });
}

function detailOf({ name, statuses, system }: Lasting): string {
  const labels = [...statuses].map((status) => labelFor("Status", status)).filter((label) => label !== name);
  // A status is on its token for all to see.
  if (hides(system.veil)) return joined(...labels);
  return joined(
    ...labels,
    ...system.modifiers.map(modifierPhrase),
    system.eachRound && t("Lasting.eachRound", { damage: system.eachRound }),
    system.light > 0 && t("Does.light", { feet: system.light }),
    system.drain > 0 && t("Lasting.hitDice", { count: system.drain }),
    system.next && t("Lasting.onset"),
    game.user.isGM && system.source && t("Lasting.from", { name: system.source }),
  );
}

/** A circle is a round, or for what lasts two turns or more, a turn. */
function timeTrack(left: number, whole: number, label: string): TrackView {
  const all = Math.max(left, whole);
  const size = all >= 2 * TIME_UNITS.turn ? TIME_UNITS.turn : 1;
  return countdownView(left / size, Math.ceil(all / size), label);
}

export function effectView(actor: Creature, effect: Lasting): EffectView {
  const { endsAt, rounds, veil } = effect.system;
  const { isGM } = game.user;
  const canEnd = actor.isOwner && mayEnd(effect);
  const name = nameBehind(veil, effect.name);
  const view = { id: effect.id, name, detail: detailOf(effect), left: "", canEnd, canLengthen: isGM };
  if (endsAt === null || hides(veil)) return view;
  const count = roundsLeft(endsAt, game.time.worldTime, Boolean(fightOf(actor)));
  const left = count > 0 ? timeText(count) : t("Lasting.lastRound");
  return { ...view, left, track: timeTrack(count, rounds ?? count, left) };
}

/** A status that follows from its wounds is left out, since its track shows that. */
export function effectViews(actor: Creature): EffectView[] {
  const fromWounds = statusesOfWounds(actor).filter(({ cause }) => !(cause in actor.system.wounds.blows));
  const shown = new Set(["dead", ...fromWounds.map(({ status }) => status)].map(statusId));
  return activeEffectsOf(actor).flatMap((effect) => (shown.has(effect.id) ? [] : [effectView(actor, effect)]));
}

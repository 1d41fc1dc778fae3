// The editor of a track and its letters.
import { type Creature, isMonster } from "../../data/actors/creature.js";
import { isUnknown, shownName } from "../../data/items/identity.js";
import { isPower } from "../../data/items/models.js";
import { formatTenths, t } from "../../platform/text.js";
import { tacticOf } from "../../play/combat/tactics.js";
import { temperOf } from "../../play/combat/temper.js";
import { blowsOnHitPoints, blowsOnTrack } from "../../rules/damage/endurance.js";
import { hitPointFormula } from "../../rules/matrix/rank.js";
import { STATUSES } from "../../rules/effects/statuses.js";
import { TEMPERS, type Temper } from "../../rules/damage/temper.js";
import { formatTrack, newTrack } from "../../rules/damage/track.js";
import { type Field, systemFields } from "../ui/fields.js";

/** Its hit points, or the dice that each of its tokens will roll for them. */
export const hitPointsOf = (actor: Creature): number | string =>
  isMonster(actor) && actor.system.hp.max === null
    ? hitPointFormula(actor.system.rank, actor.system.hitDie)
    : actor.system.body.maxHp;

function bindingFields(actor: Creature, letter: string): Field[] {
  const { kind, item, starts, status, note, penalty } = tacticOf(actor, letter);
  const field = (key: "action" | "note" | "penalty", value: unknown, more: Partial<Field>): Field => ({
    name: `system.tactics.${letter}.${key}`,
    label: t(`Tactic.${key}`, { letter }),
    value,
    ...more,
  });
  const noteField = field("note", note, { size: "word", placeholder: t("Tactic.noteHint") });
  if (kind === "morale") return [field("penalty", penalty, { read: "magnitude", max: 10, size: "figure" }), noteField];
  const usable = actor.items.filter(({ type }) => type === "weapon" || type === "ability" || type === "spell");
  // Only its status and its modifiers can hold for as long as a circle is marked.
  const lasting = actor.items.filter(
    (one: Item) =>
      one === starts ||
      (isPower(one) && !isUnknown(one) && (one.system.effect.modifiers.length > 0 || one.system.effect.status !== "")),
  );
  const options = Object.fromEntries([
    ["", t("Tactic.justNote")],
    ...usable.map((one) => [`item:${one.id}`, shownName(one)]),
    ...lasting.map((one) => [`effect:${one.id}`, t("Editor.starts", { name: shownName(one) })]),
    ...STATUSES.map((id) => [`status:${id}`, t("Tactic.sets", { status: t(`Status.${id}`) })]),
  ]);
  const bound = starts ? `effect:${starts.id}` : status && `status:${status}`;
  return [field("action", item ? `item:${item.id}` : bound, { options, size: "word" }), noteField];
}

export interface TacticsView {
  readonly fields: Field[];
  readonly letters: { letter: string; isMorale: boolean; fields: Field[] }[];
  readonly lasts: string;
  readonly canDesign: boolean;
  /** Only a monster has any. */
  readonly tempers: { id: Temper; label: string; hint: string; isChosen: boolean }[];
}

export function tacticsView(actor: Creature): TacticsView {
  const { body, rank } = actor.system;
  const field = systemFields(actor);
  const letters = [...new Set(body.circles)].filter((circle) => circle !== "0");
  const temper = isMonster(actor) && temperOf(actor);
  return {
    fields: [field("track", { placeholder: formatTrack(newTrack(rank)) }), field("counts")],
    letters: letters.map((letter) => ({ letter, isMorale: letter === "M", fields: bindingFields(actor, letter) })),
    tempers: (isMonster(actor) ? TEMPERS : []).map((id) => ({
      id,
      label: t(`Temper.${id}`),
      hint: t(`Temper.hint.${id}`),
      isChosen: id === temper,
    })),
    canDesign: isMonster(actor) && game.user.isGM,
    lasts: t("Track.lasts", {
      die: body.die,
      circles: formatTenths(blowsOnTrack(body.circles.length, body.die)),
      hp: formatTenths(blowsOnHitPoints(hitPointsOf(actor), body.die)),
    }),
  };
}

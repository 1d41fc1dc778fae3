// A spell, an ability or a trap at any number of targets: one damage roll, and a save for each.
import { type Creature, isHidden, isMonster } from "../../data/actors/creature.js";
import { combatantOf, userOf } from "../../data/actors/figures.js";
import { influencesOn, veilOf } from "../../data/actors/veiled.js";
import type { Card } from "../../data/cards/models.js";
import { type Row, newRow } from "../../data/cards/roll.js";
import { publicImage } from "../../data/items/identity.js";
import { modifierFor } from "../../platform/ask.js";
import type { DiceRoller } from "../../platform/dice.js";
import { callHook, callPreHook } from "../../platform/hooks.js";
import { tableRules } from "../../platform/settings.js";
import { t } from "../../platform/text.js";
import type { Effect } from "../../rules/combat/combatant.js";
import { PLAIN } from "../../rules/combat/conditions.js";
import { NOBODY, type Target, resolveAtTarget, resolveAtTargets, NO_EFFECT } from "../../rules/combat/effect.js";
import { withFaces } from "../../rules/combat/rolling.js";
import { requireGM, requireOwner } from "../permissions.js";
import { chooseArea } from "./area.js";
import { type RollOptions, postRoll, rollerFor } from "./cards.js";
import { creatures, named, targetedCreatures, isFoe } from "./targets.js";

export interface EffectOptions extends RollOptions {
  targets?: Actor[];
}

export interface Source {
  /** Blank for a GM's effect that was given none. */
  readonly name: string;
  readonly effect: Effect;
  /** With none, it is the GM's own effect. */
  readonly user?: { readonly actor: Creature; readonly item: Item };
  /** Offers to take everyone within its radius. By default it does so unless the targets are given. */
  readonly offersArea?: boolean;
}

/** A monster saves at once, and a player's creature is asked to. */
export const savesAtOnce = (target: Creature): boolean => isMonster(target) && !target.hasPlayerOwner;

/** A creature as the target of an effect. Anyone rolls their own save against what a blow carries. */
export const targetOf = (target: Creature, user?: Creature, isRider = false): Target => ({
  combatant: combatantOf(target),
  savesAtOnce: !isRider && savesAtOnce(target),
  isEnemy: user ? isFoe(target) !== isFoe(user) : false,
  isHidden: isHidden(target),
});

/** An effect that has already been rolled, at one more target. */
export async function aimEffect(row: Row, target: Creature, roller: DiceRoller): Promise<Row> {
  const influences = [...row.influences.filter(({ bearer }) => bearer !== target.uuid), ...influencesOn(target)];
  const aimed = { ...row, influences, target: named(target), hidden: row.hidden || isHidden(target) };
  return roller.resolve(resolveAtTarget(aimed, targetOf(target), tableRules()), isHidden(target));
}

export async function rollEffect(source: Source, options: EffectOptions = {}): Promise<Card<"roll"> | undefined> {
  const { actor, item } = source.user ?? {};
  const name = source.name || t("Effect.title");
  if (actor) requireOwner(actor);
  else requireGM();
  const { offersArea = !options.targets } = source;
  const radius = offersArea ? source.effect.radius : 0;
  const area = await chooseArea(name, radius, options.targets ?? targetedCreatures(), actor);
  if (!area) return undefined;
  const config = {
    modifier: 0,
    ...options,
    effect: foundry.utils.deepClone({ ...source.effect }),
    targets: [...area.targets],
  };
  if (!callPreHook("RollEffect", actor, name, config)) return undefined;
  const targets = creatures(config.targets);
  const typed = await modifierFor(name, { ...config, ask: config.ask && Boolean(config.effect.category) });
  if (typed === undefined) return undefined;

  const roller = rollerFor(config, targets.length);
  const hidden = actor ? isHidden(actor) : false;
  // A hook may have put an effect of its own in place, with only the fields that it knows.
  const effect = { ...NO_EFFECT, ...config.effect, modifier: config.effect.modifier + typed };
  const user = actor && item ? userOf(actor, item) : NOBODY;
  const aims = targets.map((target) => ({
    ...targetOf(target, actor),
    ...(area.unseen.includes(target) && { isHidden: true }),
  }));
  const { value: results, faces } = await roller.resolve(
    withFaces(resolveAtTargets(effect, user, aims, tableRules())),
    hidden,
  );
  const rows = results.map((result, index) =>
    newRow(result, {
      item: item?.id ?? "",
      veil: item ? veilOf(item) : null,
      source: named(actor),
      target: named(targets[index]),
      hidden: hidden || Boolean(aims[index]?.isHidden),
      typed: { ...PLAIN, roll: typed },
      faces: index === 0 && !game.user.isGM ? faces : [],
    }),
  );

  const posting = { speaker: actor, roller, visibility: config.visibility };
  const card = await postRoll({ title: source.name, img: item && publicImage(item) }, rows, posting);
  callHook("rollEffect", actor, name, card);
  return card;
}

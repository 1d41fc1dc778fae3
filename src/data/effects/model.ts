// One Active Effect for each cause. Its modifiers are its own fields, summed when deriving, which works alike on v13 and v14.
import { effectBase } from "../../platform/generation.js";
import { integerField, nullableNumberField, numberField, stringField } from "../fields.js";
import { veilField } from "../items/veil.js";
import { remainderFields } from "./fields.js";

const schema = () => ({
  ...remainderFields(),
  /** By the world's clock. With no end, it lasts until it is ended. */
  beganAt: numberField(),
  endsAt: nullableNumberField(),
  /** The name of whoever caused it, and the type of the harm. */
  source: stringField(),
  type: stringField(),
  veil: veilField(),
  /** The hit dice that it takes from a monster. */
  drain: integerField(0, { min: 0 }),
  /** The id of the blow that ended it, and when. It is kept for a while, disabled, so that this can be undone. */
  endedBy: stringField(),
  endedAt: numberField(),
});

const Base = effectBase() as typeof foundry.abstract.TypeDataModel;

export class EffectModel extends Base<ReturnType<typeof schema>, ActiveEffect.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return { ...(Base !== foundry.abstract.TypeDataModel && Base.defineSchema()), ...schema() };
  }
}

export const EFFECT_MODELS = { base: EffectModel };

export type Lasting = ActiveEffect & { id: string; system: EffectModel };

/** A module's effect may be of a type of its own. Those that have ended are among these. */
export const effectsOf = (actor: Actor): Lasting[] =>
  actor.effects.contents.filter((effect): effect is typeof effect & Lasting => effect.system instanceof EffectModel);

export const activeEffectsOf = (actor: Actor): Lasting[] => effectsOf(actor).filter(({ disabled }) => !disabled);

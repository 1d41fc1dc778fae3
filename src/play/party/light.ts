// A token's light is derived from what its creature has lit, and never written, so its own comes back by itself.
import { isCreature, placedTokensOf } from "../../data/actors/creature.js";

interface StoredEffect {
  readonly _id?: string | null;
  readonly disabled?: boolean;
  readonly system?: object;
}

const radiusOf = ({ disabled, system = {} }: StoredEffect): number =>
  disabled ? 0 : Number(foundry.utils.getProperty(system, "light")) || 0;

/** An unlinked token's effects are read as they are stored, since making its actor is slow. Its own replace those that it inherits. */
function litRadius({ actorLink, baseActor, _source }: TokenDocument): number {
  if (!isCreature(baseActor)) return 0;
  const own: StoredEffect[] = actorLink ? [] : (_source.delta?.effects ?? []);
  const inherited = baseActor.effects.filter(({ id }) => !own.some(({ _id }) => _id === id));
  return Math.max(0, ...[...own, ...inherited].map(radiusOf));
}

/** Call it as the token's data is prepared. The nearer half is bright, and a light of its own that reaches further stays. */
export function deriveLight(token: TokenDocument): void {
  const radius = litRadius(token);
  if (radius === 0) return;
  token.light.dim = Math.max(token._source.light.dim, radius);
  token.light.bright = Math.max(token._source.light.bright, radius / 2);
}

/** Call it on every client when an effect is made, changed or deleted. */
export function refreshLights({ parent: actor, system }: ActiveEffect): void {
  if (!(actor instanceof Actor) || actor.pack || radiusOf({ system }) === 0) return;
  for (const token of actor.token ? [actor.token] : placedTokensOf(actor)) {
    token.reset();
    if (token.rendered) token.object?.initializeSources();
  }
}

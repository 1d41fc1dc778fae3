// Damage taken after a spell is declared, and before it is cast, spoils it. That is read from the wounds, never stored.
import { SECONDS_IN_ROUND } from "../effects/time.js";
import type { Wounds } from "../damage/wounds.js";

export interface Declaration {
  readonly round: number;
  /** The world's clock when it was made, and the order of the caster's last blow. */
  readonly clock: number;
  readonly after: number;
}

export const isSpoiled = ({ clock, after }: Declaration, { blows }: Pick<Wounds, "blows">): boolean =>
  Object.values(blows).some(
    (blow) => blow.order > after && blow.amount * blow.factor >= 1 && (blow.clock ?? 0) < clock + SECONDS_IN_ROUND,
  );

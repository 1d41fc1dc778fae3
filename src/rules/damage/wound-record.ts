// Changes to the record of a creature's blows.
import { type Blow, type Body, type Wounds, baselineOf, lastOrder, pastBody } from "./wounds.js";

/** When a record passes twice this many blows, the oldest fold into its baseline. At least this many stay. */
const BLOWS_KEPT = 30;

export type NewBlow = Omit<Blow, "order" | "body">;

export interface Recorded {
  readonly wounds: Wounds;
  /** Ids of the blows that were added or altered. */
  readonly changed: readonly string[];
  /** Ids of the blows that came too late to add or alter. */
  readonly refused: readonly string[];
  /** Ids of the old blows that were folded away. */
  readonly forgotten: readonly string[];
}

function fold(body: Body, wounds: Wounds): Wounds {
  const all = Object.entries(wounds.blows).sort(([, a], [, b]) => a.order - b.order);
  // Whole batches, counted from the oldest, so that two tabs fold alike though one has seen a blow more.
  const batch = BLOWS_KEPT + 1;
  const cut = all[batch * Math.floor((all.length - BLOWS_KEPT) / batch) - 1]?.[1].order;
  if (cut === undefined) return wounds;
  const old = all.filter(([, blow]) => blow.order <= cut);
  return {
    ...wounds,
    baseline: baselineOf(body, { ...wounds, blows: Object.fromEntries(old) }),
    horizon: Math.max(wounds.horizon, ...old.map(([, blow]) => blow.time)),
    blows: Object.fromEntries(all.filter(([, blow]) => blow.order > cut)),
  };
}

/**
 * Adds blows by id. Of a blow that is already there, only the factor and the status can change.
 * @param mayFold Only the client that applies corrections may fold, or it could fold a blow that is being undone.
 */
export function recordBlows(
  body: Body,
  wounds: Wounds,
  incoming: Readonly<Record<string, NewBlow>>,
  mayFold = true,
): Recorded {
  const isNew = Object.keys(incoming).every((id) => !(id in wounds.blows));
  const folded = isNew && mayFold ? fold(body, wounds) : wounds;
  const blows = { ...folded.blows };
  const changed: string[] = [];
  const refused: string[] = [];
  let order = lastOrder(folded);

  for (const [id, blow] of Object.entries(incoming)) {
    const known = blows[id];
    if (known?.factor === blow.factor && known.status === blow.status) continue;
    if (known ? known.order <= folded.baseline.order : blow.time > 0 && blow.time <= wounds.horizon) refused.push(id);
    else if (known || blow.factor > 0) {
      const { factor, status } = blow;
      blows[id] = known ? { ...known, factor, status } : { ...blow, order: ++order, body: pastBody(body) };
      changed.push(id);
    }
  }
  if (changed.length === 0) return { wounds, changed, refused, forgotten: [] };
  const forgotten = Object.keys(wounds.blows).filter((id) => !(id in blows));
  return { wounds: { ...folded, blows }, changed, refused, forgotten };
}

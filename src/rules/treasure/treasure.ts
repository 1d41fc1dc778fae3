// What a line of treasure holds, and rolling it. treasure-line.ts reads one from text.
import { COINS, type Coin, type Purse } from "./coins.js";
import type { Rolling } from "../combat/rolling.js";
import { recordOf } from "../lists.js";
import { cell } from "../refuse.js";
import { type MagicKind, type Valuable, rollGems, rollJewellery, rollMagicKind } from "./treasure-tables.js";

/** `magic` is a magic item of any kind, and `arms` is a magic weapon or magic armour. */
export type Thing = Coin | "gems" | "jewellery" | "magic" | "arms" | MagicKind;

/** As in `1d12×1,000 cp`. A fixed number has no dice, and is all in `times`. */
export interface Lot {
  readonly dice: string;
  readonly times: number;
  readonly thing: Thing;
}

/** What is there or not on one roll, as in `3 magic items plus 1 scroll (25%)`. */
export interface Chance {
  readonly percent: number;
  /** One of these is there, at even odds. There are several in `2 magic items or 1 potion`. */
  readonly choices: readonly (readonly Lot[])[];
}

export type TreasureLine = readonly Chance[];

export interface Treasure {
  readonly coins: Purse;
  readonly valuables: readonly Valuable[];
  /** One for each magic item. */
  readonly magic: readonly MagicKind[];
}

export const isCoin = (thing: Thing): thing is Coin => COINS.some((coin) => coin === thing);

export const lotsOf = (line: TreasureLine): Lot[] => line.flatMap(({ choices }) => choices.flat());

function* rollCount({ dice, times }: Lot): Rolling<number> {
  const rolled = dice ? (yield { formula: dice }).total : 1;
  return Math.max(0, rolled) * times;
}

function* rollLots(line: TreasureLine): Rolling<Map<Thing, number>> {
  const counts = new Map<Thing, number>();
  for (const { percent, choices } of line) {
    if (percent < 100 && (yield { formula: "1d100" }).total > percent) continue;
    const chosen = choices.length > 1 ? (yield { formula: `1d${choices.length}` }).total : 1;
    for (const lot of cell(choices, chosen - 1)) {
      const count = yield* rollCount(lot);
      counts.set(lot.thing, (counts.get(lot.thing) ?? 0) + count);
    }
  }
  return counts;
}

export function* rollTreasure(line: TreasureLine): Rolling<Treasure> {
  const counts = yield* rollLots(line);
  const valuables: Valuable[] = [];
  const magic: MagicKind[] = [];
  for (const [thing, count] of counts) {
    if (isCoin(thing)) continue;
    if (thing === "gems") valuables.push(...(yield* rollGems(count)));
    else if (thing === "jewellery") valuables.push(...(yield* rollJewellery(count)));
    else for (let left = count; left > 0; left--) magic.push(yield* rollMagicKind(thing));
  }
  return { coins: recordOf(COINS, (coin) => counts.get(coin) ?? 0), valuables, magic };
}

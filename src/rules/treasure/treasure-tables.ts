// OSRIC's tables of gems, jewellery and magic items. Each row holds for the rolls up to its own.
import type { Rolling } from "../combat/rolling.js";
import { groupBy } from "../lists.js";
import { cell } from "../refuse.js";

/** On d100. The value is in gold pieces. */
// prettier-ignore
const GEMS = [
  { upTo:  30, grade: "ornamental",   dice: "4d4", times:    1 },
  { upTo:  55, grade: "semiPrecious", dice: "2d4", times:   10 },
  { upTo:  75, grade: "fancy",        dice: "4d4", times:   10 },
  { upTo:  90, grade: "precious",     dice: "2d4", times:  100 },
  { upTo:  99, grade: "gem",          dice: "4d4", times:  100 },
  { upTo: 100, grade: "jewel",        dice: "2d4", times: 1000 },
] as const;

// prettier-ignore
const MAKES = [
  { make: "silver",        dice: "1d10", times:  100 },
  { make: "silverAndGold", dice: "2d6",  times:  100 },
  { make: "gold",          dice: "3d6",  times:  100 },
  { make: "silverAndGems", dice: "5d6",  times:  100 },
  { make: "goldAndGems",   dice: "2d4",  times: 1000 },
  { make: "exceptional",   dice: "2d6",  times: 1000 },
] as const;

/** On d100. `makes` has the highest d10 that gives each of `MAKES`. */
// prettier-ignore
const JEWELLERY = [
  { upTo:   3, form: "amulet",     makes: [ 4,  7,  9, 10] },
  { upTo:   4, form: "anklet",     makes: [ 3,  6,  8,  9, 10] },
  { upTo:   7, form: "armRing",    makes: [ 4,  6,  8,  9, 10] },
  { upTo:  10, form: "belt",       makes: [ 4,  6,  8, 10] },
  { upTo:  12, form: "box",        makes: [ 4,  7,  9, 10] },
  { upTo:  17, form: "bracelet",   makes: [ 3,  6,  8,  9, 10] },
  { upTo:  20, form: "brooch",     makes: [ 3,  6,  8,  9, 10] },
  { upTo:  23, form: "buckle",     makes: [ 4,  7,  9, 10] },
  { upTo:  25, form: "chain",      makes: [ 4,  7,  9, 10] },
  { upTo:  27, form: "chalice",    makes: [ 3,  6,  8,  9, 10] },
  { upTo:  30, form: "choker",     makes: [ 4,  7,  9, 10] },
  { upTo:  32, form: "clasp",      makes: [ 4,  6,  8, 10] },
  { upTo:  35, form: "comb",       makes: [ 3,  6,  8,  9, 10] },
  { upTo:  37, form: "coronet",    makes: [ 1,  2,  4,  8,  9, 10] },
  { upTo:  38, form: "crown",      makes: [ 1,  2,  3,  4,  7, 10] },
  { upTo:  40, form: "diadem",     makes: [ 3,  6,  8,  9, 10] },
  { upTo:  46, form: "earring",    makes: [ 3,  6,  8,  9, 10] },
  { upTo:  49, form: "goblet",     makes: [ 3,  6,  8,  9, 10] },
  { upTo:  51, form: "idol",       makes: [ 2,  4,  7,  9, 10] },
  { upTo:  54, form: "knife",      makes: [ 4,  7,  9, 10] },
  { upTo:  58, form: "locket",     makes: [ 3,  5,  7,  9, 10] },
  { upTo:  60, form: "medal",      makes: [ 4,  7, 10] },
  { upTo:  64, form: "medallion",  makes: [ 3,  6,  9, 10] },
  { upTo:  69, form: "necklace",   makes: [ 3,  6,  8,  9, 10] },
  { upTo:  73, form: "pendant",    makes: [ 3,  6,  8,  9, 10] },
  { upTo:  77, form: "pin",        makes: [ 3,  6,  8,  9, 10] },
  { upTo:  78, form: "orb",        makes: [ 1,  2,  3,  5,  8, 10] },
  { upTo:  87, form: "ring",       makes: [ 3,  6,  8,  9, 10] },
  { upTo:  88, form: "sceptre",    makes: [ 1,  2,  3,  5,  8, 10] },
  { upTo:  92, form: "seal",       makes: [ 4,  7,  9, 10] },
  { upTo:  94, form: "statuette",  makes: [ 3,  6,  8,  9, 10] },
  { upTo:  95, form: "tiara",      makes: [ 3,  6,  8,  9, 10] },
  { upTo:  97, form: "toeRing",    makes: [ 3,  6,  8,  9, 10] },
  { upTo: 100, form: "weaponHilt", makes: [ 3,  6,  8,  9, 10] },
] as const;

/** On d20. Swords are counted with the other weapons. */
// prettier-ignore
const MAGIC = [
  { upTo:  3, kind: "armor" },
  { upTo:  6, kind: "miscellaneous" },
  { upTo:  9, kind: "weapon" },
  { upTo: 13, kind: "potion" },
  { upTo: 14, kind: "ring" },
  { upTo: 15, kind: "wand" },
  { upTo: 18, kind: "scroll" },
  { upTo: 20, kind: "weapon" },
] as const;

/** On d8: the armour and weapons of `MAGIC`, at the same odds. */
// prettier-ignore
const ARMS = [
  { upTo: 3, kind: "armor" },
  { upTo: 8, kind: "weapon" },
] as const;

export type MagicKind = (typeof MAGIC)[number]["kind"];

interface Priced {
  /** In gold pieces, each. */
  readonly value: number;
  readonly quantity: number;
}

export interface Gems extends Priced {
  readonly grade: (typeof GEMS)[number]["grade"];
}

export interface Jewellery extends Priced {
  readonly form: (typeof JEWELLERY)[number]["form"];
  readonly make: (typeof MAKES)[number]["make"];
}

export type Valuable = Gems | Jewellery;

function* rollOn<Row extends { readonly upTo: number }>(table: readonly Row[]): Rolling<Row> {
  const { total } = yield { formula: `1d${cell(table, table.length - 1).upTo}` };
  const index = table.findIndex(({ upTo }) => total <= upTo);
  return cell(table, index);
}

/** Stones of one grade share one roll for their value, so that a hundred gems are at most six stacks. */
export function* rollGems(count: number): Rolling<Gems[]> {
  const stones: (typeof GEMS)[number][] = [];
  while (stones.length < count) stones.push(yield* rollOn(GEMS));
  const stacks: Gems[] = [];
  for (const [{ grade, dice, times }, { length }] of groupBy(stones, (row) => row)) {
    const { total } = yield { formula: dice };
    stacks.push({ grade, value: total * times, quantity: length });
  }
  return stacks.sort((a, b) => b.value - a.value);
}

export function* rollJewellery(count: number): Rolling<Jewellery[]> {
  const pieces: Jewellery[] = [];
  while (pieces.length < count) {
    const { form, makes } = yield* rollOn(JEWELLERY);
    const { make, dice, times } = yield* rollOn(makes.map((upTo, index) => ({ upTo, ...cell(MAKES, index) })));
    const { total } = yield { formula: dice };
    pieces.push({ form, make, value: total * times, quantity: 1 });
  }
  return pieces.sort((a, b) => b.value - a.value);
}

export function* rollMagicKind(wanted: "magic" | "arms" | MagicKind): Rolling<MagicKind> {
  if (wanted === "magic") return (yield* rollOn(MAGIC)).kind;
  if (wanted === "arms") return (yield* rollOn(ARMS)).kind;
  return wanted;
}

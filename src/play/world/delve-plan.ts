// The sample delve on squared paper: its floors, and who stands where. The build draws the map from it.

/** A column and a row. */
export type Square = readonly [number, number];

/** A column, a row, a width and a height. */
export type Floor = readonly [number, number, number, number];

/** In the order that they are reached, which is also that of their pages in the GM's key. */
export const PLACES = ["court", "passage", "hall", "chamber"] as const;

export type Place = (typeof PLACES)[number];

export interface Room {
  readonly place: Exclude<Place, "passage">;
  readonly floor: Floor;
  /** In the order of `PARTY`. */
  readonly party: readonly Square[];
  readonly foes: readonly { readonly actor: string; readonly squares: readonly Square[] }[];
}

export const MAP = { file: "maps/sample.svg", square: 100, columns: 15, rows: 11, ground: "#d8ccb0" } as const;

/** Ids in the sample compendium, since a name may be translated. */
export const CAST = {
  fighter: "1e2c28686c2b2f77",
  cleric: "50647c83f47e604b",
  thief: "8acae9fb8fcf4bca",
  henchman: "e3591f7541622c75",
  caster: "a02be464adf472b1",
  raider: "291ad1e3a5b8581f",
  beast: "2847b6464dadcb4b",
  guard: "b0515647a1c35416",
  robber: "5c3ffda2dc345936",
  hound: "c3bdcbb99f104503",
} as const;

/** In marching order. */
export const PARTY: readonly string[] = [CAST.fighter, CAST.cleric, CAST.thief, CAST.henchman, CAST.caster];

/** Every foe is within reach of one of the party, and the caster is within reach of none. */
// prettier-ignore
export const ROOMS = [
  {
    place: "court",
    floor: [1, 1, 6, 7],
    party: [[4, 4], [4, 3], [3, 3], [4, 5], [2, 4]],
    foes: [
      { actor: CAST.raider, squares: [[4, 2], [5, 2], [5, 3], [5, 5], [5, 6], [4, 6]] },
      { actor: CAST.beast,  squares: [[5, 4]] },
    ],
  },
  {
    place: "hall",
    floor: [9, 1, 5, 3],
    party: [[11, 1], [11, 2], [10, 1], [11, 3], [9, 2]],
    foes: [{ actor: CAST.guard, squares: [[12, 1], [12, 2], [12, 3]] }],
  },
  {
    place: "chamber",
    floor: [9, 6, 5, 4],
    party: [[11, 7], [10, 7], [12, 8], [12, 7], [11, 6]],
    foes: [
      { actor: CAST.robber, squares: [[11, 8]] },
      { actor: CAST.hound,  squares: [[10, 8]] },
    ],
  },
] as const satisfies readonly Room[];

// prettier-ignore
export const PASSAGES: readonly Floor[] = [[0, 4, 1, 1], [7, 2, 2, 1], [11, 4, 1, 2]];

/** The party's clock, and the turn on which its note comes up and the passage is clear. */
export const CLOCK = { track: "0WN00W", letter: "N", turn: 3, table: "079b3e059e0451d0" } as const;

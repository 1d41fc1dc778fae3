// One line of an encounter, compiled: what its creatures share, and the tally of what has become of them.
import { slashesFor } from "../damage/track.js";
import type { HitDie } from "../types.js";
import { type Formula, compileFormula } from "./dice.js";
import type { Profile } from "./profile.js";
import type { Catalogue, Mark, Stance } from "./stance.js";

export const MAX_ROUNDS = 100;

const TABULATED_POINTS = 128;
const SLASHES = new Map<HitDie, Uint8Array>();

function slashTable(die: HitDie): Uint8Array {
  const table =
    SLASHES.get(die) ?? Uint8Array.from({ length: TABULATED_POINTS }, (_, points) => slashesFor(points, die));
  SLASHES.set(die, table);
  return table;
}

export class Line {
  readonly profile: Profile;
  readonly stance: Stance;
  readonly hitDice: Formula | null;
  readonly countsCircles: boolean;
  readonly regenerates: boolean;
  /** Each of its routines, once. */
  readonly routines: readonly number[];
  /** Of its attacks, and then of its powers. */
  readonly uses: readonly number[];
  /** The places of the powers that it may use with no letter. */
  readonly freePowers: readonly number[];
  /** It has more to think of on its turn than one routine. */
  readonly hasChoices: boolean;
  /** It has no letters and no limited uses, and it begins the fight untouched. */
  readonly isSimple: boolean;
  /** What each of its letters holds on it. */
  readonly letterMarks: readonly (Mark | null)[];
  readonly startMarks: readonly { readonly mark: Mark; readonly rounds: number }[];
  private readonly slashes: Uint8Array;

  /** Each is summed over its creatures and over the fights. */
  fell = 0;
  defeated = 0;
  died = 0;
  fled = 0;
  /** By round: those who went out of the fight, less those who came back. */
  readonly losses = new Float64Array(MAX_ROUNDS + 1);
  /** By letter. */
  readonly timesReached: Float64Array;
  readonly roundsReached: Float64Array;
  readonly timesUsed: Float64Array;

  /** @param spells Whether it spends them. */
  constructor(profile: Profile, catalogue: Catalogue, spells: boolean) {
    const { attacks, powers, letters, body, start } = profile;
    this.profile = profile;
    this.stance = catalogue.bareStance(profile);
    this.hitDice = profile.hitDice ? compileFormula(profile.hitDice) : null;
    this.countsCircles = body.counts === "circles";
    this.regenerates = profile.regeneration.rate > 0;
    this.slashes = slashTable(body.die);
    this.routines = [...new Set(attacks.map(({ routine }) => routine))];

    const powerUses = powers.map(({ uses, isSpell }) => (isSpell && !spells ? 0 : uses));
    this.uses = [...attacks.map(({ uses }) => uses), ...powerUses];
    this.freePowers = powers.flatMap(({ isBound }, place) => (isBound || powerUses[place] === 0 ? [] : [place]));
    const hasTactics = letters.some(({ power, routine }) => power >= 0 || routine > 0);
    this.hasChoices = this.routines.length > 1 || this.freePowers.length > 0 || hasTactics;

    this.letterMarks = letters.map(({ statuses, modifiers }) => {
      const cause = { statuses, modifiers, eachRound: "", damageType: "", next: null, level: 0 };
      return statuses.length + modifiers.length > 0 ? catalogue.mark(cause) : null;
    });
    this.startMarks = start.effects.map(({ cause, rounds }) => ({ mark: catalogue.mark(cause), rounds }));
    const isUntouched = start.lost === 0 && !start.hasLeft && start.effects.length === 0 && !this.stance.isSubdued;
    this.isSimple = isUntouched && letters.length === 0 && this.uses.every((uses) => uses === Infinity);

    this.timesReached = new Float64Array(letters.length);
    this.roundsReached = new Float64Array(letters.length);
    this.timesUsed = new Float64Array(letters.length);
  }

  /** Points of damage or healing, in what it counts. */
  costOf(points: number): number {
    if (!this.countsCircles) return points;
    return points < TABULATED_POINTS ? (this.slashes[points] as number) : slashesFor(points, this.profile.body.die);
  }
}

export function addTo(tally: Float64Array, place: number, amount: number): void {
  tally[place] = (tally[place] as number) + amount;
}

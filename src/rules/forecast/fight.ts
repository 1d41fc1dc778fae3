// An encounter, compiled once, that can be fought again and again.
import type { TableRules } from "../combat/combatant.js";
import { sum } from "../dice.js";
import { checkInteger, checkList, checkObject, checkOneOf, refuse, tablesOf } from "../refuse.js";
import { COUNTS } from "../damage/wounds.js";
import { checkEach, checkFlag } from "./check.js";
import type { Dice } from "./dice.js";
import { Field } from "./field.js";
import { Line, MAX_ROUNDS } from "./line.js";
import { countOf, profileOf } from "./profile.js";
import { Side } from "./side.js";
import { Catalogue } from "./stance.js";
import { takeTurn } from "./turn.js";
import { type Encounter, type ForecastOptions, SURPRISED } from "./types.js";
import { keepUp } from "./upkeep.js";

export const MAX_CREATURES = 500;

/** How many creatures it has. Past the limit, it is refused. */
export function checkSize(encounter: Encounter): number {
  const { party, foes } = checkObject("encounter", encounter);
  const counts = [
    ...checkEach("party", checkList("party", party), countOf),
    ...checkEach("foes", checkList("foes", foes), countOf),
  ];
  const count = sum(counts);
  if (count > MAX_CREATURES) refuse("tooManyToForecast", { count, limit: MAX_CREATURES });
  checkInteger("lines", counts.length, 0, 2 * MAX_CREATURES);
  return count;
}

const rulesOf = (options: ForecastOptions): TableRules => ({
  tables: tablesOf(options),
  naturals: checkFlag("naturals", options.naturals),
  conditions: checkFlag("conditions", options.conditions ?? true),
});

export class Fight {
  readonly field: Field;
  readonly party: Side;
  readonly foes: Side;
  private readonly surprised: Side | null;

  /** The size of the encounter must have been checked. */
  constructor(encounter: Encounter, options: ForecastOptions, dice: Dice) {
    const catalogue = new Catalogue(rulesOf(options));
    const morale = checkFlag("morale", options.morale ?? true);
    const spells = checkFlag("spells", options.spells ?? true);
    const surprised = checkOneOf("surprised", options.surprised ?? "nobody", SURPRISED);
    const counts = options.counts === undefined ? undefined : checkOneOf("counts", options.counts, COUNTS);
    const party = encounter.party.map((given) => new Line(profileOf(given, true), catalogue, spells));
    const foes = encounter.foes.map((given) => new Line(profileOf(given, false, counts), catalogue, true));
    this.field = new Field(dice);
    this.party = new Side(party, morale);
    this.foes = new Side(foes, morale);
    this.surprised = surprised === "nobody" ? null : this[surprised];
  }

  get isOn(): boolean {
    return this.party.count > 0 && this.foes.count > 0;
  }

  begin(): void {
    this.field.round = 0;
    this.party.begin(this.field.dice);
    this.foes.begin(this.field.dice);
  }

  /** Plays one that has begun to its end, which leaves its length in the field's round. */
  finish(): void {
    while (this.isOn && this.field.round < MAX_ROUNDS) this.playRound();
  }

  playRound(): void {
    const { field, party, foes, surprised } = this;
    field.round++;
    if (field.round > 1) {
      keepUp(field, party);
      keepUp(field, foes);
    }
    this.checkMorale();
    if (!this.isOn) return;
    if (field.round === 1 && surprised !== null) return this.actAlone(surprised === party ? foes : party, surprised);

    const lead = field.dice.roll(6) - field.dice.roll(6);
    if (lead === 0) return this.actTogether();
    const first = lead > 0 ? party : foes;
    const second = lead > 0 ? foes : party;
    this.actAlone(first, second);
    this.actAlone(second, first);
  }

  private actAlone(own: Side, other: Side): void {
    own.muster();
    takeTurn(this.field, own, other);
    this.checkMorale();
  }

  private actTogether(): void {
    const { field, party, foes } = this;
    party.muster();
    foes.muster();
    takeTurn(field, party, foes);
    takeTurn(field, foes, party);
    this.checkMorale();
  }

  /** Nobody runs from a fight that has been won. */
  private checkMorale(): void {
    if (this.isOn) this.party.checkMorale(this.field);
    if (this.isOn) this.foes.checkMorale(this.field);
  }
}

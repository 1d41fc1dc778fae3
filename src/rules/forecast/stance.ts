// A creature's figures under some set of lasting effects. Creatures that are alike share their stances, and each stance
// keeps the tables of what it can do to each other one. A table is filled from the table's own rules when first needed.
import type { Combatant, TableRules } from "../combat/combatant.js";
import { drainedRank } from "../effects/drain.js";
import { strengthOf } from "../effects/kinds.js";
import { termsFor } from "../effects/modifiers.js";
import { totalOf } from "../lists.js";
import { formatRank, levelOf } from "../matrix/rank.js";
import { COWING, DISABLING, SUBDUING } from "../effects/statuses.js";
import type { Arms } from "./arms.js";
import { type Formula, compileFormula } from "./dice.js";
import type { Cause, Profile } from "./profile.js";
import type { Casting, Swing } from "./tables.js";

/** A cause, with its tables. Those that are alike are one. */
export interface Mark extends Cause {
  readonly id: number;
  readonly damage: Formula | null;
  /** What gets through of its damage each round, by its bearer's stance. */
  readonly factors: (number | undefined)[];
  /** What follows its onset. */
  sequel: Casting | null;
}

/** Every stance and mark of one forecast. */
export class Catalogue {
  readonly rules: TableRules;
  private readonly stances = new Map<string, Stance>();
  private readonly marksByCause = new Map<string, Mark>();
  /** By id. */
  readonly marks: Mark[] = [];
  /** What the loss of its last level leaves on a creature. */
  readonly death = this.mark({
    statuses: ["dead"],
    modifiers: [],
    eachRound: "",
    damageType: "",
    next: null,
    level: 0,
  });

  constructor(rules: TableRules) {
    this.rules = rules;
  }

  /** With nothing lasting on it. Copies of one creature share it, whatever ids their items have. */
  bareStance({ figures, attacks, powers }: Pick<Profile, "figures" | "attacks" | "powers">): Stance {
    const key = JSON.stringify([figures, [...attacks, ...powers].map((one) => ({ ...one, id: "" }))]);
    return this.stances.get(key) ?? this.add(key, figures, { attacks, powers }, null, []);
  }

  markedStance(bare: Stance, marks: readonly Mark[]): Stance {
    const key = [bare.id, ...marks.map(({ id }) => id).sort()].join();
    const figures = {
      ...bare.figures,
      statuses: [bare.figures, ...marks].flatMap(({ statuses }) => statuses),
      modifiers: [bare.figures, ...marks].flatMap(({ modifiers }) => modifiers),
    };
    return this.stances.get(key) ?? this.add(key, figures, bare, bare, marks);
  }

  mark(cause: Cause): Mark {
    const key = JSON.stringify(cause);
    const known = this.marksByCause.get(key);
    if (known) return known;
    const damage = cause.eachRound ? compileFormula(cause.eachRound) : null;
    const mark = { ...cause, id: this.marks.length, damage, factors: [], sequel: null };
    this.marksByCause.set(key, mark);
    this.marks.push(mark);
    return mark;
  }

  private add(key: string, figures: Combatant, kit: Kit, bare: Stance | null, marks: readonly Mark[]): Stance {
    const stance = new Stance(this, this.stances.size, figures, kit, bare, marks);
    this.stances.set(key, stance);
    return stance;
  }
}

type Kit = Pick<Arms, "attacks" | "powers">;

export class Stance {
  readonly catalogue: Catalogue;
  readonly id: number;
  readonly figures: Combatant;
  readonly attacks: Arms["attacks"];
  readonly powers: Arms["powers"];
  readonly marks: readonly Mark[];
  readonly level: number;
  readonly strength: number;
  readonly moraleModifier: number;
  readonly isDead: boolean;
  /** It is out of the fight, though it may be alive. */
  readonly isSubdued: boolean;
  /** It is out of the fight, and cannot get away. */
  readonly isAtMercy: boolean;
  readonly canAct: boolean;
  /** One for each of its attacks, by the id of the target's stance. */
  readonly swings: (readonly Swing[] | undefined)[] = [];
  /** By the place of each of its powers, and of each attack with a rider. */
  readonly castings: (Casting | undefined)[] = [];
  readonly riders: (Casting | undefined)[] = [];
  private readonly bare: Stance;
  private readonly byMark: (Stance | undefined)[] = [];
  private lower: Stance | null | undefined = undefined;

  constructor(
    catalogue: Catalogue,
    id: number,
    figures: Combatant,
    kit: Kit,
    bare: Stance | null,
    marks: readonly Mark[],
  ) {
    const has = (status: string): boolean => figures.statuses.includes(status);
    this.catalogue = catalogue;
    this.id = id;
    this.figures = figures;
    this.attacks = kit.attacks;
    this.powers = kit.powers;
    this.marks = marks;
    this.bare = bare ?? this;
    this.level = levelOf(figures.rank);
    this.strength = strengthOf(figures.rank);
    this.moraleModifier = totalOf(termsFor(figures.modifiers, "morale"));
    this.isDead = has("dead");
    this.isSubdued = this.isDead || SUBDUING.some(has);
    this.isAtMercy = this.isSubdued && DISABLING.some(has);
    this.canAct = !this.isSubdued && !DISABLING.some(has) && !COWING.some(has);
  }

  with(mark: Mark): Stance {
    return this.byMark[mark.id] ?? this.findWith(mark);
  }

  /** A bare stance with one level fewer, or `null` if it has only the one. */
  drained(): Stance | null {
    if (this.lower === undefined) this.lower = this.findDrained();
    return this.lower;
  }

  private findWith(mark: Mark): Stance {
    const stance = this.marks.includes(mark) ? this : this.catalogue.markedStance(this.bare, [...this.marks, mark]);
    this.byMark[mark.id] = stance;
    return stance;
  }

  private findDrained(): Stance | null {
    const { figures, attacks, powers } = this;
    const rank = drainedRank(figures.rank, 1);
    if (!rank) return null;
    const saveRank = formatRank(figures.saveRank) === formatRank(figures.rank) ? rank : figures.saveRank;
    return this.catalogue.bareStance({ figures: { ...figures, rank, saveRank }, attacks, powers });
  }
}

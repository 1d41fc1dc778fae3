import { setting } from "../../platform/settings.js";
import { armorClassOf } from "../../rules/matrix/armor.js";
import { CLASSES } from "../../rules/characters/classes.js";
import { scoresWith } from "../../rules/effects/modifiers.js";
import { type Build, UNROLLED, entriesForMaximum, hitPointsOfLevels } from "../../rules/experience/hit-points.js";
import {
  ENTRY_KINDS,
  type Ledger,
  OPENING,
  isUnused,
  ledgerTotal,
  withOpening,
} from "../../rules/experience/ledger.js";
import { type Bonuses, type Scores, USUAL_SCORE, scoreBonuses } from "../../rules/characters/scores.js";
import { CLASS_NAMES, type ClassLevel, type HitDie, type Line, type Rank } from "../../rules/types.js";
import { type Body, type Health, replay } from "../../rules/damage/wounds.js";
import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  nullableNumberField,
  numberField,
  recordField,
  schemaField,
  stringField,
  purseField,
} from "../fields.js";
import { itemsOf } from "../items/models.js";
import { upgradeEntries } from "../migrations/entries.js";
import { standingModifiers } from "./modifiers.js";
import { MAX_HIT_POINTS, afterUpdate, circlesOf, creatureFields } from "./parts.js";
import { presetPrototypeToken } from "./prototype-token.js";

/** A character is unconscious at 0 hit points, and dead this far below. */
const MARGIN = 10;

const score = () => integerField(USUAL_SCORE, { min: 3, max: 25 });

const schema = () => ({
  ...creatureFields(),
  race: stringField(),
  henchman: booleanField(),
  /** Its rank while it has no class. */
  commoner: choiceField(["zeroLevel", "manAtArms"]),
  hp: schemaField({
    /** Derived from the others. A figure that is written here is turned into them, and stands only until it is. */
    max: nullableNumberField({ min: 1, max: MAX_HIT_POINTS }),
    levels: recordField(
      schemaField({ faces: arrayField(integerField(1, { min: 1 })), classes: integerField(1, { min: 1 }) }),
    ),
    adjustment: integerField(),
    /** What it had before its first class, and has again without one. */
    unrolled: integerField(UNROLLED, { min: 1 }),
  }),
  counts: choiceField(["hp", "circles"]),
  /** When its last rest ends, by the world's clock, and whether a GM's client has yet to move the clock there. */
  rest: schemaField({ until: nullableNumberField(), rounds: integerField(), isPending: booleanField() }),
  armorAdjustment: integerField(0, { min: -30, max: 30 }),
  scores: schemaField({
    str: score(),
    int: score(),
    wis: score(),
    dex: score(),
    con: score(),
    cha: score(),
    percentile: integerField(0, { min: 0, max: 100 }),
  }),
  coins: purseField(),
  experience: schemaField({
    /** A percentage of its own, on top of the prime requisite's. */
    bonus: integerField(0, { min: -100, max: 100 }),
    ledger: recordField(
      schemaField({
        kind: choiceField(ENTRY_KINDS),
        amount: integerField(),
        factor: numberField(1, { min: 0 }),
        time: numberField(),
        reason: stringField(),
        levels: arrayField(schemaField({ name: choiceField(CLASS_NAMES), level: integerField(1, { min: 1 }) })),
      }),
    ),
  }),
});

type Figures = Pick<CharacterModel, "hp" | "scores" | "experience">;
type Base = foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>;

export class CharacterModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.creature", "FP.Model.character"];

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeEntries(source);
    return super.migrateData(source);
  }

  declare classes: ClassLevel[];
  declare rank: Rank;
  declare saveRank: Rank;
  declare hitDie: HitDie;
  /** With what its items and effects make of them. */
  declare scoresNow: Scores;
  declare bonuses: Bonuses;
  declare armorClass: number;
  declare armorLines: Line[];
  declare body: Body;
  declare health: Health;

  /** With its opening balance worked out, which depends on a world setting. */
  get ledger(): Ledger {
    return withOpening(this.experience.ledger, this.classes, setting("progression"));
  }

  get xp(): number {
    return ledgerTotal(this.ledger);
  }

  /** What its rolls for hit points are counted by. */
  get build(): Build {
    return this.buildWith(this.scores);
  }

  private buildWith(scores: Scores): Build {
    return { classes: this.classes, perDie: this.bonusesWith(scores).hitPoints, unrolled: this.hp.unrolled };
  }

  private bonusesWith(scores: Scores): Bonuses {
    const names = this.classes.map(({ name }) => name);
    return scoreBonuses(scores, names);
  }

  private hitPointsWith(scores: Scores): number {
    const { max, levels, adjustment } = this._source.hp;
    return max ?? hitPointsOfLevels(levels, this.buildWith(scores)) + adjustment;
  }

  /** The maximum is worked out before Active Effects, so that a module's effect can change it. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.classes = itemsOf(this.parent, "class").map(({ system }) => ({ name: system.key, level: system.level }));
    this.hp.max = this.hitPointsWith(this._source.scores);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.rank = this.classes.length > 0 ? { kind: "classes", classes: this.classes } : { kind: this.commoner };
    this.saveRank = this.rank;
    const [highestDie] = this.classes.map(({ name }) => CLASSES[name].die).sort((a, b) => b - a);
    this.hitDie = highestDie ?? (this.commoner === "zeroLevel" ? 6 : 8);
    this.scoresNow = scoresWith(this.scores, standingModifiers(this.parent, this.rank, this.scores));
    this.bonuses = { ...this.bonusesWith(this.scoresNow), experience: this.bonusesWith(this.scores).experience };

    const worn = itemsOf(this.parent, "armor").filter(({ system }) => system.worn);
    const pieces = worn.map(({ name, system: { kind, armorClass, plus } }) => ({ name, kind, armorClass, plus }));
    const armor = armorClassOf(pieces, this.bonuses.armor, this.armorAdjustment);
    this.armorClass = armor.total;
    this.armorLines = armor.lines;

    const fromEffects = this.hitPointsWith(this.scoresNow) - this.hitPointsWith(this._source.scores);
    const maxHp = Math.max(1, Math.floor((this.hp.max ?? 0) + fromEffects));
    this.hp.max = maxHp;
    this.body = {
      counts: this.counts,
      circles: circlesOf(this.track, this.rank),
      die: this.hitDie,
      maxHp,
      margin: MARGIN,
      regeneration: this.regeneration,
    };
    this.health = replay(this.body, this.wounds);
  }

  /** The change to `hp` that makes entries of a maximum. */
  entriesFor(max: number, scores: Scores = this.scores): Omit<CharacterModel["hp"], "unrolled"> {
    return { max: null, ...entriesForMaximum(Math.floor(max), this.hp.levels, this.buildWith(scores)) };
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): ReturnType<Base["_preCreate"]> {
    if ((await super._preCreate(...args)) === false) return false;
    presetPrototypeToken(this.parent, "character", args[0]);
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): ReturnType<Base["_preUpdate"]> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    const { hasProperty, setProperty } = foundry.utils;
    const next = afterUpdate<Figures>(this.toObject(), changes);

    const isTyped = hasProperty(changes, "system.hp.max");
    const isRescored = next.scores.con !== this._source.scores.con;
    // A token keeps the figure, since entries would be counted by the scores of the actor that it was made from.
    if (next.hp.max !== null && ((isTyped && !this.parent.isToken) || isRescored)) {
      setProperty(
        changes,
        "system.hp",
        this.entriesFor(next.hp.max, isTyped && isRescored ? next.scores : this.scores),
      );
    }

    // The opening balance stops following the levels at the first other entry.
    const opening = this.ledger[OPENING];
    if (opening && isUnused(this.experience.ledger) && !isUnused(next.experience.ledger)) {
      setProperty(changes, `system.experience.ledger.${OPENING}`, opening);
    }
  }
}

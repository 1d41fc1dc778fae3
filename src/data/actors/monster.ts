import { ID } from "../../platform/id.js";
import { setting } from "../../platform/settings.js";
import { parseRank } from "../../rules/matrix/parse-rank.js";
import { averageHitPoints, trackDie } from "../../rules/matrix/rank.js";
import { parseDamage, sum } from "../../rules/dice.js";
import { drainedBody, drainedRank } from "../../rules/effects/drain.js";
import { TEMPERS } from "../../rules/damage/temper.js";
import { formatTrack, newTrack } from "../../rules/damage/track.js";
import { parsePocket, parseTreasure } from "../../rules/treasure/treasure-line.js";
import type { Rank } from "../../rules/types.js";
import { type Body, COUNTS, type Health, replay } from "../../rules/damage/wounds.js";
import { activeEffectsOf } from "../effects/model.js";
import {
  booleanField,
  choiceField,
  hitDieField,
  schemaField,
  nullableNumberField,
  parsedField,
  purseField,
  integerField,
  nullableSchemaField,
  numberField,
  stringField,
} from "../fields.js";
import { upgradeEntries } from "../migrations/entries.js";
import { MAX_HIT_POINTS, afterUpdate, circlesOf, creatureFields } from "./parts.js";
import { presetPrototypeToken } from "./prototype-token.js";

const SIZES = ["medium", "small", "large"] as const;

const schema = () => ({
  ...creatureFields(),
  hitDice: parsedField(parseRank, "1"),
  hitDie: hitDieField(),
  /** With no maximum, each token rolls its own. */
  hp: schemaField({ max: nullableNumberField({ min: 1, max: MAX_HIT_POINTS }) }),
  counts: choiceField(COUNTS),
  /** Its track has a length of its own, even where that happens to be a circle a level. */
  keepsTrack: booleanField(),
  /** The temper that last wrote its track. */
  temper: choiceField(["", ...TEMPERS]),
  armorClass: integerField(9, { min: -30, max: 30 }),
  savesAs: parsedField(parseRank),
  size: choiceField(SIZES),
  /** How many are met together. */
  appearing: parsedField(parseDamage),
  coins: purseField(),
  /** The coins that each new token rolls, and adds to those. */
  pocket: parsedField(parsePocket),
  /** What the whole lair holds. */
  hoard: parsedField(parseTreasure),
  /** Its challenge level as the build measured it, by what it counts. It holds while `of` is still its fingerprint. */
  measuredLevel: nullableSchemaField({
    circles: numberField(0, { min: 0 }),
    hp: numberField(0, { min: 0 }),
    of: stringField(),
  }),
});

type Figures = Pick<MonsterModel, "hitDice" | "hitDie" | "hp" | "counts" | "track">;
type Base = foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>;

function bodyOf({ hitDice, hitDie, hp, counts, track }: Figures): Body {
  const rank = parseRank(hitDice);
  const maxHp = Math.max(1, Math.floor(hp.max ?? averageHitPoints(rank, hitDie)));
  return { counts, circles: circlesOf(track, rank), die: trackDie(rank, hitDie), maxHp, margin: 0 };
}

export class MonsterModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.creature", "FP.Model.monster"];

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    upgradeEntries(source);
    return super.migrateData(source);
  }

  declare rank: Rank;
  declare saveRank: Rank;
  declare body: Body;
  declare health: Health;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const whole = parseRank(this.hitDice);
    const drain = sum(activeEffectsOf(this.parent).map(({ system }) => system.drain));
    this.rank = drainedRank(whole, drain) ?? whole;
    this.saveRank = this.savesAs ? parseRank(this.savesAs) : this.rank;
    this.body = { ...drainedBody(bodyOf(this), whole, this.rank), regeneration: this.regeneration };
    this.health = replay(this.body, this.wounds);
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): ReturnType<Base["_preCreate"]> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    presetPrototypeToken(this.parent, "monster", data);
    // An import arrives with every field filled in, so one of this system's own is known by where it came from.
    const isOurs = this.parent._stats.compendiumSource?.startsWith(`Compendium.${ID}.`);
    if (isOurs || !foundry.utils.hasProperty(data, "system.counts")) {
      this.parent.updateSource({ system: { counts: setting("monstersCount") } });
    }
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): ReturnType<Base["_preUpdate"]> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    const next = afterUpdate<Figures>(this.toObject(), changes);
    const { setProperty } = foundry.utils;
    if (next.track !== this.track && this.keepsTrack) setProperty(changes, "system.keepsTrack", false);
    if (next.track !== this.track || next.hitDice === this.hitDice || !this.track) return;
    // A track that nobody has edited follows the hit dice.
    const isEdited = this.keepsTrack || this.track !== formatTrack(newTrack(this.rank));
    if (isEdited) setProperty(changes, "system.keepsTrack", true);
    else setProperty(changes, "system.track", formatTrack(newTrack(parseRank(next.hitDice))));
  }
}

import type { TableRules } from "../rules/combat/combatant.js";
import { BASES, METHODS } from "../rules/experience/award.js";
import { DIFFICULTIES, MULTIPLIERS } from "../rules/experience/challenge.js";
import { PROGRESSIONS } from "../rules/experience/progression.js";
import { SPLITS } from "../rules/experience/shares.js";
import { OUTCOMES } from "../rules/combat/roster.js";
import { TABLES, type TableOptions } from "../rules/types.js";
import { COUNTS } from "../rules/damage/wounds.js";
import { ID } from "./id.js";

interface Setting<T> {
  readonly default: T;
  readonly [option: string]: unknown;
}

const oneOf = <const T extends string>(prefix: string, choices: readonly [T, ...T[]]): Setting<T> => ({
  type: String,
  default: choices[0],
  choices: Object.fromEntries(choices.map((choice) => [choice, `FP.${prefix}.${choice}`])),
});
const toggle = (initial: boolean): Setting<boolean> => ({ type: Boolean, default: initial });
/** Each browser keeps its own. */
const personal = <T>(options: Setting<T>): Setting<T> => ({ ...options, scope: "client" });
const amount = (initial: number, max: number, step: number): Setting<number> => ({
  type: Number,
  default: initial,
  range: { min: 0, max, step },
});
const hidden = <T>(type: unknown, initial: T): Setting<T> => ({ type, default: initial, config: false });

/** One setting for each word, named `<prefix>-<word>`. */
const each = <P extends string, W extends string>(
  prefix: P,
  words: readonly W[],
  make: (word: W) => Setting<number>,
): Record<`${P}-${W}`, Setting<number>> =>
  Object.fromEntries(words.map((word) => [`${prefix}-${word}`, make(word)])) as Record<`${P}-${W}`, Setting<number>>;

const SETTINGS = {
  tables: oneOf("Tables", TABLES),
  monstersCount: oneOf("Counts", COUNTS),
  autoDamage: toggle(true),
  naturals: toggle(false),
  conditions: toggle(true),
  encumbrance: toggle(false),
  initiative: oneOf("Initiative", ["side", "individual"]),
  forecastMark: personal(toggle(true)),
  tokenTrack: toggle(true),
  foeWounds: oneOf("Setting.foeWounds.choices", ["nothing", "words"]),
  method: oneOf("Method", METHODS),
  /** A world that is older than the measure goes on by hit dice. A new one is set to the measure when it is first opened. */
  challengeBasis: oneOf("Basis", BASES),
  progression: oneOf("Progression", PROGRESSIONS),
  hitPoints: oneOf("Character.hitPoints", ["rolled", "average"]),
  split: oneOf("Split", SPLITS),
  treasureRate: amount(1, 10, 0.01),
  storyAward: amount(20, 200, 1),
  ...each("outcome", OUTCOMES, (outcome) => amount(outcome === "standing" ? 0 : 100, 100, 1)),
  ...each("difficulty", DIFFICULTIES, (difficulty) => amount(MULTIPLIERS[difficulty], 10, 0.01)),
  /** Where format 1 kept its awards. Only one that could not be converted stays here. */
  awards: hidden<Record<string, unknown>>(Object, {}),
  /** The newest format that has been written to this world, and the one that all of it has been converted to. */
  formatVersion: hidden(Number, 0),
  convertedTo: hidden(Number, 0),
  /** The compendiums that a conversion has unlocked, until they are locked again. */
  packsToLock: hidden<string[]>(Array, []),
  /** The id of the party that the board shows, where there are several. */
  mainParty: hidden(String, ""),
  welcomed: hidden(Boolean, false),
};

export type SettingName = keyof typeof SETTINGS;
type Value<K extends SettingName> = (typeof SETTINGS)[K]["default"];

/** Foundry's settings, typed by the table above. */
interface Registry {
  register(scope: string, name: string, options: object): void;
  get(scope: string, name: string): unknown;
  set(scope: string, name: string, value: unknown): Promise<unknown>;
}
const registry = (): Registry => game.settings;

export const setting = <K extends SettingName>(name: K): Value<K> => registry().get(ID, name) as Value<K>;
export const setSetting = <K extends SettingName>(name: K, value: Value<K>): Promise<unknown> =>
  registry().set(ID, name, value);

export const tables = (): TableOptions => ({ tables: setting("tables") });

/** A setting is the world's unless it names another scope. */
export function registerSettings(onChange: () => void): void {
  for (const [name, options] of Object.entries(SETTINGS)) {
    const text = options.config === false ? {} : { name: `FP.Setting.${name}.name`, hint: `FP.Setting.${name}.hint` };
    registry().register(ID, name, {
      scope: "world",
      config: true,
      onChange,
      ...text,
      ...options,
    });
  }
}

export const tableRules = (): TableRules => ({
  tables: setting("tables"),
  naturals: setting("naturals"),
  conditions: setting("conditions"),
});

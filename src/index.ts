// The package's main export, and `game.system.api.rules` in Foundry.
export { attackColumn, bestArmorClassHit, hitChance, toHit } from "./rules/matrix/attack.js";
export { parseDamage } from "./rules/dice.js";
export { blowsOnHitPoints, blowsOnTrack } from "./rules/damage/endurance.js";
export { RulesError } from "./rules/error.js";
export { CATALOGUE } from "./rules/experience/catalogue.js";
export { type Difficulty, challengeXp, suggestChallengeLevel } from "./rules/experience/challenge.js";
export { hitDiceXp } from "./rules/experience/hit-dice.js";
export { modifierXp } from "./rules/experience/modifiers.js";
export { forecast, startForecast } from "./rules/forecast/forecast.js";
export {
  type MeasureOptions,
  type StandardFight,
  type StandardFightOptions,
  measureChallengeLevel,
  standardFight,
  startChallengeLevel,
  startStandardFight,
  yardstickParty,
} from "./rules/forecast/measure.js";
export type { CreatureForecast, Forecast, LetterForecast, PlainAnswer } from "./rules/forecast/result.js";
export type {
  Encounter,
  ForecastAttack,
  ForecastCombatant,
  ForecastLasting,
  ForecastOptions,
  ForecastPower,
  ForecastTactic,
  Job,
  Omission,
  Present,
} from "./rules/forecast/types.js";
export { parseRank } from "./rules/matrix/parse-rank.js";
export { formatRank, levelOf } from "./rules/matrix/rank.js";
export { saveTarget } from "./rules/matrix/save.js";
export { type StatBlock, type StatBlockOptions, parseStatBlocks } from "./reader/index.js";
export { type Track, formatTrack, healTrack, markTrack, parseTrack } from "./rules/damage/track.js";
export type { HitDie, Line, Rank, SaveCategory, TableOptions, Tables } from "./rules/types.js";

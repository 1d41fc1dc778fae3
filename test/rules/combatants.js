import { NOBODY } from "../../src/rules/combat/effect.js";
import { parseRank } from "../../src/rules/matrix/parse-rank.js";

export const RULES = { tables: "unified", naturals: false, conditions: true };

export const combatant = (rank, { defences, bonuses, ...more } = {}) => ({
  rank: parseRank(rank),
  saveRank: parseRank(rank),
  armorClass: 4,
  isLarge: false,
  protection: 0,
  guard: { shield: 0, dexterity: 0, protection: 0 },
  kinds: [],
  statuses: [],
  modifiers: [],
  effects: [],
  undeadType: 0,
  thiefLevel: 1,
  defences: { magicResistance: 0, hitOnlyBy: "", immune: [], resistant: [], ...defences },
  bonuses: { hit: 0, damage: 0, missile: 0, mentalSave: 0, ...bonuses },
  ...more,
});
export const weapon = (more) => ({
  damage: "1d8",
  damageLarge: "",
  damageType: "",
  missile: false,
  plus: 0,
  silver: false,
  modifiers: [],
  ...more,
});

export const caster = (level) => ({ ...NOBODY, measures: { level } });

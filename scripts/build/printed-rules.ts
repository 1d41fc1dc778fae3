// The parts of the rules from which the journal's tables are worked out.
export * from "../../src/index.js";
export * from "../../src/rules/types.js";
export * from "../../src/rules/characters/classes.js";
export * from "../../src/rules/experience/hit-dice.js";
export * from "../../src/rules/experience/progression.js";

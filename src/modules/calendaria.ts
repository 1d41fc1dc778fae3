// Calendaria: it gives Foundry its calendar's round, six seconds by default, whenever a calendar is loaded or edited.
import { SECONDS_IN_ROUND } from "../rules/effects/time.js";

/**
 * Effects, bleeding and regeneration count rounds by the clock. Not every write of the module's is followed by a hook, so
 * the figure cannot be put back afterwards. The setter keeps those writes from throwing.
 */
export function keepRoundTime(): void {
  Object.defineProperty(CONFIG.time, "roundTime", { get: () => SECONDS_IN_ROUND, set: () => undefined });
}

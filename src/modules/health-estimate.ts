// Health Estimate: it reads the manifest's `primaryTokenAttribute` of every token, and logs an error where there is none.

interface HealthEstimate {
  /** From 35.1: the types of actor that it skips. */
  readonly provider?: { readonly filteredTypes?: string[] };
  /** Before 35.1: the system's reasons to skip a token, as source text. */
  readonly breakConditions?: { system?: string };
  updateBreakConditions?(): void;
}

/** A party has no health. Call it after `setup`, in which the module makes its provider. */
export function estimateNoParty(): void {
  if (!("healthEstimate" in game)) return;
  const module = game.healthEstimate as HealthEstimate;
  module.provider?.filteredTypes?.push("party");
  if (!module.breakConditions) return;
  module.breakConditions.system = `${module.breakConditions.system ?? ""} || token.actor?.type === "party"`;
  module.updateBreakConditions?.();
}

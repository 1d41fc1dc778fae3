/** The statuses that a blow, a failed save or a tactic can set. */
export const STATUSES = [
  "bloodied",
  "sleep",
  "held",
  "paralysis",
  "turned",
  "charmed",
  "petrified",
  "fear",
  "stun",
  "blind",
  "poison",
  "prone",
  "invisible",
  "hasted",
  "slowed",
  "charging",
  "unconscious",
  "dead",
] as const;
export type Status = (typeof STATUSES)[number];

/** Those that put a creature out of the fight alive. */
export const SUBDUING: readonly string[] = [
  "sleep",
  "held",
  "paralysis",
  "turned",
  "charmed",
  "petrified",
  "unconscious",
];

/** Those under which a creature cannot act at all. */
export const DISABLING: readonly Status[] = ["dead", "petrified", "unconscious", "sleep", "held", "paralysis", "stun"];

/** Those under which it does not attack. */
export const COWING: readonly Status[] = ["turned", "fear"];

/** Those under which it is hit in melee with no roll, for the most that the dice can do. */
export const HELPLESS: readonly Status[] = ["sleep", "held", "paralysis", "unconscious"];

/** Those that a creature would want. */
export const WELCOME: readonly string[] = ["invisible", "hasted"];

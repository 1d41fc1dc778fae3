// Carousel Combat Tracker: the figures in a portrait's tooltip, until the GM chooses others.
import { ID } from "../platform/id.js";

interface Attribute {
  /** A path in an actor's `system`. */
  readonly attr: string;
  readonly icon: string;
  readonly units: string;
}

interface Dock {
  /** By a system's id. */
  defaultAttributesConfig: () => Record<string, readonly Attribute[]>;
}

/** Health has no unit, since it is in hit points for one creature and in slashes for another. */
const ATTRIBUTES: readonly Attribute[] = [
  { attr: "health.value", icon: "fas fa-heart", units: "" },
  { attr: "armorClass", icon: "fas fa-shield", units: "" },
];

export function registerCarousel(dock: Dock): void {
  const others = dock.defaultAttributesConfig;
  dock.defaultAttributesConfig = () => ({ ...others(), [ID]: ATTRIBUTES });
}

import { STATUSES } from "../rules/effects/statuses.js";
import { idFrom } from "./id.js";
import { confirmWrite, exists } from "./writes.js";

/** Those that Foundry lacks. */
const ICONS: Readonly<Record<string, string>> = {
  bloodied: "systems/five-percent/icons/status/bleeding-wound.svg",
  held: "systems/five-percent/icons/status/manacles.svg",
  turned: "systems/five-percent/icons/status/holy-symbol.svg",
  charmed: "systems/five-percent/icons/status/charm.svg",
  petrified: "systems/five-percent/icons/status/stone-bust.svg",
  hasted: "systems/five-percent/icons/status/sprint.svg",
  slowed: "systems/five-percent/icons/status/snail.svg",
  charging: "systems/five-percent/icons/status/charging-bull.svg",
};

export const statusId = (status: string): string => idFrom("status", status);

export const iconOf = (status: string): string =>
  CONFIG.statusEffects.find(({ id }) => id === status)?.img ?? "icons/svg/aura.svg";

/** The effects that give a status, other than the one that toggling it makes. */
export const othersWith = (actor: Actor, status: string): ActiveEffect[] =>
  actor.effects.filter(({ id, disabled, statuses }) => !disabled && statuses.has(status) && id !== statusId(status));

/** Each status gets a fixed id, so that two clients setting it at once make one effect. */
export function registerStatuses(): void {
  for (const id of STATUSES) {
    const _id = statusId(id);
    const known = CONFIG.statusEffects.find((status) => status.id === id);
    if (known) known._id = _id;
    else CONFIG.statusEffects.push({ id, _id, name: `FP.Status.${id}`, img: ICONS[id] ?? "icons/svg/aura.svg" });
  }
}

/** Clearing it leaves a spell or a bite that gives the same status. */
export function setStatus(actor: Actor, id: string, active: boolean): Promise<void> {
  const own = (): ActiveEffect | undefined => actor.effects.get(statusId(id));
  return confirmWrite(
    actor.token?.name ?? actor.name,
    () => !exists(actor) || (own()?.disabled === false) === active,
    async () => (active ? actor.toggleStatusEffect(id, { active, overlay: id === "dead" }) : own()?.delete()),
  );
}

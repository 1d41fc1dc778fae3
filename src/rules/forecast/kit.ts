// A creature's items and tactics, as the attacks, powers and letters that a forecast takes.
import type { Effect, Weapon } from "../combat/combatant.js";
import { hasEffect } from "../combat/effect.js";
import type { Measures } from "../effects/amounts.js";
import type { Kind } from "../effects/kinds.js";
import { type Modifier, held } from "../effects/modifiers.js";
import { isPlayed } from "./arms.js";
import type { ForecastCombatant, ForecastPower, ForecastTactic, Omission } from "./types.js";

export interface KitItem {
  readonly id: string;
  readonly name: string;
  readonly type: "weapon" | "spell" | "ability" | "gear";
  readonly effect: Effect;
  readonly measures: Measures;
  /** `Infinity` for one with no limit. */
  readonly uses: number;
  /** What it gives just by being had. */
  readonly modifiers: readonly Modifier[];
  readonly kinds: readonly Kind[];
  readonly hasCheck: boolean;
  readonly pricedBy?: string;
  readonly throws: boolean;
  readonly attack?: Weapon & { readonly count: number; readonly routine: number; readonly rate: number };
}

/** As a creature stores it. */
export interface StoredTactic {
  readonly action?: string;
  readonly note?: string;
  readonly penalty?: number;
}

type Kit = Required<Pick<ForecastCombatant, "attacks" | "powers" | "tactics" | "leftOut">>;

function tacticOf({ action = "", note = "", penalty = 0 }: StoredTactic, items: readonly KitItem[]): ForecastTactic {
  const [bound, id = ""] = action.split(":");
  const item = items.find((one) => one.id === id);
  if (bound === "status") return { note, penalty, status: id };
  if (!item) return { note, penalty };
  if (bound === "item") return { note, penalty, use: id };
  const { status, modifiers } = item.effect;
  return { note, penalty, status, modifiers: held(modifiers, item.name, item.measures) };
}

/** Whether it does anything but give light for a while. */
const doesMoreThanShine = (effect: Effect): boolean =>
  hasEffect(effect.light ? { ...effect, light: 0, length: "" } : effect);

/** Gear with no effect is only baggage, as is a torch, and a check is not rolled in a forecast. */
const isPower = ({ type, effect, hasCheck }: KitItem): boolean =>
  type === "spell" || (type !== "weapon" && !hasCheck && doesMoreThanShine(effect));

function powerOf({ id, name, type, effect, measures, uses, throws }: KitItem): ForecastPower {
  return { id, name, effect, measures, uses, throws, isSpell: type !== "ability" };
}

/** Of an ability that is not a power. One that changes its owner's figures is played through those. */
function omissionOf({ name, modifiers, kinds, hasCheck, pricedBy }: KitItem, regenerates: boolean): Omission[] {
  if (hasCheck) return [{ name, reason: "check" }];
  const setsScore = modifiers.some(({ figure }) => figure === "score" || figure === "scoreBase");
  const tellsOfRegeneration = regenerates && (pricedBy === "regeneration" || /regenerat/i.test(name));
  if (modifiers.some(isPlayed) || setsScore || kinds.length > 0 || tellsOfRegeneration) return [];
  return [{ name, reason: modifiers.length > 0 ? "figure" : "described" }];
}

export function kitOf(
  items: readonly KitItem[],
  tactics: Readonly<Record<string, StoredTactic>>,
  regenerates: boolean,
): Kit {
  const actions = Object.values(tactics).map(({ action }) => action);
  // An item that a letter starts is played as that letter.
  const usable = items.filter(({ id }) => !actions.includes(`effect:${id}`) || actions.includes(`item:${id}`));
  return {
    attacks: items.flatMap(({ id, name, effect, measures, uses, attack }) =>
      attack ? [{ ...attack, id, name, effect, measures, uses }] : [],
    ),
    powers: usable.filter((item) => isPower(item) && item.uses > 0).map(powerOf),
    tactics: Object.fromEntries(Object.entries(tactics).map(([letter, tactic]) => [letter, tacticOf(tactic, items)])),
    leftOut: usable.flatMap((item) => (item.type === "ability" && !isPower(item) ? omissionOf(item, regenerates) : [])),
  };
}

// What an item's sheet shows, by its type. What is not in use is folded away.
import { isCreature, isMonster } from "../../data/actors/creature.js";
import { levelOfItem } from "../../data/actors/modifiers.js";
import { isCarried, isNatural } from "../../data/items/carried.js";
import { genericName, isUnidentified } from "../../data/items/identity.js";
import { isItem, isPower } from "../../data/items/models.js";
import { labels, t } from "../../platform/text.js";
import type { Modifier } from "../../rules/effects/modifiers.js";
import { CATALOGUE } from "../../rules/experience/catalogue.js";
import { keysOf } from "../../rules/lists.js";
import { type ModifierRows, modifierRows } from "../editor/modifier-rows.js";
import { type EditorView, editorView } from "../editor/view.js";
import { type Field, type Fold, foldOf, isSet, systemFields } from "../ui/fields.js";
import { modifiersSentence } from "../views/effect-text.js";

/** With no title, it cannot be folded. */
export interface Section extends Partial<Fold> {
  readonly sentence?: string;
  readonly modifiers?: ModifierRows;
  readonly editor?: EditorView;
}

const PRICING = keysOf(CATALOGUE).filter((id) => !CATALOGUE[id].derived);

function levelOf(item: Item): number | undefined {
  if (isCreature(item.actor)) return levelOfItem(item.actor.system.rank, item);
  return (isItem(item, "gear") && item.system.level) || undefined;
}

function effectSection(item: Item): Section[] {
  if (!isPower(item) && !isItem(item, "weapon")) return [];
  const isRider = item.type === "weapon";
  const { effect } = item.system;
  const without = isRider ? (["self", "radius"] as const).filter((key) => !effect[key]) : [];
  const editor = editorView(effect, systemFields(item), { level: levelOf(item), without });
  const title = t(isRider ? "Sheet.onHit" : "Sheet.effect");
  return [{ key: "effect", title, open: item.type === "spell" || editor.sentence !== "", editor }];
}

/** What it gives with no need to be used. */
function givingSection(item: Item): Section {
  const modifiers = foundry.utils.getProperty(item, "system.modifiers") as Modifier[];
  const isWeapon = item.type === "weapon";
  const isWorn = item.type === "armor" || item.type === "gear";
  const kinds = isWeapon ? [] : [systemFields(item)("kinds", { placeholder: t("Editor.hint.ownKinds") })];
  return {
    key: "gives",
    title: t(isWeapon ? "Editor.givesWeapon" : isWorn ? "Editor.givesWorn" : "Editor.gives"),
    open: modifiers.length > 0 || kinds.some(isSet),
    sentence: modifiersSentence(modifiers, levelOf(item)),
    modifiers: modifierRows(modifiers, "system.modifiers"),
    rows: isWeapon ? [] : [kinds],
  };
}

function usesSection(item: Item, ...more: Field[]): Section {
  const field = systemFields(item);
  const limit = field("uses.per");
  const cost = field("xpCost");
  const counts = [field("uses.max", { unit: undefined }), field("uses.spent")];
  // One that is used up is counted by its quantity, if it has one.
  const isCounted = limit.value && (limit.value !== "consumed" || item.type === "ability");
  const row = [limit, ...(isCounted ? counts : []), cost, ...more];
  return { ...foldOf("uses", t("Editor.uses"), [row]), open: [limit, cost, ...more].some(isSet) };
}

function pricedByField(item: Item): Field {
  const ids = PRICING.filter((id) => item.type !== "weapon" || CATALOGUE[id].group === "attack");
  const field = systemFields(item)("pricedBy", { size: "phrase" });
  const chosen = keysOf(CATALOGUE).filter((id) => id === field.value);
  return { ...field, options: labels("Ability", ["", ...ids, ...chosen]) };
}

/** For a GM alone. A natural attack is not treasure. */
function identityRows(item: Item): Field[][] {
  if (!game.user.isGM || !isCarried(item) || (isNatural(item) && !isUnidentified(item))) return [];
  const field = systemFields(item);
  const plainName = field("plainName", { placeholder: genericName(item), size: "phrase" });
  return [[field("unidentified"), ...(item.system.magic || isUnidentified(item) ? [plainName] : [])]];
}

export function sectionsOf(item: Item): Section[] {
  const field = systemFields(item);
  const row = (...paths: string[]): Field[] => paths.map((path) => field(path));
  const carried = (): Field[] => row("quantity", "weight", "cost", "magic");
  const ammunition = (): Field => field("ammunition", { placeholder: t("Editor.hint.ammunition") });
  const effect = effectSection(item);
  switch (item.type) {
    case "class":
      return [{ rows: [row("key", "level")] }, givingSection(item)];
    case "race":
      return [{ rows: [row("movement")] }, { ...givingSection(item), open: true }];
    case "armor":
      return [
        { rows: [row("kind", "armorClass", "plus", "worn"), carried(), ...identityRows(item)] },
        givingSection(item),
      ];
    case "spell":
      return [
        { rows: [row("level", "className", "memorised", "cast"), row("range", "castingTime", "xpCost")] },
        ...effect,
      ];
    case "ability": {
      const subject = field("check.subject", { placeholder: t("Editor.checkHint") });
      const rows = [[field("check.dice"), field("check.succeeds"), subject], row("check.targets", "check.blind")];
      const check = {
        key: "check",
        title: t("Sheet.check"),
        rows,
        open: isSet(field("check.dice")),
      };
      const priced = item.actor?.type === "character" ? [] : [pricedByField(item)];
      return [
        { rows: [[field("check.className"), ...priced]] },
        check,
        ...effect,
        givingSection(item),
        usesSection(item),
      ];
    }
    case "weapon": {
      const last = isMonster(item.actor) ? [field("routine"), pricedByField(item), field("form")] : carried();
      const rows = [row("damage", "damageLarge", "damageType"), row("count", "plus", "missile", "silver"), last];
      if (isMonster(item.actor)) rows.push(isNatural(item) ? row("magic") : carried());
      rows.push(...identityRows(item));
      const byLevel = field("damageByLevel", { placeholder: t("Editor.hint.damageByLevel"), size: "phrase" });
      const step = field("rangeStep", { blank: "0", adds: false, value: field("rangeStep").value || "" });
      const handling = foldOf("handling", t("Editor.handling"), [[field("thrown"), step, ammunition()], [byLevel]]);
      return [{ rows }, ...effect, givingSection(item), handling, usesSection(item)];
    }
    case "gear": {
      const level = field("level", { blank: "0", placeholder: t("Editor.itsUser"), value: field("level").value || "" });
      return [
        { rows: [[...carried(), field("worn"), field("valuable")], ...identityRows(item)] },
        ...effect,
        givingSection(item),
        usesSection(item, level, ammunition()),
      ];
    }
    default:
      return [];
  }
}

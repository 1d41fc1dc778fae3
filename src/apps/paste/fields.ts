// The controls of one creature's preview. Each is named `<index>.<path>`.
import type { Monster } from "../../data/actors/creature.js";
import { MAX_HIT_POINTS } from "../../data/actors/parts.js";
import { type TextKey, labels, t } from "../../platform/text.js";
import { briefHitPoints, sizesOf } from "../../play/import/draft.js";
import type { Draft } from "../../play/import/monster.js";
import { MAX_TARGETS } from "../../play/rolls/targets.js";
import { WEAPON_GRADES } from "../../rules/damage/defences.js";
import { DEFAULT_MORALE, FEARLESS } from "../../rules/combat/morale.js";
import { TEMPERS, type Temper } from "../../rules/damage/temper.js";
import { COUNTS } from "../../rules/damage/wounds.js";
import type { Field } from "../ui/fields.js";

/** The monster as it would be made. It shows what a blank field will come to. */
type Planned = Monster["system"] | undefined;

const fieldMaker =
  <Subject>(subject: Subject, prefix: string) =>
  (key: keyof Subject & string, label: TextKey, more?: Partial<Field>): Field => ({
    name: `${prefix}.${key}`,
    label: t(label),
    value: subject[key],
    size: "figure",
    ...more,
  });

export function mainFields(draft: Draft, index: number, planned: Planned): Field[] {
  const field = fieldMaker(draft, String(index));
  const sizes = sizesOf(draft.hitDice);
  const dice = { 0: t("Paste.rolled"), ...Object.fromEntries(sizes.map((size) => [size, String(size)])) };
  return [
    field("name", "Field.name", { read: "name", size: "phrase" }),
    field("count", "Paste.count", { read: "whole", min: 1, max: MAX_TARGETS, adds: true }),
    field("armorClass", "Field.armorClass", { read: "whole", min: -30, max: 30 }),
    field("hitDice", "Field.hitDice", { read: "rank" }),
    ...(sizes.length > 0 ? [field("dice", "Paste.size", { read: "whole", options: dice, size: "word" })] : []),
    field("hp", "Paste.field.hp", {
      value: briefHitPoints(draft).join(", "),
      read: "wholes",
      min: 1,
      max: MAX_HIT_POINTS,
      unit: "hp",
      placeholder: t("Paste.rolled"),
      size: "word",
    }),
    field("morale", "Field.morale", {
      read: "whole",
      min: 2,
      max: FEARLESS,
      blank: "null",
      placeholder: planned?.morale ?? DEFAULT_MORALE,
    }),
  ];
}

export function temperField(index: number, temper: Temper): Field {
  return fieldMaker({ temper }, String(index))("temper", "Temper.label", {
    options: labels("Temper", TEMPERS),
    size: "word",
  });
}

export function attackFields({ attacks }: Draft, index: number): Field[][] {
  return attacks.map((attack, at) => {
    const field = fieldMaker(attack, `${index}.attacks.${at}`);
    return [
      field("name", "Paste.attack", { read: "name", size: "phrase" }),
      field("count", "Paste.times", { read: "whole", min: 1, max: 50 }),
      field("damage", "Paste.damage", { read: "damage", blank: "null", size: "word" }),
      field("routine", "Paste.routine", { read: "whole", min: 1, max: 9 }),
      field("missile", "Paste.missile", { isBox: true }),
    ];
  });
}

export function foldedFields(draft: Draft, index: number, planned: Planned): Field[][] {
  const field = fieldMaker(draft, String(index));
  const counts = labels("Paste.counts", draft.hp.length > 0 ? [...COUNTS, "fit"] : COUNTS);
  return [
    [
      field("movement", "Field.movement", { blank: "null", placeholder: planned?.movement, size: "phrase" }),
      field("savesAs", "Field.savesAs", {
        read: "rank",
        blank: "null",
        placeholder: planned?.savesAs || draft.hitDice,
      }),
      field("size", "Field.size", {
        value: draft.size ?? planned?.size ?? "medium",
        options: labels("Size", ["small", "medium", "large"]),
        size: "word",
      }),
      field("alignment", "Paste.alignment", { blank: "null", placeholder: planned?.alignment, size: "word" }),
    ],
    [
      field("hitOnlyBy", "Field.hitOnlyBy", {
        value: planned?.defences.hitOnlyBy ?? draft.hitOnlyBy ?? "",
        options: labels("Grade", WEAPON_GRADES),
        size: "word",
      }),
      field("magicResistance", "Ability.magicResistance", {
        read: "whole",
        min: 0,
        max: 100,
        unit: "%",
        blank: "null",
        placeholder: planned?.defences.magicResistance,
      }),
      field("counts", "Field.counts", { options: counts, size: "phrase" }),
    ],
  ];
}

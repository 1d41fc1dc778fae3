import { labelFor, t } from "../../platform/text.js";
import { ARMOR_KINDS } from "../../rules/matrix/armor.js";
import { MAX_FEET } from "../../rules/combat/distance.js";
import { DAMAGE_TYPES } from "../../rules/damage/defences.js";
import { parseDamage } from "../../rules/dice.js";
import { parseDamageSteps } from "../../rules/effects/amounts.js";
import { CLASS_NAMES } from "../../rules/types.js";
import { effectField } from "../effects/fields.js";
import {
  choiceField,
  booleanField,
  schemaField,
  arrayField,
  numberField,
  parsedField,
  recordField,
  stringField,
  integerField,
} from "../fields.js";
import { carriedFields, itemFields, useFields } from "./parts.js";

const { TypeDataModel } = foundry.abstract;

const PLUS = { min: -30, max: 30 };

const classSchema = () => ({
  ...itemFields(),
  key: choiceField(CLASS_NAMES),
  level: integerField(1, { min: 1, max: 99 }),
  /** Uuids of the abilities, spells and starting kit that come with it. */
  grants: arrayField(stringField()),
  /** The levels that each blow has drained from it, so that one is taken, or given back, only once. */
  drained: recordField(integerField(0, { min: 0 })),
});

type ClassBase = foundry.abstract.TypeDataModel<ReturnType<typeof classSchema>, Item.Implementation>;

const lettersOf = (name: string): string => name.toLowerCase().replace(/\P{L}/gu, "");

export class ClassModel extends TypeDataModel<ReturnType<typeof classSchema>, Item.Implementation> {
  static override defineSchema = classSchema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.item", "FP.Model.class"];

  /** Its name follows its class, unless it has been given one of its own. */
  protected override _preUpdate(...args: Parameters<ClassBase["_preUpdate"]>): ReturnType<ClassBase["_preUpdate"]> {
    const [changes] = args;
    const key: unknown = foundry.utils.getProperty(changes, "system.key");
    // The compendium's name is English in any language, unless a module translates it.
    const isUsual = [t(`Class.${this.key}`), this.key].map(lettersOf).includes(lettersOf(this.parent.name));
    if (typeof key === "string" && isUsual) changes.name ??= labelFor("Class", key);
    return super._preUpdate(...args);
  }
}

const weaponSchema = () => ({
  ...carriedFields(),
  ...useFields(),
  damage: parsedField(parseDamage),
  damageLarge: parsedField(parseDamage),
  /** Takes the place of both, as for a monk's open hand. */
  damageByLevel: parsedField(parseDamageSteps),
  damageType: choiceField(["", ...DAMAGE_TYPES]),
  missile: booleanField(),
  /** It is for melee, and can be thrown too. */
  thrown: booleanField(),
  /** In feet. Each one after the first is a penalty to hit. With 0, there is none. */
  rangeStep: integerField(0, { min: 0, max: MAX_FEET }),
  /** What it shoots: the same word as the `ammunition` of some gear. */
  ammunition: stringField(),
  /** Attacks a round. */
  count: integerField(1, { min: 1, max: 50 }),
  /** A monster uses all the attacks of one routine in a round. */
  routine: integerField(1, { min: 1, max: 9 }),
  plus: integerField(0, PLUS),
  silver: booleanField(),
  /** A natural attack cannot be taken from its owner. With neither word, `isNatural` judges. */
  form: choiceField(["", "natural", "carried"]),
  /** The catalogue ability that already pays for this attack. */
  pricedBy: stringField(),
  /** What follows a hit. */
  effect: effectField(),
});

/** A character's weapon, or a monster's attack. */
export class WeaponModel extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema = weaponSchema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.item", "FP.Model.carried", "FP.Model.effect", "FP.Model.weapon"];
}

const armorSchema = () => ({
  ...carriedFields(),
  kind: choiceField(ARMOR_KINDS),
  /** Of a suit. */
  armorClass: integerField(8, { min: -30, max: 30 }),
  plus: integerField(0, PLUS),
  worn: booleanField(true),
});

export class ArmorModel extends TypeDataModel<ReturnType<typeof armorSchema>, Item.Implementation> {
  static override defineSchema = armorSchema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.item", "FP.Model.carried", "FP.Model.armor"];
}

const gearSchema = () => ({
  ...carriedFields(),
  ...useFields(),
  /** Its modifiers count only while it is. */
  worn: booleanField(true),
  /** It is treasure, such as a gem, and its cost counts for experience. */
  valuable: booleanField(),
  /** What it is ammunition for, such as `arrow`. */
  ammunition: stringField(),
  /** The level that its effect is used at. With 0, it is its user's. */
  level: integerField(0, { min: 0, max: 99 }),
  effect: effectField(),
});

/** Anything else that is carried, potions, scrolls, wands and rings among it. */
export class GearModel extends TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema = gearSchema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.item", "FP.Model.carried", "FP.Model.effect", "FP.Model.gear"];
}

const raceSchema = () => ({ ...itemFields(), movement: stringField() });

export class RaceModel extends TypeDataModel<ReturnType<typeof raceSchema>, Item.Implementation> {
  static override defineSchema = raceSchema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.item", "FP.Model.race"];
}

const spellSchema = () => ({
  ...itemFields(),
  level: integerField(1, { min: 0, max: 9 }),
  /** The class whose level it is cast at. If its owner lacks that one, it is the highest that casts spells. */
  className: choiceField(["", ...CLASS_NAMES]),
  memorised: integerField(1, { min: 0 }),
  cast: integerField(0, { min: 0 }),
  /** Each time that it was declared in the present combat, and not cast. */
  declared: arrayField(schemaField({ round: integerField(), clock: numberField(), after: integerField() })),
  /** These two are only shown. */
  range: stringField(),
  castingTime: stringField(),
  xpCost: integerField(0, { min: 0 }),
  effect: effectField(),
});

export class SpellModel extends TypeDataModel<ReturnType<typeof spellSchema>, Item.Implementation> {
  static override defineSchema = spellSchema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.item", "FP.Model.effect", "FP.Model.spell"];
}

const abilitySchema = () => ({
  ...itemFields(),
  ...useFields(),
  /** The catalogue ability that pays for it, in place of what its effect shows. */
  pricedBy: stringField(),
  effect: effectField(),
  check: schemaField({
    dice: parsedField(parseDamage),
    /** The number to roll at each level of the class, from the first. The last holds from there on. */
    targets: arrayField(integerField()),
    succeeds: choiceField(["under", "over"]),
    className: choiceField(["", ...CLASS_NAMES]),
    /** What a modifier to this check names as its subject, such as `openLocks`. */
    subject: stringField(),
    /** Only the GM sees it rolled, unless the roller asks otherwise. */
    blind: booleanField(),
  }),
});

/** A monster's special power, or a class ability. */
export class AbilityModel extends TypeDataModel<ReturnType<typeof abilitySchema>, Item.Implementation> {
  static override defineSchema = abilitySchema;
  static override LOCALIZATION_PREFIXES = ["FP.Model.item", "FP.Model.effect", "FP.Model.ability"];
}

export const ITEM_MODELS = {
  class: ClassModel,
  race: RaceModel,
  weapon: WeaponModel,
  armor: ArmorModel,
  gear: GearModel,
  spell: SpellModel,
  ability: AbilityModel,
};

export type ItemType = keyof typeof ITEM_MODELS;
export type ItemOf<T extends ItemType> = Item & { type: T; system: InstanceType<(typeof ITEM_MODELS)[T]> };

export const isItem = <T extends ItemType>(item: Item, type: T): item is ItemOf<T> => item.type === type;

/** Something that is used for its effect. A weapon's effect only follows a hit. */
export type Power = ItemOf<"spell" | "ability" | "gear">;

export const isPower = (item: Item): item is Power =>
  isItem(item, "spell") || isItem(item, "ability") || isItem(item, "gear");

/** An actor's items of one type, in the order of its sheet. */
export const itemsOf = <T extends ItemType>(actor: Actor, type: T): ItemOf<T>[] =>
  actor.items.contents
    .filter((item): item is typeof item & ItemOf<T> => isItem(item, type))
    .sort((a, b) => a.sort - b.sort);

/** The `sort` that puts a new item last. `after` counts those that are added before it at the same time. */
export const sortAtEnd = (actor: Actor, after = 0): number =>
  Math.max(0, ...actor.items.map(({ sort }) => sort)) + 100_000 * (after + 1);

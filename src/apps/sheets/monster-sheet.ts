import { type Monster, isMonster } from "../../data/actors/creature.js";
import { freeRoutine } from "../../data/items/carried.js";
import { isItem, itemsOf } from "../../data/items/models.js";
import { rankText } from "../../platform/ranks.js";
import { t } from "../../platform/text.js";
import { setLength, setTemper } from "../../play/combat/temper.js";
import { hasEffect } from "../../rules/combat/effect.js";
import { fittingCircles } from "../../rules/damage/endurance.js";
import { formatRank } from "../../rules/matrix/rank.js";
import { TEMPERS } from "../../rules/damage/temper.js";
import { type Actions, actionsOn } from "../ui/actions.js";
import { type Field, systemFields } from "../ui/fields.js";
import { type BelongingsView, belongingsView } from "../views/belongings.js";
import { type HealthView, healthView } from "../views/health.js";
import { type ItemList, attackList, itemList, itemRow } from "../views/items.js";
import { type MatrixView, matrixView } from "../views/matrix.js";
import { type DefencesView, defencesView } from "../views/nature.js";
import { monsterSpellRow } from "../views/spells.js";
import { type TacticsView, hitPointsOf, tacticsView } from "../views/tactics.js";
import { type PriceView, type WorthView, pricesOf, worthView } from "../views/worth.js";
import { CreatureSheet, tabsOf } from "./creature-sheet.js";
import { dropItem } from "./drop-item.js";
import { addItem } from "./new-items.js";
import type { TrialsView } from "./trials.js";

interface FightPage {
  /** It has no hit points of its own, and is priced at the average. */
  readonly average: boolean;
  readonly fields: Field[];
  readonly defences: DefencesView;
  readonly health: HealthView;
  readonly lists: ItemList[];
  readonly spells: ItemList | false;
  readonly tactics: TacticsView;
  readonly matrix: MatrixView;
}

interface Heading {
  readonly price: Pick<PriceView, "total" | "unit" | "working"> | undefined;
  readonly reading: string | false;
}

type MonsterView = Heading & (FightPage | { worth: WorthView } | { belongings: BelongingsView } | { fields: Field[] });

/** Other gear is only on the page of gear. */
function isFoughtWith(item: Item): boolean {
  if (!isItem(item, "gear")) return false;
  const { effect, modifiers, kinds } = item.system;
  return hasEffect(effect) || modifiers.length > 0 || kinds.length > 0;
}

function fightPage(actor: Monster): FightPage {
  const field = systemFields(actor);
  const { hitDice, hp, morale } = actor.system;
  const powers = itemsOf(actor, "ability");
  const spells = itemsOf(actor, "spell").map((spell) => monsterSpellRow(actor, spell));
  const carried = actor.items.filter((item) => item.type === "armor" || item.type === "class" || isFoughtWith(item));
  const rows = [...powers, ...carried].map((item) => itemRow(actor, item));
  return {
    average: hp.max === null,
    fields: [
      field("hitDice"),
      field("hitDie"),
      field("hp.max", { read: "whole", placeholder: hitPointsOf(actor), size: "word" }),
      field("armorClass"),
      field("morale"),
      field("savesAs", { placeholder: hitDice }),
      field("movement", { size: "phrase" }),
      field("size"),
    ],
    defences: defencesView(actor),
    health: healthView(actor),
    lists: [attackList(actor), itemList("ability", "abilities", rows)],
    spells: spells.length > 0 && itemList("spell", "spells", spells),
    tactics: tacticsView(actor),
    matrix: { ...matrixView(actor), morale },
  };
}

const MONSTER_ACTIONS: Actions<Monster> = {
  temper(actor, { data }) {
    const temper = TEMPERS.find((id) => id === data.temper);
    return temper && setTemper(actor, temper);
  },
  async addCarried(actor) {
    const weapon = await addItem(actor, "weapon", undefined, "carried");
    await weapon?.sheet?.render(true);
  },
  fit: (actor) => setLength(actor, fittingCircles(hitPointsOf(actor), actor.system.body.die)),
};

export class MonsterSheet extends CreatureSheet<MonsterView> {
  /** As tall as its attacks and tactics need, so that nothing scrolls. */
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    position: { height: "auto" },
    actions: actionsOn(
      ({ actor, isEditable }: MonsterSheet) => (isEditable && isMonster(actor) ? actor : undefined),
      MONSTER_ACTIONS,
    ),
  };

  static override TABS = tabsOf("fight", "worth", "gear", "notes");

  protected pageView(trials?: TrialsView): MonsterView | undefined {
    const { actor, page } = this;
    if (!isMonster(actor)) return undefined;
    const { rank, hitDice } = actor.system;
    const level = trials?.measured.inUse;
    const price = level ? { total: level, unit: t("Sheet.cl") } : pricesOf(actor).find(({ chosen }) => chosen);
    // `d8` is a druid of level 8, so a rank is spelled out when it was typed in another form.
    const reading = formatRank(rank) !== hitDice && t("Sheet.readAs", { rank: rankText(formatRank(rank)) });
    if (page === "worth") return { price, reading, worth: worthView(actor, this.search) };
    if (page === "gear") return { price, reading, belongings: belongingsView(actor) };
    if (page === "notes") return { price, reading, fields: [systemFields(actor)("alignment")] };
    return { price, reading, ...fightPage(actor) };
  }

  /** A weapon that is dropped here is a routine of its own. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    if (!isMonster(actor) || item.parent === actor) return super._onDropItem(event, item);
    if (await dropItem(actor, item)) return null;
    const routine = freeRoutine(actor);
    const added = await super._onDropItem(event, item);
    if (added && isItem(added, "weapon")) await added.update({ system: { routine } });
    return added;
  }
}

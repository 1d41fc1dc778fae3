import { type Character, isCharacter } from "../../data/actors/creature.js";
import { knownCombatant } from "../../data/actors/veiled.js";
import { isItem, itemsOf } from "../../data/items/models.js";
import { confirm } from "../../platform/ask.js";
import { attempt, joined, labels, t } from "../../platform/text.js";
import { keepOnlyRace } from "../../play/characters/race.js";
import { chooseClass, lacksRolls, takeClass } from "../../play/experience/classes.js";
import { rest } from "../../play/party/rest.js";
import { fitToSlots } from "../../play/spells/memorise.js";
import { armorClassAgainst } from "../../rules/combat/conditions.js";
import { isUnused } from "../../rules/experience/ledger.js";
import { CLASS_NAMES, type ClassName } from "../../rules/types.js";
import { type Actions, actionsOn } from "../ui/actions.js";
import type { Control } from "../ui/refusals.js";
import { type ClassView, classesView } from "../views/ledger.js";
import { movementText } from "../views/movement.js";
import { CHARACTER_ACTIONS } from "./character-actions.js";
import { type CharacterPage, characterPage } from "./character-pages.js";
import { CreatureSheet, tabsOf } from "./creature-sheet.js";
import { dropItem } from "./drop-item.js";
import { LEDGER_ACTIONS } from "./ledger-actions.js";

interface Heading {
  readonly classes: ClassView[];
  readonly classChoices: Record<string, string>;
  readonly chosenClass: string;
  readonly race: { readonly id: string | null; readonly name: string } | undefined;
  readonly about: string;
  /** It has yet to earn or spend experience. */
  readonly isNovice: boolean;
  readonly lacksRolls: boolean;
  readonly armorClass: number;
  readonly maxHp: number;
}

/** A second class divides a character's experience for good, so it is asked about. One that it has is refused later. */
async function confirmClass(actor: Character, name: ClassName): Promise<boolean> {
  const { classes } = actor.system;
  if (classes.length === 0 || classes.some((held) => held.name === name)) return true;
  return confirm(t("Add.secondClass"), t("Add.secondClassAsk", { name: actor.name, class: t(`Class.${name}`) }));
}

async function makeRoomFor(actor: Character, item: Item): Promise<void> {
  if (isItem(item, "race")) await keepOnlyRace(actor, item);
  else if (isItem(item, "spell")) await fitToSlots(actor, item);
}

const ACTIONS: Actions<Character> = {
  ...LEDGER_ACTIONS,
  ...CHARACTER_ACTIONS,
  rest: (actor, { data }) => rest(actor, "fully" in data),
  // The arrow keys change a list that is closed, so the list alone adds nothing.
  async addClass(actor, { target }) {
    const list = target.parentElement?.querySelector("select");
    const name = CLASS_NAMES.find((known) => known === list?.value);
    if (!name) list?.focus();
    else if (await confirmClass(actor, name)) await chooseClass(actor, name);
  },
};

export class CharacterSheet extends CreatureSheet<Heading & CharacterPage> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    actions: actionsOn(
      ({ actor, isEditable }: CharacterSheet) => (isEditable && isCharacter(actor) ? actor : undefined),
      ACTIONS,
    ),
  };

  static override TABS = tabsOf("fight", "gear", "spells", "experience", "notes", "foe");

  /** What the list of classes shows. */
  private chosenClass = "";

  protected pageView(): (Heading & CharacterPage) | undefined {
    const { actor } = this;
    if (!isCharacter(actor)) return undefined;
    const { classes, commoner, henchman, alignment, experience, body } = actor.system;
    const [race] = itemsOf(actor, "race");
    const movement = movementText(actor);
    const choices = CLASS_NAMES.filter((name) => !classes.some((held) => held.name === name));
    const rank = classes.length === 0 && t(`Commoner.${commoner}`);
    const moves = movement && t("Sheet.moves", { movement });
    return {
      classes: classesView(actor),
      classChoices: labels("Class", choices),
      chosenClass: this.chosenClass,
      race: race && { id: race.id, name: race.name },
      about: joined(rank, henchman && t("Field.henchman"), !race && actor.system.race, alignment, moves),
      isNovice: isUnused(experience.ledger),
      lacksRolls: lacksRolls(actor),
      armorClass: armorClassAgainst(knownCombatant(actor)),
      maxHp: body.maxHp,
      ...characterPage(actor, this.page, this.search),
    };
  }

  override async changed(control: Control): Promise<void> {
    if (control.name === "class") this.chosenClass = control.value;
    else await super.changed(control);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    if (!isCharacter(actor) || item.parent === actor) return super._onDropItem(event, item);
    if (await dropItem(actor, item)) return null;
    if (isItem(item, "class")) {
      if (await confirmClass(actor, item.system.key)) await attempt(() => takeClass(actor, item));
      return null;
    }
    // Not every version of Foundry gives back the item that it made.
    const before = new Set(actor.items.map(({ id }) => id));
    const dropped = await super._onDropItem(event, item);
    const made = actor.items.contents.findLast((own: Item) => !before.has(own.id) && own.name === item.name);
    if (made) await attempt(() => makeRoomFor(actor, made));
    return dropped;
  }
}

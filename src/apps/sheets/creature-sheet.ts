import { type Creature, isCharacter, isCreature, isMonster, nameOf } from "../../data/actors/creature.js";
import { isCarried } from "../../data/items/carried.js";
import { shownName } from "../../data/items/identity.js";
import { ITEM_MODELS, isItem } from "../../data/items/models.js";
import { confirm } from "../../platform/ask.js";
import { type KeysUnder, t } from "../../platform/text.js";
import { fitToSlots } from "../../play/spells/memorise.js";
import { fittingCircles } from "../../rules/damage/endurance.js";
import { keysOf } from "../../rules/lists.js";
import { formatTrack, resizeTrack } from "../../rules/damage/track.js";
import { CREATURE_ACTIONS, itemAt } from "../creature-actions.js";
import { dragSave } from "../hotbar.js";
import { type Actions, actionsOn, windowActions } from "../ui/actions.js";
import type { Control } from "../ui/refusals.js";
import { TemplateApplicationMixin } from "../ui/window.js";
import { hitPointsOf } from "../views/tactics.js";
import { acceptGifts, giveCoins, giveItem } from "./drop-item.js";
import { type ProseView, SHEET_OPTIONS, pictureOnly, proseOf, saveControl } from "./editing.js";
import { addItem } from "./new-items.js";
import { Trials, type TrialsView } from "./trials.js";
import { WORTH_ACTIONS, saveWorth } from "./worth-edits.js";

const SHEET_ACTIONS: Actions<Creature> = {
  ...CREATURE_ACTIONS,
  ...WORTH_ACTIONS,
  async add(actor, { data }) {
    const type = keysOf(ITEM_MODELS).find((name) => name === data.type);
    const item = type && (await addItem(actor, type, data.level ? Number(data.level) : undefined));
    if (item && isCharacter(actor) && isItem(item, "spell")) await fitToSlots(actor, item);
    await item?.sheet?.render(true);
  },
  async remove(actor, { target }) {
    const item = itemAt(actor, target);
    if (item && (await confirm(t("Sheet.delete"), t("Sheet.deleteAsk", { name: shownName(item) }))))
      await item.delete();
  },
  async give(actor, { target }) {
    const item = itemAt(actor, target);
    if (isCarried(item)) await giveItem(actor, item);
  },
  giveCoins,
  fit(actor) {
    const { circles, die } = actor.system.body;
    const fitted = resizeTrack({ circles, marked: 0 }, fittingCircles(hitPointsOf(actor), die));
    return actor.update({ system: { track: formatTrack(fitted) } });
  },
};

const READER_ACTIONS: Actions<Actor> = { edit: (actor, { target }) => itemAt(actor, target)?.sheet?.render(true) };

export type Page = KeysUnder<"Page">;

/** A sheet's `TABS`. It opens at the first. */
export const tabsOf = (...pages: [Page, ...Page[]]): typeof foundry.applications.api.ApplicationV2.TABS => ({
  primary: { tabs: pages.map((id) => ({ id })), initial: pages[0], labelPrefix: "FP.Page" },
});

interface LimitedView {
  readonly name: string;
  readonly img: string | null;
  readonly description?: ProseView;
}

interface CreatureView extends LimitedView {
  readonly editable: boolean;
  readonly isGM: boolean;
  /** Names its token, if that has another name. */
  readonly token: string | false | null;
  readonly page: string;
  readonly tabs: foundry.applications.api.ApplicationV2.Tab[];
  readonly notes?: ProseView;
}

/** What the sheets of characters and monsters share. Each has pages, and draws only the one that is open. */
export abstract class CreatureSheet<PageView extends object = object> extends TemplateApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    ...SHEET_OPTIONS,
    position: { width: 680, height: 640 },
    actions: {
      ...windowActions<CreatureSheet>({
        measure: (sheet) => sheet.measure(),
        design: (sheet) => sheet.toggleDesigner(),
      }),
      ...actionsOn(({ actor }: CreatureSheet) => actor, READER_ACTIONS),
      ...actionsOn(
        ({ actor, isEditable }: CreatureSheet) => (isEditable && isCreature(actor) ? actor : undefined),
        SHEET_ACTIONS,
      ),
    },
  };

  /** What is typed into the catalogue's search box. */
  protected search = "";

  private readonly trials = new Trials(() => this.render());

  /** @param trials Given for a monster, and for a character's page as a foe. */
  protected abstract pageView(trials?: TrialsView): PageView | undefined;

  protected get page(): string {
    return this.tabGroups.primary ?? "fight";
  }

  get template(): string {
    return `sheets/${this.actor.limited ? "limited" : this.actor.type}`;
  }

  /** A token is a creature of its own, and its sheet must not be taken for that of the actor that it was made from. */
  override get title(): string {
    const { token } = this.actor;
    return token ? t("Sheet.tokenTitle", { name: token.name }) : super.title;
  }

  async view(): Promise<LimitedView | (CreatureView & PageView)> {
    const { actor, isEditable: editable, page } = this;
    const { name, img, token } = actor;
    if (actor.limited) return { name: nameOf(actor), img, description: await proseOf(actor, "description", false) };
    const view: CreatureView = {
      name,
      img,
      editable,
      isGM: game.user.isGM,
      token: token && token.name !== name && t("Sheet.thisToken", { name: token.name }),
      page,
      tabs: Object.values(this._prepareTabs("primary")).filter(({ id }) => id !== "foe" || game.user.isGM),
      description: page === "notes" ? await proseOf(actor, "description", editable) : undefined,
      notes: page === "notes" ? await proseOf(actor, "notes", editable) : undefined,
    };
    const isFoe = isMonster(actor) || (isCharacter(actor) && page === "foe");
    const trials = isFoe ? this.trials.view(actor, page === "fight") : undefined;
    return { ...view, ...trials, ...this.pageView(trials) };
  }

  private measure(): void {
    this.trials.isLevelAsked = true;
    void this.render();
  }

  private toggleDesigner(): void {
    this.trials.isDesigning = !this.trials.isDesigning;
    void this.render();
  }

  protected override async _preClose(options: never): Promise<void> {
    await super._preClose(options);
    this.trials.stop();
  }

  override changeTab(...args: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
    // An open text editor goes with its page, and has saved nothing yet.
    for (const editor of this.element.querySelectorAll<Control>("prose-mirror")) void this.changed(editor);
    super.changeTab(...args);
    void this.render();
  }

  async changed(control: Control): Promise<void> {
    const { actor } = this;
    if (this.isEditable && isCreature(actor))
      await Promise.all([saveControl(actor, control), saveWorth(actor, control)]);
  }

  override typed(control: Control): void {
    if (control.name !== "search") return;
    this.search = control.value;
    void this.render();
  }

  override listen(element: HTMLElement): void {
    element.addEventListener("dragstart", (event) => dragSave(this.actor, event));
    acceptGifts(this, element);
  }

  protected override _processFormData(
    _event: unknown,
    _form: unknown,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return pictureOnly(data);
  }
}

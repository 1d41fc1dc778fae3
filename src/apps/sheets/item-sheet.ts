import { isUnknown, publicImage, publicName } from "../../data/items/identity.js";
import { notify, t } from "../../platform/text.js";
import { enqueue } from "../../platform/writes.js";
import { entryFor, refreshItem } from "../../play/world/refresh.js";
import {
  type Changes,
  type Draft,
  EDITOR_ACTIONS,
  type Editing,
  dropRefused,
  isEditorControl,
  saveEdit,
} from "../editor/edits.js";
import { actionsOn } from "../ui/actions.js";
import type { Control } from "../ui/refusals.js";
import { TemplateApplicationMixin } from "../ui/window.js";
import { type ProseView, SHEET_OPTIONS, pictureOnly, proseOf, saveControl } from "./editing.js";
import { type Section, sectionsOf } from "./item-sections.js";

interface ItemSheetView {
  readonly name: string;
  readonly img: string | null;
  readonly type: string;
  readonly refreshes: boolean;
  readonly sections: Section[];
  readonly description: ProseView;
}

/** Foundry names a window's hooks after its class, and modules expect jQuery from `renderItemSheet`. */
export class FivePercentItemSheet
  extends TemplateApplicationMixin(foundry.applications.sheets.ItemSheetV2)
  implements Editing
{
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    ...SHEET_OPTIONS,
    position: { width: 480 },
    actions: actionsOn((sheet: FivePercentItemSheet) => (sheet.mayEdit ? sheet : undefined), {
      ...EDITOR_ACTIONS,
      refresh: (sheet) => sheet.refreshFromCompendium(),
    }),
  };

  private get mayEdit(): boolean {
    return this.isEditable && !isUnknown(this.item);
  }

  get template(): string {
    if (isUnknown(this.item)) return "sheets/unidentified";
    return this.item.limited ? "sheets/limited" : "sheets/item";
  }

  override get title(): string {
    return isUnknown(this.item) ? publicName(this.item) : super.title;
  }

  async view(): Promise<ItemSheetView | Pick<ItemSheetView, "name" | "img">> {
    const { item, isEditable } = this;
    if (isUnknown(item)) return { name: publicName(item), img: publicImage(item) };
    return {
      name: item.name,
      img: item.img,
      type: game.i18n.localize(`TYPES.Item.${item.type}`),
      refreshes: isEditable && Boolean(await entryFor(item)),
      sections: sectionsOf(item),
      description: await proseOf(item, "description", isEditable),
    };
  }

  async changed(control: Control): Promise<void> {
    if (!this.mayEdit) return;
    await (isEditorControl(control) ? saveEdit(this, control) : saveControl(this.item, control));
  }

  async edit(change: (draft: Draft) => Changes): Promise<void> {
    const { item } = this;
    await enqueue(async () => {
      const changes = Object.entries(change(item._source.system as Draft));
      if (changes.length > 0)
        await item.update(Object.fromEntries(changes.map(([path, value]) => [`system.${path}`, value])));
    });
    // An update that changes nothing draws nothing, which would leave a control as it was set and not as it is stored.
    await this.render();
  }

  private async refreshFromCompendium(): Promise<void> {
    dropRefused(this.element);
    const { item, isChanged } = await refreshItem(this.item);
    notify("info", t(isChanged ? "Editor.refreshed" : "Editor.upToDate", { name: item.name }));
    await item.sheet?.render(true);
  }

  protected override _processFormData(
    _event: unknown,
    _form: unknown,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return pictureOnly(data);
  }
}

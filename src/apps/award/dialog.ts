import { isCharacter, isCreature } from "../../data/actors/creature.js";
import { currentAward } from "../../data/awards/current.js";
import { awardPage } from "../../data/awards/journal.js";
import { isHandedOut } from "../../data/awards/loot.js";
import { MAX_FIGURE, type StoredAward, stateOf } from "../../data/awards/model.js";
import { confirm } from "../../platform/ask.js";
import { attempt, notify, refusal, t } from "../../platform/text.js";
import {
  type Draft,
  addingFoe,
  addingParticipant,
  blankAward,
  discardAward,
  saveDraft,
} from "../../play/experience/award-draft.js";
import { withMeasures } from "../../play/experience/award-measure.js";
import { isOpen } from "../../play/experience/award-store.js";
import { payAward } from "../../play/experience/award.js";
import { requireGM } from "../../play/permissions.js";
import { addingHoard, addingItem, hoardsOf, removingFind } from "../../play/treasure/finds.js";
import { withTreasure } from "../../play/treasure/haul.js";
import { RulesError, orRefusal } from "../../rules/error.js";
import type { Award } from "../../rules/experience/award.js";
import { byChallenge } from "../../rules/experience/settle.js";
import { checkInteger, checkText } from "../../rules/refuse.js";
import { repeatable, windowActions } from "../ui/actions.js";
import { valueOf } from "../ui/controls.js";
import { Errands } from "../ui/errands.js";
import { type Control, readControl, showRefusal } from "../ui/refusals.js";
import { Panel, droppedBy } from "../ui/window.js";
import { changesFor } from "./changes.js";
import { type DialogView, dialogView } from "./view.js";

/** A box of one line would run the lines of a pasted list together. A browser tells of no change that a script has made. */
function keepLinesApart(event: ClipboardEvent): void {
  const box = event.target as HTMLInputElement;
  const lines = (event.clipboardData?.getData("text/plain") ?? "").trim().split(/\s*[\r\n]\s*/);
  if (box.name !== "loot.typed" || lines.length < 2) return;
  event.preventDefault();
  box.setRangeText(lines.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("change", { bubbles: true }));
}

/** One award, to check and pay. Each change is stored when its box is left, so closing it loses nothing. */
export class AwardDialog extends Panel {
  static override DEFAULT_OPTIONS: typeof Panel.DEFAULT_OPTIONS = {
    position: { width: 760 },
    window: { title: "FP.Award.title", icon: "fa-solid fa-award" },
    actions: windowActions<AwardDialog>({
      award: (dialog) => dialog.pay(),
      later: (dialog) => dialog.postpone(),
      discard: (dialog) => dialog.discard(),
      hoard: (dialog, { data }) => dialog.rollHoard(data.find),
      unfind: (dialog, { data }) => dialog.removeFind(data.find ?? ""),
      working: repeatable((dialog, { data }) => dialog.toggleWorking(data.path ?? "")),
    }),
  };

  readonly template = "award/dialog";
  /** The kinds whose working is shown. */
  private readonly open = new Set<string>();
  /** What is being typed, or is on its way to the server, by the name of its control. */
  private readonly unsaved = new Map<string, object>();
  private readonly errands = new Errands(() => this.render());

  constructor(private readonly draft: Draft) {
    super({ id: `fp-award-${draft.id}` });
  }

  /** As it is stored now, with this GM's unsaved changes on top while it is a draft. */
  private get stored(): StoredAward {
    const stored = awardPage(this.draft.id)?.system.toObject() ?? structuredClone(this.draft.system);
    if (stateOf(stored) === "pending")
      for (const changes of this.unsaved.values()) foundry.utils.mergeObject(stored, changes);
    return stored;
  }

  private get award(): Award {
    return currentAward(this.draft.id, this.stored);
  }

  view(): DialogView {
    const { stored } = this;
    const current = withTreasure(currentAward(this.draft.id, stored), stored);
    const showsMeasure = current.basis === "measured" || byChallenge(current);
    const { award, errand } = showsMeasure ? withMeasures(current, stored) : { award: current };
    this.errands.want(errand);
    return dialogView(award, stored, this.open);
  }

  /** Follows what has been done to the award, or to those in it, elsewhere. */
  refresh(): void {
    const { award } = this;
    if (award.state === "discarded") notify("info", t("Award.discarded", { title: award.title }));
    void (isOpen(award) ? this.render() : this.close());
  }

  /** Totals follow each key. Text that is only half typed is neither refused nor stored. */
  override typed(control: Control): void {
    if (control.type !== "text") return;
    const value = orRefusal(() => valueOf(control));
    if (value instanceof RulesError) this.unsaved.delete(control.name);
    else {
      this.unsaved.set(control.name, changesFor(this.award, control.name, value));
      showRefusal(control);
    }
    void this.render();
  }

  async changed(control: Control): Promise<void> {
    const value = readControl(control, () => valueOf(control));
    if (value !== undefined) await this.save(control.name, changesFor(this.award, control.name, value));
  }

  private async save(name: string, changes: object): Promise<void> {
    this.unsaved.set(name, changes);
    void this.render();
    try {
      await saveDraft(this.draft, changes);
    } finally {
      if (this.unsaved.get(name) === changes) this.unsaved.delete(name);
      void this.render();
    }
  }

  private async saveAll(): Promise<void> {
    await Promise.all([
      saveDraft(this.draft, {}),
      ...[...this.unsaved].map(([name, changes]) => this.save(name, changes)),
    ]);
  }

  /** Escape closes it while a box still has the focus. */
  protected override async _preClose(...args: Parameters<Panel["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    this.errands.stop();
    if (this.unsaved.size > 0) void attempt(() => this.saveAll());
  }

  override listen(element: HTMLElement): void {
    element.addEventListener("paste", keepLinesApart);
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => void attempt(() => this.drop(event)));
  }

  /** A character joins the participants, unless it is dropped among the foes. */
  private async drop(event: DragEvent): Promise<void> {
    const onFoes = (event.target as HTMLElement).closest(".fp-foes");
    const actor = await droppedBy(event);
    if (actor instanceof Item) return this.dropItem(actor);
    if (!(actor instanceof Actor) || !isCreature(actor)) return;
    const { stored } = this;
    const changes =
      isCharacter(actor) && !onFoes && !actor.pack ? addingParticipant(stored, actor) : await addingFoe(stored, actor);
    await this.save(foundry.utils.randomID(), changes);
  }

  private async dropItem(item: Item): Promise<void> {
    if (isHandedOut(this.stored.loot)) throw refusal("treasureGiven");
    await this.save(foundry.utils.randomID(), addingItem(item));
  }

  private async rollHoard(key?: string): Promise<void> {
    const hoard = hoardsOf(this.award, this.stored).find((one) => one.key === key);
    if (hoard) await this.save(hoard.key, await addingHoard(hoard));
  }

  private removeFind(key: string): Promise<void> {
    return this.save(key, removingFind(key));
  }

  private async pay(): Promise<void> {
    const boxes = [...this.element.querySelectorAll<HTMLInputElement>("input[data-read]")];
    const [refused] = boxes.filter((box) => readControl(box, () => valueOf(box)) === undefined);
    if (refused) return refused.focus();
    await this.saveAll();
    if (await payAward(this.draft.id)) await this.close();
  }

  private async postpone(): Promise<void> {
    await this.saveAll();
    await this.close();
  }

  private async discard(): Promise<void> {
    if (!(await confirm(t("Award.discard"), t("Award.discardAsk", { title: this.award.title })))) return;
    this.unsaved.clear();
    await this.close();
    await discardAward(this.draft.id);
  }

  private toggleWorking(path: string): void {
    if (!this.open.delete(path)) this.open.add(path);
    void this.render();
  }
}

/** Opens a pending award, or a new one that has no combat. */
export async function openAward(
  id?: string,
  { title = "", extra = 0 }: Partial<Pick<Award, "title" | "extra">> = {},
): Promise<void> {
  requireGM();
  const changes = { title: checkText(title), extra: checkInteger("extra", extra, 0, MAX_FIGURE) };
  const page = id ? awardPage(id) : undefined;
  const draft = id ? page && { id, system: page.system.toObject() } : blankAward(changes);
  if (draft && isOpen({ state: stateOf(draft.system) })) await new AwardDialog(draft).show();
}

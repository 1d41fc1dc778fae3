import { SpellModel } from "../data/items/models.js";
import { refusal, t } from "../platform/text.js";
import { rollEffect } from "../play/rolls/effect.js";
import { selectedCreatures, targetedCreatures } from "../play/rolls/targets.js";
import type { Effect } from "../rules/combat/combatant.js";
import { NO_EFFECT, hasEffect } from "../rules/combat/effect.js";
import { RulesError, orRefusal } from "../rules/error.js";
import {
  type Changes,
  type Draft,
  EDITOR_ACTIONS,
  type Editing,
  dropRefused,
  isEditorControl,
  saveEdit,
} from "./editor/edits.js";
import { parseLine } from "./editor/line.js";
import { type EditorView, editorView } from "./editor/view.js";
import { windowActions } from "./ui/actions.js";
import { valueOf } from "./ui/controls.js";
import { type Field, fieldsOf } from "./ui/fields.js";
import { type Control, readControl, showRefusal } from "./ui/refusals.js";
import { Panel } from "./ui/window.js";
import { modifierPhrase } from "./views/effect-text.js";

interface EffectView {
  readonly line: string;
  readonly name: Field[];
  readonly editor: EditorView;
  readonly targets: string;
}

interface Entry {
  line: string;
  name: string;
  effect: Effect;
}

const blankEntry = (): Entry => ({ line: "", name: "", effect: { ...NO_EFFECT, onSave: "half" } });

/** It is kept between uses, since a trap is often sprung twice. */
let last = blankEntry();

/** These go by an effect's user, and the GM's has none. */
const NEEDS_USER = ["perLevels", "divided", "byHitPoints", "reversedOnFoes", "self"] as const;

/** Modifiers of one name do not add up, so an effect that has been given none is named for its own. */
const usualName = ({ modifiers }: Effect): string => modifiers.map((modifier) => modifierPhrase(modifier)).join(", ");

function aimText(): string {
  const targets = game.user.targets.size;
  const selected = canvas.tokens?.controlled.length ?? 0;
  if (targets > 0) return t("Effect.targets", { count: targets });
  return selected > 0 ? t("Editor.selected", { count: selected }) : t("Editor.nobody");
}

/** A trap, a falling ceiling or a spell that is on no sheet. */
export class EffectDialog extends Panel implements Editing {
  static override DEFAULT_OPTIONS: typeof Panel.DEFAULT_OPTIONS = {
    id: "fp-effect",
    position: { width: 480 },
    window: { title: "FP.Effect.title", icon: "fa-solid fa-burst" },
    actions: windowActions<EffectDialog>({
      ...EDITOR_ACTIONS,
      roll: (dialog, { ask }) => dialog.roll(ask),
      clear: (dialog) => dialog.clear(),
    }),
  };

  readonly template = "ask/effect";

  /** What the line means while it is being typed. It is kept only when the whole of it can be read. */
  #preview: Entry | undefined;
  /** A name that was typed in this window outlasts a new line. One from the last use does not. */
  #typedName = "";

  get #line(): HTMLInputElement {
    return this.element.querySelector("[name=line]") as HTMLInputElement;
  }

  view(): EffectView {
    const { name, effect } = this.#preview ?? last;
    const placeholder = usualName(effect) || t("Effect.title");
    return {
      line: last.line,
      name: [{ name: "name", label: t("Field.name"), value: name, placeholder, size: "phrase" }],
      editor: editorView(effect, fieldsOf(SpellModel.schema, { effect }, ""), { without: NEEDS_USER }),
      targets: aimText(),
    };
  }

  override async show(): Promise<void> {
    await super.show();
    const line = foundry.applications.instances.get(this.id)?.element.querySelector<HTMLInputElement>("[name=line]");
    line?.focus();
    line?.select();
  }

  #entryFor(line: string): Entry {
    if (line === last.line) return last;
    const { name, effect } = line.trim() ? parseLine(line) : blankEntry();
    return { line, name: name || this.#typedName, effect };
  }

  #takeLine(): void {
    const entry = readControl(this.#line, (line) => this.#entryFor(line));
    if (entry && entry !== last) dropRefused(this.element);
    last = entry ?? last;
    this.#preview = undefined;
  }

  /** A refusal that went only on leaving its box would move the button from under the click. */
  override typed(control: Control): void {
    if (control.name !== "line") {
      if (control.ariaInvalid) readControl(control, () => valueOf(control));
      return;
    }
    const entry = orRefusal(() => this.#entryFor(control.value));
    if (entry instanceof RulesError) return;
    showRefusal(control);
    this.#preview = entry;
    void this.render();
  }

  async changed(control: Control): Promise<void> {
    if (isEditorControl(control)) return saveEdit(this, control);
    if (control.name === "line") this.#takeLine();
    else {
      this.#typedName = control.value;
      last.name = control.value;
    }
    await this.render();
  }

  async edit(change: (draft: Draft) => Changes): Promise<void> {
    for (const [path, value] of Object.entries(change(last))) foundry.utils.setProperty(last, path, value);
    await this.render();
  }

  private async clear(): Promise<void> {
    last = blankEntry();
    this.#typedName = "";
    this.#preview = undefined;
    dropRefused(this.element);
    showRefusal(this.#line);
    this.#line.value = "";
    await this.render();
    this.#line.focus();
  }

  private async roll(ask: boolean): Promise<void> {
    this.#takeLine();
    const refused = this.element.querySelector<HTMLElement>("[type=text][aria-invalid]");
    if (refused) {
      refused.closest("details")?.setAttribute("open", "");
      return refused.focus();
    }
    const { name, effect } = last;
    if (!hasEffect(effect)) throw refusal("noEffect");
    const targets = game.user.targets.size > 0 ? targetedCreatures() : selectedCreatures();
    const source = { name: name.trim() || usualName(effect), effect, offersArea: true };
    if (await rollEffect(source, { ask, targets })) await this.close();
  }
}

export const openEffect = (): Promise<void> => new EffectDialog().show();

// What every window of this system does: draw one template from one view, and pass on what the user does.
import { renderTemplate } from "../../platform/templates.js";
import { attempt } from "../../platform/text.js";
import { requireGM } from "../../play/permissions.js";
import { type Handler, windowActions } from "./actions.js";
import { MANUAL_PAGES, openManual } from "./manual.js";
import { morph } from "./morph.js";
import type { Control } from "./refusals.js";

/** Outside a form, Foundry would take these from a button: Tab for the next token, and Space to pause the game. */
export function keepKeys(event: KeyboardEvent): void {
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
}

/** `data-plus`, `data-minus` and `data-enter` name the action for a key. A right click is a minus. */
const KEYS: Readonly<Record<string, string>> = { "+": "plus", "=": "plus", "-": "minus", Enter: "enter" };

/** Foundry disables the buttons of a sheet that cannot be edited, so what a reader may press is a link. */
function pressLink(event: KeyboardEvent): void {
  const link = event.target as HTMLElement;
  if ((event.key !== "Enter" && event.key !== " ") || !link.matches("a[data-action]")) return;
  event.preventDefault();
  event.stopPropagation();
  link.click();
}

/** These keys change a closed list at once. One marked `data-opens` acts on a change, so they open it instead. */
function openList(event: KeyboardEvent): void {
  const list = event.target as HTMLSelectElement;
  const isMove = /^(Arrow\w+|Page\w+|Home|End|\S)$/.test(event.key);
  if (!isMove || !list.matches("select[data-opens]") || !("showPicker" in list)) return;
  event.preventDefault();
  event.stopPropagation();
  list.showPicker();
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a mixin's base must take any arguments
type Application = abstract new (...args: any[]) => foundry.applications.api.ApplicationV2.Any;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's type is its class
export function TemplateApplicationMixin<Base extends Application>(base: Base) {
  abstract class TemplateApplication extends base {
    static DEFAULT_OPTIONS: object = {
      window: { controls: [{ action: "manual", icon: "fa-solid fa-book-open", label: "FP.Manual.open" }] },
      actions: windowActions<TemplateApplication>({ manual: ({ template }) => openManual(MANUAL_PAGES[template]) }),
    };

    /** Its name under `templates/`. */
    abstract get template(): string;
    abstract view(): object | Promise<object>;
    /** A control's value has been changed and left. */
    abstract changed(control: Control): unknown;
    /** A key has been typed into a control. */
    typed?(control: Control): unknown;
    /** Adds more listeners, once. */
    listen?(element: HTMLElement): void;

    protected override async _renderHTML(): Promise<string> {
      return renderTemplate(this.template, await this.view());
    }

    protected override _replaceHTML(html: string, content: HTMLElement): void {
      morph(content, html);
    }

    /** Runs the action that the target of an event names in `data-<attribute>`. */
    #dispatch(event: MouseEvent | KeyboardEvent, attribute: string): void {
      const target = (event.target as HTMLElement).closest<HTMLElement>(`[data-${attribute}]`);
      if (!target || target.matches(":disabled")) return;
      event.preventDefault();
      event.stopPropagation();
      const handler = this.options.actions[target.dataset[attribute] ?? ""] as Handler | undefined;
      void handler?.call(this, event, target);
    }

    #onKeyDown(event: KeyboardEvent): void {
      keepKeys(event);
      if (event.ctrlKey || event.metaKey) return;
      pressLink(event);
      openList(event);
      const attribute = KEYS[event.key];
      if (attribute) this.#dispatch(event, attribute);
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      const { element } = this;
      element.addEventListener("keydown", (event) => this.#onKeyDown(event));
      element.addEventListener("contextmenu", (event) => this.#dispatch(event, "minus"));
      element.addEventListener("input", (event) => void this.typed?.(event.target as Control));
      element.addEventListener("change", (event) => void attempt(() => this.changed(event.target as Control)));
      this.listen?.(element);
    }
  }
  return TemplateApplication;
}

/** A GM's window that belongs to no document. */
export abstract class Panel extends TemplateApplicationMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["five-percent"],
    window: { resizable: true },
  };

  /** Opens it, or brings the one that is open to the front. */
  async show(): Promise<void> {
    requireGM();
    await (foundry.applications.instances.get(this.id) ?? this).render({ force: true });
  }
}

export const openWindows = <T>(type: abstract new (...args: never[]) => T): T[] =>
  [...foundry.applications.instances.values()].flatMap((app) => (app instanceof type ? [app] : []));

/** The document that was dropped on a window, if any. */
export async function droppedBy(event: DragEvent): Promise<unknown> {
  event.preventDefault();
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return data && typeof data === "object" && "uuid" in data ? fromUuid(String(data.uuid)) : undefined;
}

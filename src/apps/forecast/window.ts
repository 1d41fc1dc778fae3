import { setSetting } from "../../platform/settings.js";
import { refusal } from "../../platform/text.js";
import { requireGM } from "../../play/permissions.js";
import { SURPRISED } from "../../rules/forecast/types.js";
import { COUNTS } from "../../rules/damage/wounds.js";
import { actionsOn, repeatable, windowActions } from "../ui/actions.js";
import { valueOf } from "../ui/controls.js";
import { type Control, readControl, showRefusal } from "../ui/refusals.js";
import { Panel, openWindows } from "../ui/window.js";
import { Enquiry, asItIs } from "./enquiry.js";
import { type Kind, askedCount } from "./kinds.js";
import { type GivenEncounter, type Source, THE_FIGHT, givenSource, selectedEntries, selection } from "./source.js";
import { type ForecastView, forecastView } from "./view.js";

/** In milliseconds: between two drawings as the figures sharpen, and from a change in the world to reading it. */
const DRAW_EVERY = 120;
const QUIET = 250;

interface Row {
  readonly enquiry: Enquiry;
  readonly kind: Kind;
  readonly element: HTMLElement;
}

/** A box that was refused then shows its true figure again. */
function dropRefusals(within: HTMLElement): void {
  for (const box of within.querySelectorAll<HTMLElement>("[aria-invalid]")) showRefusal(box);
}

function step({ enquiry, kind, element }: Row, by: number): void {
  dropRefusals(element);
  enquiry.setCount(kind, askedCount(kind, enquiry.whatIf) + by);
}

function findStandard({ enquiry, kind, element }: Row): void {
  dropRefusals(element);
  enquiry.findStandard(kind);
}

/** There is one at a time, which is turned to each new encounter. */
let current: ForecastWindow | undefined;

/** How a fight is likely to go. It writes nothing to the world. */
export class ForecastWindow extends Panel {
  static override DEFAULT_OPTIONS: typeof Panel.DEFAULT_OPTIONS = {
    id: "fp-forecast",
    position: { width: 820, top: 30 },
    window: { title: "FP.Forecast.title", icon: "fa-solid fa-scale-balanced" },
    actions: {
      ...actionsOn<ForecastWindow, Row>((app, target) => app.rowAt(target), {
        more: repeatable((row) => step(row, 1)),
        fewer: repeatable((row) => step(row, -1)),
        standard: findStandard,
      }),
      ...windowActions<ForecastWindow>({
        reset: (app) => app.reset(),
        useFight: (app) => app.turnTo(THE_FIGHT),
        useSelected(app) {
          if (selectedEntries().length === 0) throw refusal("selectTokens");
          app.turnTo(selection());
        },
      }),
    },
  };

  readonly template = "forecast/window";
  #enquiry = new Enquiry(THE_FIGHT, () => this.#drawSoon());
  #drawnAt = 0;
  #isDrawDue = false;
  #readTimer: number | undefined;

  view(): ForecastView {
    return forecastView(this.#enquiry);
  }

  turnTo(source: Source): void {
    this.#enquiry.stop();
    this.#enquiry = new Enquiry(source, () => this.#drawSoon());
    this.#enquiry.read();
    this.#drawSoon();
  }

  /** The world has changed. It is read once the changes have stopped, so that no blow waits on a forecast. */
  refresh(): void {
    if (current !== this) return;
    window.clearTimeout(this.#readTimer);
    this.#readTimer = window.setTimeout(() => this.#enquiry.read(), QUIET);
  }

  #drawSoon(): void {
    const draw = (): void => {
      this.#isDrawDue = false;
      this.#drawnAt = performance.now();
      void this.render();
    };
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    window.setTimeout(draw, this.#drawnAt + DRAW_EVERY - performance.now());
  }

  protected override async _preClose(...args: Parameters<Panel["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    if (current === this) current = undefined;
    window.clearTimeout(this.#readTimer);
    this.#enquiry.stop();
  }

  private rowAt(target: HTMLElement): Row | undefined {
    const element = target.closest("tr");
    const kind = this.#enquiry.kinds?.find(({ key }) => key === element?.dataset.key);
    return element && kind ? { enquiry: this.#enquiry, kind, element } : undefined;
  }

  private reset(): void {
    dropRefusals(this.element);
    this.#enquiry.suppose(asItIs(this.#enquiry.source));
  }

  async changed(control: Control): Promise<void> {
    const enquiry = this.#enquiry;
    const { name, value } = control;
    const isTicked = control.matches(":checked");
    const row = this.rowAt(control);
    const count = row && readControl(control, () => Number(valueOf(control)));
    if (row && count !== undefined) enquiry.setCount(row.kind, count);
    if (name === "counts") enquiry.suppose({ counts: COUNTS.find((counts) => counts === value) });
    if (name === "surprised") enquiry.suppose({ surprised: SURPRISED.find((side) => side === value) ?? "nobody" });
    if (name === "spells" || name === "fresh") enquiry.suppose({ [name]: isTicked });
    if (name === "mark") await setSetting("forecastMark", isTicked);
  }
}

export async function showForecast(source: Source): Promise<void> {
  requireGM();
  // One that is still closing is opened again.
  current ??= openWindows(ForecastWindow)[0] ?? new ForecastWindow();
  current.turnTo(source);
  await current.show();
}

/** With no encounter, it is of the selected tokens if a foe is among them, and otherwise of the fight. */
export async function openForecast(encounter?: GivenEncounter): Promise<void> {
  requireGM();
  if (encounter !== undefined) return showForecast(givenSource(encounter));
  await showForecast(selectedEntries().some(({ side }) => side === "foes") ? selection() : THE_FIGHT);
}

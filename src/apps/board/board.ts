import { type Creature, isSubdued } from "../../data/actors/creature.js";
import { type Party, mainParty } from "../../data/actors/party.js";
import { renderTemplate } from "../../platform/templates.js";
import { attempt } from "../../platform/text.js";
import { ruleOn } from "../../play/combat/roster.js";
import { OUTCOMES, SIDES } from "../../rules/combat/roster.js";
import { CREATURE_ACTIONS } from "../creature-actions.js";
import {
  PARTY_ACTIONS,
  PARTY_READER_ACTIONS,
  dragFromParty,
  dropActor,
  dropGear,
  memberAt,
  partyChanged,
} from "../party/actions.js";
import { actionsOn } from "../ui/actions.js";
import { morph } from "../ui/morph.js";
import type { Control } from "../ui/refusals.js";
import { Panel, droppedBy } from "../ui/window.js";
import { ROW_ACTIONS } from "./actions.js";
import { FightMark } from "./mark.js";
import { type BoardRow, boardRows } from "./view.js";

interface DrawnRow {
  readonly key: string;
  readonly template: BoardRow["template"];
  readonly html: string;
}

interface BoardView {
  readonly bar: DrawnRow | undefined;
  readonly rows: DrawnRow[];
}

const shownParty = (): Party | undefined => (game.combat ? undefined : mainParty());

async function dropOnBoard(event: DragEvent): Promise<void> {
  const party = shownParty();
  if (!party) return;
  const target = event.target as HTMLElement;
  const dropped = await droppedBy(event);
  if (dropped instanceof Actor) await dropActor(party, dropped, target);
  if (dropped instanceof Item) await dropGear(party, dropped, target);
}

/** The GM's sheet of paper. When the world changes, only the rows that look different are drawn again. */
export class FightBoard extends Panel {
  static override DEFAULT_OPTIONS: typeof Panel.DEFAULT_OPTIONS = {
    id: "fp-board",
    position: { width: 860, height: 620, left: 16, top: 90 },
    window: { title: "FP.Board.title", icon: "fa-solid fa-table-list" },
    actions: {
      ...actionsOn((board: FightBoard, target) => board.rowAt(target), ROW_ACTIONS),
      ...actionsOn((board: FightBoard, target) => board.creatureAt(target), CREATURE_ACTIONS),
      ...actionsOn(shownParty, { ...PARTY_READER_ACTIONS, ...PARTY_ACTIONS }),
    },
  };

  readonly template = "board/board";
  private rows = new Map<string, BoardRow>();

  private readonly mark = new FightMark(() => void this.redrawRows([this.rows.get("bar") ?? []].flat()));
  private readonly redrawSoon = foundry.utils.debounce(() => void this.redraw(), 10);

  refresh(): void {
    this.mark.refresh();
    this.redrawSoon();
  }

  override listen(element: HTMLElement): void {
    this.mark.refresh();
    element.addEventListener("dragstart", (event) => {
      const party = shownParty();
      if (party) dragFromParty(party, event);
    });
    element.addEventListener("dragover", (event) => shownParty() && event.preventDefault());
    element.addEventListener("drop", (event) => void attempt(() => dropOnBoard(event)));
  }

  protected override async _preClose(...args: Parameters<Panel["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    this.mark.close();
  }

  private async drawRow({ key, template, view }: BoardRow): Promise<DrawnRow> {
    const context = template === "bar" ? { ...view, mark: this.mark.view } : view;
    return { key, template, html: await renderTemplate(`board/${template}`, context) };
  }

  private readRows(): BoardRow[] {
    const rows = boardRows(game.combat);
    this.rows = new Map(rows.map((row) => [row.key, row]));
    return rows;
  }

  async view(): Promise<BoardView> {
    const rows = this.readRows();
    const [bar, ...rest] = await Promise.all(rows.map((row) => this.drawRow(row)));
    return { bar, rows: rest };
  }

  private async redraw(): Promise<void> {
    // While it is being drawn, this waits its turn. Once it is closed, this does nothing.
    if (!this.rendered) return void this.render();
    const before = [...this.rows.values()];
    const rows = this.readRows();
    if (rows.length !== before.length || rows.some(({ key }, at) => key !== before[at]?.key)) return void this.render();
    const changed = rows.filter(({ view }, at) => JSON.stringify(view) !== JSON.stringify(before[at]?.view));
    await this.redrawRows(changed);
  }

  private async redrawRows(rows: readonly BoardRow[]): Promise<void> {
    for (const { key, html } of await Promise.all(rows.map((row) => this.drawRow(row)))) {
      const element = this.rendered && this.element.querySelector(`[data-key="${key}"]`);
      if (element) morph(element, html);
    }
  }

  private rowAt(target: HTMLElement): BoardRow | undefined {
    return this.rows.get(target.closest<HTMLElement>(".fp-line")?.dataset.key ?? "");
  }

  private creatureAt(target: HTMLElement): Creature | undefined {
    const party = shownParty();
    return party ? memberAt(party, target) : this.rowAt(target)?.actors[0];
  }

  /** One list sets either an outcome or a side. */
  async changed(control: Control): Promise<void> {
    const party = shownParty();
    if (party) return partyChanged(party, control);
    const row = this.rowAt(control);
    const { value } = control;
    if (!row || control.tagName !== "SELECT") return;
    const side = SIDES.find((name) => name === value);
    const ruled = OUTCOMES.find((name) => name === value) ?? "";
    if (row.template === "kind") control.value = "";
    // When a group runs, those who are asleep or held stay where they are.
    const actors = row.template === "kind" && !side ? row.actors.filter((actor) => !isSubdued(actor)) : row.actors;
    await ruleOn(
      actors.map(({ uuid }) => uuid),
      side ? { side } : { ruled },
    );
  }
}

export const openBoard = (): Promise<void> => new FightBoard().show();

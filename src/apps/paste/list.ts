// A batch as a list. A short one previews every creature. A long one has a line for each, by pages, and previews one.
import { rankText } from "../../platform/ranks.js";
import { formatNumber, joined, t } from "../../platform/text.js";
import { briefHitPoints, draftOf, isComplete } from "../../play/import/draft.js";
import { type Draft, loadSources } from "../../play/import/monster.js";
import { type Batch, type Entry, isMade } from "./batch.js";
import { type DoubtView, doubtsOf } from "./doubts.js";
import { type Preview, previewOf } from "./preview.js";

const MOST_PREVIEWS = 6;
const LINES_A_PAGE = 50;

interface Line {
  readonly entry: Entry;
  readonly index: number;
  readonly draft: Draft;
  readonly doubts: DoubtView[];
}

interface LineView {
  readonly id: string;
  readonly index: number;
  readonly name: string;
  readonly ticked: boolean;
  readonly isMade: boolean;
  readonly flag: string;
  readonly figures: string;
  readonly doubts: DoubtView[];
  readonly preview: Preview | undefined;
}

export interface ListView {
  readonly lines: LineView[];
  readonly isLong: boolean;
  readonly allTicked: boolean;
  readonly onlyDoubtful: boolean;
  /** The label of the filter. It is blank if none is in doubt. */
  readonly filter: string;
  readonly folder: string;
  readonly pages: { label: string; isFirst: boolean; isLast: boolean } | undefined;
  readonly summary: string;
}

export const isLong = ({ entries }: Batch): boolean => entries.length > MOST_PREVIEWS;

const linesOf = ({ entries }: Batch): Line[] =>
  entries.map((entry, index) => {
    const draft = draftOf(entry.block, entry.edits);
    return { entry, index, draft, doubts: doubtsOf(entry, draft) };
  });

/** Whether any that was asked for is in doubt. */
export const hasDoubts = (batch: Batch): boolean =>
  linesOf(batch).some(({ entry, doubts }) => entry.ticked && doubts.length > 0);

function flagOf({ entry, draft }: Line): string {
  if (isMade(entry)) return t("Paste.made");
  if (!isComplete(draft)) return t("Paste.incomplete");
  return entry.failed ? t("Paste.failed") : "";
}

function figuresOf(draft: Draft): string {
  const { count, armorClass, hitDice } = draft;
  const hp = briefHitPoints(draft).join(", ");
  return joined(
    count > 1 && `×${count}`,
    t("Paste.line", { armorClass: armorClass ?? "?", hitDice: rankText(hitDice ?? "?") }),
    hp && t("Paste.lineHp", { hp }),
  );
}

function summaryOf(lines: readonly Line[]): string {
  const due = lines.filter(({ entry }) => entry.ticked && !isMade(entry));
  const lacking = due.filter(({ draft }) => !isComplete(draft)).length;
  const made = lines.filter(({ entry }) => isMade(entry)).length;
  return joined(
    made > 0 && t("Paste.tally.made", { number: formatNumber(made) }),
    due.length > lacking && t("Paste.tally.ready", { number: formatNumber(due.length - lacking) }),
    lacking > 0 && t("Paste.tally.lacking", { number: formatNumber(lacking) }),
  );
}

/** A list of several pages is in the order of its printed names, so that one can be found. */
function inOrder(lines: Line[]): Line[] {
  if (lines.length <= LINES_A_PAGE) return lines;
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return lines.sort((a, b) => compare(a.entry.block.name ?? "", b.entry.block.name ?? ""));
}

/** Also brings the batch's page back within the list. */
export async function listView(batch: Batch): Promise<ListView> {
  const all = inOrder(linesOf(batch));
  const needsLook = ({ entry, doubts }: Line): boolean => doubts.length > 0 || (entry.failed && !isMade(entry));
  const doubtful = all.filter(needsLook).length;
  const onlyDoubtful = isLong(batch) && batch.onlyDoubtful;
  // What is still to be made comes first. The open one stays while it is being put right.
  const listed = onlyDoubtful
    ? all
        .filter((line) => needsLook(line) || line.entry === batch.opened)
        .sort((a, b) => Number(isMade(a.entry)) - Number(isMade(b.entry)))
    : all;
  const lastPage = Math.max(0, Math.ceil(listed.length / LINES_A_PAGE) - 1);
  const page = Math.max(0, Math.min(batch.page, lastPage));
  batch.page = page;
  const from = page * LINES_A_PAGE;
  const shown = listed.slice(from, from + LINES_A_PAGE);

  const open = shown.filter(({ entry }) => !isMade(entry) && (!isLong(batch) || entry === batch.opened));
  const sources = open.length > 0 ? await loadSources(open.map(({ draft }) => draft)) : undefined;
  const range = {
    from: formatNumber(from + 1),
    to: formatNumber(from + shown.length),
    all: formatNumber(listed.length),
  };
  return {
    lines: shown.map((line) => ({
      id: line.entry.id,
      index: line.index,
      name: line.draft.name ?? t("Paste.unnamed"),
      ticked: line.entry.ticked,
      isMade: isMade(line.entry),
      flag: flagOf(line),
      figures: figuresOf(line.draft),
      doubts: line.doubts,
      preview: sources && open.includes(line) ? previewOf(line.entry, line.index, sources) : undefined,
    })),
    isLong: isLong(batch),
    allTicked: all.every(({ entry }) => entry.ticked),
    onlyDoubtful,
    filter: doubtful > 0 || onlyDoubtful ? t("Paste.onlyDoubtful", { number: formatNumber(doubtful) }) : "",
    folder: batch.folder,
    pages:
      lastPage > 0 ? { label: t("Paste.range", range), isFirst: page === 0, isLast: page === lastPage } : undefined,
    summary: summaryOf(all),
  };
}

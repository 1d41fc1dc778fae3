// A roll card, as one user may see it. What gives a foe away is left out here, and is never in the stored content.
import { creatureAt } from "../../data/actors/creature.js";
import { hides } from "../../data/actors/veiled.js";
import { type Card, isByGM } from "../../data/cards/models.js";
import { awaitsClick, awaitsRuling, awaitsSave, isAimed, isHeld, wantedBy } from "../../data/cards/outcome.js";
import { RULINGS, type Row, type Ruling } from "../../data/cards/roll.js";
import { formatNumber, formatSigned, joined, t } from "../../platform/text.js";
import { canHarm, rolledFactor } from "../../rules/combat/result.js";
import { keysOf } from "../../rules/lists.js";
import { modifierPhrase } from "../views/effect-text.js";
import { nameBehind } from "../views/identity.js";
import type { TrackView } from "../views/track.js";
import { trackView } from "../views/track.js";
import { stepOf } from "./redraw.js";
import { damageWorking, defenceText, knows, rollWorking, saveText, verdictText, lastingFlags } from "./roll-text.js";
import { seenRow } from "./roll-veils.js";

interface DamageView {
  readonly amount?: number;
  readonly label: string;
  readonly working: string;
}

/** What the row did to its target. */
interface AfterView {
  readonly flags: string[];
  readonly track?: TrackView;
  readonly left?: string;
}

interface RowView extends AfterView {
  readonly key: string;
  readonly from: string;
  readonly target: string;
  readonly total?: number;
  readonly good?: boolean;
  readonly verdict: string;
  readonly working: string;
  readonly hidden: boolean;
  readonly rider: boolean;
  readonly undone: boolean;
  /** It failed or was dismissed before any of it landed, so its damage is struck out. */
  readonly unlanded: boolean;
  readonly damage?: DamageView;
  readonly save: string;
  readonly saveButton: string;
  readonly saveWaits: boolean;
  readonly defence: string;
  readonly needsRuling: boolean;
  readonly problem?: { readonly text: string; readonly canRetry: boolean };
  readonly canApply: boolean;
  readonly rulings: { readonly id: Ruling; readonly mark: string; readonly label: string; readonly chosen: boolean }[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly brief: boolean;
}

export interface RollView {
  readonly title: string;
  readonly img: string;
  readonly summary: string;
  /** An effect has one damage roll for all its rows, shown once above them. */
  readonly shared?: DamageView;
  readonly typed: string;
  readonly rows: RowView[];
  readonly waiting: string;
  /** Apply is then not the button that invites a click. */
  readonly doubted: boolean;
  readonly canApply: boolean;
  readonly canDismiss: boolean;
  readonly canSaveAll: boolean;
  readonly canUndoAll: boolean;
  readonly canRedoAll: boolean;
}

const RULING_MARKS = { none: "0", half: "½", full: "×1", double: "×2" } as const;

/** Whether what the row asks for is not what stands on its target. */
const hasFailed = ({ result }: Row): boolean => result !== null && result.state !== "applied";

function damageLabel({ damage, inSlashes }: Row): string {
  const total = damage?.total ?? 0;
  return inSlashes ? t("Card.slashes", { count: -total }) : t(total < 0 ? "Card.healing" : "Card.damage");
}

/** The part of the damage to show. */
function factorShown(card: Card<"roll">, row: Row): number {
  if (hasFailed(row) && row.result?.landed) return row.result.landed;
  if (row.undone) return 0;
  if (row.ruling) return RULINGS[row.ruling];
  // An immunity is the GM's secret, so others see what the dice let through.
  return (knows(row.target) ? wantedBy(card.system, row)?.factor : undefined) ?? rolledFactor(row);
}

function afterView(card: Card<"roll">, key: string, row: Row): AfterView {
  const { result, damage, target } = row;
  const step = stepOf(card, key, row);
  const status = lastingFlags(row);
  if (!step || !result) return { flags: status };
  const isWasted = (damage?.total ?? 0) < 0 && step.condition === "dead";
  const condition =
    step.condition === "fit" || !result.landed ? [] : [t(isWasted ? "Card.noCure" : `Condition.${step.condition}`)];
  const flags = [...new Set([...status, ...condition])];
  if (!knows(target)) return { flags };
  const left = step.body.counts === "hp" ? t("Card.left", { left: formatNumber(step.left) }) : "";
  return { flags, left, track: trackView(step.body.circles, step.marked) };
}

function problemOf({ result, target }: Row): RowView["problem"] {
  if (!result || result.state === "applied") return undefined;
  const { state } = result;
  const { isGM } = game.user;
  const canRetry = isGM && (state === "failed" || state === "gone");
  return { text: t(`Card.problem.${state}`, { name: target.name }), canRetry };
}

/** There is nothing in it to halve or to overrule, so it offers only Undo. */
const isBrief = ({ upkeep, riderOf, kind, damage, defence, resistance }: Row): boolean =>
  upkeep ? !riderOf : kind === "plain" && !damage && !defence && !resistance;

function rulingsFor(card: Card<"roll">, row: Row): RowView["rulings"] {
  if (!game.user.isGM || !isAimed(row) || isHeld(card.system) || isBrief(row)) return [];
  const factor = hasFailed(row)
    ? row.result?.landed || undefined
    : row.undone
      ? undefined
      : wantedBy(card.system, row)?.factor;
  return keysOf(RULING_MARKS)
    .filter((id) => row.damage || id === "none" || id === "full")
    .map((id) => ({ id, mark: RULING_MARKS[id], label: t(`Ruling.${id}`), chosen: factor === RULINGS[id] }));
}

function rowView(card: Card<"roll">, key: string, row: Row, from: string, ownDamage: boolean): RowView {
  const { isGM } = game.user;
  const { roll, damage, target, save } = row;
  const shown = roll ?? row.touch;
  const canSave = awaitsSave(row) && Boolean(target.uuid);
  const mayRoll = canSave && !isHeld(card.system) && creatureAt(target.uuid)?.isOwner;
  const showsDamage = damage && (ownDamage || target.uuid) && !canSave;
  return {
    key,
    from,
    target: target.name,
    total: shown?.die ? shown.total : undefined,
    good: shown?.success ?? row.resistance?.resisted,
    verdict: verdictText(row),
    working: rollWorking(row),
    hidden: row.hidden,
    rider: Boolean(row.riderOf),
    undone: row.undone && !(hasFailed(row) && row.result?.landed),
    unlanded: (hasFailed(row) || card.system.waiting === "dismissed") && !row.result?.landed,
    damage: showsDamage
      ? {
          amount: Math.floor(Math.abs(damage.total) * factorShown(card, row)),
          label: damageLabel(row),
          working: ownDamage ? damageWorking(damage) : "",
        }
      : undefined,
    save: save.category && (canSave || ownDamage) && canHarm(row) ? saveText(row) : "",
    saveButton: mayRoll && save.category ? t(`Save.${save.category}.title`) : "",
    saveWaits: canSave,
    defence: isGM ? defenceText(row) : "",
    needsRuling: awaitsRuling(row),
    ...afterView(card, key, row),
    problem: problemOf(row),
    canApply: isGM && !target.uuid && (canHarm(row) || Boolean(save.category)) && !row.riderOf && !isHeld(card.system),
    rulings: rulingsFor(card, row),
    canUndo: isGM && isAimed(row) && !isHeld(card.system),
    canRedo: row.undone,
    brief: isBrief(row),
  };
}

function titleOf({ system: { title, rows, upkeep } }: Card<"roll">): string {
  if (upkeep) return t(upkeep.combat ? "Upkeep.round" : "Upkeep.time");
  const all = Object.values(rows);
  if (all.some(({ veil }) => veil))
    return [...new Set(all.map(({ veil, label }) => nameBehind(veil, label || title)))].join(", ");
  const [first] = all;
  const category = first && !canHarm(first) && first.save.category;
  return title || t(category ? `Save.${category}.title` : "Effect.title");
}

function pictureOf({ system: { img, rows, upkeep } }: Card<"roll">): string {
  const [first] = Object.values(rows);
  return first?.veil && !upkeep && !hides(first.veil) ? first.veil.img : img;
}

const modifiersShown = ({ lasting, source }: Row): string[] =>
  lasting && (!source.uuid || knows(source)) ? lasting.modifiers.map(modifierPhrase) : [];

/** What a player added by hand, for all to see. */
function typedText(card: Card<"roll">, rows: readonly Row[]): string {
  const added = rows.flatMap(({ typed: { roll, damage } }) => [
    ...(roll ? [t("Card.typedRoll", { amount: formatSigned(roll) })] : []),
    ...(damage ? [t("Card.typedDamage", { amount: formatSigned(damage) })] : []),
  ]);
  return added.length > 0 && !isByGM(card) ? t("Card.typed", { added: [...new Set(added)].join(", ") }) : "";
}

function waitingText({ system }: Card<"roll">): string {
  const { waiting, doubt } = system;
  if (waiting === "held") return `${t("Card.waiting.held")} ${doubt ? t(`Card.doubt.${doubt}`) : ""}`;
  return waiting && (waiting === "dismissed" || awaitsClick(system)) ? t(`Card.waiting.${waiting}`) : "";
}

export function rollView(card: Card<"roll">): RollView {
  const { isGM } = game.user;
  const rows = Object.entries(card.system.rows)
    .filter(([, row]) => isGM || !row.hidden || (card.isAuthor && !row.target.uuid))
    .map(([key, row]) => [key, seenRow(card, key, row, knows(row.target))] as const);
  const all = rows.map(([, row]) => row);
  const attacks = all.filter(({ kind }) => kind === "attack");
  const harms = attacks.length > 0 || card.system.upkeep ? [] : all.filter(canHarm);
  // Darts that are divided among the targets are rolled for each.
  const [shared] = new Set(harms.map(({ damage }) => JSON.stringify(damage))).size === 1 ? harms : [];
  const namesSource = new Set(attacks.map(({ source }) => source.uuid)).size > 1;
  const namesWeapon = new Set(attacks.map(({ label }) => label)).size > 1;
  const fromOf = ({ kind, source, label, veil }: Row): string =>
    kind === "attack"
      ? [namesSource && source.name, namesWeapon && nameBehind(veil, label)].filter(Boolean).join(", ")
      : "";
  const isOpen = !isHeld(card.system);
  const aimed = isGM && isOpen ? all.filter(isAimed) : [];
  const waiting = waitingText(card);
  return {
    title: titleOf(card),
    img: pictureOf(card),
    summary:
      attacks.length > 2
        ? t("Card.tally", { hits: attacks.filter(({ roll }) => roll?.success).length, of: attacks.length })
        : "",
    shared: shared && {
      amount: shared.damage ? Math.abs(shared.damage.total) : undefined,
      label: damageLabel(shared),
      working: joined(
        shared.damage && damageWorking(shared.damage),
        shared.save.category && saveText(shared),
        ...modifiersShown(shared),
      ),
    },
    typed: typedText(card, all),
    rows: rows.map(([key, row]) => rowView(card, key, row, fromOf(row), !shared)),
    waiting,
    doubted: !isOpen,
    canApply: isGM && Boolean(waiting),
    canDismiss: isGM && card.system.waiting === "held",
    canSaveAll: isOpen && all.filter((row) => awaitsSave(row) && creatureAt(row.target.uuid)?.isOwner).length > 1,
    canUndoAll: aimed.length > 1 && aimed.some(({ undone }) => !undone),
    canRedoAll: aimed.length > 1 && aimed.every(({ undone }) => undone),
  };
}

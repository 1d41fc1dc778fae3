// The dungeon clock and what burns beside it, for `partials/clock.hbs`.
import { type Creature, isHidden, nameOf } from "../../data/actors/creature.js";
import { type Party, membersOf } from "../../data/actors/party.js";
import { isUnknown } from "../../data/items/identity.js";
import { itemsOf } from "../../data/items/models.js";
import { usesLeft } from "../../data/items/uses.js";
import { ID } from "../../platform/id.js";
import { counted, t } from "../../platform/text.js";
import { endEffect } from "../../play/effects/lasting.js";
import { burningIn } from "../../play/party/clock-upkeep.js";
import { canUndoTurn, passTurn, stopClock, timeOnClock, undoTurn } from "../../play/party/clock.js";
import { useItem } from "../../play/rolls/use.js";
import { checkNow } from "../../play/wandering/check.js";
import { SECONDS_IN_TURN, clockAfter, isRunningOut, noteLetters } from "../../rules/delve/clock.js";
import { SECONDS_IN_ROUND } from "../../rules/effects/time.js";
import type { Actions } from "../ui/actions.js";
import { type Field, systemFields } from "../ui/fields.js";
import { type EffectView, effectView } from "../views/effects.js";
import { type TrackView, trackView } from "../views/track.js";

interface BurningView extends EffectView {
  readonly bearerId: string | null;
  readonly bearer: string;
  readonly isLow: boolean;
}

/** A piece of gear that gives light. */
interface LampView {
  readonly id: string | null;
  readonly bearerId: string | null;
  readonly bearer: string;
  readonly name: string;
}

export interface ClockView {
  readonly isGM: boolean;
  readonly isRunning: boolean;
  readonly canUndo: boolean;
  /** The world's clock as this was drawn. */
  readonly time: number;
  readonly track: TrackView;
  readonly passed: string;
  readonly burning: BurningView[];
  readonly lamps: LampView[];
  /** For a GM alone. */
  readonly settings: Field[][];
  readonly tableField: Field[];
}

function passedText(party: Party): string {
  if (party.system.clock.began === null) return t("Clock.stopped");
  const seconds = timeOnClock(party);
  const turns = t("Clock.passed", { count: Math.floor(seconds / SECONDS_IN_TURN) });
  const rounds = Math.floor((seconds % SECONDS_IN_TURN) / SECONDS_IN_ROUND);
  return rounds > 0 ? t("Clock.andRounds", { turns, count: rounds }) : turns;
}

function burningViews(party: Party): BurningView[] {
  return burningIn(party)
    .filter(({ bearer }) => bearer.isOwner || !isHidden(bearer))
    .map(({ bearer, effect }) => ({
      ...effectView(bearer, effect),
      bearerId: bearer.id,
      bearer: nameOf(bearer),
      isLow: isRunningOut(effect.system, game.time.worldTime),
    }));
}

function lampsOf(bearer: Creature): LampView[] {
  return itemsOf(bearer, "gear")
    .filter(
      (item) => !isUnknown(item) && item.system.effect.light > 0 && item.system.quantity > 0 && usesLeft(item) > 0,
    )
    .map(({ id, name, system }) => ({
      id,
      bearerId: bearer.id,
      bearer: nameOf(bearer),
      name: counted(name, system.quantity),
    }));
}

/** The system's tables, and then the world's. One that has gone stays in the list while it is chosen. */
function tableFieldOf(party: Party): Field {
  const { table } = party.system.clock;
  const shipped = game.packs.get(`${ID}.wandering`)?.index.contents ?? [];
  const tables = [shipped, game.tables.contents].flatMap((list) =>
    list
      .map(({ uuid, name = "" }): [string, string] => [uuid, name])
      .sort(([, a], [, b]) => a.localeCompare(b, game.i18n.lang, { numeric: true })),
  );
  const options: Record<string, string> = { "": t("Wandering.noTable"), ...Object.fromEntries(tables) };
  options[table] ??= t("Wandering.deletedTable");
  return { name: "system.clock.table", label: t("Clock.wandering"), value: table, options, size: "phrase" };
}

function settingsOf(party: Party): Field[][] {
  const { track, notes } = party.system.clock;
  const field = systemFields(party);
  const noteField = (letter: string): Field => ({
    name: `system.clock.notes.${letter}`,
    label: t("Clock.note", { letter }),
    value: notes[letter] ?? "",
    placeholder: t("Clock.noteHint"),
    size: "phrase",
  });
  return [
    [
      field("clock.track", { label: t("Clock.track"), hint: t("Clock.trackHint"), size: "phrase" }),
      field("clock.chance", { label: t("Clock.chance") }),
    ],
    ...noteLetters(track).map((letter) => [noteField(letter)]),
  ];
}

/** Players see the turns go by, but not which of them have letters. */
export function clockView(party: Party): ClockView {
  const { isGM } = game.user;
  const { circles, marked } = clockAfter(party.system.clock.track, timeOnClock(party));
  const shown = isGM ? circles : circles.map(() => "0");
  const passed = passedText(party);
  return {
    isGM,
    isRunning: party.system.clock.began !== null,
    canUndo: canUndoTurn(party),
    time: game.time.worldTime,
    track: { ...trackView(shown, marked), label: t("Clock.label", { circles: shown.join(""), passed }) },
    passed,
    burning: burningViews(party),
    lamps: membersOf(party)
      .filter(({ isOwner }) => isOwner)
      .flatMap(lampsOf),
    tableField: isGM ? [tableFieldOf(party)] : [],
    settings: isGM ? settingsOf(party) : [],
  };
}

export const clockActions: Actions<Party> = {
  passTurn: (party, { data }) => passTurn(party, Number(data.time)),
  undoTurn: (party, { data }) => undoTurn(party, Number(data.time)),
  stopClock,
  checkNow,
  lightLamp(party, { data }) {
    const bearer = membersOf(party).find(({ id }) => id === data.bearer);
    const item = bearer?.items.get(data.lamp ?? "");
    return bearer && item && useItem(bearer, item);
  },
  putOut(party, { data }) {
    const found = burningIn(party).find(
      ({ bearer, effect }) => bearer.id === data.bearer && effect.id === data.burning,
    );
    return found && endEffect(found.bearer, found.effect);
  },
};

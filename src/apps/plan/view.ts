// The plan as its window shows it.
import { isMonster } from "../../data/actors/creature.js";
import { MAX_FIGURE } from "../../data/awards/model.js";
import { encounterPages, partyChoices, unreadablePages } from "../../data/plan/journal.js";
import { setting } from "../../platform/settings.js";
import { formatNumber, t } from "../../platform/text.js";
import type { Outlook } from "../../play/plan/outlook.js";
import { type Candidate, candidates } from "../../play/plan/party.js";
import { MAX_CREATURES } from "../../rules/forecast/fight.js";
import { type Adventurer, MAX_ENCOUNTERS } from "../../rules/experience/plan.js";
import { type EncounterRow, type Notice, classesText, encounterRow } from "./encounter-row.js";

interface MemberRow {
  readonly id: string;
  readonly name: string;
  readonly ticked: boolean;
  readonly now: string;
  readonly xpNow: string;
  readonly atEnd: string;
  readonly xpAtEnd: string;
  readonly hasAdvanced: boolean;
}

interface SourceGroup {
  readonly label: string;
  readonly options: { readonly uuid: string; readonly name: string }[];
}

export interface PlanView {
  readonly encounters: EncounterRow[];
  readonly notices: Notice[];
  readonly characters: MemberRow[];
  readonly sources: SourceGroup[];
  readonly status: string;
  readonly isWorking: boolean;
  readonly assumes: string;
  readonly limits: string;
  readonly maxTreasure: number;
  readonly maxCount: number;
}

function memberRow({ actor, ticked }: Candidate, atEnd: readonly Adventurer[]): MemberRow {
  const { classes, commoner, xp } = actor.system;
  const after = ticked ? atEnd.find(({ uuid }) => uuid === actor.uuid) : undefined;
  const now = classesText(classes) || t(`Commoner.${commoner}`);
  const then = after ? classesText(after.classes) || now : "";
  return {
    id: actor.id ?? "",
    name: actor.name,
    ticked,
    now,
    xpNow: formatNumber(xp),
    atEnd: then,
    xpAtEnd: after ? formatNumber(after.xp) : "",
    hasAdvanced: Boolean(after) && then !== now,
  };
}

export const unreadableName = (page: JournalEntryPage): string => String(page._source.name || page.id);

const unreadableNotices = (): Notice[] =>
  unreadablePages().map((page) => ({
    text: t("Plan.unreadable", { name: unreadableName(page) }),
    action: "removeUnreadable",
    label: t("Plan.remove"),
    subject: page.id ?? "",
  }));

function partyNotices(): Notice[] {
  return [...partyChoices()].flatMap(([id, choice]): Notice[] => {
    const actor = game.actors.get(id);
    const dismissal = { action: "forgetMember", label: t("Plan.dismiss"), subject: id } as const;
    if (!choice) return [{ text: t("Plan.unreadableChoice", { name: actor?.name ?? id }), ...dismissal }];
    return choice.ticked && !actor ? [{ text: t("Plan.gone.actor", { name: choice.name }), ...dismissal }] : [];
  });
}

function sourceGroup(label: string, documents: readonly { uuid: string; name: string }[]): SourceGroup {
  const options = documents.map(({ uuid, name }) => ({ uuid, name }));
  return { label, options: options.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true })) };
}

function sourceGroups(): SourceGroup[] {
  const folders = game.folders.filter(({ type }) => type === "Actor");
  const monsters = game.actors.filter((actor) => isMonster(actor));
  return [
    sourceGroup(t("Plan.scenes"), game.scenes.contents),
    sourceGroup(t("Plan.folders"), folders),
    sourceGroup(t("Plan.monsters"), monsters),
  ].filter(({ options }) => options.length > 0);
}

export function planView(outlook: Outlook, isWorking: boolean): PlanView {
  const characters = candidates().map((candidate) => memberRow(candidate, outlook.atEnd));
  const hasParty = characters.some(({ ticked }) => ticked);
  return {
    encounters: encounterPages().map((page, place) => encounterRow(page, place, outlook)),
    notices: [...unreadableNotices(), ...partyNotices(), ...(hasParty ? [] : [{ text: t("Plan.noParty") }])],
    characters,
    sources: sourceGroups(),
    status: isWorking ? t("Plan.working") : t("Plan.method", { method: t(`Method.${setting("method")}`) }),
    isWorking,
    assumes: t("Plan.assumes"),
    limits: t("Plan.limits", { encounters: MAX_ENCOUNTERS, creatures: MAX_CREATURES }),
    maxTreasure: MAX_FIGURE,
    maxCount: MAX_CREATURES,
  };
}

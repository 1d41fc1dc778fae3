// What the award would pay by each method, if every foe were defeated.
import { type Character, conditionOf, isCharacter } from "../../data/actors/creature.js";
import { ownPercent, ownShare, policy } from "../../data/awards/current.js";
import { setting } from "../../platform/settings.js";
import { formatNumber, joined, t } from "../../platform/text.js";
import { memberIn } from "../../play/combat/standing.js";
import { blankAward } from "../../play/experience/award-draft.js";
import { settled } from "../../play/experience/award-store.js";
import { RulesError } from "../../rules/error.js";
import { type Award, type AwardFoe, METHODS, type Method, type Participant } from "../../rules/experience/award.js";
import { type Measure, NO_GUARDS } from "../../rules/experience/measured.js";
import { awaitsMeasure, encounterLevels } from "../../rules/experience/settle.js";
import { levelOf } from "../../rules/matrix/rank.js";
import { totalText } from "../award/view.js";
import type { Member } from "./kinds.js";
import { onSide } from "./lines.js";

interface MethodView {
  readonly method: Method;
  readonly label: string;
  readonly isInUse: boolean;
  readonly total: string;
  readonly apiece: string;
}

export interface ExperienceView {
  readonly methods: MethodView[];
  readonly level: string;
}

const UNNAMED = { key: "", uuid: "", name: "", ticked: true, reason: "" } as const;

/** One who falls during a fight earns, and one who had fallen before it does not. */
function earns(actor: Character): boolean {
  const member = game.combat ? memberIn(game.combat, actor) : undefined;
  return (member?.joined ?? conditionOf(actor)) === "fit";
}

function participantsOf({ actor, count }: Member, fresh: boolean): Participant[] {
  if (!isCharacter(actor) || !(fresh || earns(actor))) return [];
  const figures = { level: levelOf(actor.system.rank), share: ownShare(actor), percent: ownPercent(actor) };
  return Array<Participant>(count).fill({ ...UNNAMED, ...figures, missing: false, difficulty: "", story: false });
}

const foesOf = ({ foe, count }: Member): AwardFoe[] =>
  Array<AwardFoe>(count).fill({ ...UNNAMED, foe, kind: "", hidden: false, outcome: "slain", guard: false });

function payOf(award: Award): Pick<MethodView, "total" | "apiece"> {
  if (awaitsMeasure(award)) return { total: "…", apiece: "" };
  const result = settled(award);
  if (result instanceof RulesError) return { total: totalText(result), apiece: "" };
  const amounts = result.pay.map(({ amount }) => amount);
  const low = formatNumber(Math.min(...amounts));
  const high = formatNumber(Math.max(...amounts));
  const amount = low === high ? low : t("Forecast.range", { low, high });
  return { total: totalText(result), apiece: t("Forecast.each", { amount }) };
}

const inTenths = (level: number): string => formatNumber(Math.round(10 * level) / 10);

/** Where awards go by hit dice, the measure is only for comparison. */
function levelText(award: Award, measure: Measure | undefined): string {
  if (award.basis !== "measured") {
    const level = inTenths(encounterLevels(award, policy()).main);
    const measured = measure && t("Forecast.measuredAs", { level: inTenths(measure.level) });
    return joined(t("Forecast.levelByHitDice", { level }), measured);
  }
  if (!measure) return t("Forecast.measuring");
  const names = measure.unmeasured.map(({ kind }) => kind).join(", ");
  return t(names ? "Forecast.levelInPart" : "Forecast.level", { level: inTenths(measure.level), names });
}

/**
 * With no foe, or no character who would earn, there is none.
 * @param measure `undefined` while the foes are being measured.
 * @param fresh Everyone is supposed to be rested and unhurt.
 */
export function experienceView(
  members: readonly Member[],
  measure: Measure | undefined,
  fresh: boolean,
): ExperienceView | undefined {
  const foes = onSide(members, "foes").flatMap(foesOf);
  const participants = onSide(members, "party").flatMap((member) => participantsOf(member, fresh));
  if (foes.length === 0 || participants.length === 0) return undefined;
  const measures = measure && { main: measure, guards: NO_GUARDS };
  const award = { ...blankAward({}).system, id: "", state: "pending", foes, participants, measures } as const;
  const methods = METHODS.map((method) => ({
    method,
    label: t(`Method.${method}`),
    isInUse: method === setting("method"),
    ...payOf({ ...award, method }),
  }));
  return { methods, level: levelText(award, measure) };
}

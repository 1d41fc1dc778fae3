// The forecast on a wandering monster's card. It is kept in this client's memory, and follows the party as it stands.
import { redrawCard } from "../../platform/chat.js";
import { tableRules } from "../../platform/settings.js";
import { t } from "../../platform/text.js";
import { forecastCombatantOf } from "../../play/forecast/combatant.js";
import { LatestWork, runInSlices } from "../../play/forecast/slices.js";
import type { WanderingCard } from "../../play/wandering/check.js";
import { adventurersMet, wandererAt } from "../../play/wandering/sides.js";
import { SECONDS_IN_TURN } from "../../rules/delve/clock.js";
import { RulesError, orRefusal } from "../../rules/error.js";
import { startForecast } from "../../rules/forecast/forecast.js";
import type { Forecast } from "../../rules/forecast/result.js";
import { caughtOut } from "../../rules/delve/wandering.js";
import { type RiskView, hasOdds, oddsText, plainText, riskView } from "../views/odds.js";

export interface OddsView {
  readonly risk?: RiskView;
  readonly text: string;
}

interface Watch {
  readonly work: LatestWork;
  /** By the world's clock, when the GM last asked. */
  asked?: number;
  /** The last answer, and the draw and number that it is for. */
  answer?: { readonly foes: string; readonly view: OddsView };
}

const watches = new Map<WanderingCard, Watch>();

/** Only a card of this turn is forecast unasked, so that a long log costs nothing. */
function isWanted(card: WanderingCard): boolean {
  const since = watches.get(card)?.asked ?? card.system.time;
  return game.messages.has(card.id) && !card.system.placed && Math.abs(game.time.worldTime - since) < SECONDS_IN_TURN;
}

function viewOf(result: Forecast): OddsView {
  if (!hasOdds(result)) return { text: plainText(result) };
  const odds = (chance: number): string => oddsText(chance, result.margin);
  const text = plainText(result) || t("Wandering.odds", { win: odds(result.win), dies: odds(result.anyDies) });
  return { risk: riskView(result), text };
}

const foesOn = ({ system }: WanderingCard): string => `${system.draw} ${system.count}`;

/** Starts a forecast, unless it would be the same as the last. */
async function forecast(card: WanderingCard, watch: Watch): Promise<void> {
  const foes = foesOn(card);
  const creature = await wandererAt(card.system.creature);
  if (!creature || foes !== foesOn(card)) return;
  const { party, count, surprise } = card.system;
  const encounter = {
    party: adventurersMet(party).map((actor) => forecastCombatantOf(actor)),
    foes: [{ ...forecastCombatantOf(creature, { fresh: true }), count }],
  };
  const options = { ...tableRules(), surprised: caughtOut(surprise) };
  await watch.work.answer(JSON.stringify([foes, encounter, options]), async (signal) => {
    const job = orRefusal(() => startForecast(encounter, options));
    const view = job instanceof RulesError ? { text: job.message } : viewOf(await runInSlices(job, { signal }));
    watch.answer = { foes, view };
    redrawCard(card);
  });
}

function watchOf(card: WanderingCard): Watch {
  const watch = watches.get(card) ?? { work: new LatestWork() };
  watches.set(card, watch);
  return watch;
}

/** `undefined` if the GM must ask. The card is drawn again when the answer comes. */
export function oddsOn(card: WanderingCard): OddsView | undefined {
  if (!isWanted(card)) return undefined;
  const watch = watchOf(card);
  if (game.ready) void forecast(card, watch);
  else Hooks.once("ready", refreshOdds);
  return watch.answer?.foes === foesOn(card) ? watch.answer.view : { text: t("Wandering.forecasting") };
}

export function askForOdds(card: WanderingCard): void {
  watchOf(card).asked = game.time.worldTime;
  redrawCard(card);
}

/** Call it when the party, the time or the rules may have changed. */
export function refreshOdds(): void {
  for (const [card, watch] of watches) {
    if (isWanted(card)) {
      void forecast(card, watch);
      continue;
    }
    watch.work.stop();
    watches.delete(card);
    if (game.messages.has(card.id)) redrawCard(card);
  }
}

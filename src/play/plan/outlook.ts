// The plan worked through in slices: first what each encounter pays, and then its risk to the party of that time.
import type { Character, Creature } from "../../data/actors/creature.js";
import { policy } from "../../data/awards/current.js";
import { type EncounterPage, encounterPages } from "../../data/plan/journal.js";
import { setting, tableRules } from "../../platform/settings.js";
import { RulesError } from "../../rules/error.js";
import { type Measure, combatantText, measuringFoes } from "../../rules/experience/measured.js";
import { isMeasured } from "../../rules/experience/settle.js";
import { MAX_CREATURES } from "../../rules/forecast/fight.js";
import { startForecast } from "../../rules/forecast/forecast.js";
import type { Forecast } from "../../rules/forecast/result.js";
import { type Adventurer, type Gain, type Terms, gainsFrom } from "../../rules/experience/plan.js";
import { refuse } from "../../rules/refuse.js";
import { readCombatants } from "../forecast/actors.js";
import { seek } from "../forecast/levels.js";
import { mapInSlices, runInSlices } from "../forecast/slices.js";
import { type ReadFoe, castOf, creaturesOf, linesOf, readFoes, sizeOf } from "./foes.js";
import { adventurerOf, characterAs, partyNow } from "./party.js";

/** A battle of more foes than a skirmish is played fewer times, so that it does not keep the later encounters waiting. */
const FIGHTS = { skirmish: 10_000, battle: 1000 };
const LARGEST_SKIRMISH = 50;

/** An encounter, with the party as it will be by then. */
export interface Stage {
  readonly party: readonly Character[];
  /** These two have one for each creature. */
  readonly creatures: readonly Creature[];
  readonly foes: readonly ReadFoe[];
  /** If the world's awards go by it. */
  readonly measure?: Measure;
  /** In the order of the party. */
  readonly gains: readonly Gain[];
}

interface Party {
  readonly actors: readonly Character[];
  readonly adventurers: readonly Adventurer[];
}

/** What a task gives, or the refusal that it throws. */
const refusable = <T>(task: Promise<T>): Promise<T | RulesError> =>
  task.catch((error: unknown) => {
    if (error instanceof RulesError) return error;
    throw error;
  });

export function checkRoomToFight(count: number): void {
  if (count > MAX_CREATURES) refuse("tooManyToForecast", { count, limit: MAX_CREATURES });
}

const worldTerms = (): Terms => ({
  method: setting("method"),
  basis: setting("challengeBasis"),
  policy: policy(),
  progression: setting("progression"),
});

/** As an award would measure them. */
async function measureOf(foes: readonly ReadFoe[], signal: AbortSignal): Promise<Measure> {
  const toMeasure = foes.map(({ kind, foe, combatant }) => ({ kind, foe, combatant: combatantText(combatant) }));
  for (;;) {
    const { found, errand } = seek(measuringFoes(toMeasure));
    if (found) return found;
    await errand.run(signal);
  }
}

async function stageOf({ system }: EncounterPage, party: Party, signal: AbortSignal): Promise<Stage> {
  const { kinds, dark } = castOf(system);
  checkRoomToFight(party.actors.length + sizeOf(kinds));
  const creatures = (await mapInSlices(kinds, creaturesOf, signal)).flat();
  const foes = await readFoes(creatures, signal);
  const terms = worldTerms();
  const measure = isMeasured(terms) ? await measureOf(foes, signal) : undefined;
  const encounter = { foes: foes.map(({ foe }) => foe), treasure: system.treasure, dark, measure };
  return { party: party.actors, creatures, foes, measure, gains: gainsFrom(party.adventurers, encounter, terms) };
}

const partyAfter = ({ party, gains }: Stage): Party => ({
  actors: gains.map(({ after }, place) => characterAs(party[place] as Character, after)),
  adventurers: gains.map(({ after }) => after),
});

/** An encounter that is refused pays nothing, and holds up no other. Old figures stand until new ones replace them. */
export class Outlook {
  /** These two are by the id of the encounter. */
  readonly stages = new Map<string, Stage | RulesError>();
  readonly risks = new Map<string, Forecast | RulesError>();
  /** The party after the last encounter. */
  atEnd: readonly Adventurer[] = [];

  /** By all that went into them, so that an edit plays again only the fights that it changes. */
  #played = new Map<string, Forecast>();
  #playedBefore = new Map<string, Forecast>();

  /** An abort rejects with the signal's reason. */
  async workOut(signal: AbortSignal, onProgress: () => void): Promise<void> {
    const pages = encounterPages();
    const actors = partyNow();
    let party: Party = { actors, adventurers: actors.map(adventurerOf) };
    for (const page of pages) {
      const stage = await refusable(stageOf(page, party, signal));
      signal.throwIfAborted();
      this.stages.set(page.id, stage);
      if (!(stage instanceof RulesError)) party = partyAfter(stage);
      onProgress();
    }
    this.atEnd = party.adventurers;
    for (const { id } of pages) {
      const stage = this.stages.get(id) as Stage | RulesError;
      const isFight = !(stage instanceof RulesError) && stage.party.length > 0 && stage.foes.length > 0;
      const risk = isFight && (await refusable(this.#riskOf(stage, signal)));
      signal.throwIfAborted();
      if (risk) this.risks.set(id, risk);
      else this.risks.delete(id);
      onProgress();
    }
    this.#playedBefore = this.#played;
    this.#played = new Map();
  }

  async #riskOf({ party, foes }: Stage, signal: AbortSignal): Promise<Forecast> {
    const encounter = { party: await readCombatants(party, { fresh: true, signal }), foes: linesOf(foes) };
    const options = { ...tableRules(), fights: foes.length > LARGEST_SKIRMISH ? FIGHTS.battle : FIGHTS.skirmish };
    const key = JSON.stringify([encounter, options]);
    const known = this.#played.get(key) ?? this.#playedBefore.get(key);
    const forecast = known ?? (await runInSlices(startForecast(encounter, options), { signal }));
    this.#played.set(key, forecast);
    return forecast;
  }
}

// The view of each page of a character's sheet.
import type { Character } from "../../data/actors/creature.js";
import { knownCombatant, knownFigures } from "../../data/actors/veiled.js";
import { itemsOf } from "../../data/items/models.js";
import { formatNumber, t } from "../../platform/text.js";
import { armorTerms } from "../../rules/combat/conditions.js";
import { isBearer } from "../../play/gear/ends.js";
import { carriedBy, weightOf } from "../../play/party/load.js";
import { sum } from "../../rules/dice.js";
import { isUnrolled } from "../../rules/characters/scores.js";
import { type Field, systemFields } from "../ui/fields.js";
import { type HealthView, healthView } from "../views/health.js";
import { listedUnder } from "../views/identity.js";
import { type ItemList, attackList, carriedRow, itemList, itemRow } from "../views/items.js";
import { type LedgerView, ledgerView } from "../views/ledger.js";
import { type MatrixView, matrixView } from "../views/matrix.js";
import { raceMovement } from "../views/movement.js";
import { type ScoreView, type TryView, scoresView, triesView } from "../views/scores.js";
import { spellLists, spellRow } from "../views/spells.js";
import { type TacticsView, tacticsView } from "../views/tactics.js";
import { type TermView, workingOf } from "../views/working.js";
import { type WorthView, worthView } from "../views/worth.js";

interface FightPage {
  readonly scores: ScoreView[];
  readonly tries: TryView[];
  /** Its scores are as they were made. */
  readonly isUnrolled: boolean;
  readonly health: HealthView;
  readonly lists: ItemList[];
  readonly matrix: MatrixView;
}

interface GearPage {
  readonly lists: ItemList[];
  readonly armor: TermView[];
  readonly adjustment: Field[];
  readonly coins: Field[];
  readonly weight: string;
}

interface SpellsPage {
  readonly lists: ItemList[];
}

interface NotesPage {
  readonly fields: Field[];
  readonly tactics: TacticsView;
}

export type CharacterPage =
  FightPage | GearPage | SpellsPage | NotesPage | { ledger: LedgerView } | { worth: WorthView };

function fightPage(actor: Character): FightPage {
  const ready = itemsOf(actor, "spell").filter(({ system }) => system.memorised > 0);
  const abilities = itemsOf(actor, "ability").map((item) => ({ ...itemRow(actor, item), fields: [] }));
  const rows = [...ready.map((spell) => spellRow(actor, spell)), ...abilities];
  const { henchman, classes, morale } = actor.system;
  return {
    scores: scoresView(actor),
    tries: triesView(actor),
    isUnrolled: isUnrolled(actor.system.scores),
    health: { ...healthView(actor), rests: true },
    lists: [attackList(actor), itemList("ability", "powers", rows)],
    matrix: { ...matrixView(actor), morale: (henchman || classes.length === 0) && morale },
  };
}

function gearPage(actor: Character): GearPage {
  const field = systemFields(actor);
  const kinds = [
    ["weapon", "weapons"],
    ["armor", "armor"],
    ["gear", "gear"],
  ] as const;
  const gear = sum(carriedBy(actor).map(({ system }) => system.weight * system.quantity));
  const coins = weightOf(actor) - gear;
  return {
    lists: kinds.map(([type, title]) =>
      itemList(
        type,
        title,
        listedUnder(actor, type).map((item) => ({ ...carriedRow(actor, item), gives: isBearer(actor) })),
      ),
    ),
    armor: workingOf([...knownFigures(actor).armor.lines, ...armorTerms(knownCombatant(actor))]),
    adjustment: [field("armorAdjustment", { size: "word" })],
    coins: Object.keys(actor.system.coins).map((coin) => field(`coins.${coin}`)),
    weight: t("Sheet.carried", {
      total: formatNumber(gear + coins),
      gear: formatNumber(gear),
      coins: formatNumber(coins),
    }),
  };
}

function notesPage(actor: Character): NotesPage {
  const field = systemFields(actor);
  const fields = [field("alignment"), field("movement", { placeholder: raceMovement(actor) }), field("morale")];
  if (itemsOf(actor, "race").length === 0) fields.unshift(field("race"));
  if (actor.system.classes.length === 0) fields.push(field("commoner"));
  fields.push(field("henchman"));
  return { fields, tactics: tacticsView(actor) };
}

export function characterPage(actor: Character, page: string, search: string): CharacterPage {
  if (page === "gear") return gearPage(actor);
  if (page === "spells") return { lists: spellLists(actor) };
  if (page === "experience") return { ledger: ledgerView(actor) };
  if (page === "notes") return notesPage(actor);
  if (page === "foe") return { worth: worthView(actor, search) };
  return fightPage(actor);
}

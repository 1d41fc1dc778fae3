// A party, as its sheet and the board show it.
import { type Creature, isCharacter, isMonster, nameOf } from "../../data/actors/creature.js";
import { type Party, isPlayerCharacter, mainParty, membersOf, takesShare } from "../../data/actors/party.js";
import type { Carried } from "../../data/items/carried.js";
import { shownImage, shownName } from "../../data/items/identity.js";
import { formatNumber, t } from "../../platform/text.js";
import { bearersOf, partySpeed, weightOf } from "../../play/party/load.js";
import { type Field, systemFields } from "../ui/fields.js";
import { type IdentityView, identityView, listedUnder } from "../views/identity.js";
import { type ClockView, clockView } from "./clock.js";
import { type MemberView, feetText, memberView, poundsText } from "./member-view.js";

/** In the list of who could join, this stands for every character that a player owns. */
export const ALL_PLAYERS = "players";

interface PackRow {
  readonly id: string | null;
  readonly name: string;
  readonly img: string | null;
  readonly identity: IdentityView | undefined;
  readonly weight: string | false;
  readonly fields: Field[];
}

interface Candidates {
  readonly label: string;
  readonly options: { readonly id: string | null; readonly name: string }[];
}

export interface PartyView {
  readonly name: string;
  readonly img: string | null;
  readonly isGM: boolean;
  readonly editable: boolean;
  /** Another is the one that the board shows. */
  readonly canBecomeMain: boolean;
  readonly speed: string | false;
  readonly clock: ClockView;
  readonly members: MemberView[];
  readonly candidates: Candidates[];
  readonly coins: Field[];
  readonly pack: PackRow[];
  readonly burden: string | false;
}

/** The creatures of the world that are not in it, by name. */
export function outsidersOf(party: Party): Creature[] {
  const members = membersOf(party);
  const actors: Actor[] = game.actors.contents;
  return [...actors.filter(isCharacter), ...actors.filter(isMonster)]
    .filter((actor) => !members.includes(actor))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
}

export const isPlayers = (actor: Creature): boolean => isPlayerCharacter(actor);

function candidatesFor(party: Party): Candidates[] {
  const outsiders = outsidersOf(party);
  const everyone = outsiders.filter(isPlayers).length > 1 ? [{ id: ALL_PLAYERS, name: t("Party.allPlayers") }] : [];
  const optionsOf = (actors: Actor[]): Candidates["options"] => actors.map(({ id, name }) => ({ id, name }));
  return [
    { label: t("Party.characters"), options: [...everyone, ...optionsOf(outsiders.filter(isCharacter))] },
    { label: t("Party.monsters"), options: optionsOf(outsiders.filter(isMonster)) },
  ].filter(({ options }) => options.length > 0);
}

function packRow(item: Carried): PackRow {
  const { id, system } = item;
  const pounds = system.weight * system.quantity;
  const weight = pounds > 0 && t("Sheet.pounds", { pounds: formatNumber(pounds) });
  return {
    id,
    name: shownName(item),
    img: shownImage(item),
    identity: identityView(item),
    weight,
    fields: [systemFields(item, `items.${id}.system.`)("quantity")],
  };
}

function burdenText(party: Party): string | false {
  const weight = poundsText(weightOf(party));
  const bearers = bearersOf(party);
  if (weightOf(party) < 1 || bearers.length === 0) return false;
  if (bearers.some(takesShare)) return t("Party.borneByAll", { weight });
  return t("Party.borneBy", { weight, names: new Intl.ListFormat(game.i18n.lang).format(bearers.map(nameOf)) });
}

export function partyView(party: Party): PartyView {
  const { isGM } = game.user;
  const speed = partySpeed(party);
  const field = systemFields(party);
  return {
    name: party.name,
    img: party.img,
    isGM,
    editable: party.isOwner,
    canBecomeMain: isGM && !party.pack && party !== mainParty(),
    speed: speed !== undefined && feetText(speed),
    clock: clockView(party),
    members: membersOf(party).map(memberView),
    candidates: isGM ? candidatesFor(party) : [],
    coins: Object.keys(party.system.coins).map((coin) => field(`coins.${coin}`)),
    pack: (["weapon", "armor", "gear"] as const).flatMap((type) => listedUnder(party, type)).map(packRow),
    burden: burdenText(party),
  };
}

// One creature, from its fields.
import { keysOf } from "../../rules/lists.js";
import { abilitiesIn } from "../abilities.js";
import type { Attack, Special, StatBlock, StatBlockOptions } from "../types.js";
import { readAttacks } from "./attacks.js";
import type { Field } from "./blocks.js";
import * as figures from "./figures.js";
import type { Heading } from "./heading.js";
import { isSpecial } from "./labels.js";
import { readName } from "./name.js";
import { readRank } from "./rank.js";
import { Sheet } from "./sheet.js";
import { isMarked, suggestionsOf, weaponIn } from "./specials.js";
import { type Tokens, plain, trim } from "./tokens.js";
import { readAppearing, treasureIn } from "./treasure.js";

export interface Parts {
  readonly fields: readonly Field[];
  readonly heading?: Heading;
  /** The name of its kind, over the columns of a table. */
  readonly kind?: string;
  /** Fields that could not be shared among the columns. */
  readonly lost?: readonly Field[];
  readonly prose?: readonly Tokens[];
  readonly text: string;
}

/** Dice or a range that could be damage, and are not coins, hit points or a number appearing. */
const DAMAGE =
  /(?<![-\d])(?:[a-z][a-z ]{0,30}\(?|\d ?x ?)?(?:\d*d\d+\b(?! ?([cegps]p|h[dp]|hit|app))|(?<=\(|(?:bite|claw|sting)s? )\d+-\d).*/i;

/** Dice with no label, as in "AC 7, club (1d6)", are taken for the attack if the block gives no other damage. */
function guessDamage(sheet: Sheet): string | undefined {
  for (const { key, value, whole } of sheet.fields) {
    if (!["weapons", "loose", "armorClass", "movement"].includes(key)) continue;
    const text = plain(value);
    const [guess] = DAMAGE.exec(text) ?? [];
    if (!guess) continue;
    sheet.leave(whole);
    if (key !== "weapons") sheet.doubt("attacks", whole);
    return key === "weapons" || (key === "loose" && text.length < 40) ? text : guess.replace(/ [A-Z]+\d*$/, "");
  }
}

/** @param stated The rider in its special attacks, which a lone attack carries. */
function attacksOf(sheet: Sheet, stated: Attack["rider"]): Attack[] {
  let listed = sheet.text("attacks");
  let damage = sheet.text("damage");
  const isHarmless = listed !== "" && figures.isNothing(listed);
  if (!damage && !isHarmless && !/\dd\d|\(\d|\d-\d/.test(listed)) {
    const guess = guessDamage(sheet) ?? "";
    if (listed) damage = guess;
    else listed = guess;
  }
  const { attacks, isDoubtful } = readAttacks(listed, damage, sheet.text("missiles"));
  const [only, second] = attacks;
  if (only && !second && stated) only.rider ??= stated;
  const fields = (["damage", "attacks", "missiles"] as const).flatMap((key) => sheet.field(key) ?? []);
  if (isDoubtful) for (const field of fields) sheet.reject(field);
  const doesHarm = attacks.some(({ damage, rider, remark = "" }) => damage ?? rider ?? abilitiesIn(remark, false)[0]);
  if (isDoubtful || !(isHarmless || doesHarm)) sheet.doubt("attacks", fields[0]?.whole);
  return attacks;
}

/** Second edition's 2 to 20 is known by "Steady (11)" or "8-10", or by a size and THAC0 with no save. */
function moraleOf(sheet: Sheet): { morale?: number; isOffScale: boolean } {
  const morale = sheet.read("morale", (value) =>
    /^n\/a/i.test(value) ? [undefined, ""] : figures.readNumber(value, 2, 200),
  );
  if (morale === undefined || morale > 12) return { morale, isOffScale: morale !== undefined };
  const isSecond = sheet.field("size") && sheet.field("thac0") && !sheet.field("savesAs");
  if (!isSecond && !/^[a-z -]+\(|^\d+-/i.test(sheet.text("morale"))) return { morale, isOffScale: false };
  sheet.leave(sheet.field("morale")?.whole);
  return { isOffScale: true };
}

const where = <T extends string>(tests: Record<T, unknown>): T[] => keysOf(tests).filter((key) => tests[key]);

export function readCreature(
  { fields, heading, kind, lost = [], prose = [], text }: Parts,
  options: StatBlockOptions,
): StatBlock {
  const sheet = new Sheet(fields);
  for (const field of lost) sheet.reject(field);
  const title = sheet.field("name")?.value ?? heading?.name ?? [];
  const named = readName(title);
  const name = kind && named.name && !named.name.includes(kind.slice(0, 3)) ? `${kind}, ${named.name}` : named.name;
  const isGuess = name !== undefined && !sheet.field("name") && (heading?.isGuess === true || named.isWordy);
  if (isGuess || !name) sheet.doubt("name", title);

  const listed = sheet.read("count", (value) =>
    /^\d+$/.test(value) ? figures.readNumber(value, 1, Infinity) : undefined,
  );
  // A number on a line of its own may be the page's, unless a plural or the hit points bear it out.
  const isPage =
    named.isCountUnsure && trim(title)[1]?.kind === "line" && sheet.text("hp").split(",").length !== named.count;
  const count = listed ?? (isPage ? undefined : named.count) ?? heading?.count;
  const { hitDice, hp: points } = readRank(sheet, title, heading?.notes ?? [], count);
  if (!listed && named.isCountUnsure && points.length !== count) sheet.doubt("count", title);
  figures.checkCount(count ?? 0);
  const hp = count && points.length === 1 ? Array<number>(count).fill(Number(points[0])) : points;
  const isMiscounted = count && hp[0] && hp.length !== count;
  if (isMiscounted) sheet.doubt("hp", (sheet.field("hp") ?? sheet.field("hitDice"))?.whole);

  const powers = sheet.fields.filter(
    (field): field is Field & { key: Special["kind"] } =>
      isSpecial(field.key) && !figures.isNothing(plain(field.value)),
  );
  const specials = powers.map(({ key, value }) => ({ kind: key, text: plain(value) }));
  const { abilities, rider, unknown } = suggestionsOf(powers);
  const attacks = attacksOf(sheet, rider);
  const armor = sheet.field("armorClass");
  const armorClass = sheet.read("armorClass", (value) => figures.readArmorClass(value, options.ascendingArmor));
  if (armorClass === undefined || armorClass > 10) sheet.doubt("armorClass", armor?.whole);
  if (armor && isMarked(armor.value)) sheet.doubt("powers", armor.whole);
  // They are told in prose, which is not read.
  const untold = powers.find(({ value }) => /^(see (?!in)|special$)/i.test(plain(value)));
  if (untold && !powers.some(({ caption }) => caption)) sheet.doubt("powers", untold.whole);

  const blows = `${sheet.text("attacks")} ${sheet.text("damage")} ${sheet.text("missiles")}`.toLowerCase();
  const movement = sheet.text("movement");
  const flies = /\bfl(y|ying|ight)?\b/i.test(movement) ? (["flies"] as const) : [];
  const { morale, isOffScale } = moraleOf(sheet);
  return {
    name,
    count,
    armorClass,
    hitDice,
    hp,
    attacks,
    morale,
    movement: movement || undefined,
    alignment: sheet.text("alignment") || undefined,
    appearing: readAppearing(sheet.text("appearing")),
    ...treasureIn(text),
    savesAs: sheet.read("savesAs", figures.readSave),
    size: sheet.read("size", figures.readSize),
    magicResistance: sheet.read("magicResistance", (value) =>
      /^\(?\d+ ?(%|$)/.test(value) ? figures.readNumber(value, 1, 100) : undefined,
    ),
    hitOnlyBy: weaponIn(specials),
    abilities: [...new Set([...abilitiesIn(blows, false), ...abilities, ...flies])],
    specials,
    doubts: sheet.doubts.map((doubt) => (text.includes(doubt.text) ? doubt : { ...doubt, text: "" })),
    missing: where({
      name: !name,
      armorClass: armorClass === undefined,
      hitDice: !hitDice,
      attacks: !attacks[0] && !(sheet.field("attacks") && figures.isNothing(sheet.text("attacks"))),
      damage: attacks[0] && !attacks.some((attack) => attack.damage),
    }),
    flags: where({
      armorScale: Number(armorClass) > 10,
      moraleScale: isOffScale,
      hpCount: isMiscounted,
      nameGuessed: isGuess,
      scanned: fields.some(({ value }) => value.some(({ isMended }) => isMended)),
    }),
    unread: [
      ...new Set([...sheet.unread, ...unknown, ...prose.map(plain).filter((words) => /[\p{L}\d]/u.test(words))]),
    ],
    text,
  };
}

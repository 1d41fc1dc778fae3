// The wording of each refusal: English, until a host supplies its own.

export const MESSAGES = {
  notText: "Expected text, but got {value}.",
  tooLong: "That is {length} characters long. The limit is {limit}.",
  notNumber: "{name} must be a number from {min} to {max}, not {value}.",
  notWhole: "{name} must be a whole number from {min} to {max}, not {value}.",
  notOneOf: "{name} must be one of {choices}, not {value}.",
  notList: "{name} must be a list, not {value}.",
  notObject: "{name} must be an object, not {value}.",
  notRank: "Expected a rank, as parseRank gives, but got {value}.",
  notTrack: "Expected a track, as parseTrack gives, but got {value}.",
  badRank:
    'Cannot read "{text}" as hit dice or a level. Try 4, 4+3, 1-1, 3-8, 1-4 hp, ½, F5, fighter 4/thief 5, 0-level or man-at-arms.',
  rankTooHigh: '"{text}" is too high. The limit is {limit} for hit dice, for a bonus and for a level.',
  badDamage: 'Cannot read "{text}" as dice. Try 1d8, 2d4+1, a range such as 2-7, or a number.',
  damageTimes: '"{text}" has a multiplier. Give the dice of one attack, such as 1d8, 2d4+1 or 2-7.',
  diceTooBig: '"{text}" is too big. The limits are {dice} dice, {sides} sides and a total of {total}.',
  blankAmount: "Type a number, such as 12.",
  badAmount: 'Cannot read "{text}" as a number. Type a whole number, such as 12 or 1,250.',
  negativeAmount: '"{text}" is negative. Type 0 or more.',
  fractionalAmount: '"{text}" is not a whole number. Type one such as 12 or 1,250.',
  amountTooBig: '"{text}" is too big. The limit is {limit}.',
  badDecimal: 'Cannot read "{text}" as a number. Type one such as 2, 0.5 or 1,250.',
  tooLow: "{value} is too low. The least is {min}.",
  tooHigh: "{value} is too high. The most is {max}.",
  ambiguousAmount: '"{text}" could be thousands or a decimal. Type it as in 4,500 or as in 4.5.',
  wrongUnit: '"{text}" is in {given}. Type it in {unit}.',
  noUnit: '"{text}" is in {given}. Type a plain number.',
  badTrack:
    'Cannot read "{text}" as a track. Type 0 for a plain circle and any letter from A to Z but X for a tactic, as in 0000 or 0MAM.',
  trackTooLong: "That track has {circles} circles. The limit is {limit}.",
  tooMany: "That is {count} creatures of one kind. The limit is {limit}.",
  tooManyToForecast: "That is {count} creatures. A forecast takes at most {limit}.",
  tooManyBlocks: "That is {count} stat blocks. Paste at most {limit} at a time.",
  fileTooBig: "That file is too big. The limit is {limit} MB, so split it into smaller ones.",
  tooManyInFile: "That file has {count} creatures. The limit is {limit}, so split it into smaller ones.",
  workbook: "That is a workbook or a zip file, not text. Save the sheet as CSV UTF-8, or unpack the zip file.",
  utf16: "That file was saved as UTF-16 (Unicode text). Save it again as UTF-8: in a spreadsheet, choose CSV UTF-8.",
  notUtf8:
    "Row {row} has a character that cannot be read, as when a file is saved as Windows-1252 (ANSI). Save it again as CSV UTF-8.",
  openQuote: "Row {row} has a quotation mark that is not closed at the end of its cell. Close it, or remove it.",
  rowTooWide: "Row {row} has more cells than the header. Put quotation marks around any cell that holds the separator.",
  noRows:
    "That spreadsheet has a header and no creatures. Expected a creature on each row under it, with an armour class or hit dice.",
  brokenJson:
    "That JSON is broken or cut short. Expected an actor saved with Export Data, a list of actors, or a .db pack.",
  brokenPack: "Line {line} of that pack is broken or cut short. Expected one actor in JSON on each line.",
  noMonsters:
    "That file holds no monsters. Expected monster actors, not characters or items, from Old-School Essentials, Basic Fantasy, Hyperborea or Fantastic Depths.",
  unknownSystem:
    "Those monsters are from a system that cannot be read. Expected Old-School Essentials, Basic Fantasy, Hyperborea or Fantastic Depths. Paste their stat blocks instead.",
  badTreasure:
    'Cannot read "{text}" as treasure. Give a number or dice, then a coin, gems, jewellery, magic items, potions or scrolls, as in 1d12×1,000 cp (75%), 1d8 gems (30%).',
  treasureType:
    '"{text}" is a lettered treasure type, which differs from game to game. Type what it holds, as in 1d12×1,000 cp (75%), 1d8 gems (30%).',
  badChance: 'The chance in "{text}" must be from 1% to 100%.',
  onlyCoins: '"{text}" is not coins. Type what each one carries, as in 3d6 sp, 2d4 gp, and put the rest in the hoard.',
  tooManyCoins: "That could come to {count} coins. The limit is {limit}.",
  tooManyValuables: "That could come to {count} gems and pieces of jewellery. The limit is {limit}.",
  tooMuchMagic: "That could come to {count} magic items. The limit is {limit}.",
  badLoot:
    'Cannot read "{text}" as treasure. Type coins, as in 300 sp, or a thing and its worth, as in a silver comb (120 gp). Drag any other item in.',
  whichCoin: '"{text}" names no coin. Add pp, gp, ep, sp or cp.',
  eachOrInAll:
    '"{text}" could be the worth of each or of all. Type it as in 3 gems worth 50 gp each, or 3 gems worth 150 gp in all.',
  unrolledLoot: '"{text}" has dice or a range. Roll it, and type the result.',
  damageType: '"{text}" is not a damage type. Use any of: {types}.',
  badModifier:
    'Cannot read "{text}" as an amount. Try +1, -2, 1 per level, 1 per 2 levels, or steps such as dex 9: -10, 17: 5.',
  badSteps: 'Cannot read "{text}" as dice by level. Try 1: 1d3, 4: 1d6.',
  badLength: 'Cannot read "{text}" as a length. Try 6 rounds, 2d4 turns, 1 hour, or 4 rounds + 1 per level.',
  badTargets:
    'Cannot read "{text}" as a number of targets. Try 3, 1 per level, 2d8 hit dice, or 4d4 up to 1; 2d4 up to 2.',
  kind: '"{text}" is not a kind of creature. Use any of: {kinds}.',
  strength: '"{text}" is not a strength. Type 3 to 25, or 18/01 to 18/00.',
  awardTooBig: "This award comes to more than the limit of {limit} XP. Make it smaller, or pay it in parts.",
} as const;

export type Code = keyof typeof MESSAGES;

let wording = (code: Code): string => MESSAGES[code];

export const wordingOf = (code: Code): string => wording(code);

export function setWording(translate: (code: Code) => string): void {
  wording = translate;
}

import { type Character, nameOf } from "../../data/actors/creature.js";
import type { CheckLine } from "../../data/cards/check.js";
import { type Card, cardAt } from "../../data/cards/models.js";
import { type ItemOf, itemsOf } from "../../data/items/models.js";
import { DiceRoller } from "../../platform/dice.js";
import { idFrom } from "../../platform/id.js";
import { setting, tables } from "../../platform/settings.js";
import { confirmUpdate, enqueue } from "../../platform/writes.js";
import { toHit } from "../../rules/matrix/attack.js";
import { type LevelRoll, levelFormula, levelGain, levelKey, levelsHeld } from "../../rules/experience/hit-points.js";
import { type Standing, earnedLevels, standings } from "../../rules/experience/progression.js";
import { saveTarget } from "../../rules/matrix/save.js";
import { type ClassLevel, type Rank, SAVE_CATEGORIES } from "../../rules/types.js";
import { authorOwns, requireOwner } from "../permissions.js";
import { postCheck, reportOn } from "../rolls/cards.js";

/** In the order of the character's class items. */
export const standingsOf = ({ system }: Character): Standing[] =>
  standings(system.classes, system.xp, setting("progression"));

/** The new level that going from one total to another earns, if it earns any. */
export function levelReached({ system }: Character, from: number, to: number): number | undefined {
  const before = earnedLevels(system.classes, from, setting("progression"));
  const after = earnedLevels(system.classes, to, setting("progression"));
  return after.find(({ level }, index) => level !== before[index]?.level)?.level;
}

/** The roll that a level had before it was lost, or else a new one. */
export async function rollLevel({ system }: Character, held: ClassLevel, roller: DiceRoller): Promise<LevelRoll> {
  const faces = system.hp.levels[levelKey(held)]?.faces ?? (await roller.roll(levelFormula(held))).faces;
  return { faces: [...faces], classes: system.classes.length };
}

/** How a card shows one level's roll. `count` is the classes that share it. */
export const rollLine = (
  { system }: Character,
  held: ClassLevel,
  { faces, classes }: LevelRoll,
): Partial<CheckLine> => ({
  key: "hitPoints",
  formula: levelFormula(held),
  faces,
  modifier: faces.length && system.bonuses.hitPoints,
  count: classes,
});

async function postLevel(
  actor: Character,
  item: ItemOf<"class">,
  held: ClassLevel,
  id?: string,
): Promise<Card<"check"> | undefined> {
  const { rank, classes, body, build } = actor.system;
  const roller = new DiceRoller();
  const roll = await rollLevel(actor, held, roller);
  const next: Rank = { kind: "classes", classes: classes.map((one) => (one.name === held.name ? held : one)) };
  const figure = (key: string, read: (rank: Rank) => number): Partial<CheckLine> => ({
    key,
    total: read(next),
    against: read(rank),
  });
  const lines = [
    { ...rollLine(actor, held, roll), total: body.maxHp + levelGain(held, roll, build), against: body.maxHp },
    figure("toHit", (one) => toHit(one, 10, tables())),
    ...SAVE_CATEGORIES.map((category) => figure(category, (one) => saveTarget(one, category, tables()))),
  ];
  return postCheck(
    { kind: "level", title: item.name, ordinal: held.level, lines },
    { ...reportOn(actor, "public"), id, roller },
  );
}

/**
 * Takes one class up a level, if it has earned it. The card comes first and is the record of the roll, so two owners make
 * one. The roll is stored next, and counts for nothing until the level is. So one that is cut off is finished by a retry.
 */
export async function levelUp(actor: Character, item: ItemOf<"class">): Promise<void> {
  requireOwner(actor);
  const held = { name: item.system.key, level: item.system.level + 1 };
  await enqueue(async () => {
    const earned = standingsOf(actor)[itemsOf(actor, "class").indexOf(item)]?.canAdvance;
    if (!earned || item.system.level + 1 !== held.level) return;
    const id = idFrom(actor.uuid, levelKey(held));
    const known = cardAt(id, "check");
    const isBelieved = known && authorOwns(known, actor.uuid);
    const card = isBelieved ? known : await postLevel(actor, item, held, known ? undefined : id);

    const { hp, classes, body } = actor.system;
    const isWhole =
      actor.system._source.hp.max === null && levelsHeld(classes).every((one) => levelKey(one) in hp.levels);
    const earlier = isWhole ? { levels: {} } : actor.system.entriesFor(body.maxHp);
    const roll = hp.levels[levelKey(held)] ?? { faces: card?.system.lines[0]?.faces ?? [], classes: classes.length };
    await confirmUpdate(nameOf(actor), actor, {
      system: { hp: { ...earlier, levels: { ...earlier.levels, [levelKey(held)]: roll } } },
    });
    await confirmUpdate(item.name, item, { system: { level: held.level } });
  });
}

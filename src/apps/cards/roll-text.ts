// The words of a roll card's row, as one user may read them.
import { creatureAt } from "../../data/actors/creature.js";
import type { Row } from "../../data/cards/roll.js";
import { rankText } from "../../platform/ranks.js";
import { formatNumber, joined, labelFor, t } from "../../platform/text.js";
import { lengthText } from "../../play/rolls/range.js";
import type { Check, Damage } from "../../rules/combat/result.js";
import { timeText } from "../views/effects.js";
import { nameBehind } from "../views/identity.js";
import { versusText } from "../views/items.js";
import { modifierText } from "../views/working.js";
import type { SeenRow } from "./roll-veils.js";

/** Whether this user may see a creature's figures. */
export const knows = ({ uuid }: Row["target"]): boolean =>
  game.user.isGM || Boolean(creatureAt(uuid)?.testUserPermission(game.user, "OBSERVER"));

/** Why an effect passed a target by would give the target away. */
function passedText({ passed, target, isVeiled }: SeenRow): string {
  const isPlain = passed === "missed" || (!isVeiled && (passed === "nothing" || knows(target)));
  return passed && t(isPlain ? `Passed.${passed}` : "Passed.unaffected");
}

export function verdictText(row: SeenRow): string {
  const { kind, roll, target, resistance, touch, upkeep } = row;
  if (row.passed) return passedText(row);
  if (resistance?.resisted) return t("Card.resisted");
  if (upkeep && !row.riderOf) return t(`Upkeep.${upkeep}`, { name: nameBehind(row.veil, row.label) });
  if (!roll) return touch?.group ? t("Card.hit") : "";
  if (kind === "save") return t(roll.success ? "Card.saved" : "Card.failed");
  if (target.uuid) return t(roll.success ? "Card.hit" : "Card.miss");
  if (!roll.success) return t("Card.hitsNothing");
  return roll.armorClass === null
    ? t("Card.hitsAny")
    : t("Card.hitsArmor", { armorClass: formatNumber(roll.armorClass) });
}

/** As in `Fighter 3`, or for a save, `as 4+1 HD`. */
function columnText({ group, column }: Check): string {
  const rank = rankText(column);
  if (group) return `${t(`Column.${group}`)} ${rank}`;
  const isHitDice = /^\d/.test(column) && !/(hp|level)$/.test(column);
  return t("Card.savesAs", { rank: isHitDice ? t("Card.hitDice", { rank }) : rank });
}

function neededText({ needed, armorClass }: Check): string {
  if (needed === null) return "";
  return armorClass === null
    ? t("Card.needs", { needed })
    : t("Card.needsAgainst", { needed, armorClass: formatNumber(armorClass) });
}

function checkWorking(check: Check, roller: Row["target"], { target, isGuarded }: SeenRow): string {
  if (check.die === 0) return t("Card.helpless");
  const armor = check.armor.length > 0 ? ` (${modifierText(check.armor)})` : "";
  const tellsArmor = isGuarded && check.armorClass !== null;
  return joined(
    `${t("Card.die", { die: check.die })} ${modifierText(check.modifiers)}`.trim(),
    knows(roller) && knows(target) && !tellsArmor && neededText(check) + armor,
    knows(roller) && check.column && columnText(check).replaceAll(" ", "\u00a0"),
  );
}

function distanceText({ distance, typed }: SeenRow): string {
  if (!distance) return "";
  const how = distance.isOutOfReach ? "outOfReach" : typed.thrown ? "thrownAt" : "at";
  return t(`Map.${how}`, { length: lengthText(distance) });
}

export function rollWorking(row: SeenRow): string {
  const { kind, roll, touch, source, target, resistance, isGuarded, isTipped } = row;
  return joined(
    touch && checkWorking(touch, source, row),
    resistance &&
      knows(target) &&
      !isGuarded &&
      t("Card.resistance", { die: resistance.die, chance: resistance.chance }),
    roll && checkWorking(roll, kind === "save" ? target : source, row),
    distanceText(row),
    // It explains a verdict that the number needed belies, so it is for those who are shown that number.
    isTipped && knows(target) && (kind === "save" || (knows(source) && !isGuarded)) && t("Unidentified.tipped"),
  );
}

/** What stands on its target because of it, besides wounds. A length is for those who know the target. */
export function lastingFlags({ result, lasting, drain, ends, upkeep, target }: Row): string[] {
  if (result?.state !== "applied") return [];
  const status = result.status && labelFor("Status", result.status);
  if (!result.holds) return status ? [status] : [];
  const length = lasting?.rounds && knows(target) ? timeText(lasting.rounds) : "";
  const ended = ends.flatMap((id) => creatureAt(target.uuid)?.effects.get(id)?.name ?? []);
  return [
    joined(status || (lasting && !length && t("Lasting.affected")), length),
    drain > 0 && t("Lasting.drained", { count: drain }),
    !upkeep &&
      ends.length > 0 &&
      (ended.length > 0 && knows(target) ? t("Upkeep.ended", { name: ended.join(", ") }) : t("Lasting.ended")),
  ].flatMap((flag) => flag || []);
}

export function damageWorking({ formula, faces, modifiers, type }: Damage): string {
  const dice = faces.length > 0 && faces.length <= 12 ? `(${faces.join(", ")})` : "";
  return [formula, dice, modifierText(modifiers), type && labelFor("Type", type)].filter(Boolean).join(" ");
}

const NAMED_UNDER = {
  hitOnlyBy: "Grade",
  unknownKind: "Kind",
  immune: "Type",
  resistant: "Type",
  vulnerable: "Type",
} as const;

export function defenceText({ defence }: Row): string {
  if (!defence?.reason) return "";
  const { reason } = defence;
  const against = defence.against.map((word) => (reason === "protected" ? word : labelFor(NAMED_UNDER[reason], word)));
  return t(`Card.${reason}`, { against: against.join(", ") });
}

export function saveText({ save: asked, damage, status, isVeiled }: SeenRow): string {
  if (isVeiled) return versusText({ ...asked, modifier: 0 });
  const save = versusText(asked);
  if (status) return t("Effect.or", { save, status: labelFor("Status", status) });
  return damage ? t(`Effect.${asked.onSave}`, { save }) : save;
}

// Everyone within an effect's radius of its one target, if its user wants them.
import { type Creature, conditionOf, isCreature, isHidden, nameOf, tokensOf } from "../../data/actors/creature.js";
import { ask } from "../../platform/ask.js";
import { t } from "../../platform/text.js";
import { spanOfTokens, tokensAs } from "./distance.js";
import { creatures, isFoe } from "./targets.js";

/** Nearest first. The dead are left out, and walls are not heeded. */
function othersWithin(radius: number, centre: Creature): Creature[] {
  const [from] = tokensAs(centre, "isTargeted");
  const within = (canvas.scene?.tokens.contents ?? []).flatMap((token) => {
    const feet = from && spanOfTokens(from, token)?.feet;
    if (feet === undefined || feet > radius) return [];
    const { actor } = token;
    return isCreature(actor) && actor !== centre && conditionOf(actor) !== "dead" ? [{ actor, feet }] : [];
  });
  return creatures(within.sort((a, b) => a.feet - b.feet).map(({ actor }) => actor));
}

/** Whether this player must not be told of it. The party's own are known wherever they are, unless the GM hides them. */
function isUnseen(actor: Creature): boolean {
  if (game.user.isGM) return false;
  return isHidden(actor) || (!actor.hasPlayerOwner && !tokensOf(actor).some(({ object }) => object?.isVisible));
}

export interface Area {
  readonly targets: readonly Actor[];
  /** Those of them whom only the GM is to be shown. */
  readonly unseen: readonly Actor[];
}

/**
 * Asks whether to take the others too. Neither the question nor whether it is asked tells of anyone who is unseen.
 * Gives `undefined` if it is dismissed.
 */
export async function chooseArea(
  title: string,
  radius: number,
  targets: readonly Actor[],
  user?: Creature,
): Promise<Area | undefined> {
  const alone = { targets, unseen: [] };
  const [centre] = targets;
  if (radius === 0 || targets.length > 1 || !isCreature(centre)) return alone;
  const others = othersWithin(radius, centre);
  const everyone = { targets: [centre, ...others], unseen: others.filter(isUnseen) };
  const seen = others.filter((other) => !isUnseen(other));
  if (seen.length === 0) return everyone;

  const isFriend = (other: Creature): boolean => (user ? isFoe(other) === isFoe(user) : false);
  const context = {
    question: t("Map.within", { feet: radius, name: nameOf(centre) }),
    others: seen
      .filter((other) => !isFriend(other))
      .map(nameOf)
      .join(", "),
    friends: seen.filter(isFriend).map(nameOf).join(", "),
  };
  const answer = await ask("area", title, context, {
    ok: { label: t("Map.everyone"), icon: "fa-solid fa-burst" },
    other: { label: t("Map.onlyTarget"), icon: "fa-solid fa-crosshairs" },
  });
  return answer && (answer.isOther ? alone : everyone);
}

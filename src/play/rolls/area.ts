// Everyone within an effect's radius of its one target, if its user wants them.
import { type Creature, conditionOf, isCreature, nameOf } from "../../data/actors/creature.js";
import { isPile } from "../../data/actors/pile.js";
import { ask } from "../../platform/ask.js";
import { t } from "../../platform/text.js";
import { isUnseen, spanOfTokens, tokensAimedAt } from "./distance.js";
import { creatures, sideOf } from "./targets.js";

/** Nearest first. Walls are not heeded. */
function tokensWithin(radius: number, centre: Creature): TokenDocument[] {
  const [from] = tokensAimedAt(centre);
  const within = (canvas.scene?.tokens.contents ?? []).flatMap((token) => {
    const feet = from && spanOfTokens(from, token)?.feet;
    return feet !== undefined && feet <= radius && token.actor !== centre ? [{ token, feet }] : [];
  });
  return within.sort((a, b) => a.feet - b.feet).map(({ token }) => token);
}

/** A pile of loot is an actor too. */
const livingOn = (tokens: readonly TokenDocument[]): Creature[] =>
  creatures(tokens.map(({ actor }) => actor)).filter((actor) => conditionOf(actor) !== "dead" && !isPile(actor));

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
  const tokens = tokensWithin(radius, centre);
  const others = livingOn(tokens);
  const seen = livingOn(tokens.filter((token) => !isUnseen(token)));
  const everyone = { targets: [centre, ...others], unseen: others.filter((other) => !seen.includes(other)) };
  if (seen.length === 0) return everyone;

  const isFriend = (other: Creature): boolean => (user ? sideOf(other) === sideOf(user) : false);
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

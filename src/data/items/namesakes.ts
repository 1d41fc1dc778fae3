// Whether two items are the same by name, though one or both have been translated.

/** A document, or its entry in a compendium's index. */
interface Named {
  readonly name?: string;
}

const plain = (name = ""): string => name.trim().toLowerCase();

/** Babele keeps the name that a document had before it was translated. */
function originalName(document: Named): string | undefined {
  const name: unknown = foundry.utils.getProperty(document, "flags.babele.originalName");
  return typeof name === "string" ? plain(name) : undefined;
}

export function areNamesakes(one: Named, other: Named): boolean {
  const own = originalName(one);
  const theirs = originalName(other);
  if (own && theirs) return own === theirs;
  return [plain(one.name), own].some((name) => name !== undefined && [plain(other.name), theirs].includes(name));
}

export const namesakeIn = (actor: Actor, item: Named): Item | undefined =>
  actor.items.contents.find((own: Item) => areNamesakes(own, item));

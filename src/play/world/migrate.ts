// Brings a whole world up to today's format, once. It can be cut off and run again.
import { awardJournal, awardPages } from "../../data/awards/journal.js";
import { type Card, isCard } from "../../data/cards/models.js";
import { FORMAT } from "../../data/format.js";
import { isOldAward, upgradeAward } from "../../data/migrations/award.js";
import { setSetting, setting } from "../../platform/settings.js";
import { notify, t } from "../../platform/text.js";
import { enqueue } from "../../platform/writes.js";
import { copyFoes } from "../experience/award-draft.js";
import { createAward, createAwardJournal, openAwards } from "../experience/award-store.js";
import { isReferee } from "../permissions.js";
import { copyLoot } from "../treasure/finds.js";
import { convertActor, convertCards, convertItem, convertRoster, convertToken, isOld } from "./convert.js";

const CARDS_IN_A_WRITE = 100;

/** The names of the records that could not be converted. */
type Failures = Promise<string[]>;

/** A record that fails holds up no other. */
async function convertEach<T>(
  records: Iterable<T>,
  nameOf: (record: T) => string,
  convert: (record: T) => Promise<void>,
): Failures {
  const all = [...records];
  const results = await Promise.allSettled(all.map(convert));
  for (const result of results) if (result.status === "rejected") console.warn(result.reason);
  return all.filter((_, index) => results[index]?.status === "rejected").map(nameOf);
}

const byName = ({ name }: { name: string }): string => name;

const convertScene = (scene: Scene): Failures => convertEach(scene.tokens, byName, convertToken);

/** Tokens come before the actors that they are made from, while those still read as they did. */
async function convertDocuments(documents: readonly unknown[]): Failures {
  const failed: string[] = [];
  for (const scene of documents.filter((one) => one instanceof Scene)) failed.push(...(await convertScene(scene)));
  failed.push(
    ...(await convertEach(
      documents.filter((one) => one instanceof Actor),
      byName,
      convertActor,
    )),
  );
  failed.push(
    ...(await convertEach(
      documents.filter((one) => one instanceof Item),
      byName,
      convertItem,
    )),
  );
  return failed;
}

/** A locked compendium is unlocked, and locked again. A module's is left alone: what it holds is converted on import. */
async function convertPacks(): Failures {
  const failed: string[] = [];
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName),
  );
  // This is noted first, so that a run which is cut off leaves none of them unlocked for good.
  const toLock = packs.filter(({ locked, collection }) => locked || setting("packsToLock").includes(collection));
  const ids = toLock.map(({ collection }) => collection);
  if (ids.length > 0) await setSetting("packsToLock", ids);

  const convertPack = async (pack: (typeof packs)[number]): Promise<void> => {
    const documents: unknown[] = await pack.getDocuments();
    if (pack.locked) await pack.configure({ locked: false });
    failed.push(...(await convertDocuments(documents)));
    if (toLock.includes(pack)) await pack.configure({ locked: true });
  };
  // One at a time, since Foundry keeps the locks of all in one setting.
  for (const pack of packs) failed.push(...(await convertEach([pack], ({ title }) => title, convertPack)));
  if (ids.length > 0 && failed.length === 0) await setSetting("packsToLock", []);
  return failed;
}

function convertChat(): Failures {
  const cards = game.messages.contents.flatMap((card: ChatMessage) =>
    isCard(card, "roll") && isOld(card._source) ? [card] : [],
  );
  const batches: Card<"roll">[][] = [];
  while (cards.length > 0) batches.push(cards.splice(0, CARDS_IN_A_WRITE));
  return convertEach(batches, () => t("Format.chat"), convertCards);
}

/** An award leaves the old setting only once it is a page. One that cannot be read is named, and stays there. */
async function convertAwards(): Failures {
  const failed: string[] = [];
  const left: Record<string, unknown> = {};
  const stored = Object.entries(setting("awards"));
  for (const [id, award] of stored) {
    const name = String(foundry.utils.getProperty({ award }, "award.title") ?? id);
    const failures = isOldAward(award)
      ? await convertEach(
          [award],
          () => name,
          (old) => createAward(old.id, upgradeAward(old)),
        )
      : undefined;
    if (!failures) notify("warn", t("Format.badRecord", { name }));
    if (failures?.length !== 0) left[id] = award;
    failed.push(...(failures ?? []));
  }
  if (Object.keys(left).length < stored.length) await setSetting("awards", left);
  return failed;
}

async function convertWorld(): Failures {
  if (setting("formatVersion") === 0) await setSetting("challengeBasis", "measured");
  // This comes before any record, so that an older release keeps out of a half-converted world.
  if (setting("formatVersion") < FORMAT) await setSetting("formatVersion", FORMAT);
  await createAwardJournal();
  const failed = [
    ...(await convertDocuments([...game.scenes, ...game.actors, ...game.items])),
    ...(await convertChat()),
    ...(await convertEach(game.combats, () => t("Board.combat"), convertRoster)),
    ...(await convertAwards()),
    ...(await convertEach(openAwards(), byName, (page) => copyFoes(page))),
    ...(await convertEach(awardPages(), byName, (page) => copyLoot(page))),
    ...(await convertPacks()),
  ];
  if (failed.length === 0) await setSetting("convertedTo", FORMAT);
  return failed;
}

function reportFailures(failed: readonly string[]): void {
  if (failed.length === 0) return;
  const names = [...new Set(failed)];
  const shown = names.length > 10 ? [...names.slice(0, 10), "…"] : names;
  ui.notifications.error(foundry.utils.escapeHTML(t("Format.failed", { names: shown.join(", ") })), {
    permanent: true,
  });
}

export async function migrateWorld(): Promise<void> {
  if (!isReferee() || setting("convertedTo") >= FORMAT) return;
  const failed = await enqueue(convertWorld).catch((error: unknown) => {
    console.warn(error);
    return [t("Format.settings")];
  });
  reportFailures(failed);
}

/** A scene that is imported brings its tokens as they were stored. */
export async function migrateScene(scene: Scene): Promise<void> {
  if (isReferee() && !scene.pack) reportFailures(await enqueue(() => convertScene(scene)));
}

interface WithInvalid {
  readonly invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

/** Foundry sets aside a record that fails its schema. This tells the GM which. */
export function reportBadRecords(): void {
  const owned = game.actors.map(({ items }) => items);
  const collections = [game.actors, game.items, game.messages, awardJournal()?.pages, ...owned] as (
    WithInvalid | undefined
  )[];
  for (const collection of collections) {
    for (const id of collection?.invalidDocumentIds ?? []) {
      const name = foundry.utils.getProperty({ record: collection?.getInvalid(id) }, "record._source.name");
      notify("warn", t("Format.badRecord", { name: String(name ?? id) }));
    }
  }
}

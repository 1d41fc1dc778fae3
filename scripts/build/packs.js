import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { withScratchFolder, writeFiles } from "./files.js";
import { withManual } from "./manual.js";
import { withMeasuredLevels } from "./measured-levels.js";
import { readPacks } from "./pack-sources.js";

/** Compiles each pack of the manifest. The compiler wants one whole document to a file. */
export async function buildPacks(distDir) {
  const compile = ({ path, documents }) =>
    withScratchFolder(async (scratch) => {
      await writeFiles(
        scratch,
        documents.map((document) => [`${document._id}.json`, JSON.stringify(document)]),
      );
      await compilePack(scratch, join(distDir, path));
      return path;
    });
  const packs = await withManual(await withMeasuredLevels(await readPacks()));
  return Promise.all(packs.map(compile));
}

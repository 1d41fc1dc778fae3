import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { copyFiles, filesUnder, ROOT, writeFiles } from "./files.js";

/** Lists what each step last wrote. The build removes nothing that is not listed there. */
const RECORD = ".built.json";

const copyStatic = async (distDir) =>
  copyFiles(ROOT, distDir, ["system.json", "LICENSE", ...(await filesUnder("templates"))]);

/** Loads a step's tools only when it runs, since some take longer to load than another step takes to finish. */
const step = (file, name) => async (distDir) => (await import(file))[name](distDir);

/** Each step `reads` these files and folders. Its `run` writes into a folder, and returns the paths that it wrote. */
export const STEPS = {
  types: { reads: ["src/index.ts", "src/rules", "src/reader"], run: step("./code.js", "buildTypes") },
  bundle: { reads: ["src"], run: step("./code.js", "buildBundle") },
  rules: { reads: ["src/index.ts", "src/rules", "src/reader"], run: step("./code.js", "buildRules") },
  styles: { reads: ["styles"], run: step("./styles.js", "buildStyles") },
  static: { reads: ["system.json", "LICENSE", "templates"], run: copyStatic },
  language: { reads: ["lang"], run: step("./language.js", "buildLanguage") },
  icons: { reads: ["src", "templates", "packs"], run: step("./icons.js", "buildIcons") },
  map: { reads: ["src/play/world/delve-plan.ts"], run: step("./map.js", "buildMap") },
  packs: {
    reads: ["system.json", "packs", "docs", "README.md", "src/index.ts", "src/rules", "src/reader", "lang"],
    run: step("./packs.js", "buildPacks"),
  },
};

/** Runs the named steps, or all of them. One that fails does not stop the others, and all failures are thrown together. */
export async function buildSystem(folder, names = Object.keys(STEPS)) {
  const distDir = resolve(folder);
  if (existsSync(join(distDir, "package.json"))) {
    throw new Error(`${distDir} holds a project, whose files the build could overwrite. Name another folder.`);
  }
  const recordFile = join(distDir, RECORD);
  const record = existsSync(recordFile) ? JSON.parse(await readFile(recordFile, "utf8")) : {};
  const before = Object.values(record).flat();

  const failures = [];
  const runStep = async (name) => {
    try {
      record[name] = await STEPS[name].run(distDir);
    } catch (error) {
      failures.push(new Error(`${name}: ${error.message}`, { cause: error }));
    }
  };
  await Promise.all(names.map(runStep));

  const current = new Set(Object.values(record).flat());
  const stale = before.filter((path) => !current.has(path)).map((path) => resolve(distDir, path));
  for (const path of stale) if (path.startsWith(distDir + sep)) await rm(path, { recursive: true, force: true });
  await writeFiles(distDir, [[RECORD, JSON.stringify(record, Object.keys(STEPS))]]);

  if (failures.length > 0) throw new AggregateError(failures, failures.map(({ message }) => message).join("\n"));
}

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { filesUnder, readManifest, readSource, ROOT, withScratchFolder } from "../../scripts/build/files.js";

const dist = join(ROOT, "dist");
const source = await readManifest();
const GITHUB = { GITHUB_SERVER_URL: "https://example.com", GITHUB_REPOSITORY: "owner/name", GITHUB_REF_TYPE: "tag" };

const release = (env) =>
  withScratchFolder(async (folder) => {
    execFileSync(process.execPath, ["scripts/package.js", dist, folder], { cwd: ROOT, env, stdio: "pipe" });
    const zip = unzipSync(await readFile(join(folder, "five-percent.zip")));
    return { zip, manifest: JSON.parse(await readFile(join(folder, "system.json"), "utf8")) };
  });

test("the zip holds the whole system, and no address is made up", async () => {
  const { zip, manifest } = await release({});
  expect(Object.keys(zip)).toEqual(await filesUnder(".", dist));
  expect(manifest).toEqual(source);
  expect(JSON.stringify(manifest)).not.toContain("http");
});

test("a tagged release takes its addresses from the repository", async () => {
  const { zip, manifest } = await release({ ...GITHUB, GITHUB_REF_NAME: `v${source.version}` });
  expect(manifest).toMatchObject({
    manifest: "https://example.com/owner/name/releases/latest/download/system.json",
    download: `https://example.com/owner/name/releases/download/v${source.version}/five-percent.zip`,
  });
  expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
});

test("the tag, the manifest and the package have one version", async () => {
  await expect(release({ ...GITHUB, GITHUB_REF_NAME: "v99" })).rejects.toThrow("The tag is v99");
  expect(JSON.parse(await readSource("package.json")).version).toBe(source.version);
});

test("the script that Foundry loads is one file", async () => {
  const [script] = source.esmodules;
  const code = await readFile(join(dist, script));
  // The word is also the name of a button, as a string and as a key.
  expect(String(code).match(/(?<!`)\bimport\b(?!:)/g)).toBeNull();
});

test("the source map leads from the script to the source", async () => {
  const [code, map] = await Promise.all(["", ".map"].map((end) => readFile(join(dist, source.esmodules[0] + end))));
  const before = String(code).split("startCombat")[0].split("\n");
  const payload = JSON.parse(map);
  const { originalSource, originalLine } = new SourceMap(payload).findEntry(before.length - 1, before.at(-1).length);
  const original = payload.sourcesContent[payload.sources.indexOf(originalSource)];
  expect(original.split("\n")[originalLine]).toContain("startCombat");
});

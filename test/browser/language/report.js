/** Gathers what the checks find in all of Vitest's workers, and fails the run with each finding once. */
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isAllowed } from "./allowed.js";

const LOG = "build/translation.jsonl";
const REPORT = "build/translation.txt";

export async function record(findings) {
  const { expect } = await import("vitest");
  const { testPath = "", currentTestName = "" } = expect.getState();
  const file = testPath.split("/").at(-1);
  const where = `${file}: ${currentTestName}`;
  const faults = findings.filter((finding) => !isAllowed(file, finding));
  appendFileSync(LOG, faults.map((finding) => `${JSON.stringify({ ...finding, where })}\n`).join(""));
}

/** One paragraph for each fault in each place, with a few of its texts and where it was first seen. */
export function paragraphsOf(findings) {
  const kindOf = ({ fault, selector }) => `${fault} in ${selector}`;
  const paragraphs = [...new Set(findings.map(kindOf))].map((kind) => {
    const all = findings.filter((finding) => kindOf(finding) === kind);
    const texts = [...new Set(all.map(({ text }) => `  “${text}”`))].slice(0, 3);
    return [kind, ...texts, `  first in ${all[0].where}`].join("\n");
  });
  return paragraphs.sort();
}

export function setup() {
  writeFileSync(LOG, "");
}

export function teardown() {
  const findings = readFileSync(LOG, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const paragraphs = paragraphsOf(findings);
  rmSync(LOG);
  writeFileSync(REPORT, paragraphs.join("\n"));
  if (paragraphs.length === 0) return;
  console.error(`${paragraphs.join("\n")}\n\nThese ${paragraphs.length} findings are also in ${REPORT}.`);
  process.exitCode = 1;
}

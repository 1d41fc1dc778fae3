import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { arrowFunctions } from "../../scripts/build/arrow-functions.js";

test.each([
  ["const early = twice(2); function twice(n, by = 2) { return n * by; } early", 4, 0],
  ["function first() { return second(); } const one = first(); function second() { return 1; } one", 1, 0],
  ["async function later() { return 1; } typeof later().then", "function", 0],
  ["function own() { return this.n; } own.call({ n: 5 })", 5, 1],
  ["function count() { return arguments.length; } count(1, 2)", 2, 1],
  ["function Point() {} typeof new Point()", "object", 1],
  ["function* each() { yield 6; } each().next().value", 6, 1],
])("%s gives %s", (code, value, functionsLeft) => {
  const changed = arrowFunctions.renderChunk(code).code;
  expect(runInNewContext(changed)).toBe(value);
  expect(changed.split("function").length - 1).toBe(functionsLeft);
});

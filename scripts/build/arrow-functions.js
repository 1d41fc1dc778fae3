/**
 * An arrow is shorter than a function, once minified. This plugin makes an arrow of each top-level function that would
 * behave the same, and moves it to the top, where a function is hoisted to.
 */
import MagicString from "magic-string";
import { parseAst } from "vite";

/** Any mention, even in a string, leaves the function as it is. So does the capital of a constructor. */
const NEEDS_FUNCTION = /^function [A-Z]|\b(this|arguments|new\.target)\b/;

export const arrowFunctions = {
  name: "arrow-functions",
  renderChunk(code) {
    const edited = new MagicString(code);
    for (const { type, async, generator, id, body, start, end } of parseAst(code).body) {
      if (type !== "FunctionDeclaration" || generator || NEEDS_FUNCTION.test(code.slice(start, end))) continue;
      edited.update(start, id.end, `const ${id.name} = ${async ? "async " : ""}`);
      edited.prependRight(body.start, "=> ").appendLeft(end, ";");
      if (start > 0) edited.move(start, end, 0);
    }
    return { code: edited.toString(), map: edited.generateMap({ hires: "boundary" }) };
  },
};

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

/** The layers that each layer may not import. */
const ABOVE = {
  rules: ["reader", "platform", "data", "play", "documents", "apps"],
  reader: ["platform", "data", "play", "documents", "apps"],
  platform: ["data", "play", "documents", "apps", "modules"],
  data: ["play", "documents", "apps", "modules"],
  play: ["documents", "apps", "modules"],
  documents: ["apps", "modules"],
  apps: ["documents", "modules"],
  modules: ["documents", "apps"],
};

const FOUNDRY = `game CONFIG CONST Hooks ui canvas foundry fromUuid fromUuidSync Roll PIXI
  Actor Item ChatMessage Combat Combatant Scene TokenDocument Macro RollTable Folder JournalEntry`.split(/\s+/);

/** The files that gather the layers. `index.ts` is the package's entry, so it holds only what runs without Foundry. */
const ENTRIES = ["index.ts", "main.ts", "api.ts"];

const ZONES = Object.entries({ ...ABOVE, "index.ts": ABOVE.reader }).map(([layer, above]) => ({
  target: `src/${layer}`,
  from: [...above, ...ENTRIES].map((name) => `src/${name}`),
  message: "Imports point one way: apps and documents, play, data, reader, rules.",
}));

/** One plain statement a line. */
const CLEVER = [
  { selector: "SequenceExpression", message: "Write a statement for each step, in place of the comma operator." },
  {
    selector:
      ":matches(VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression], " +
      "AssignmentExpression[left.type=ArrayPattern][right.type=ArrayExpression])",
    message: "Assign each name in a statement of its own.",
  },
  { selector: "SpreadElement > ObjectExpression", message: "Write these properties in place, without the spread." },
];

export default defineConfig(
  globalIgnores(["dist", "build", "coverage", "release", ".table"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-restricted-syntax": ["error", ...CLEVER] } },
  {
    files: ["*.js", "bin/**", "scripts/**", "test/**", "practice-table/**"],
    languageOptions: { globals: globals.node },
  },
  {
    // These files run functions in the page.
    files: ["scripts/**", "test/**", "practice-table/**"],
    languageOptions: { globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY.map((name) => [name, false])) } },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strict],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // A method that is there to be overridden names its parameters for the type checker.
    files: ["practice-table/**"],
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    // The table builds its globals and much of its classes as it runs.
    files: ["practice-table/**/*.d.ts"],
    rules: {
      "no-unused-vars": "off",
      "no-var": "off",
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-empty-object-type": "off",
    },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { "import-x": importX },
    languageOptions: { parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    settings: {
      // Without these the rule skips TypeScript files, and passes everything.
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensionAlias: { ".js": [".ts"] } })],
    },
    rules: {
      // It passes over `import type`. The second rule refuses `import { type X }`, which would still load the file.
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "@typescript-eslint/no-import-type-side-effects": "error",
      "import-x/no-restricted-paths": ["error", { zones: ZONES, basePath: import.meta.dirname }],
      "@typescript-eslint/no-floating-promises": "error",
    },
  },
  // A schema's type is inferred from the function that builds it, and would only be written twice.
  { files: ["src/data/**"], rules: { "@typescript-eslint/explicit-function-return-type": "off" } },
  {
    // These need none of Foundry's types, which are slow to load.
    files: ["src/index.ts", "src/rules/**", "src/reader/**"],
    languageOptions: { parserOptions: { project: "tsconfig.rules.json" } },
  },
);

import { defineConfig } from "vitest/config";

/** No test looks at pixels. With no memory for them, Chromium lays a page out and takes clicks, but colours nothing in. */
const CHROME_FLAGS = "--disable-gpu --force-gpu-mem-available-mb=1";

export default defineConfig({
  test: {
    // Without isolation a worker loads each module once, and keeps one browser for all its files.
    projects: [
      { test: { name: "rules", include: ["test/{rules,reader}/**/*.test.js"], isolate: false, testTimeout: 60_000 } },
      { test: { name: "build", include: ["test/build/**/*.test.js"], isolate: false, testTimeout: 120_000 } },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.js"],
          isolate: false,
          env: { CHROME_FLAGS },
          // These limits only end a test that has hung. A busy computer can take minutes over the longest.
          testTimeout: 600_000,
          hookTimeout: 300_000,
        },
      },
    ],
    globalSetup: process.env.TRANSLATED ? ["test/browser/language/report.js"] : [],
    maxWorkers: 2,
    coverage: { include: ["src/rules/**", "src/reader/**"], reporter: ["text-summary"], thresholds: { branches: 95 } },
  },
});

import "./scripts/offline.js";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Tests hold no clocks of their own; these limits only stop a hung one.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

// Vite reaches each import through a getter, which slows the simulation by a quarter, so Node loads that itself.
const rootPattern = fileURLToPath(new URL(".", import.meta.url)).replace(/\W/g, ".");
const inNode = {
  ...patience,
  isolate: false,
  server: { deps: { external: [new RegExp(`${rootPattern}(shared|content)/.*\\.ts$`)] } },
  execArgv: [
    "--import",
    new URL("test/support/strip-types.js", import.meta.url).href,
    "--enable-source-maps",
    // Trial storms are short-lived garbage, so a roomy nursery saves most collections.
    "--max-semi-space-size=64",
  ],
};

// `npm run test:quick` leaves out the "slow" project: whatever needs the build, or plays at length.
const SLOW = ["test/{browser,lab,serve,ship}/**/*.test.ts", "test/**/*.slow.test.ts"];

export default defineConfig({
  test: {
    // Browser and server tests spend a quarter of their time waiting, which one more worker than cores fills.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...inNode,
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/worker/**", "test/web/**", ...SLOW],
        },
      },
      {
        oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
        test: {
          ...patience,
          name: "web",
          include: ["test/web/**/*.test.{ts,tsx}"],
          environment: "happy-dom",
          // Each file has a context of its own, but happy-dom is loaded once a worker.
          pool: "vmThreads",
        },
      },
      "test/worker/vitest.config.ts",
      { test: { ...inNode, name: "slow", include: SLOW } },
    ],
  },
});

import "./scripts/offline.js";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Tests hold no clocks of their own; these limits only stop a hung one.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    // Browser and server tests spend a quarter of their time waiting, which one more worker than cores fills.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...patience,
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/worker/**", "test/web/**", "test/browser/**"],
          isolate: false,
        },
      },
      {
        oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
        test: {
          ...patience,
          name: "web",
          include: ["test/web/**/*.test.{ts,tsx}"],
          environment: "happy-dom",
        },
      },
      { test: { ...patience, name: "browser", include: ["test/browser/**/*.test.ts"] } },
      "test/worker/vitest.config.ts",
    ],
  },
});

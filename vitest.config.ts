import "./scripts/offline.js";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig, type Plugin, type TestProjectInlineConfiguration } from "vitest/config";
import { bundledWorker } from "./test/support/bundled-worker.ts";

/** What `npm run test:quick` leaves out: the folders that use the built program, and the files that play at length. */
const SLOW = ["test/{browser,lab,serve,ship}/**", "test/**/*.slow.test.ts"];

const ROOT = fileURLToPath(new URL(".", import.meta.url));
const MIGRATIONS = await readD1Migrations(`${ROOT}worker/migrations`);

// Tests hold no clocks of their own; these limits only stop a hung one.
const patience = { testTimeout: 360_000, hookTimeout: 360_000, expect: { poll: { timeout: 120_000 } } };

export function inNode(name: string, include: string[], exclude: string[]): TestProjectInlineConfiguration {
  // Vite reaches each import through a getter, which slows the simulation by a quarter, so Node loads that itself.
  const external = [new RegExp(`${ROOT.replace(/\W/g, ".")}((shared|content)/.*\\.ts|dist/node/.*)$`)];
  const execArgv = [
    "--import",
    new URL("test/support/strip-types.js", import.meta.url).href,
    "--enable-source-maps",
    // Trial storms are short-lived garbage, so a roomy nursery saves most collections.
    "--max-semi-space-size=64",
    // Every test's game has new threads, which otherwise spend a third of their time in the optimising compiler.
    "--max-inlined-bytecode-size-cumulative=200",
  ];
  return {
    test: { ...patience, name, include, exclude, execArgv, isolate: false, server: { deps: { external } } },
  };
}

/** Beside the real Durable Objects and D1. */
function inWorkerd(name: string, include: string[], exclude: string[]): TestProjectInlineConfiguration {
  const plugin = cloudflareTest({
    wrangler: { configPath: `${ROOT}wrangler.toml` },
    remoteBindings: false,
    miniflare: { bindings: { MIGRATIONS, BOARD_CACHE_SECONDS: "0", RATE_LIMITS: "off" } },
  });
  // workerd fetches modules one at a time, for each test file. Bundled, these load in a fraction of the time.
  const bundled = [
    "zod",
    "@hono/zod-openapi",
    "hono/cookie",
    "hono/body-limit",
    "hono/http-exception",
    "@noble/hashes/sha2.js",
    "@noble/hashes/utils.js",
  ];
  const deps = { optimizer: { ssr: { enabled: true, include: bundled } } };
  return {
    plugins: [bundledWorker(ROOT), plugin],
    test: { ...patience, name, include, exclude, deps, isolate: false },
  };
}

/** A context's globals are slow to reach, and the simulation reaches for `Math` at every step. */
const mathAtHand: Plugin = {
  name: "math-at-hand",
  transform: (code, id) =>
    id.startsWith(`${ROOT}shared/`)
      ? { code: `const { Math, Number } = globalThis;${code}`, map: null }
      : null,
};

export default defineConfig(({ mode }) => {
  const leftOut = mode === "quick" ? SLOW : [];
  return {
    test: {
      // Browser and server tests spend a quarter of their time waiting, which one more worker than cores fills.
      maxWorkers: availableParallelism() + 1,
      // Each project starts workers of its own, which must load and compile the game, so there are few.
      projects: [
        inNode("node", ["test/**/*.test.ts"], ["test/{browsers,web,worker}/**", ...leftOut]),
        inWorkerd("worker", ["test/worker/**/*.test.ts"], leftOut),
        {
          plugins: [mathAtHand],
          oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
          test: {
            ...patience,
            name: "web",
            include: ["test/web/**/*.test.{ts,tsx}"],
            environment: "happy-dom",
            setupFiles: ["test/web/patience.ts"],
            // Each file has a context of its own, but happy-dom is loaded once a worker.
            pool: "vmThreads",
          },
        },
      ],
    },
  };
});

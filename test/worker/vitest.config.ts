import { fileURLToPath } from "node:url";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineProject } from "vitest/config";

const MIGRATIONS = await readD1Migrations(fileURLToPath(new URL("../../worker/migrations", import.meta.url)));

// These tests run inside workerd, beside the real Durable Objects and D1.
export default defineProject({
  plugins: [
    cloudflareTest({
      wrangler: { configPath: "../../wrangler.toml" },
      remoteBindings: false,
      miniflare: {
        bindings: { MIGRATIONS, BOARD_CACHE_SECONDS: "0", RATE_LIMITS: "off" },
      },
    }),
  ],
  test: {
    name: "worker",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // workerd fetches modules one at a time, for each test file. Bundled, these load in a fraction of the time.
    deps: {
      optimizer: {
        ssr: {
          enabled: true,
          include: ["zod", "@hono/zod-openapi", "hono/cookie", "hono/body-limit", "hono/http-exception"],
        },
      },
    },
  },
});

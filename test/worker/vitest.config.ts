import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineProject } from "vitest/config";

// These tests run inside workerd, beside the real Durable Objects and D1.
export default defineProject({
  plugins: [cloudflareTest({ wrangler: { configPath: "../../wrangler.toml" }, remoteBindings: false })],
  test: { name: "worker", testTimeout: 180_000, hookTimeout: 180_000 },
});

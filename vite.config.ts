import "./scripts/offline.js";
import { cloudflare } from "@cloudflare/vite-plugin";
import { defineConfig } from "vite";

// The browser game and the Worker. Paths are relative to web/.
export default defineConfig({
  root: "web",
  plugins: [
    cloudflare({
      configPath: "../wrangler.toml",
      persistState: { path: "../.wrangler/state" },
      viteEnvironment: { name: "worker" },
      remoteBindings: false,
      inspectorPort: false,
    }),
  ],
  build: { outDir: "../dist", emptyOutDir: true },
  environments: { client: { build: { manifest: true, assetsInlineLimit: 0 } } },
});

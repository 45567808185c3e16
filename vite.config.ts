import "./scripts/offline.js";
import { cloudflare } from "@cloudflare/vite-plugin";
import { defineConfig } from "vite";

/** Some link previews will only fetch an image by its whole address, such as https://example.com/preview.jpg. */
const siteUrl = process.env.SITE_URL ? new URL(process.env.SITE_URL).origin : "";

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
  define: { "import.meta.env.SITE_URL": JSON.stringify(siteUrl) },
  build: { outDir: "../dist", emptyOutDir: true },
  environments: {
    client: {
      build: {
        manifest: true,
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        // What the first screen needs is one file, however many other pages share parts of it.
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: "game", tags: ["$initial"] }] } } },
      },
    },
  },
});

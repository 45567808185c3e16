import "./scripts/offline.js";
import { cloudflare } from "@cloudflare/vite-plugin";
import { defineConfig } from "vite";

/** Each is one file, with all that it imports and no earlier one has. A few large files gzip better than many small. */
const CHUNKS = [
  { name: "game", tags: ["$initial" as const] },
  { name: "strip", test: /\/week-strip\.tsx$/ },
  { name: "rig", test: /\/rig-editor\.tsx$/ },
  { name: "week", test: /\/(after-lock-in|daytime|glovebox|result-screen|week-sheet)\.tsx$/ },
  { name: "scenery", test: /\/yard\/kit\// },
];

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
  environments: {
    client: {
      build: {
        // The floor, which base.css tests for.
        target: ["safari16.4", "ios16.4", "firefox121", "chrome111", "edge111"],
        manifest: true,
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
      },
    },
  },
});

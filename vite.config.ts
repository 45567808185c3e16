import "./scripts/offline.js";
import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { cloudflare } from "@cloudflare/vite-plugin";
import { defineConfig, normalizePath, type Plugin } from "vite";

/** Each is one file, with all that it imports and no earlier one has. A few large files gzip better than many small. */
const CHUNKS = [
  // Every site is drawn with the kit, so the first screen needs it whatever the date.
  { name: "game", test: /\/web\/index\.html$|\/yard\/kit\// },
  { name: "strip", test: /\/week-strip\.tsx$/ },
  { name: "rig", test: /\/rig-editor\.tsx$/ },
  { name: "week", test: /\/(after-lock-in|daytime|glovebox|result-screen|week-sheet)\.tsx$/ },
];

const PANEL = normalizePath(fileURLToPath(new URL("dev/main.tsx", import.meta.url)));

const jumpPanel: Plugin = {
  name: "jump-panel",
  apply: "serve",
  // Vite reloads the page when it meets a package that it has not seen, which would cut a jump short.
  config: () => ({ optimizeDeps: { entries: ["index.html", "../dev/{main.tsx,thread.ts}"] } }),
  transformIndexHtml: () => [
    { tag: "script", attrs: { type: "module", src: posix.join("/@fs", PANEL) }, injectTo: "body" },
  ],
};

// The browser game and the Worker. Paths are relative to web/.
export default defineConfig(({ command }) => ({
  root: "web",
  plugins: [
    jumpPanel,
    cloudflare({
      configPath: "../wrangler.toml",
      persistState: { path: "../.wrangler/state" },
      viteEnvironment: { name: "worker" },
      remoteBindings: false,
      inspectorPort: false,
      // The jump panel's bot plays faster than a player may.
      config: command === "serve" ? { vars: { RATE_LIMITS: "off" } } : {},
    }),
  ],
  // Children passed as arguments gzip smaller than a `children` property on every element.
  oxc: {
    // `development` would add each element's component to its props: a circle, on which the router throws.
    jsx: { runtime: "classic", pragma: "makeElement", pragmaFrag: "ElementGroup", development: false },
    jsxInject: 'import { createElement as makeElement, Fragment as ElementGroup } from "preact"',
  },
  define: { BUILD_ID: JSON.stringify(randomUUID()) },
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
}));

import { defineConfig } from "vite";

// What runs in Node: the command, and the two published modules.
export default defineConfig({
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/node",
    rolldownOptions: {
      input: { cli: "cli/main.ts", sim: "shared/index.ts", content: "content/index.ts" },
    },
  },
});

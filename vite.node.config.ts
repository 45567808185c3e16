import { defineConfig } from "vite";

// What runs in Node: the command, and the published modules.
export default defineConfig({
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/node",
    rolldownOptions: {
      input: {
        cli: "cli/main.ts",
        "lab-jobs": "cli/lab/jobs.ts",
        "analyst-thread": "cli/serve/analyst-thread.ts",
        sim: "shared/index.ts",
        content: "content/index.ts",
        client: "cli/client.ts",
        testing: "cli/testing.ts",
      },
      // One flat folder, so that any chunk finds the Worker and the lab's jobs by the same relative path.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});

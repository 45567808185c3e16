// Builds dist/: node/ (the command and the published modules), client/ and worker/. Content is checked and
// hashed here, once, so that nothing has to check it at run time.
import { build, createBuilder } from "vite";
import { z } from "zod";
import { writtenDocument } from "./openapi.js";
import { buildPreviews } from "./previews.js";

await build({ configFile: "vite.node.config.ts", logLevel: "warn" });

const { Content, hashContent } = await import("../dist/node/sim.js");
const { content } = await import("../dist/node/content.js");
const checked = Content.safeParse(content);
if (!checked.success) {
  console.error(`The content does not fit its schema:\n${z.prettifyError(checked.error)}`);
  process.exit(1);
}

const builder = await createBuilder({
  configFile: "vite.config.ts",
  plugins: [await writtenDocument()],
  logLevel: "warn",
});
await builder.buildApp();
await buildPreviews();
console.error(`Built with content ${hashContent(content).slice(0, 12)}.`);

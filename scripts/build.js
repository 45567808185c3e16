// Builds dist/: node/ (the command and the published modules), client/ and worker/.
import { build, createBuilder } from "vite";

await build({ configFile: "vite.node.config.ts", logLevel: "warn" });
const builder = await createBuilder({ configFile: "vite.config.ts", logLevel: "warn" });
await builder.buildApp();

// Times the built game in Chromium: `touch`, `frames`, `callout`, `line`, `week` and `career`, or those named. Run `npm run build` first.
import { runnerImport } from "vite";

const { module } = await runnerImport("./test/browser/bench.ts");
await module.benchBrowser(process.argv.slice(2));

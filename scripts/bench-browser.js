// Times the built game in Chromium with the CPU slowed four times. Run `npm run build` first.
import { runnerImport } from "vite";

const { module } = await runnerImport("./test/browser/bench.ts");
await module.benchBrowser();

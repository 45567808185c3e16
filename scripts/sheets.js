// Draws contact sheets into reports/sheets. docs/drawing.md says what each shows.
import { runnerImport } from "vite";

const { module } = await runnerImport("./scripts/pictures/sheets.ts");
await module.drawSheets(process.argv.slice(2));

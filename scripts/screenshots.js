// Plays the built game in Chromium and saves the pictures for the README, the how-to-play page, link previews
// and the home screen. Run `npm run build` before, and again after to serve the new ones.
import { runnerImport } from "vite";

const { module } = await runnerImport("./scripts/pictures/screenshots.ts");
await module.takeScreenshots();

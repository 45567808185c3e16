// `npm run rules`: holds the source to the import, determinism and state rules.
import { readdirSync, readFileSync } from "node:fs";
import { circleFaults } from "./circles.js";
import { determinismFaults } from "./determinism.js";
import { importFaults } from "./imports.js";
import { readSource } from "./source.js";
import { stateFaults } from "./state.js";

const sources = ["shared", "content", "worker", "web", "cli"]
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll("\\", "/")}`),
  )
  .filter((path) => /\.tsx?$/.test(path) && !path.includes("/."))
  .map((path) => readSource(path, readFileSync(path, "utf8")));

const faults = [
  ...importFaults(sources),
  ...circleFaults(sources),
  ...determinismFaults(sources),
  ...stateFaults(sources),
];
for (const fault of faults) console.error(fault);
console.log(`Import, determinism and state rules: ${sources.length} files, ${faults.length} faults.`);
process.exitCode = faults.length === 0 ? 0 : 1;

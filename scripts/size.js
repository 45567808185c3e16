// Prints the gzipped JS and CSS that a daily downloads, from the build in dist/.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const CLIENT = new URL("../dist/client/", import.meta.url);

/** By their names in the build. vite.config.ts gathers the storm, the sale and the result into `week`. */
const FIRST_SCREEN = ["index"];
const LATER_SCREENS = ["week"];

/** A kB is 1,000 bytes. */
export const BUDGETS = [
  { name: "first screen", limitKb: 50, entries: FIRST_SCREEN },
  { name: "whole daily", limitKb: 75, entries: [...FIRST_SCREEN, ...LATER_SCREENS] },
];

/** The files that these entries load, with all that they import. */
export function filesOf(entries) {
  const manifest = JSON.parse(readFileSync(new URL(".vite/manifest.json", CLIENT), "utf8"));
  const named = (name) => {
    const chunk = Object.values(manifest).find((entry) => entry.name === name);
    if (!chunk) throw new Error(`The build has no entry for ${name}`);
    return chunk;
  };
  const gather = ({ file, css = [], imports = [] }) => [
    file,
    ...css,
    ...imports.flatMap((key) => gather(manifest[key])),
  ];
  return [...new Set(entries.map(named).flatMap(gather))];
}

export function gzippedKb(files) {
  return (
    files.reduce((bytes, file) => bytes + gzipSync(readFileSync(new URL(file, CLIENT))).length, 0) / 1000
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { name, limitKb, entries } of BUDGETS) {
    const files = filesOf(entries);
    console.log(`${name}: ${gzippedKb(files).toFixed(1)} of ${limitKb} kB`);
    for (const file of files) console.log(`  ${gzippedKb([file]).toFixed(1).padStart(5)}  ${file}`);
  }
}

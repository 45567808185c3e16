// Prints the gzipped JS and CSS that a daily downloads, from the build in dist/.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const CLIENT = new URL("../dist/client/", import.meta.url);

/** By their names in the build. vite.config.ts gathers the storm, the sale and the result into `week`. */
const FIRST_SCREEN = ["index"];
const LATER_SCREENS = ["rig", "week", "music"];

/** A kB is 1,000 bytes. Each is counted with so many of the heaviest sites' drawings. */
export const BUDGETS = [
  { name: "first screen", limitKb: 50, entries: FIRST_SCREEN, sites: 1 },
  { name: "whole daily", limitKb: 120, entries: [...FIRST_SCREEN, "strip", ...LATER_SCREENS], sites: 5 },
  {
    name: "whole Callout",
    limitKb: 120,
    entries: [...FIRST_SCREEN, ...LATER_SCREENS, "crowd-sheet", "dare-news"],
    sites: 1,
  },
];

function readManifest() {
  return JSON.parse(readFileSync(new URL(".vite/manifest.json", CLIENT), "utf8"));
}

/** The files that these entries load, with all that they import. A site's entry is named by its id. */
export function filesOf(entries) {
  const manifest = readManifest();
  const named = (name) => {
    const chunk = Object.values(manifest).find((entry) => entry.name === name && entry.file.endsWith(".js"));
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

/** The most that a budget's screens could load, whatever the date. */
export function filesAtWorst({ entries, sites }) {
  const heaviest = Object.values(readManifest())
    .filter(({ src }) => src?.includes("/sites/"))
    .sort((a, b) => gzippedKb([b.file]) - gzippedKb([a.file]));
  return filesOf([...entries, ...heaviest.slice(0, sites).map(({ name }) => name)]);
}

export function gzippedKb(files) {
  return (
    files.reduce((bytes, file) => bytes + gzipSync(readFileSync(new URL(file, CLIENT))).length, 0) / 1000
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { name, limitKb, ...budget } of BUDGETS) {
    const files = filesAtWorst(budget);
    console.log(`${name}: ${gzippedKb(files).toFixed(1)} of ${limitKb} kB`);
    for (const file of files) console.log(`  ${gzippedKb([file]).toFixed(1).padStart(5)}  ${file}`);
  }
}

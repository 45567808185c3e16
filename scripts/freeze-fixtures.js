// `npm run freeze [NAME]`: keeps what this release stores, for every later one to open. With no name it is a release,
// and its content and golden corpus are kept too. See docs/compatibility.md.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { runnerImport } from "vite";

const name = process.argv[2] ?? JSON.parse(readFileSync("package.json", "utf8")).version;
const folder = `test/fixtures/releases/${name}`;
if (!/^\w[\w.-]*$/.test(name) || existsSync(folder)) {
  console.error(`${folder} is there already, or is not a plain name. Give another: a set is never replaced.`);
  process.exit(1);
}

const { module } = await runnerImport("./test/ship/freeze.ts");
try {
  await module.freezeRelease(folder);
} catch (error) {
  rmSync(folder, { recursive: true, force: true });
  throw error;
}
console.log(`Wrote ${folder}.`);
if (!process.argv[2]) {
  const hashes = module.freezeCorpus(name);
  console.log(`Add shared/game/editions/${name}.json to shared/game/editions.ts, with these hashes:`, hashes);
}

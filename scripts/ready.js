// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` each work as the
// only command on a fresh clone. It writes only to standard error, which leaves `--json` output clean.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["cli", "content", "scripts", "shared", "web", "worker"];
const SETTINGS = ["package-lock.json", "vite.config.ts", "vite.node.config.ts", "wrangler.toml"];
const STAMP = "dist/.built";
/** An outer npm passes its own flags down, so `npm pack --dry-run` would otherwise install nothing. */
const INSTALL = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run";

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/** npm lists what it has installed, as its last step. An optional package may be for another platform. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

function run(saying, command) {
  console.error(saying);
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

function buildIfChanged() {
  const wanted = fingerprint([...SOURCES, ...SETTINGS]);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted) return;
  rmSync(STAMP, { force: true });
  run("Building…", `"${process.execPath}" scripts/build.js`);
  writeFileSync(STAMP, wanted);
}

if (!isInstalled()) run("Installing packages…", INSTALL);
if (!process.argv.includes("--no-build")) buildIfChanged();

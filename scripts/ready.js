// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` each work as the
// only command on a fresh clone. It writes only to standard error, which leaves `--json` output clean.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["cli", "content", "scripts", "shared", "web", "worker"];
const SETTINGS = ["package-lock.json", "vite.config.ts", "vite.node.config.ts", "wrangler.toml"];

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

/** Runs a command unless its stamp says that it last ran on these very inputs. */
function refresh({ saying, command, inputs, stamp }) {
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error(saying);
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}

refresh({
  saying: "Installing packages…",
  command: "npm ci --include=dev --ignore-scripts --no-audit --no-fund",
  inputs: ["package-lock.json"],
  stamp: "node_modules/.installed",
});
refresh({
  saying: "Building…",
  command: "node scripts/build.js",
  inputs: [...SOURCES, ...SETTINGS],
  stamp: "dist/.built",
});

import "../offline.js";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const WRANGLER = fileURLToPath(
  new URL("../../node_modules/wrangler/bin/wrangler.js", import.meta.url),
);

/** A step failed, and whoever ran the command has been told why. */
export class DeployProblem extends Error {}

function spawnWrangler(args, stdout) {
  console.error(`> wrangler ${args.join(" ")}`);
  const options = { stdio: ["inherit", stdout, "inherit"], encoding: "utf8" };
  const done = spawnSync(process.execPath, [WRANGLER, ...args], options);
  if (done.status === 0) return done.stdout;
  throw new DeployProblem(
    `${done.stdout ?? ""}That step failed. Put it right, and run the same command again.`,
  );
}

export const wrangler = {
  run: (...args) => void spawnWrangler(args, "inherit"),
  /** Wrangler asks no questions while its answer is being read. */
  ask: (...args) => JSON.parse(spawnWrangler([...args, "--json"], "pipe")),
};

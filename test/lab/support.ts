import { spawnSync } from "node:child_process";
import * as jobs from "../../cli/lab/jobs.ts";
import { content } from "../../content/index.ts";
import { CLI } from "../support/server.ts";

const JOBS = { ...jobs };
const finished = new Map();

/** Runs the real jobs on this thread, each only once for all the tests. */
export async function run(name, inputs) {
  return inputs.map((input) => {
    const key = JSON.stringify([name, input]);
    if (!finished.has(key)) finished.set(key, JOBS[name](input));
    return finished.get(key);
  });
}

export const lab = { content, run };

/** Runs the built `second-wind lab`. */
export function labCommand(out, ...args) {
  return spawnSync(process.execPath, [CLI, "lab", ...args, "--out", out], { encoding: "utf8" });
}

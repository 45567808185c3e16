import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { openCache } from "../../cli/lab/reports-folder.ts";
import { scratchFolder } from "../support/scratch.ts";
import { labCommand } from "./support.ts";

test("a sweep gives the same bytes on one worker, on two, and from its cache", () => {
  const [first, second] = [scratchFolder(), scratchFolder()];
  const sweep = (out, workers) =>
    labCommand(
      out,
      ..."sweep --weeks 1 --items reputation,windbreak --seeds 2 --no-recheck --json --workers".split(" "),
      workers,
    ).stdout;
  const alone = sweep(first, "1");
  expect(JSON.parse(alone).checkpoints[0].rows).toHaveLength(2);
  expect(sweep(second, "2")).toBe(alone);
  expect(sweep(first, "2")).toBe(alone);
});

test("a milestone that is never reached says so, and is null in JSON", () => {
  const out = scratchFolder();
  const careers = (...flags) =>
    labCommand(
      out,
      ..."careers --profile weak --policy tip --seed0 7 --seeds 1 --weeks 1 --workers 1".split(" "),
      ...flags,
    );
  expect(careers().stdout).toMatch(/Whole workshop +not by week 1 \(0 of 1 did\)/);
  expect(JSON.parse(careers("--json").stdout).milestones).toMatchObject({ core: null, whole: null });
});

test("a problem is one coded line and a failing status, and leaves no result", () => {
  const out = scratchFolder();
  const { status, stdout, stderr } = labCommand(
    out,
    "calibrate",
    join(out, "missing.csv"),
    "--json",
    "--no-cache",
    "--workers",
    "1",
  );
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, "cannot-read"]);
  expect(stderr).toMatch(/^cannot-read: .*There is no such file\.\n$/);
  expect(readdirSync(out)).toEqual([]);
});

test("the cache answers only for the same input and the same code, imports included", async () => {
  const folder = scratchFolder();
  const code = pathToFileURL(join(folder, "jobs.js"));
  writeFileSync(code, 'import { storm } from "./rules.js";\n');
  const ask = (rules, key, answer) => {
    writeFileSync(join(folder, "rules.js"), rules);
    return openCache(join(folder, "cache"), code)(key, async () => answer);
  };
  expect([
    await ask("old", "a", 1),
    await ask("old", "a", 2),
    await ask("old", "b", 3),
    await ask("new", "a", 4),
  ]).toEqual([1, 1, 3, 4]);
});

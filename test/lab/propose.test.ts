import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { applyEdits, editsFor, makeDiff } from "../../cli/lab/propose/edits.ts";
import { isOffByOneFactor } from "../../cli/lab/propose/measure.ts";
import { costToReach, repriced, withPayRate } from "../../cli/lab/propose/prices.ts";
import { changeOf } from "../../cli/lab/statistics.ts";
import { targets } from "../../content/balance/index.ts";
import { content } from "../../content/index.ts";
import { Content } from "../../shared/game/content.ts";
import { scratchFolder } from "../support/scratch.ts";

const row = (itemId, gain, level = 1) => ({ itemId, level, takings: changeOf([gain, gain]), worth: null });
const sweep = {
  checkpoints: [
    {
      rows: [
        row("windbreak", 80),
        row("valance", 20),
        row("guy-wire", 45),
        row("mousing", 10),
        row("turnbuckles", 0),
      ],
    },
    { rows: [row("mousing", 18, 2)] },
  ],
};
const budgets = [
  { milestoneId: "core", funds: 9000 },
  { milestoneId: "whole", funds: 30_000 },
];
const proposed = repriced(content, sweep, budgets);

test.each([
  [10, 20, true],
  [21, 40, true],
  [10, 30, false],
  [15, 30, false],
  [21, null, false],
])("core at week %s and the whole at %s call for one change of pay rate: %s", (core, whole, expected) => {
  expect(isOffByOneFactor(content, { core, whole })).toBe(expected);
});

test("a change of pay rate scales freight and the higher grades, and leaves the daily's grade alone", () => {
  const { career, fleet } = Content.parse(withPayRate(content, 1.5));
  const topFee = ({ seasons }) => seasons.licences.at(-1).conditions.factors.fee;
  expect(career.seasons.licences[0]).toEqual(content.career.seasons.licences[0]);
  expect(topFee(career) / topFee(content.career)).toBeCloseTo(1.5, 1);
  expect(fleet.freight.payRate / content.fleet.freight.payRate).toBeCloseTo(1.5, 1);
});

describe("new prices", () => {
  const { prices } = Content.parse(proposed).workshop;

  test.each(budgets)("make $milestoneId cost what a career has by then", ({ milestoneId, funds }) => {
    expect(Math.abs(costToReach(proposed, milestoneId) / funds - 1)).toBeLessThan(0.03);
  });

  test("are dearer where the gain is high, and grow as the gain does", () => {
    expect(prices.windbreak.base / prices.valance.base).toBeCloseTo(2, 1);
    expect(prices.turnbuckles.base).toBeLessThan(prices.valance.base);
    expect(prices.mousing.growth).toBe(1.8);
  });

  test("leave the fixed prices and the Imports alone", () => {
    for (const id of [...targets.fixedPrices, "dust-canvas"])
      expect(prices[id]).toEqual(content.workshop.prices[id]);
  });
});

describe("the diff", () => {
  function checkout() {
    const root = scratchFolder();
    cpSync("content", join(root, "content"), { recursive: true });
    return { root, folder: join(root, "content") };
  }
  const text = (folder, file) => readFileSync(join(folder, file), "utf8");

  test("changes nothing until it is applied, by git or by the lab alike", () => {
    const [byGit, byLab] = [checkout(), checkout()];
    const edition = withPayRate(proposed, 1.1);
    const edits = editsFor(byGit.folder, content, edition);
    expect(edits.map(({ old }) => old)).toEqual(edits.map(({ file }) => text(byGit.folder, file)));
    expect(spawnSync("git", ["apply"], { cwd: byGit.root, input: makeDiff(edits) }).status).toBe(0);
    applyEdits(byLab.folder, edits);
    for (const { file } of edits) expect(text(byLab.folder, file)).toBe(text(byGit.folder, file));
    expect(JSON.parse(text(byLab.folder, "workshop/prices.json"))).toEqual(edition.workshop.prices);
    expect(JSON.parse(text(byLab.folder, "career/licences.json"))).toEqual(edition.career.seasons.licences);
  });

  test("is refused when the source has been edited since the build", () => {
    const { folder } = checkout();
    writeFileSync(join(folder, "workshop/prices.json"), JSON.stringify(proposed.workshop.prices));
    expect(() => editsFor(folder, content, proposed)).toThrow(/not what this build holds/);
  });
});

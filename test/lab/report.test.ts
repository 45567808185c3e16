import { expect, test } from "vitest";
import { careersResult } from "../../cli/lab/careers/command.ts";
import { measureCliffs, secondLook } from "../../cli/lab/cliffs/measure.ts";
import { isCliff } from "../../cli/lab/cliffs/steps.ts";
import { propose } from "../../cli/lab/propose/measure.ts";
import { makeReport } from "../../cli/lab/report/page.ts";
import { measureSweep } from "../../cli/lab/sweep/measure.ts";
import { withMagnitude } from "../../cli/lab/trials/magnitude.ts";
import { content } from "../../content/index.ts";
import { run } from "./support.ts";

// A career of three weeks, with targets to match, goes through every step at little cost.
const targetWeeks = { first: 2, quarter: 3 };
const milestones = content.milestones.flatMap((milestone) =>
  milestone.id in targetWeeks ? { ...milestone, targetWeek: targetWeeks[milestone.id] } : [],
);
const items = content.workshop.items.map((item) =>
  item.id === "bag" ? { ...item, name: "<b>Bag & Co" } : item,
);
const short = {
  ...content,
  milestones,
  workshop: { ...content.workshop, items },
  career: { ...content.career, cardWeek: 3 },
};
const lab = {
  content: short,
  run: (name, inputs) =>
    run(
      name,
      inputs.map((input) => (input.weeks?.most > 3 ? { ...input, weeks: { least: 3, most: 3 } } : input)),
    ),
};
const trials = { seed0: 0, seeds: 3, career: 0, weeks: [1], items: ["reputation", "bag"] };
const sweep = await measureSweep(lab, { ...trials, recheck: true });
const cliffs = await measureCliffs(lab, { ...trials, seeds: 2, items: ["decoy-power"] });
const { proposal, proposed } = await propose(lab, sweep, { seed0: 0, seeds: 1 });

test("the weak and strong bots check what the sweep ranked", () => {
  expect(sweep.rechecks.map(({ itemId, end }) => [itemId, end])).toEqual([["reputation", "top"]]);
  const [{ weak, strong }] = sweep.rechecks;
  expect(strong.mean).toBeGreaterThan(0);
  expect(weak).not.toEqual(strong);
});

test("cliffs climbs every level of an item, and of each candidate for Green Thumb", () => {
  expect(cliffs.steps.map(({ level }) => level)).toEqual([1, 2, 3]);
  const grid = cliffs.greenThumb.grids[0].candidates.map(({ steps }) => steps.map(({ takings }) => takings));
  expect(grid.map((row) => row.length)).toEqual([3, 3, 3]);
  expect(grid[2][2]).toBeGreaterThan(grid[0][0]);
});

test("a second look clears a level that was lucky, and convicts one that was unlucky", async () => {
  const save = { week: 1, grade: 1, levels: {}, van: [], voucher: 0, perkIds: [] };
  const step = { week: 1, name: "", level: 1, takingsBefore: 400, takings: 400, nightsWon: 0, seeds: 1 };
  const steps = [
    { ...step, itemId: "bag", nightsWon: 1 },
    { ...step, itemId: "reputation", takings: 700 },
    { ...step, itemId: "float" },
  ];
  const planted = withMagnitude(content, { itemId: "reputation", figure: null, value: 5 });
  const judged = await secondLook({ content: planted, run }, save, steps, { seed0: 0, seeds: 1 });
  expect(steps.map(isCliff)).toEqual([true, false, false]);
  expect(judged.map(isCliff)).toEqual([false, true, false]);
  expect(judged.map(({ seeds }) => seeds)).toEqual([4, 4, 1]);
});

test("a proposal is played before it is shown, and flags what had no effect", () => {
  expect(proposed.workshop.prices).not.toEqual(content.workshop.prices);
  expect(proposal.after.curve.at(-1).spent).not.toEqual(proposal.before.curve.at(-1).spent);
  const flagged = proposal.questions.map(({ itemId }) => itemId);
  expect(flagged).toContain("valance");
  expect(flagged).not.toContain("reputation");
});

test("the report is one page that asks for nothing, gives sample sizes and keeps names as text", () => {
  const paced = proposal.before;
  const careers = careersResult({ seed0: 0, seeds: 1 }, [paced]);
  const page = makeReport(short, { careers, paced, sweep, proposal, cliffs, calibration: null });
  expect(page).not.toMatch(/<script|<link|src=|url\(|https?:|NaN|undefined|Infinity/);
  expect(page).toContain("The profiles are uncalibrated");
  expect(page).toContain("3 paired weeks a row");
  expect(page).toContain("&lt;b&gt;Bag &amp; Co");
  expect(page).not.toContain("<b>Bag");
});

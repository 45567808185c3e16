import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { mean, range, sumBy } from "../../shared/core/lists.ts";
import { planJobs } from "../../shared/rigging/generator/plan.ts";
import { isAdjustable } from "../../shared/rigging/preview/sail.ts";
import { exactly, played, scene, square, viewAfter, week } from "./yard.ts";

const { catches, retainers, namedStorms, grades } = content.rigging;
const tuesday = (options) => viewAfter({ ...scene(), job: week("catch", options)[1] });
const anchorsWhere = (isSo) => (view) => view.sheet.yard.anchors.filter(isSo).length;
const width = ({ low, high }) => Math.round(high - low);

describe("catches", () => {
  const CHANGES = [
    ["six-shackles", ({ sheet }) => sheet.gear.fittings[1].left, null, 6],
    ["rusted-high", anchorsWhere(isAdjustable), 5, 0],
    ["two-beds", ({ sheet }) => sheet.yard.beds.length, 1, 2],
    ["no-trees", (view) => anchorsWhere(({ kind }) => kind === "tree")(view) > 0, true, false],
    ["fussy-client", ({ sheet }) => [sheet.terms.cleanBonus, sheet.yard.breakables.length], [20, 2], [40, 5]],
    ["show-week", ({ sheet }) => sheet.terms.gardenMax, 45, 90],
    ["short-notice", ({ pullsLeft }) => pullsLeft, 5, 2],
    [
      "stripped-ratchet",
      ({ sheet }) => sheet.gear.tensions.map(({ id }) => id).join(),
      "slack,firm,tight",
      "slack,tight",
    ],
    ["big-wet", ({ sheet }) => sheet.forecast.rain, 0.8, 2.4],
    ["salt-air", ({ sheet }) => sheet.gear.wearFactor, 1, 4],
    ["sideways", ({ sheet }) => sheet.forecast.slant, 1, 1.45],
    ["double-time", ({ sheet }) => sheet.terms.overtimeBonus, 30, 60],
    ["deceased-estate", anchorsWhere(({ doubt }) => doubt), 2, 5],
    ["no-returns", ({ sheet }) => [sheet.terms.refundShare, sheet.terms.fee], [0.5, 57], [0, 76]],
    ["swinging-wind", ({ sheet }) => width(sheet.forecast.odds.veerDeg), 20, 52],
  ];

  test.each(CHANGES)("%s does what it says", (catchId, measure, without, withIt) => {
    expect([measure(tuesday({})), measure(tuesday({ catchId }))]).toEqual([without, withIt]);
  });

  test("tired steel weakens the anchors that were used, and no others", () => {
    const { rules } = week("catch", { catchId: "tired-steel" })[1];
    const { anchors } = viewAfter(scene({ rules, past: [played(scene()).result] })).sheet.yard;
    expect([anchors[0].ratingKn, anchors[5].ratingKn]).toEqual([exactly(45), exactly(50)]);
  });

  test("each has its test", () => {
    expect([...CHANGES.map(([id]) => id), "tired-steel"].sort()).toEqual(catches.map(({ id }) => id).sort());
  });

  test("a week's stock runs down, and the last rig is offered with what is left", () => {
    const past = [played(scene(), square({ fitting: "shackle" })).result];
    const { sheet, lastRig } = viewAfter(scene({ rules: { weeklyStock: { shackle: 6 } }, past }));
    expect(sheet.gear.fittings[1].left).toBe(2);
    expect(lastRig.corners.map(({ fitting }) => fitting)).toEqual(["shackle", "shackle", "rated", "rated"]);
  });
});

test.each(retainers)("the retainer $id pays more for a changed job", ({ id }) => {
  const [plain, retained] = [tuesday({}), tuesday({ retainerId: id })];
  const job = week("catch", { retainerId: id })[1];
  const gains = Object.entries(plain.sheet.terms).map(
    ([term, amount]) => retained.sheet.terms[term] - amount,
  );
  expect(Math.min(...gains)).toBe(0);
  expect(Math.max(...gains)).toBeGreaterThan(0);
  const work = ({ rules, posting }) => [rules, posting.yard, posting.forecast];
  expect(work(job)).not.toEqual(work(week("catch")[1]));
});

test.each(namedStorms)("$name ends the week, wilder and better paid", ({ id, name }) => {
  const jobs = week("catch", { namedStormId: id });
  expect(jobs.map(({ posting }) => posting.title === name)).toEqual([false, false, false, false, true]);
  expect(jobs[4].posting.forecast.ratedGustMs).toBeGreaterThan(28.5);
  expect(jobs[4].posting.terms.fee).toBeGreaterThanOrEqual(2 * 71);
});

describe("licence grades", () => {
  const WEEKS = 8;
  const byGrade = grades.map((_, index) =>
    range(WEEKS).map((seed) => planJobs(content, `grade-${seed}`, { grade: index + 1 })),
  );

  test.each([
    ["wilder storms", ({ forecast }) => forecast.ratedGustMs],
    ["more bed", ({ yard }) => sumBy(yard.beds, ({ widthM, depthM }) => widthM * depthM)],
    ["more to break", ({ yard }) => yard.breakables.length],
    ["better pay", ({ terms }) => terms.fee],
  ])("each brings %s", (_, measure) => {
    const means = byGrade.map((weeks) => mean(weeks.map((jobs) => measure(jobs[1].posting))));
    for (const grade of [1, 2, 3, 4]) expect(means[grade]).toBeGreaterThan(means[grade - 1]);
  });
});

import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { range } from "../../shared/core/lists.ts";
import { expectedPay } from "../../shared/rigging/expectation.ts";
import { drawAnchors } from "../../shared/rigging/generator/anchors.ts";
import { drawPaperwork } from "../../shared/rigging/generator/job.ts";
import { planJobs } from "../../shared/rigging/generator/plan.ts";
import { trueScenario } from "../../shared/rigging/night/context.ts";
import { rigCost } from "../../shared/rigging/preview/margin.ts";
import { Job } from "../../shared/rigging/schema/job.ts";
import { Tension } from "../../shared/rigging/schema/rig.ts";
import { plainRig, rigOf, shapesOf } from "../../shared/rigging/shapes.ts";
import { plainSheet } from "../../shared/rigging/sheet.ts";
import { bestRig } from "../../shared/rigging/solver/best-rig.ts";
import { canSaveBed, winningRigs } from "../../shared/rigging/solver/proof.ts";
import { outcomeOf } from "../../shared/rigging/storm/outcome.ts";
import { runTo, startStorm } from "../../shared/rigging/storm/run.ts";
import { siteOf } from "../../shared/rigging/storm/state.ts";
import { lockIn, lull, scene, viewAfter, week } from "./yard.ts";

const { catches, cornerBlocks, ladder, words, yards } = content.rigging;
const dailies = catches.map(({ id }) => [id, week("catch", { catchId: id })]);

function laidOut(job) {
  const site = siteOf(content.rigging, plainSheet(content, job));
  const context = { ...scene(), job };
  return { site, context, shapes: shapesOf(job.posting.yard), scenario: trueScenario(site, context) };
}

describe.each(dailies)("a daily with the catch %s", (_, jobs) => {
  test("keeps to the ladder, with its flag on night 5 alone", () => {
    expect(jobs.map(({ posting }) => posting.forecast.ratedGustMs)).toEqual([10.5, 20, 20, 30, 28.5]);
    expect(jobs.map(({ posting }) => posting.beyondSaving)).toEqual([false, false, false, false, true]);
    for (const { posting, secret } of jobs) {
      const { firstGustMs, secondGustMs, squallGustMs } = secret.storm.values;
      expect(Math.abs(Math.max(firstGustMs, secondGustMs) / posting.forecast.ratedGustMs - 1)).toBeLessThan(
        0.121,
      );
      expect(Math.abs(squallGustMs / posting.forecast.ratedGustMs - 1.175)).toBeLessThan(0.126);
      expect(posting.yard.anchors.length).toBeGreaterThanOrEqual(8);
    }
    expect(Job.array().parse(JSON.parse(JSON.stringify(jobs)))).toStrictEqual(jobs);
  });

  test("can be won every night when really played, the first two within $80", () => {
    for (const job of jobs) {
      const { site, context, shapes, scenario } = laidOut(job);
      const wallet = job.posting.night <= 2 ? 80 : 120;
      const [rig] = winningRigs(site, shapes, scenario, wallet);
      const answers = job.posting.night === 1 ? [] : [lull()];
      expect(viewAfter({ ...context, wallet }, lockIn(rig), ...answers).result.won).toBe(true);
    }
  });
});

test("a seed always gives the same week, and another seed another", () => {
  expect(planJobs(content, "rigging")).toEqual(week("rigging"));
  expect(week("catch")[1].posting.yard).not.toEqual(week("rigging")[1].posting.yard);
});

test("night 3 is a stranger's corner block with an early change, a funnel and a $180 carport", () => {
  for (const [, [first, second, third, fourth]] of dailies) {
    const { yard, client, forecast } = third.posting;
    expect(fourth.posting.yard).toEqual(first.posting.yard);
    expect([yard.site, yard.funnel === null, client === first.posting.client]).toEqual([
      "corner-block",
      false,
      false,
    ]);
    expect(forecast.odds.changeHour.high).toBeLessThan(second.posting.forecast.odds.changeHour.low);
    expect(yard.anchors.find(({ kind }) => kind === "carport").collateral.cost).toBe(180);
  }
});

test("the carport is usually bad and sometimes sound", () => {
  const sound = range(100).filter((seed) => {
    const { anchors, ratingsKn } = drawAnchors(yards, cornerBlocks[0], {}, `carport-${seed}`);
    return ratingsKn[anchors.find(({ kind }) => kind === "carport").id] > 4;
  });
  expect(sound.length).toBeGreaterThan(15);
  expect(sound.length).toBeLessThan(45);
});

test("night 1's garden cannot fall below 50, even with the sail gone", () => {
  const { site, scenario } = laidOut(week()[0]);
  const storm = runTo(startStorm(site, { ...scenario, ratings: () => 0.01 }, plainRig(site.sheet)), 90);
  expect(Math.min(...storm.garden.plants.map(({ health }) => health))).toBe(50);
});

test("the pruned search for a saved bed agrees with running every rig", () => {
  const base = week()[3];
  const answers = [1, 1.6, 2.4, 3.6, 7].map((harm) => {
    const storm = { ...base.secret.storm, values: { ...base.secret.storm.values, harm } };
    const { site, shapes, scenario } = laidOut({ ...base, secret: { ...base.secret, storm } });
    const saves = (ties, tension) =>
      outcomeOf(
        runTo(
          startStorm(
            site,
            scenario,
            rigOf(ties, tension, () => "rated"),
          ),
          90,
        ),
      ).health >= 50;
    const saved = shapes.some((ties) => Tension.options.some((tension) => saves(ties, tension)));
    expect(canSaveBed(site, shapes, scenario)).toBe(saved);
    return saved;
  });
  expect(new Set(answers).size).toBe(2);
});

test("the flag is computed: ice that cloth could stop leaves an unproved night 5 unflagged", () => {
  const gentle = {
    ...content.rigging,
    ladder: ladder.with(4, { ...ladder[4], harm: { low: 0.4, high: 0.4 } }),
  };
  expect(planJobs({ rigging: gentle }, "flag", { grade: 2 })[4].posting.beyondSaving).toBe(false);
  expect(planJobs(content, "flag", { grade: 2 })[4].posting.beyondSaving).toBe(true);
});

test("the solver keeps to its budget, reports its rig's expected pay, and beats a plain rig", () => {
  const sheet = plainSheet(content, week()[1]);
  const { rig, ...expectation } = bestRig(content, sheet, 80);
  expect(rigCost(sheet.gear, rig)).toBeLessThanOrEqual(80);
  expect(expectedPay(content, sheet, rig)).toEqual(expectation);
  expect(expectation.pay).toBeGreaterThan(expectedPay(content, sheet, plainRig(sheet)).pay + 30);
  expect(rigCost(sheet.gear, bestRig(content, sheet, 20).rig)).toBe(20);
});

test("a month of dailies does not repeat a brief", () => {
  const { yard } = scene().job.posting;
  const briefOn = (dayNumber, night) =>
    drawPaperwork(content.rigging, `seed-${dayNumber}`, night, { yard, remarks: [] }, dayNumber).brief;
  const month = range(31).flatMap((day) => range(5).map((night) => briefOn(20_812 + day, night + 1)));
  expect(new Set(month).size).toBe(31 * 5);
});

test("the date deals the briefs", () => {
  const briefs = (dayNumber) => week("rigging", { dayNumber }).map(({ posting }) => posting.brief);
  expect(briefs(0)[4]).toContain(words.briefs[4][0].split(".")[1]);
  expect(briefs(1)[4]).toContain(words.briefs[4][1]);
});

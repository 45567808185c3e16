import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { apply, isFinished, moves, view } from "../../shared/game/play.ts";
import { after, classicDaily, daily } from "../support/games.ts";

const told = (week) => ({
  view: view(content, week),
  moves: moves(content, week),
  refusals: [
    apply(content, week, { type: "bag-record", recordId: "none" }).error,
    apply(content, week, { type: "stay", move: { kind: "cut" } }).error,
  ],
});

const withPlan = (week, change) => ({ ...week, plan: { ...week.plan, ...change } });

function withJobs(week, isChanged, change) {
  return withPlan(week, { jobs: week.plan.jobs.map((job, day) => (isChanged(day) ? change(job) : job)) });
}

const withSecret = (job, change) => ({ ...job, secret: { ...job.secret, ...change } });

function withStorm(job, values, more = {}) {
  const { storm } = job.secret;
  return withSecret(job, { storm: { ...storm, ...more, values: { ...storm.values, ...values } } });
}

function otherStorm(job) {
  const { values, gustSeed } = job.secret.storm;
  return withStorm(job, { firstGustMs: values.firstGustMs * 0.9 }, { gustSeed: gustSeed + 1 });
}

/** The same week, with other records in each crate that passes the test. */
function withOtherStock(week, isChanged) {
  const { market } = week.plan;
  const stock = market.stock.map((item) =>
    item.crateId && isChanged(item.crateId)
      ? { ...item, ask: item.ask + 1, record: { ...item.record, title: "Something Else" } }
      : item,
  );
  return withPlan(week, { market: { ...market, stock } });
}

const isUnopenedIn = (week) => (crateId) => !week.market.today?.opened.includes(crateId);

describe.each([
  ["Standard", daily()],
  ["Classic", classicDaily()],
])("in a %s week", (_, monday) => {
  const turns = [];
  playWeek(content, monday, "median", "bot", { onTurn: (turn) => turns.push(turn) });

  test("nothing that the player is told depends on a storm still to come, or on an unopened crate", () => {
    for (const { before } of turns) {
      const isToCome = (day) => day > before.day || (day === before.day && !before.night?.rig);
      const other = withOtherStock(withJobs(before, isToCome, otherStorm), isUnopenedIn(before));
      expect(told(other)).toEqual(told(before));
    }
  });

  test("a storm that has blown, and a crate in hand, do show", () => {
    const { before: settled } = turns.find(({ seen }) => seen.night?.timeline);
    expect(told(withJobs(settled, () => true, otherStorm))).not.toEqual(told(settled));
    const { before: digging } = turns.find(({ seen }) => seen.market?.crate);
    expect(told(withOtherStock(digging, () => true))).not.toEqual(told(digging));
  });
});

describe("what only a Standard week hides", () => {
  const lateExtra = (pay) => ({ kind: "extra", extra: { id: "late", name: "pavlova", x: 1, y: 1, pay } });

  /** A breath of wind that harms nothing, so that any rig reaches every knock-off however the deck is tuned. */
  function becalmed(job) {
    const values = { firstGustMs: 3, secondGustMs: 3, squallGustMs: 3, harm: 0.01 };
    const { blast: _, ...forecast } = job.posting.forecast;
    const posting = { ...job.posting, forecast: { ...forecast, rain: 0 } };
    const calm = withStorm({ ...job, posting }, values, { laterSquallsMs: [3, 3] });
    return withSecret(calm, { turn: job.secret.turn && lateExtra(40) });
  }

  /** Every state of a week in which a crate is opened and every squall is stayed for, with no tape taken. */
  function* statesFrom(monday) {
    for (let week = monday; !isFinished(week); ) {
      yield week;
      const listed = moves(content, week);
      const wanted = week.market.today?.opened.length ? ["stay"] : ["stay", "open-crate"];
      const move = listed.find(({ type }) => wanted.includes(type)) ?? listed[0];
      week = after(week, move.type === "lull" ? { ...move, ladder: true } : move);
    }
  }

  const states = [...statesFrom(withJobs(daily(), () => true, becalmed))];

  /** A change must show nowhere while it is secret, and somewhere once it is not. */
  function expectKept(isSecret, change) {
    const secret = states.filter(isSecret);
    expect(secret.length).toBeGreaterThan(0);
    for (const week of secret) expect(told(change(week))).toEqual(told(week));
    const shows = (week) => JSON.stringify(told(change(week))) !== JSON.stringify(told(week));
    expect(states.some((week) => !isSecret(week) && shows(week))).toBe(true);
  }

  const tonight = (change) => (week) => withJobs(week, (day) => day === week.day, change);

  test.each([
    lateExtra(99),
    { kind: "backs", veerDeg: -70 },
    { kind: "branch", towardDeg: 10 },
    { kind: "loose", factor: 1.01 },
  ])("a turn, until the lull: %j", (turn) => {
    expectKept(
      (week) => !week.night?.rig,
      tonight((job) => (job.secret.turn ? withSecret(job, { turn }) : job)),
    );
  });

  test.each([0, 1, 2])("the gust of squall %i, until it is stayed for", (squall) => {
    const gusts = [3, 3, 3].with(squall, 60);
    expectKept(
      ({ night }) => (night?.result?.story.stays ?? night?.calls?.stays ?? []).length <= squall,
      tonight((job) => withStorm(job, { squallGustMs: gusts[0] }, { laterSquallsMs: gusts.slice(1) })),
    );
  });

  test("a later night's yard, client and pay: the strip has only its card", () => {
    const friday = states[0].plan.jobs.length - 1;
    const elsewhere = ({ posting, ...job }) => {
      const { yard, terms } = posting;
      const anchors = yard.anchors.map((anchor) => ({ ...anchor, x: anchor.x + 0.1 }));
      const extras = yard.extras.map((extra) => ({ ...extra, y: extra.y + 0.1 }));
      const changes = { client: "Nobody", terms: { ...terms, fee: 1 }, yard: { ...yard, anchors, extras } };
      return { ...job, posting: { ...posting, ...changes } };
    };
    expectKept(
      (week) => week.day < friday,
      (week) => withJobs(week, (day) => day === friday, elsewhere),
    );
  });

  const withStereo = (week, change) => withPlan(week, { stereo: { ...week.plan.stereo, ...change } });

  test("the glovebox's tapes, until it opens", () => {
    expectKept(
      ({ nights, night, plan }) => nights.length + Number(Boolean(night?.result)) < plan.stereo.gloveboxAfter,
      (week) => withStereo(week, { glovebox: week.plan.stereo.glovebox.slice(1) }),
    );
  });

  test("which sleeves wear a track, until their crate is open", () => {
    const everywhere = (week) => {
      const { market, stereo } = week.plan;
      const crated = market.stock.filter(({ crateId }) => crateId);
      return withStereo(week, {
        sleeves: Object.fromEntries(crated.map(({ id }) => [id, stereo.tracks[0].id])),
      });
    };
    expectKept((week) => !week.market.today?.opened.length, everywhere);
    const digging = states.find((week) => view(content, week).market?.crate);
    const { sleeves } = digging.plan.stereo;
    const seen = digging.plan.market.stock.filter(
      ({ id, crateId }) => sleeves[id] && !isUnopenedIn(digging)(crateId),
    );
    const onlySeen = Object.fromEntries(seen.map(({ id }) => [id, sleeves[id]]));
    expect(told(withStereo(digging, { sleeves: onlySeen }))).toEqual(told(digging));
  });
});

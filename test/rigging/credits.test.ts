import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { unwrap } from "../../shared/core/result.ts";
import { nightContext, startWeek } from "../../shared/game/week/days.ts";
import { applyNight, startNight } from "../../shared/rigging/night/apply.ts";
import { viewNight } from "../../shared/rigging/night/view.ts";
import { sheetFor } from "../../shared/rigging/sheet.ts";
import { loadoutFor } from "../../shared/workshop/loadout.ts";
import { career, daily, leaveDepot } from "../support/games.ts";

const DRONES = {
  "drone-slots": 5,
  "drone-recharge": 2,
  decoy: 1,
  "decoy-lifespan": 3,
  disruptor: 1,
  logistics: 1,
};
const loadoutOf = (levels, van = []) =>
  loadoutFor(content, { ...levels, ...Object.fromEntries(van.map((id) => [id, 1])) }, van);
const { plan } = leaveDepot(career({ weekNumber: 2, topGrade: 4 })).week;

/** Every turn of a median bot's week with this gear. */
function turnsWith(loadout) {
  const turns = [];
  const monday = { ...startWeek(content, plan, { mode: "career", loadout }), wallet: 1000 };
  playWeek(content, monday, "median", "credits", { onTurn: (turn) => turns.push(turn) });
  return turns;
}

const turns = turnsWith(loadoutOf(DRONES, ["frost-fleece", "valance", "guy-wire"]));
const dawns = turns.filter(({ seen }) => seen.night?.report);

describe("the gear's credits", () => {
  test("what a piece saved is what the night pays less when it is really worked without it", () => {
    const compared = dawns.flatMap(({ before, seen }) => {
      const { rig, lull, story, invoice } = seen.night.result;
      const context = nightContext(before);
      const bare = { ...context, loadout: loadoutOf(DRONES, ["valance", "guy-wire"]) };
      const calls = lull
        ? [
            { type: "lull", ...lull },
            ...story.stays.map((move) => ({ type: "stay", move })),
            { type: "bank" },
          ]
        : [];
      const night = [{ type: "lock-in", rig }, ...calls].reduce(
        (now, action) => (now.result ? now : unwrap(applyNight(content, bare, now, action)).night),
        startNight(),
      );
      const credit = seen.night.report.credits.find(({ name }) => name === "Frost Fleece");
      return [[credit?.saved ?? 0, invoice.pay - night.result.invoice.pay]];
    });
    expect(compared.filter(([saved]) => saved > 0).length).toBeGreaterThan(2);
    expect(compared.filter(([saved, lost]) => saved !== lost)).toEqual([]);
  });

  test("the best comes first, every drone that flew is named, and a corner that was saved has its hour", () => {
    for (const { seen } of dawns) {
      const { credits } = seen.night.report;
      expect(credits).toEqual(credits.toSorted((a, b) => b.saved - a.saved));
      expect(credits.map(({ name }) => name)).toEqual(
        expect.arrayContaining(["Decoy", "Disruptor", "Logistics"]),
      );
    }
    const texts = dawns.flatMap(({ seen }) => seen.night.report.credits.map(({ text }) => text));
    expect(texts.join("\n")).toMatch(
      /^Without the (Decoy|Disruptor), .* [A-Z] (tears out|lets go) at \d+(:\d\d)? [ap]m\.$/m,
    );
  });

  test("a night with no gear has none", () => {
    const reports = turnsWith(loadoutOf({})).flatMap(({ seen }) => seen.night?.report ?? []);
    expect(reports.map(({ credits }) => credits)).toEqual(Array(5).fill(undefined));
  });
});

describe("the workshop on a ladder", () => {
  test("the loads shown for a squall hold the load that comes, with drones in the air", () => {
    const stays = turns.filter(({ action }) => action.type === "stay");
    const checked = stays.flatMap(({ seen, action, outcome: { state } }) => {
      const { corners } = seen.night.knockOff.stays.find(
        ({ move }) => JSON.stringify(move) === JSON.stringify(action.move),
      );
      const frames = viewNight(content, nightContext(state), state.night).timeline.frames.slice(
        seen.night.timeline.frames.length,
      );
      if (!frames.at(-1).holding.every(Boolean) || frames[0].drones.length === 0) return [];
      return corners.map(({ loadKn }, index) => ({
        loadKn,
        peakKn: Math.max(...frames.map(({ loadsKn }) => loadsKn[index])),
      }));
    });
    expect(checked.length).toBeGreaterThan(8);
    expect(
      checked.filter(({ loadKn, peakKn }) => peakKn < loadKn.low - 0.01 || peakKn > loadKn.high + 0.01),
    ).toEqual([]);
  });

  test("Weather Eye narrows every squall round the gust that comes", () => {
    const job = daily().plan.jobs[3];
    const squallsWith = (levels) =>
      sheetFor(content, { job, loadout: loadoutOf(levels), past: [] }).forecast.squallsMs;
    const truth = [job.secret.storm.values.squallGustMs, ...job.secret.storm.laterSquallsMs];
    squallsWith({ forecast: 2 }).forEach(({ low, high }, squall) => {
      const plain = squallsWith({})[squall];
      expect((high - low) / (plain.high - plain.low)).toBeCloseTo(loadoutOf({ forecast: 2 }).forecastFactor);
      expect([low <= truth[squall] + 0.01, truth[squall] <= high + 0.01]).toEqual([true, true]);
    });
  });

  test("the Logistics drone screws down an anchor that tears out, and the corner stays up", () => {
    const job = plan.jobs[1];
    const rotten = job.posting.yard.anchors.map((anchor) => ({
      ...anchor,
      ratingKn: { low: 99, high: 99 },
      doubt: null,
    }));
    const { rig } = dawns[1].seen.night.result;
    const weakId = rig.corners[0].anchor;
    const sound = { ...job, posting: { ...job.posting, yard: { ...job.posting.yard, anchors: rotten } } };
    const context = {
      job: { ...sound, secret: { ...job.secret, turn: undefined, ratingsKn: { [weakId]: 1 } } },
      loadout: loadoutOf({ ...DRONES, "logistics-power": 3 }, ["valance"]),
      wallet: 1000,
      past: [],
    };
    const corners = rig.corners.map((corner) => ({ ...corner, fitting: "rated" }));
    const atLull = (drones) => {
      const lockIn = { type: "lock-in", rig: { corners, tension: "slack", drones } };
      return viewNight(content, context, unwrap(applyNight(content, context, startNight(), lockIn)).night)
        .lull.corners[0];
    };
    expect([atLull([]).state, atLull(["logistics"]).state]).toEqual(["torn-out", "holding"]);
  });
});

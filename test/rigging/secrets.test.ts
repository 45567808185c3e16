import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { applyNight } from "../../shared/rigging/night/apply.ts";
import { nightMoves } from "../../shared/rigging/night/moves.ts";
import { viewNight } from "../../shared/rigging/night/view.ts";
import { sheetFor, typicalRigCost } from "../../shared/rigging/sheet.ts";
import { bestRig } from "../../shared/rigging/solver/best-rig.ts";
import { lockIn, lull, nightAfter, played, pull, scene, square, viewAfter } from "./yard.ts";

const DOUBTFUL = { ratingKn: { low: 1.5, high: 7 }, doubt: { clue: "Rust.", soundChance: 0.5 } };
const context = scene({ anchors: { A: DOUBTFUL }, ratingsKn: { A: 6.8 } });

function withSecret(change, values = {}) {
  const secret = { ...context.job.secret, ...change };
  const storm = { ...secret.storm, values: { ...secret.storm.values, ...values } };
  return { ...context, job: { ...context.job, secret: { ...secret, storm } } };
}

/** Everything that a player can learn after these actions: the view, the moves, and what each probe gives. */
function learnable(from, actions, probes = []) {
  const night = nightAfter(from, ...actions);
  const replies = probes.map((probe) => applyNight(content, from, night, probe));
  return { view: viewNight(content, from, night), moves: nightMoves(content, from, night), replies };
}

describe("before lock-in", () => {
  const probes = [pull(square({ tension: "slack" })), pull(square({ fitting: "string" })), lockIn()];

  test.each([
    ["the storm", withSecret({}, { firstGustMs: 21.5, secondGustMs: 18.5, squallGustMs: 26 })],
    ["its gusts", withSecret({ storm: { ...context.job.secret.storm, gustSeed: 2 } })],
    ["a doubtful anchor's rating", withSecret({ ratingsKn: { A: 1.6 } })],
  ])("nothing depends on %s, though the night does", (_, other) => {
    expect(learnable(other, [pull()], probes)).toEqual(learnable(context, [pull()], probes));
    expect(typicalRigCost(content, other.job)).toBe(typicalRigCost(content, context.job));
    expect(bestRig(content, sheetFor(content, other))).toEqual(bestRig(content, sheetFor(content, context)));
    expect(played(other).timeline).not.toEqual(played(context).timeline);
  });
});

describe("at the lull", () => {
  test("a rating that has not been reached stays hidden", () => {
    expect(learnable(withSecret({ ratingsKn: { A: 6.3 } }), [lockIn()])).toEqual(
      learnable(context, [lockIn()]),
    );
  });

  test("two different second blows can show exactly the same", () => {
    const coming = (secondGustMs, lean) => {
      const { leans } = context.job.secret;
      return withSecret(
        { leans: { ...leans, atLull: { ...leans.atLull, secondGustMs: lean } } },
        { secondGustMs },
      );
    };
    // Both lie near the foot of the forecast's range, so both narrow to its lowest part.
    const [mild, milder] = [coming(19, 0.9), coming(18.2, 0.5)];
    expect(learnable(mild, [lockIn()])).toEqual(learnable(milder, [lockIn()]));
    expect(viewAfter(mild, lockIn(), lull()).timeline).not.toEqual(
      viewAfter(milder, lockIn(), lull()).timeline,
    );
  });
});

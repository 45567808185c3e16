import type { Cause } from "../schema/night.ts";
import type { LullAnswer, Rig } from "../schema/rig.ts";
import { type Outcome, outcomeOf } from "../storm/outcome.ts";
import type { Incident, LetGo, Site, Storm } from "../storm/state.ts";
import type { Blame } from "../verdict.ts";
import { playStorm, RIDE } from "./context.ts";

/** The corners that went down by a step. One that a drone caught never did. */
function fallsBy(incidents: readonly Incident[], step: number): LetGo[] {
  return incidents.flatMap((incident, index) => {
    const next = incidents[index + 1];
    const isCaught = next?.kind === "refit" && next.by === "drone";
    return incident.kind === "let-go" && incident.step <= step && !isCaught ? incident : [];
  });
}

/** The first corner that was still down at a step, or failing that the first to have been down at all. */
function decisiveFall({ incidents }: Storm, step: number): LetGo | undefined {
  const falls = fallsBy(incidents, step);
  const isRaised = (fall: LetGo): boolean =>
    incidents
      .slice(incidents.indexOf(fall))
      .some(
        (later) =>
          (later.kind === "refit" || later.kind === "retie") &&
          later.corner === fall.corner &&
          later.step <= step,
      );
  return falls.find((fall) => !isRaised(fall)) ?? falls[0];
}

function causeOfFall({ strain, part }: LetGo): Cause {
  if (strain === "funnel" || strain === "flogging" || strain === "ponding") return strain;
  return part === "anchor" ? "anchor" : "overload";
}

/** The job without its overtime: how it ended, and the step from which it stood lost for good, if it did. */
function playJob(
  site: Site,
  { scenario }: Storm,
  rig: Rig,
  answer: LullAnswer | null,
): { outcome: Outcome; loss: { step: number; held: number } | null } {
  let loss: { step: number; held: number } | null = null;
  const job = playStorm(site, scenario, rig, answer && { ...answer, overtime: false, stays: [] }, (storm) => {
    loss = outcomeOf(storm).won ? null : (loss ?? { step: storm.step, held: storm.held });
  });
  return { outcome: outcomeOf(job), loss };
}

/** Whether the same sail, left up with nothing able to break, would have sheltered enough. */
function winsUnbroken(site: Site, { scenario }: Storm, rig: Rig, answer: LullAnswer | null): boolean {
  const move = answer?.move.kind === "tension" || answer?.move.kind === "retie" ? answer.move : RIDE;
  const ridden = answer && { ...answer, move, overtime: false, stays: [] };
  return outcomeOf(playStorm(site, { weather: scenario.weather, ratings: null }, rig, ridden)).won;
}

/**
 * Why a finished storm ended as it did. For a loss, that is the first thing to lose it, and nothing that came
 * after. `site` is as it was at lock-in, before any turn.
 */
export function blameFor(site: Site, storm: Storm, rig: Rig, answer: LullAnswer | null): Blame {
  const ending = outcomeOf(storm);
  const lastFall = decisiveFall(storm, storm.step);
  if (ending.won) {
    const standing = ending.held === storm.corners.length ? "held" : "limped";
    return { cause: ending.onSteel ? "steel" : standing, fall: lastFall, outcome: ending };
  }
  const { lullStep, endStep } = storm.scenario.weather;
  const { outcome, loss } = playJob(site, storm, rig, answer);
  if (!loss) {
    const fall = fallsBy(storm.incidents, storm.step).find(({ step }) => step >= endStep);
    return { cause: "overtime", fall, outcome: ending };
  }
  if (storm.cut && loss.step === lullStep) return { cause: "cut", fall: lastFall, outcome };
  const fall = decisiveFall(storm, loss.step);
  const wasUp = loss.held >= storm.site.rigging.rules.winCorners;
  if (fall && (!wasUp || winsUnbroken(site, storm, rig, answer)))
    return { cause: causeOfFall(fall), fall, outcome };
  return { cause: "exposed", fall: lastFall, outcome };
}

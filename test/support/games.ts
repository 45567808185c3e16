import { content } from "../../content/index.ts";
import { unwrap } from "../../shared/core/result.ts";
import { blankCareer } from "../../shared/game/career/depot.ts";
import { joined } from "../../shared/game/career/seasons.ts";
import { ViewCache } from "../../shared/game/career/view.ts";
import { apply, moves } from "../../shared/game/play.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { planWeek } from "../../shared/game/week/plan.ts";

const plans = new Map();

/** Monday of a daily. Each seed is planned once for all the tests that use it. */
export function daily(seed = "daily", date = "2026-12-25", ruleset = "standard") {
  const key = `${seed} ${date} ${ruleset}`;
  if (!plans.has(key)) plans.set(key, planWeek(content, { seed, date, ruleset }));
  return startWeek(content, plans.get(key), { mode: "daily" });
}

export function classicDaily(seed = undefined, date = undefined) {
  return daily(seed, date, "classic");
}

export function career(fields = {}, seed = "career") {
  return joined(content, { ...blankCareer(content, seed), ...fields });
}

/** The state after some legal actions. */
export function after(state, ...actions) {
  return actions.reduce((next, action) => unwrap(apply(content, next, action)).state, state);
}

export function refusalCode(state, action, finds = []) {
  return apply(content, state, action, finds).error?.code;
}

/** Takes the first move until a state passes the test. Unlike `playUntil` it works out no view, which is most of a turn's cost. */
export function hurry(state, isThere, onTurn) {
  const cache = new ViewCache();
  let current = state;
  while (!isThere(current)) {
    const [action] = moves(content, current, cache);
    const outcome = unwrap(apply(content, current, action, [], cache));
    onTurn?.({ before: current, action, outcome });
    current = outcome.state;
  }
  return current;
}

/** Monday morning, with the first retainer and whatever else is not chosen here. */
export function leaveDepot(state, choice = {}) {
  return after(state, { ...moves(content, state)[0], ...choice });
}

export function withProgress(state, fields) {
  return { ...state, progress: { ...state.progress, ...fields } };
}

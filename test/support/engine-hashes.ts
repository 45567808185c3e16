import { content } from "../../content/index.ts";
import {
  apply,
  hashJson,
  makeSave,
  openSave,
  planWeek,
  playCareer,
  playWeek,
  startCareer,
  startWeek,
  view,
} from "../../shared/index.ts";

// Bundled and run on each engine by the determinism test.

const daily = (seed) =>
  startWeek(content, planWeek(content, { seed, date: "2026-12-25" }), { mode: "daily" });
const STARTS = { daily, career: (seed) => startCareer(content, seed) };

/** Has a bot play, and gives its actions. */
export function record(kind, seed) {
  const actions = [];
  const onTurn = ({ action }) => actions.push(action);
  if (kind === "daily") playWeek(content, daily(seed), "median", seed, { onTurn });
  else playCareer(content, STARTS.career(seed), "weak", seed, { weeks: 3, onTurn });
  return { kind, seed, actions };
}

/** The hashes of the final state and view, with or without a save and restore after every action. */
export function hashesOf({ kind, seed, actions }, { restoring }) {
  const finds = [];
  let state = STARTS[kind](seed);
  for (const action of actions) {
    const outcome = apply(content, state, action, finds).value;
    finds.unshift(...outcome.finds);
    const { save, plan } = makeSave(outcome.state);
    state = restoring ? openSave(...JSON.parse(JSON.stringify([save, plan]))).value : outcome.state;
  }
  return [hashJson(state), hashJson(view(content, state))];
}

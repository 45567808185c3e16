import { content } from "../../content/index.ts";
import { BASE_LOADOUT } from "../../shared/core/loadout.ts";
import { unwrap } from "../../shared/core/result.ts";
import { planJobs } from "../../shared/rigging/generator/plan.ts";
import { applyNight, startNight } from "../../shared/rigging/night/apply.ts";
import { viewNight } from "../../shared/rigging/night/view.ts";
import { CLASSIC_TRAITS } from "../../shared/rigging/preview/traits.ts";
import { eachOdds } from "../../shared/rigging/weather/draws.ts";

// A plain square yard and a known southerly, so that a test can change one thing.

export const ICE = { threat: "ice", traits: CLASSIC_TRAITS.ice };

export const exactly = (value) => ({ low: value, high: value });

export function post(id, x, y, fields = {}) {
  const sound = { ratingKn: exactly(50), doubt: null, sway: 0, collateral: null };
  return { id, kind: "post", name: "Steel post", x, y, heightM: { low: 2, high: 3.4 }, ...sound, ...fields };
}

/** A to D make a square, anticlockwise from the south-west. E lies inside it. */
const SPOTS = { A: [3.2, 1.8], B: [7.8, 1.8], C: [7.8, 6.4], D: [3.2, 6.4], E: [5.5, 3], F: [10, 8] };
const BED = { x: 4, y: 4, widthM: 3, depthM: 2, crop: "leeks", look: "leaf", columns: 6, rows: 4 };
const STORM = {
  changeHour: 22.5,
  fromDeg: 180,
  veerDeg: 0,
  firstGustMs: 20,
  secondGustMs: 20,
  squallGustMs: 24,
  harm: 1.2,
};

const weeks = new Map();

export function week(seed = "rigging", options = {}) {
  const key = JSON.stringify([seed, options]);
  if (!weeks.has(key)) weeks.set(key, planJobs(content, seed, options));
  return weeks.get(key);
}

/** A night's context. `anchors` changes posts by id, and `storm` sets the truth, which the forecast brackets. */
export function scene({
  anchors = {},
  yard = {},
  storm = {},
  forecast = {},
  posting = {},
  rules = {},
  ratingsKn = {},
  loadout = {},
  ...rest
} = {}) {
  const base = week()[1];
  const values = { ...STORM, ...storm };
  const margin = (key) => (key.endsWith("Ms") ? values[key] / 10 : 0);
  const odds = eachOdds((key) => ({ low: values[key] - margin(key), high: values[key] + margin(key) }));
  const posts = Object.entries(SPOTS).map(([id, [x, y]]) => post(id, x, y, anchors[id]));
  const job = {
    ...base,
    posting: {
      ...base.posting,
      yard: { ...base.posting.yard, anchors: posts, beds: [BED], breakables: [], funnel: null, ...yard },
      forecast: { ...base.posting.forecast, beforeDeg: 0, odds, ...forecast },
      ...posting,
    },
    rules: { ...base.rules, ...rules },
    secret: { ...base.secret, storm: { values, gustSeed: 1 }, ratingsKn },
  };
  return { job, loadout: { ...BASE_LOADOUT, ...loadout }, past: [], wallet: 200, freePulls: false, ...rest };
}

export const gusts = (ms) => ({ firstGustMs: ms, secondGustMs: ms });

/** The square sail. `highs` names the posts set high, and `fittings` changes corners by anchor. */
export function square({ highs = "AC", fitting = "rated", fittings = {}, tension = "firm", ...kit } = {}) {
  const corners = [..."ABCD"].map((anchor) => ({
    anchor,
    high: highs.includes(anchor),
    fitting: fittings[anchor] ?? fitting,
  }));
  return { corners, tension, ...kit };
}

export const lockIn = (rig = square()) => ({ type: "lock-in", rig });
export const pull = (rig = square()) => ({ type: "pull", rig });
export const lull = (move = { kind: "ride" }, fields = {}) => ({
  type: "lull",
  move,
  overtime: false,
  ...fields,
});
export const OVERTIME = lull({ kind: "ride" }, { overtime: true });

export function nightAfter(context, ...actions) {
  return actions.reduce(
    (night, action) => unwrap(applyNight(content, context, night, action)).night,
    startNight(),
  );
}

export function viewAfter(context, ...actions) {
  return viewNight(content, context, nightAfter(context, ...actions));
}

/** The view at the invoice. */
export function played(context, rig = square(), answer = lull()) {
  return viewAfter(context, lockIn(rig), answer);
}

/** The code that the last action is refused with. */
export function refusalOf(context, ...actions) {
  return applyNight(content, context, nightAfter(context, ...actions.slice(0, -1)), actions.at(-1)).error
    ?.code;
}

export function most({ timeline }, measure) {
  return Math.max(...timeline.frames.map(measure));
}

export const cornerOn = ({ rig }, id) => rig.corners.findIndex(({ anchor }) => anchor === id);
export const peakKn = (view, id = "A") => most(view, ({ loadsKn }) => loadsKn[cornerOn(view, id)]);
export const eventsOf = ({ timeline }, kind) => timeline.events.filter((event) => event.kind === kind);

// Records a release's golden corpus, for scripts/freeze-fixtures.js. corpus.test.ts plays it.
import { stream } from "../../shared/core/random.ts";
import { Table } from "./play.ts";

const SEEDS = 24;
const CAREER_WEEKS = 4;
/** Enough to buy drones, Kit and ships in the first week. */
const SAVINGS = 40_000;

function recordGame(sim, content, name, opening, choose, isOver) {
  const table = new Table(sim, content, opening);
  const game = { name, opening, actions: [], hashes: [] };
  while (!isOver(table.state)) {
    const action = choose(table);
    const hash = table.take(action);
    if (hash === null) continue;
    game.actions.push(action);
    game.hashes.push(hash);
  }
  return game;
}

function bot(sim, content, profile, seed) {
  const next = sim.makeBot(content, profile, seed);
  return ({ view }) => next(view);
}

/** Does what no bot would: cuts sails down, drives to other towns, sells records and ships, and carries crates. */
function chance(sim, content, seed) {
  const random = stream(seed, "corpus");
  const keenness = { "buy-level": 3, "sell-ship": 0.1, deadhead: 0.2, "go-home": 0.3, dispatch: 3 };
  return ({ state, collection }) => {
    if (state.kind === "career" && collection.size > 0 && random.chance(0.05)) {
      const type = random.pick(["sell-record", "consign-record"]);
      return { type, findId: random.pick([...collection.keys()]) };
    }
    const moves = sim.moves(content, state);
    const type = random.weighted([...new Set(moves.map((move) => move.type))], (it) => keenness[it] ?? 1);
    const move = random.pick(moves.filter((it) => it.type === type));
    if (type === "lull" && random.chance(0.7)) return { ...move, overtime: false, ladder: true };
    return type === "dispatch" && random.chance(0.5) ? { ...move, withCrate: true } : move;
  };
}

/** Owns everything, and packs the van with each piece of Kit in turn, where a bot keeps to its favourites. */
function recordKitCareer(sim, content) {
  const { items, prices, vanPlaces } = content.workshop;
  const levels = Object.fromEntries(items.map(({ id }) => [id, prices[id].levels]));
  const kit = items.filter(({ effect }) => ["fitting", "cloth", "prop"].includes(effect.kind));
  const next = bot(sim, content, "strong", "corpus");
  const choose = (table) => {
    const action = next(table);
    if (action.type !== "start-week") return action;
    const van = kit.splice(0, vanPlaces).map(({ id }) => id);
    return { ...action, van };
  };
  return recordCareer(
    sim,
    content,
    "every piece of Kit",
    choose,
    { levels },
    Math.ceil(kit.length / vanPlaces),
  );
}

function recordWeeks(sim, content, index) {
  const seed = `corpus ${index}`;
  const date = index % 2 ? null : new Date(Date.UTC(2026, 0, 1 + index / 2)).toISOString().slice(0, 10);
  const opening = { seed, date, mode: date ? "daily" : "practice", onlyNight: null };
  const play = (who, choose, changes) =>
    recordGame(sim, content, `${seed}, ${who}`, { ...opening, ...changes }, choose, sim.isFinished);
  const alone = { mode: "practice", onlyNight: 1 + (index % 5) };
  const callout = { ruleset: "callout", mode: date ? "callout" : "practice" };
  const median = () => bot(sim, content, "median", seed);
  return [
    ...sim.PROFILE_IDS.map((profile) => play(profile, bot(sim, content, profile, seed))),
    play("a Callout", median(), callout),
    ...(index < 15 ? [play("by chance", chance(sim, content, seed))] : []),
    ...(index < 10 ? [play("one night", median(), alone)] : []),
    ...(index < 5 ? [play("Classic", median(), { ruleset: "classic" })] : []),
  ];
}

function recordCareer(sim, content, who, choose, start = { savings: SAVINGS }, weeks = CAREER_WEEKS) {
  const { save } = sim.makeSave({ ...sim.startCareer(content, `corpus ${who}`), ...start });
  return recordGame(sim, content, `career, ${who}`, { save }, choose, (it) => it.weekNumber > weeks);
}

export function recordCorpus(sim, content) {
  return {
    contentHash: sim.hashContent(content),
    weeks: Array.from({ length: SEEDS }, (_, index) => recordWeeks(sim, content, index)).flat(),
    careers: [
      ...sim.PROFILE_IDS.map((who) => recordCareer(sim, content, who, bot(sim, content, who, "corpus"))),
      ...["chance 1", "chance 2"].map((who) => recordCareer(sim, content, who, chance(sim, content, who))),
      recordKitCareer(sim, content),
    ],
  };
}

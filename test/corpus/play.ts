import { hashOutcome } from "./outcome.ts";

// Recording and checking go the same way, and through the public module alone, so any release can do either.

function unwrap(result) {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}

/** One game in progress. A week's opening is its seed and options, and a career's is a save. */
export class Table {
  collection = new Map();

  constructor(sim, content, { save, seed, date, ruleset, mode, onlyNight }, deal = sim.planWeek) {
    this.sim = sim;
    this.content = content;
    // The server holds one too. Release 1.0.0 has none.
    this.cache = sim.ViewCache && new sim.ViewCache();
    this.state = save
      ? unwrap(sim.openSave(save, null))
      : sim.startWeek(content, deal(content, { seed, date, ruleset }), { mode, onlyNight });
    this.view = sim.view(content, this.state, this.cache);
  }

  /** The hash of what the action led to, or null if it was refused. */
  take(action) {
    const { sim, content, collection, cache } = this;
    const named = sim.findsNamedBy(this.state, action).flatMap((id) => collection.get(id) ?? []);
    const outcome = sim.apply(content, this.state, action, named, cache);
    if (!outcome.ok) return null;
    for (const find of outcome.value.finds) collection.set(find.id, find);
    this.state = outcome.value.state;
    this.view = sim.view(content, this.state, cache);
    return hashOutcome(outcome.value, this.view);
  }
}

/** Where each game first parts from its recording, in words. Empty if they all play as they did. */
export function departuresFrom(sim, content, games) {
  const plans = new Map();
  const deal = (_, week) => {
    const key = JSON.stringify(week);
    if (!plans.has(key)) plans.set(key, sim.planWeek(content, week));
    return plans.get(key);
  };
  return games.flatMap(({ name, opening, actions, hashes }) => {
    const table = new Table(sim, content, opening, deal);
    const index = actions.findIndex((action, turn) => table.take(action) !== hashes[turn]);
    return index < 0 ? [] : `${name}: action ${index + 1} (${actions[index].type}) ends differently`;
  });
}

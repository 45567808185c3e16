import { content } from "../../content/index.ts";
import { stream } from "../../shared/core/random.ts";
import { ViewCache } from "../../shared/game/career/view.ts";
import { apply, findsNamedBy, moves } from "../../shared/game/play.ts";

/** One of the actions that are never listed, legal or not. Most are legal only at the depot, and are tried most there. */
function unlisted({ fleet, progress }, collection, random) {
  const track = progress.stereo[0]?.trackId;
  return random.pick([
    {
      type: "set-orders",
      shipId: random.pick(fleet.ships).id,
      orders: random.pick(["haul", "crates", "wait"]),
    },
    { type: "load-record", findId: random.pick(["none", ...collection.keys()].slice(-12)), replaces: track },
    { type: "eject", track: track ?? "none" },
  ]);
}

/**
 * Plays a career by chance, yielding each turn. It picks a type of move and then a move of that type, and now and
 * then tries to sell or consign a record, whether or not it still may. `keenness` weights the types.
 */
export function* playAtRandom(
  start,
  seed,
  { sellingChance = 0.05, unlistedChance = 0, restartChance = 0, keenness = {} } = {},
) {
  const random = stream(seed, "random player");
  const collection = new Map();
  const cache = new ViewCache();
  for (let state = start; ; ) {
    const listed = moves(content, state, cache);
    const type = random.weighted(
      [...new Set(listed.map((move) => move.type))],
      (name) => keenness[name] ?? 1,
    );
    const isSelling = collection.size > 0 && random.chance(sellingChance);
    const sale = isSelling && {
      type: random.pick(["sell-record", "consign-record"]),
      findId: random.pick([...collection.keys()].slice(-12)),
    };
    const offList =
      sale ||
      (unlistedChance > 0 &&
        random.chance(state.week ? unlistedChance : 0.5) &&
        unlisted(state, collection, random)) ||
      (restartChance > 0 &&
        random.chance(restartChance) && {
          type: "start-again",
          tradeId: random.pick(content.career.seasons.trades).id,
        });
    const action = offList || random.pick(listed.filter((move) => move.type === type));
    const named = findsNamedBy(state, action).flatMap((id) => collection.get(id) ?? []);
    const result = apply(content, state, action, named, cache);
    if (result.ok) {
      for (const find of result.value.finds) collection.set(find.id, find);
      state = result.value.state;
    }
    yield { action, isListed: !offList, named, result, state };
  }
}

// The built game, with a count of the times that a player's object has been woken. Only benchmarks ever load it.
import game, { Player as GamePlayer } from "./index.js";

export * from "./index.js";

let wakings = 0;

export class Player extends GamePlayer {
  constructor(ctx, env) {
    super(ctx, env);
    wakings++;
  }
}

export default {
  fetch: (request, env, ctx) =>
    request.url.endsWith("/wakings") ? Response.json(wakings) : game.fetch(request, env, ctx),
};

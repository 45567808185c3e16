// The least that any game could do for an action: call a Durable Object, which makes one SQLite write.
import { DurableObject } from "cloudflare:workers";

export class Floor extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS kept (id INTEGER PRIMARY KEY, value TEXT)");
  }

  write(value) {
    this.ctx.storage.sql.exec("REPLACE INTO kept VALUES (1, ?)", value);
    return "{}";
  }
}

export default {
  async fetch(request, env) {
    return new Response(await env.FLOOR.getByName(request.url).write(await request.text()));
  },
};

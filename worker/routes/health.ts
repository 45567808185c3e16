import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { Health } from "../../shared/api/days.ts";
import type { Refused } from "../../shared/core/result.ts";
import { refuse } from "../../shared/core/result.ts";
import type { AppEnv, Env } from "../env.ts";
import { isDiskFull, STORAGE_FULL } from "../host.ts";
import type { Reply } from "../http/replies.ts";
import { sendRefusal } from "../http/replies.ts";
import { makeRouter, publicRoute } from "../http/router.ts";
import { logError } from "../log.ts";
import { nowMs } from "../settings.ts";

/** A table from each of D1's migrations. */
const READ_TABLES =
  "SELECT 1 FROM replays, run_logs, days, dare_sides, upkeep, predictions, void_dates LIMIT 1";

async function databaseRefusal({ DB }: Env): Promise<Refused | null> {
  try {
    await DB.prepare(READ_TABLES).first();
    return null;
  } catch (error) {
    logError("database-failed", error);
    return refuse(
      "damaged-storage",
      "D1 does not answer, or has lost its tables. Run logs and replay links need it.",
    );
  }
}

async function sendHealth(c: Context<AppEnv>, trouble: Refused | null): Promise<Reply<Health>> {
  const refusal = (await isDiskFull(c.env)) ? STORAGE_FULL : trouble;
  return refusal ? sendRefusal(c, refusal.error) : c.json({ ok: true as const, now: nowMs(c.env) }, 200);
}

export const healthRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/health",
      ...publicRoute("That the server is up and can save, and its time", Health),
    }),
    (c) => sendHealth(c, null),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/health/deep",
      ...publicRoute("The same, and that D1 is whole, which play does not need", Health),
    }),
    async (c) => sendHealth(c, await databaseRefusal(c.env)),
  );

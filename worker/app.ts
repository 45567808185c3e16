import { z } from "zod";
import { Health } from "../shared/api/days.ts";
import { publicRoute } from "./http/describe.ts";
import { sendError, sendNotFound } from "./http/errors.ts";
import { guard } from "./http/guards.ts";
import { COOKIE } from "./http/identity.ts";
import { makeRouter, type Router } from "./http/router.ts";
import { crewRoutes } from "./routes/crews.ts";
import { dayRoutes } from "./routes/days.ts";
import { meRoutes } from "./routes/me.ts";
import { playerRoutes } from "./routes/players.ts";
import { replayRoutes } from "./routes/replays.ts";
import { runRoutes } from "./routes/runs.ts";
import { nowMs } from "./settings.ts";
import { telemetryRoutes } from "./telemetry/routes.ts";

const BASE = "/api/v1";

export const app: Router = makeRouter();

app.use(guard);
app.onError(sendError);
app.notFound(sendNotFound);

for (const routes of [playerRoutes, runRoutes, dayRoutes, meRoutes, replayRoutes, crewRoutes]) {
  app.route(BASE, routes);
}

app.route(`${BASE}/telemetry`, telemetryRoutes);

app.openapi(
  { method: "get", path: `${BASE}/health`, ...publicRoute("That the server is up, and its time", Health) },
  (c) => c.json({ ok: true, now: nowMs(c.env) }),
);

app.openAPIRegistry.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
app.openAPIRegistry.registerComponent("securitySchemes", "cookie", {
  type: "apiKey",
  in: "cookie",
  name: COOKIE,
});

let document: object | undefined;

app.openapi(
  { method: "get", path: `${BASE}/openapi.json`, ...publicRoute("This document", z.looseObject({})) },
  (c) => {
    document ??= app.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Second Wind", version: "1" } });
    return c.json(document);
  },
);

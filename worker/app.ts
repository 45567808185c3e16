import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { ok } from "../shared/core/result.ts";
import { controlRoutes } from "./control/routes.ts";
import type { AppEnv } from "./env.ts";
import { guard } from "./http/guards.ts";
import { COOKIE } from "./http/identity.ts";
import { sendError, sendNotFound, sendResult } from "./http/replies.ts";
import { makeRouter, publicRoute } from "./http/router.ts";
import { writeDocument } from "./openapi.ts";
import { crewRoutes } from "./routes/crews.ts";
import { dareRoutes } from "./routes/dares.ts";
import { BoardCache, dayRoutes } from "./routes/days.ts";
import { eventRoutes } from "./routes/events.ts";
import { healthRoutes } from "./routes/health.ts";
import { meRoutes } from "./routes/me.ts";
import { playerRoutes } from "./routes/players.ts";
import { reminderRoutes } from "./routes/reminder.ts";
import { replayRoutes } from "./routes/replays.ts";
import { runRoutes } from "./routes/runs.ts";
import { telemetryRoutes } from "./telemetry/routes.ts";

const routes = makeRouter()
  .route("/", playerRoutes)
  .route("/", runRoutes)
  .route("/", dayRoutes(new BoardCache()))
  .route("/", meRoutes)
  .route("/", eventRoutes)
  .route("/", replayRoutes)
  .route("/", crewRoutes)
  .route("/", dareRoutes)
  .route("/", reminderRoutes)
  .route("/telemetry", telemetryRoutes)
  .route("/control", controlRoutes)
  .route("/", healthRoutes);

/** Every route under /api/v1, with its request and its reply. It is all that web/ takes from worker/. */
export type Api = typeof routes;

const BASE = "/api/v1";

export const app: OpenAPIHono<AppEnv> = makeRouter();

app.use(guard);
app.onError(sendError);
app.notFound(sendNotFound);

app.route(BASE, routes);

app.openAPIRegistry.registerComponent("securitySchemes", "bearer", { type: "http", scheme: "bearer" });
app.openAPIRegistry.registerComponent("securitySchemes", "cookie", {
  type: "apiKey",
  in: "cookie",
  name: COOKIE,
});

app.openapi(
  createRoute({
    method: "get",
    path: `${BASE}/openapi.json`,
    ...publicRoute("This document", z.looseObject({})),
  }),
  (c) => sendResult(c, ok(writeDocument(app))),
);

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Vitals } from "../../shared/telemetry/schema/operator.ts";
import { makeRouter, replies } from "../http/router.ts";
import { FOR_OPERATORS } from "../telemetry/rows-route.ts";
import { METRICS_TYPE, makeMetrics } from "./metrics.ts";
import { readVitals } from "./vitals.ts";

export const vitalsRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/metrics",
      ...FOR_OPERATORS,
      summary: "The server's health, in Prometheus's text format",
      responses: {
        ...replies(Vitals),
        200: { description: "The metrics", content: { "text/plain": { schema: z.string() } } },
      },
    }),
    async (c) => c.text(makeMetrics(await readVitals(c.env)), 200, { "Content-Type": METRICS_TYPE }),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/vitals",
      ...FOR_OPERATORS,
      summary: "The same figures, as JSON",
      responses: replies(Vitals),
    }),
    async (c) => c.json(await readVitals(c.env), 200),
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { ActionRequest, LeanReply, PackedReply, RunResult, StartRequest } from "../../shared/api/runs.ts";
import { Review } from "../../shared/game/review/schema.ts";
import { Run } from "../../shared/game/schema.ts";
import { countActions } from "../health/counting.ts";
import { limitCostlyReads } from "../http/guards.ts";
import { relay } from "../http/identity.ts";
import { jsonBody, makeRouter, playerRoute } from "../http/router.ts";
import type { ReplyForm } from "../player/reply.ts";

const params = z.object({ id: z.string() });

/** RFC 7240 lets a preference be one of several, in any case, spaced or quoted. */
const PREFERS_LEAN = /(^|,)\s*return\s*=\s*"?minimal"?\s*([,;]|$)/i;
const PREFERS_PACKED = /(^|,)\s*packed\s*([,;]|$)/i;

function formFor(preferences = ""): ReplyForm {
  if (!PREFERS_LEAN.test(preferences)) return "whole";
  return PREFERS_PACKED.test(preferences) ? "packed" : "lean";
}

const ReviewQuery = z.object({
  /** In a career, one of its recent weeks. Left out, it is the latest. */
  week: z.coerce.number<string>().int().min(1).optional(),
});

export const runRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "post",
      path: "/runs",
      ...playerRoute(
        "Start a run, or get the existing one for that daily, career or unfinished practice",
        Run,
      ),
      request: { body: jsonBody(StartRequest) },
    }),
    (c) => relay(c, (player, secret) => player.startRun(secret, c.req.valid("json"))),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/runs/{id}",
      ...playerRoute("A run as it stands", Run),
      request: { params },
    }),
    (c) => relay(c, (player, secret) => player.run(secret, c.req.valid("param").id)),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/runs/{id}/actions",
      middleware: countActions,
      ...playerRoute(
        "Take an action. The last one, sent again, is applied once",
        z.union([Run, LeanReply, PackedReply]),
      ),
      parameters: [
        {
          in: "header",
          name: "Prefer",
          description:
            "With `return=minimal` the reply is a LeanReply, and with `return=minimal, packed` a PackedReply. Otherwise it is the whole Run",
          schema: { type: "string" },
        },
      ],
      request: { params, body: jsonBody(ActionRequest) },
    }),
    (c) => {
      const form = formFor(c.req.header("Prefer"));
      return relay(c, (player, secret) =>
        player.act(secret, c.req.valid("param").id, c.req.valid("json"), form),
      );
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/runs/{id}/result",
      ...playerRoute("A finished week's score, standing and replay", RunResult),
      request: { params },
    }),
    (c) => relay(c, (player, secret) => player.result(secret, c.req.valid("param").id)),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/runs/{id}/review",
      middleware: limitCostlyReads,
      ...playerRoute("A finished week, beside the best rigs and the best bag", Review),
      request: { params, query: ReviewQuery },
    }),
    (c) =>
      relay(c, (player, secret) => player.review(secret, c.req.valid("param").id, c.req.valid("query").week)),
  );

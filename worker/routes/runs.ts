import { z } from "zod";
import { ActionRequest, RunResult, StartRequest } from "../../shared/api/runs.ts";
import { Review } from "../../shared/game/review/schema.ts";
import { Run } from "../../shared/game/schema.ts";
import { playerRoute } from "../http/describe.ts";
import { sendRefusal } from "../http/errors.ts";
import { relay } from "../http/identity.ts";
import { jsonBody, makeRouter, type Router, readBody } from "../http/router.ts";

const params = z.object({ id: z.string() });

export const runRoutes: Router = makeRouter();

runRoutes.openapi(
  {
    method: "post",
    path: "/runs",
    ...playerRoute("Start a run, or get the existing one for that daily, career or unfinished practice", Run),
    request: { body: jsonBody(StartRequest) },
  },
  (c) => relay(c, (player, secret) => player.startRun(secret, c.req.valid("json"))),
);

runRoutes.openapi(
  { method: "get", path: "/runs/{id}", ...playerRoute("A run as it stands", Run), request: { params } },
  (c) => relay(c, (player, secret) => player.run(secret, c.req.valid("param").id)),
);

// Nine requests in ten are actions, so this route is described and served apart.
runRoutes.openAPIRegistry.registerPath({
  method: "post",
  path: "/runs/{id}/actions",
  ...playerRoute("Take an action. The last one, sent again, is applied once", Run),
  request: { params, body: jsonBody(ActionRequest) },
});
runRoutes.post("/runs/:id/actions", async (c) => {
  const body = await readBody(c, ActionRequest);
  if (!body.ok) return sendRefusal(c, body.error);
  return relay(c, (player, secret) => player.act(secret, c.req.param("id"), body.value));
});

runRoutes.openapi(
  {
    method: "get",
    path: "/runs/{id}/result",
    ...playerRoute("A finished week's score, standing and replay", RunResult),
    request: { params },
  },
  (c) => relay(c, (player, secret) => player.result(secret, c.req.valid("param").id)),
);

runRoutes.openapi(
  {
    method: "get",
    path: "/runs/{id}/review",
    ...playerRoute("A finished daily or practice, beside the best rigs and the best bag", Review),
    request: { params },
  },
  (c) => relay(c, (player, secret) => player.review(secret, c.req.valid("param").id)),
);

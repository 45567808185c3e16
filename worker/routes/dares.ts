import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Dare, DareCard, DareList, NewDareRequest } from "../../shared/api/dares.ts";
import { asCaller, relay } from "../http/identity.ts";
import { sendRefusal } from "../http/replies.ts";
import { jsonBody, makeRouter, playerRoute, publicRoute } from "../http/router.ts";
import { listDares, readDare } from "../storage/dares.ts";

const params = z.object({ id: z.string() });

export const dareRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "post",
      path: "/dares",
      ...playerRoute(
        "Make a dare of a finished Callout, daily or practice. Its link is /dare/{dareId}",
        DareCard,
      ),
      request: { body: jsonBody(NewDareRequest) },
    }),
    (c) => relay(c, (player, secret) => player.makeDare(secret, c.req.valid("json").runId)),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/dares/{id}",
      ...publicRoute("What was played and what it made. Only those on the dare are shown its sides", Dare),
      request: { params },
    }),
    async (c) => {
      const reader = await asCaller(c, (player, secret) => player.playerId(secret));
      const opened = await readDare(c.env.DB, c.req.valid("param").id, reader.ok ? reader.value : undefined);
      return opened.ok ? c.json(opened.value.dare, 200) : sendRefusal(c, opened.error);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/dares/{id}/answers",
      ...playerRoute("Answer a dare with your first finished attempt at the same week", Dare),
      request: { params },
    }),
    (c) => relay(c, (player, secret) => player.answerDare(secret, c.req.valid("param").id)),
  )
  .openapi(
    createRoute({ method: "get", path: "/me/dares", ...playerRoute("Dares sent and answered", DareList) }),
    async (c) => {
      const playerId = await asCaller(c, (player, secret) => player.playerId(secret));
      const listed = playerId.ok ? await listDares(c.env.DB, playerId.value) : playerId;
      return listed.ok ? c.json(listed.value, 200) : sendRefusal(c, listed.error);
    },
  );

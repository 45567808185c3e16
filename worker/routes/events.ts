import { createRoute } from "@hono/zod-openapi";
import { EventBatch, EventsReply } from "../../shared/telemetry/schema/browser.ts";
import { callerKey, callPlayer } from "../http/identity.ts";
import { sendRefusal } from "../http/replies.ts";
import { jsonBody, makeRouter, playerRoute } from "../http/router.ts";
import { nowMs } from "../settings.ts";
import { receiveEvents, type Sender } from "../telemetry/browser/receive.ts";

export const eventRoutes = makeRouter().openapi(
  createRoute({
    method: "post",
    path: "/me/events",
    ...playerRoute("Report a newcomer's steps, links sent and errors, as the browser does", EventsReply),
    request: { body: jsonBody(EventBatch) },
  }),
  async (c) => {
    // It renews no cookie, since a batch can cross with a recovery or a deletion and would put the old one back.
    const sender = await callPlayer<Sender>(c.env, callerKey(c), (player, secret) => player.asSender(secret));
    if (!sender.ok) return sendRefusal(c, sender.error);
    const wanted = sender.value.telemetry;
    if (wanted) await receiveEvents(c.env.DB, sender.value, c.req.valid("json"), nowMs(c.env));
    return c.json({ wanted }, 200);
  },
);

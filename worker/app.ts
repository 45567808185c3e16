import { Health } from "../shared/schema/api/index.ts";
import { nowMs } from "./clock.ts";
import { sendError, sendNotFound } from "./http/errors.ts";
import { limitBody, refuseCrossSiteWrites, replyHeaders } from "./http/guards.ts";
import { makeRouter, type Router, replies } from "./http/router.ts";
import { dayRoutes } from "./routes/days.ts";

export const app: Router = makeRouter();

app.use(replyHeaders, refuseCrossSiteWrites, limitBody);
app.onError(sendError);
app.notFound(sendNotFound);
app.openapi({ method: "get", path: "/api/v1/health", responses: replies(Health) }, (c) =>
  c.json({ ok: true, now: nowMs(c.env) }),
);
app.route("/api/v1/days", dayRoutes);

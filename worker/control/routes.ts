import { createRoute } from "@hono/zod-openapi";
import { ActPage, LogQuery, RewindRequest, Rewound } from "../../shared/api/control.ts";
import { sendRefusal } from "../http/replies.ts";
import { jsonBody, makeRouter } from "../http/router.ts";
import { crewControls } from "./crews.ts";
import { dayControls } from "./days.ts";
import { adminOnly, controlRoute } from "./guard.ts";
import { readLog } from "./log.ts";
import { replayControls } from "./replays.ts";
import { rewind } from "./rewind.ts";

const router = makeRouter();
router.use(adminOnly);

export const controlRoutes = router
  .openapi(
    createRoute({
      method: "get",
      path: "/log",
      ...controlRoute("Every act, newest first", ActPage),
      request: { query: LogQuery },
    }),
    async (c) => {
      const page = await readLog(c.env.DB, c.req.valid("query"));
      return page.ok ? c.json(page.value, 200) : sendRefusal(c, page.error);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/rewind",
      ...controlRoute("On Cloudflare, put one object back as it was at a time in the last 30 days", Rewound),
      request: { body: jsonBody(RewindRequest) },
    }),
    async (c) => {
      const rewound = await rewind(c.env, c.req.valid("json"));
      return rewound.ok ? c.json(rewound.value, 200) : sendRefusal(c, rewound.error);
    },
  )
  .route("/", dayControls)
  .route("/", replayControls)
  .route("/", crewControls);

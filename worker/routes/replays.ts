import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { Replay, ReplayNight, ReplaySteps, StepsQuery } from "../../shared/api/runs.ts";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import type { Result } from "../../shared/core/result.ts";
import { ReplayFile } from "../../shared/game/replay/file.ts";
import { ID_PATTERN } from "../codes.ts";
import type { AppEnv } from "../env.ts";
import { limitCostlyReads } from "../http/guards.ts";
import { callerKey, callersFinishedDates, playerMayExist } from "../http/identity.ts";
import { sendDownload, sendResult } from "../http/replies.ts";
import { makeRouter, publicRoute } from "../http/router.ts";
import { askObject, withRetries } from "../objects.ts";
import type { Player } from "../player/player.ts";
import { REPLAY_NOT_FOUND, type Viewing } from "../player/replays.ts";
import { replayOwner } from "../storage/replay-index.ts";

const params = z.object({ id: z.string() });

/** A replay that the index has not heard of yet may be the caller's own, finished a moment ago. */
async function askOwner(
  c: Context<AppEnv>,
  replayId: string,
  call: (owner: DurableObjectStub<Player>, viewing: Viewing) => Promise<Result<string>>,
): Promise<Result<string>> {
  if (!ID_PATTERN.test(replayId)) return REPLAY_NOT_FOUND;
  const [indexed, finishedDates] = await Promise.all([
    askObject("replay index", () => replayOwner(c.env, replayId)),
    callersFinishedDates(c),
  ]);
  if (indexed !== null && typeof indexed !== "string") return indexed;
  const ownerId = indexed ?? callerKey(c)?.id;
  if (ownerId === undefined || !(await playerMayExist(c.env, ownerId))) return REPLAY_NOT_FOUND;
  return withRetries(() => call(c.env.PLAYER.getByName(ownerId), { replayId, finishedDates }));
}

export const replayRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/replays/{id}",
      middleware: limitCostlyReads,
      ...publicRoute("How a week ended. An open date's is only for those who have finished it", Replay),
      request: { params },
    }),
    async (c) =>
      sendResult(c, await askOwner(c, c.req.valid("param").id, (owner, viewing) => owner.replay(viewing))),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/replays/{id}/steps",
      middleware: limitCostlyReads,
      ...publicRoute("A page of a replay's steps, each as its player saw it", ReplaySteps),
      request: { params, query: StepsQuery },
    }),
    async (c) => {
      const query = c.req.valid("query");
      const steps = await askOwner(c, c.req.valid("param").id, (owner, viewing) =>
        owner.replaySteps(viewing, query),
      );
      return sendResult(c, steps);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/replays/{id}/nights/{night}",
      middleware: limitCostlyReads,
      ...publicRoute("One night of a replay as it ended, with its whole storm", ReplayNight),
      request: {
        params: params.extend({ night: z.coerce.number<string>().int().min(1).max(WEEKDAYS.length) }),
      },
    }),
    async (c) => {
      const { id, night } = c.req.valid("param");
      return sendResult(c, await askOwner(c, id, (owner, viewing) => owner.replayNight(viewing, night)));
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/replays/{id}/file",
      middleware: limitCostlyReads,
      ...publicRoute("Download a replay for `second-wind verify`, once its day has closed", ReplayFile),
      request: { params },
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const file = await askOwner(c, id, (owner, viewing) => owner.replayFile(viewing));
      return sendDownload(c, file, `second-wind-${id}.json`);
    },
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Done } from "../../shared/api/common.ts";
import { RulingRequest } from "../../shared/api/control.ts";
import { Replay, ReplaySteps, StepsQuery } from "../../shared/api/runs.ts";
import type { Result } from "../../shared/core/result.ts";
import { ID_PATTERN } from "../codes.ts";
import type { Env } from "../env.ts";
import { sendDone, sendResult } from "../http/replies.ts";
import { jsonBody, makeRouter } from "../http/router.ts";
import { askObject } from "../objects.ts";
import type { Player } from "../player/player.ts";
import { REPLAY_NOT_FOUND, type Viewing } from "../player/replays.ts";
import { replayOwner } from "../storage/replay-index.ts";
import { controlRoute } from "./guard.ts";
import { logged } from "./log.ts";

const params = z.object({ id: z.string().regex(ID_PATTERN, "must be a replay's id, the end of its link") });

function askOwner<Value>(
  env: Env,
  replayId: string,
  call: (owner: DurableObjectStub<Player>, viewing: Viewing) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject("replay's player", async () => {
    const ownerId = await replayOwner(env, replayId);
    if (ownerId === null) return REPLAY_NOT_FOUND;
    return call(env.PLAYER.getByName(ownerId), { replayId, finishedDates: [], isOperator: true });
  });
}

export const replayControls = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/replays/{id}",
      ...controlRoute("How a week ended, even while its date is open", Replay),
      request: { params },
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const watch = (): Promise<Result<string>> =>
        askOwner(c.env, id, (owner, viewing) => owner.replay(viewing));
      return sendResult(c, await logged(c.env, { act: "watch", subject: `replay ${id}` }, watch));
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/replays/{id}/steps",
      ...controlRoute("A page of its steps", ReplaySteps),
      request: { params, query: StepsQuery },
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const query = c.req.valid("query");
      const subject = `replay ${id}, from step ${query.from}`;
      const watch = (): Promise<Result<string>> =>
        askOwner(c.env, id, (owner, viewing) => owner.replaySteps(viewing, query));
      return sendResult(c, await logged(c.env, { act: "watch", subject }, watch));
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/replays/{id}/strike",
      ...controlRoute("Take a score off its board and its player's crews. They are shown the reason", Done),
      request: { params, body: jsonBody(RulingRequest) },
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const { reason, undo } = c.req.valid("json");
      const act = { act: undo ? "unstrike" : "strike", subject: `replay ${id}`, reason } as const;
      const strike = (): Promise<Result<null>> =>
        askOwner<null>(c.env, id, (owner) => owner.strike(id, undo ? null : reason));
      return sendDone(c, await logged(c.env, act, strike));
    },
  );

import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Done } from "../../shared/api/common.ts";
import { CrewNames, RulingRequest } from "../../shared/api/control.ts";
import type { Result } from "../../shared/core/result.ts";
import { ID_PATTERN } from "../codes.ts";
import { askKnownCrew } from "../crew/crew.ts";
import type { Env } from "../env.ts";
import { sendDone, sendResult } from "../http/replies.ts";
import { jsonBody, makeRouter } from "../http/router.ts";
import { controlRoute } from "./guard.ts";
import { logged } from "./log.ts";

const params = z.object({ id: z.string().regex(ID_PATTERN, "must be a crew's id, from its link") });
const memberParams = params.extend({ memberId: z.string().regex(ID_PATTERN, "must be a member's id") });

/** A member's nickname or, with no member, the crew's own name. */
function hide(
  env: Env,
  { id, memberId }: { id: string; memberId?: string },
  { reason, undo }: RulingRequest,
): Promise<Result<null>> {
  const subject = memberId ? `crew ${id}, member ${memberId}` : `crew ${id}`;
  return logged(env, { act: undo ? "unhide" : "hide", subject, reason }, () =>
    askKnownCrew<null>(env, id, (crew) =>
      memberId ? crew.hideNickname(memberId, !undo) : crew.hideName(!undo),
    ),
  );
}

export const crewControls = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/crews/{id}",
      ...controlRoute("A crew's name and nicknames, as they were typed", CrewNames),
      request: { params },
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const read = (): Promise<Result<string>> => askKnownCrew(c.env, id, (crew) => crew.names());
      return sendResult(c, await logged(c.env, { act: "read-crew", subject: `crew ${id}` }, read));
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/crews/{id}/hide",
      ...controlRoute("Hide a crew's name", Done),
      request: { params, body: jsonBody(RulingRequest) },
    }),
    async (c) => sendDone(c, await hide(c.env, c.req.valid("param"), c.req.valid("json"))),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/crews/{id}/members/{memberId}/hide",
      ...controlRoute("Hide a nickname, and bar it from that crew", Done),
      request: { params: memberParams, body: jsonBody(RulingRequest) },
    }),
    async (c) => sendDone(c, await hide(c.env, c.req.valid("param"), c.req.valid("json"))),
  );

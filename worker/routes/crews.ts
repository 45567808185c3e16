import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { Done } from "../../shared/api/common.ts";
import {
  CrewBoard,
  CrewCard,
  CrewList,
  CrewQuery,
  InviteRequest,
  JoinRequest,
  NewCrewRequest,
  NicknameRequest,
} from "../../shared/api/crews.ts";
import { makeIsoDate } from "../../shared/core/calendar.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import type { Result } from "../../shared/core/result.ts";
import { parsePastedKey } from "../codes.ts";
import { askKnownCrew, CREW_NOT_FOUND, type Crew } from "../crew/crew.ts";
import type { Contest } from "../day/spoilers.ts";
import type { AppEnv } from "../env.ts";
import { asCaller } from "../http/identity.ts";
import { drawKey, REPEATABLE } from "../http/repeats.ts";
import { type RelayedReply, sendDone, sendRefusal, sendResult } from "../http/replies.ts";
import { jsonBody, makeRouter, playerRoute, publicRoute } from "../http/router.ts";
import { nowMs } from "../settings.ts";
import { readVoidDates } from "../storage/void-dates.ts";

const params = z.object({ id: z.string() });

/** Proves who the caller is, and then calls the crew as them. */
async function asMember<Value>(
  c: Context<AppEnv>,
  crewId: string,
  call: (crew: DurableObjectStub<Crew>, playerId: string) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const playerId = await asCaller(c, (player, secret) => player.playerId(secret));
  if (!playerId.ok) return playerId;
  return askKnownCrew(c.env, crewId, (crew) => call(crew, playerId.value));
}

async function sendBoard(
  c: Context<AppEnv>,
  crewId: string,
  { date, mode }: Partial<Contest> = {},
): Promise<RelayedReply> {
  const today = date ?? makeIsoDate(dayOfInstant(nowMs(c.env)));
  return sendResult(
    c,
    await asMember(c, crewId, async (crew, playerId) =>
      crew.board(playerId, today, mode, (await readVoidDates(c.env.DB)) ?? []),
    ),
  );
}

export const crewRoutes = makeRouter()
  .openapi(
    createRoute({ method: "get", path: "/me/crews", ...playerRoute("The player's crews", CrewList) }),
    async (c) => {
      const crews = await asCaller<CrewCard[]>(c, (player, secret) => player.crews(secret));
      return crews.ok ? c.json({ crews: crews.value }, 200) : sendRefusal(c, crews.error);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/crews",
      ...REPEATABLE,
      ...playerRoute("Start a crew", CrewBoard),
      request: { body: jsonBody(NewCrewRequest) },
    }),
    async (c) => {
      const request = c.req.valid("json");
      const founded = await asCaller(c, (player, secret) =>
        player.foundCrew(secret, drawKey(c, "crew", secret, request).id, request),
      );
      return founded.ok ? sendBoard(c, founded.value) : sendRefusal(c, founded.error);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/crews/preview",
      ...publicRoute("Which crew an invite is to", CrewCard),
      request: { body: jsonBody(InviteRequest) },
    }),
    async (c) => {
      const key = parsePastedKey(c.req.valid("json").invite);
      return sendResult(
        c,
        key ? await askKnownCrew(c.env, key.id, (crew) => crew.preview(key.secret)) : CREW_NOT_FOUND,
      );
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/crews/join",
      ...playerRoute("Join a crew by its invite", CrewBoard),
      request: { body: jsonBody(JoinRequest) },
    }),
    async (c) => {
      const crewId = await asCaller(c, (player, secret) => player.joinCrew(secret, c.req.valid("json")));
      return crewId.ok ? sendBoard(c, crewId.value) : sendRefusal(c, crewId.error);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/crews/{id}",
      ...playerRoute("A crew's board, for its members", CrewBoard),
      request: { params, query: CrewQuery },
    }),
    (c) => sendBoard(c, c.req.valid("param").id, c.req.valid("query")),
  )
  .openapi(
    createRoute({
      method: "patch",
      path: "/crews/{id}/members/me",
      ...playerRoute("Change your nickname in a crew", Done),
      request: { params, body: jsonBody(NicknameRequest) },
    }),
    async (c) => {
      const { nickname } = c.req.valid("json");
      return sendDone(
        c,
        await asMember(c, c.req.valid("param").id, (crew, playerId) => crew.rename(playerId, nickname)),
      );
    },
  )
  .openapi(
    createRoute({
      method: "delete",
      path: "/crews/{id}/members/{memberId}",
      ...playerRoute("Leave a crew, as `me`, or as its skipper remove another member", Done),
      request: { params: params.extend({ memberId: z.string() }) },
    }),
    async (c) => {
      const { id, memberId } = c.req.valid("param");
      return sendDone(c, await asCaller(c, (player, secret) => player.removeMember(secret, id, memberId)));
    },
  );

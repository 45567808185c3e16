import { createRoute } from "@hono/zod-openapi";
import {
  CollectionPage,
  CollectionQuery,
  LedgerPage,
  LedgerQuery,
  PlayableRecords,
  PlayerExport,
  RetiredPage,
} from "../../shared/api/belongings.ts";
import { Done, PageQuery } from "../../shared/api/common.ts";
import {
  Archive,
  ArchiveQuery,
  Me,
  RecoveryCode,
  SettingsRequest,
  Statistics,
} from "../../shared/api/players.ts";
import { ResultPage } from "../../shared/api/runs.ts";
import { ok } from "../../shared/core/result.ts";
import { makeGroupedKey } from "../codes.ts";
import { limitCostlyReads } from "../http/guards.ts";
import { asCaller, deleteCaller, relay } from "../http/identity.ts";
import { drawKey, REPEATABLE } from "../http/repeats.ts";
import { sendDone, sendDownload, sendRefusal } from "../http/replies.ts";
import { jsonBody, makeRouter, playerRoute } from "../http/router.ts";

export const meRoutes = makeRouter()
  .openapi(
    createRoute({ method: "get", path: "/me", ...playerRoute("The player, and their open runs", Me) }),
    (c) => relay(c, (player, secret) => player.me(secret)),
  )
  .openapi(
    createRoute({
      method: "patch",
      path: "/me",
      ...playerRoute("Opt in to the run logs, or out", Me),
      request: { body: jsonBody(SettingsRequest) },
    }),
    (c) => relay(c, (player, secret) => player.changeSettings(secret, c.req.valid("json"))),
  )
  .openapi(
    createRoute({
      method: "delete",
      path: "/me",
      ...playerRoute("Delete the player from everywhere, for good", Done),
    }),
    async (c) => sendDone(c, await deleteCaller(c)),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/me/handle",
      ...REPEATABLE,
      ...playerRoute("Draw a new handle", Me),
    }),
    (c) => relay(c, (player, secret) => player.rerollHandle(secret, drawKey(c, "handle", secret).id)),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/me/recovery-code",
      ...REPEATABLE,
      ...playerRoute("Make a recovery code, which ends any other and signs other devices out", RecoveryCode),
    }),
    async (c) => {
      const made = await asCaller<RecoveryCode>(c, async (player, token) => {
        const { secret } = drawKey(c, "recovery code", token);
        const id = await player.replaceRecoveryCode(token, secret);
        return id.ok ? ok({ code: makeGroupedKey({ id: id.value, secret }) }) : id;
      });
      return made.ok ? c.json(made.value, 200) : sendRefusal(c, made.error);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/statistics",
      ...playerRoute("Figures over ranked dailies", Statistics),
    }),
    (c) => relay(c, (player, secret) => player.statistics(secret)),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/archive",
      ...playerRoute("The dates played in a month", Archive),
      request: { query: ArchiveQuery },
    }),
    (c) => relay(c, (player, secret) => player.archive(secret, c.req.valid("query"))),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/results",
      ...playerRoute("Every finished week, newest first", ResultPage),
      request: { query: PageQuery },
    }),
    (c) => relay(c, (player, secret) => player.results(secret, c.req.valid("query"))),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/collection",
      ...playerRoute("Search, sort and filter the player's records", CollectionPage),
      request: { query: CollectionQuery },
    }),
    (c) => relay(c, (player, secret) => player.collection(secret, c.req.valid("query"))),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/ledger",
      ...playerRoute("Every movement of the career's savings, newest first", LedgerPage),
      request: { query: LedgerQuery },
    }),
    (c) => relay(c, (player, secret) => player.ledger(secret, c.req.valid("query"))),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/playable",
      ...playerRoute("The tracks that the collection can put in a career's stereo", PlayableRecords),
    }),
    (c) => relay(c, (player, secret) => player.playable(secret)),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/careers",
      ...playerRoute("The cards of retired careers, newest first", RetiredPage),
      request: { query: PageQuery },
    }),
    (c) => relay(c, (player, secret) => player.retired(secret, c.req.valid("query"))),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/me/export",
      middleware: limitCostlyReads,
      ...playerRoute("Download all that is held about the player", PlayerExport),
    }),
    async (c) =>
      sendDownload(c, await asCaller(c, (player, secret) => player.export(secret)), "second-wind.json"),
  );

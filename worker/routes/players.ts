import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import {
  Identity,
  NewPlayerRequest,
  type PlayerCard,
  Recovered,
  RecoveryPreview,
  RecoveryRequest,
  Session,
} from "../../shared/api/players.ts";
import { ok, type Result, refuse } from "../../shared/core/result.ts";
import { type Key, makeGroupedKey, parsePastedKey } from "../codes.ts";
import type { AppEnv } from "../env.ts";
import { limitSignIns } from "../http/guards.ts";
import { asCaller, callerKey, callPlayer, hasOwnCookie, signIn } from "../http/identity.ts";
import { checkRepeatKey, drawKey, REPEATABLE } from "../http/repeats.ts";
import { sendRefusal } from "../http/replies.ts";
import { jsonBody, makeRouter, publicRoute } from "../http/router.ts";
import { withRetries } from "../objects.ts";
import type { LeftPlayer } from "../player/account.ts";
import { NOT_SIGNED_IN, UNKNOWN_CODE } from "../player/door.ts";

/** A device on the point of changing players. */
interface Switch {
  code: Key;
  player: PlayerCard;
  current: { key: Key; card: PlayerCard } | null;
}

async function lookUp(c: Context<AppEnv>, text: string): Promise<Result<Switch>> {
  const code = parsePastedKey(text);
  if (!code) return UNKNOWN_CODE;
  const player = await callPlayer(c.env, code, (stub, secret) => stub.previewRecovery(secret));
  if (!player.ok) return player.error.code === NOT_SIGNED_IN.error.code ? UNKNOWN_CODE : player;
  const key = callerKey(c);
  if (!key || key.id === code.id) return ok({ code, player: player.value, current: null });
  const card = await callPlayer(c.env, key, (stub, secret) => stub.card(secret));
  return ok({ code, player: player.value, current: card.ok ? { key, card: card.value } : null });
}

/** The player that a device leaves gets a code of their own first, so that switching destroys nothing. */
async function leave(
  c: Context<AppEnv>,
  { current }: Switch,
  confirmed: boolean,
  wayBack: string,
): Promise<Result<LeftPlayer | null>> {
  if (!current?.card.hasProgress) return ok(null);
  const { key, card } = current;
  if (!confirmed)
    return refuse("has-progress", `This device has its own progress, as ${card.name}. Confirm to switch.`);
  const added = await callPlayer(c.env, key, (stub, secret) => stub.addRecoveryCode(secret, wayBack));
  return added.ok ? ok({ id: key.id, name: card.name }) : added;
}

async function recover(c: Context<AppEnv>, request: RecoveryRequest): Promise<Result<Recovered>> {
  const found = await lookUp(c, request.code);
  if (!found.ok) return found;
  const { code } = found.value;
  const [token, wayBack] = [drawKey(c, "token", code).secret, drawKey(c, "way back", code).secret];
  const leaving = await leave(c, found.value, request.confirm ?? false, wayBack);
  if (!leaving.ok) return leaving;
  const left = await callPlayer<LeftPlayer | null>(c.env, code, (stub, secret) =>
    stub.recover(secret, token, leaving.value),
  );
  if (!left.ok) return left;
  const previous = left.value && {
    name: left.value.name,
    code: makeGroupedKey({ id: left.value.id, secret: wayBack }),
  };
  return ok({ ...signIn(c, { id: code.id, secret: token }), previous });
}

export const playerRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "post",
      path: "/players",
      ...publicRoute("Make a new player, and set their cookie", Identity),
      ...REPEATABLE,
      middleware: [limitSignIns, checkRepeatKey],
      request: { body: { ...jsonBody(NewPlayerRequest), required: false } },
    }),
    async (c) => {
      const { bot = false } = c.req.valid("json");
      const key = drawKey(c, "player", bot);
      const made = await withRetries<Result<null>>(() => c.env.PLAYER.getByName(key.id).create(key, bot));
      return made.ok ? c.json(signIn(c, key), 200) : sendRefusal(c, made.error);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/session",
      ...publicRoute("Which player this device is, if any", Session),
    }),
    async (c) => {
      const id = await asCaller(c, (player, secret) => player.playerId(secret));
      if (id.ok) return c.json({ playerId: id.value }, 200);
      return id.error.code === NOT_SIGNED_IN.error.code
        ? c.json({ playerId: null, signedOut: hasOwnCookie(c) || undefined }, 200)
        : sendRefusal(c, id.error);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/recoveries/preview",
      ...publicRoute("Whose recovery code this is, and who this device would stop being", RecoveryPreview),
      middleware: limitSignIns,
      request: { body: jsonBody(RecoveryRequest) },
    }),
    async (c) => {
      const found = await lookUp(c, c.req.valid("json").code);
      if (!found.ok) return sendRefusal(c, found.error);
      return c.json({ player: found.value.player, current: found.value.current?.card ?? null }, 200);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/recoveries",
      ...publicRoute("Sign this device in with a recovery code", Recovered),
      ...REPEATABLE,
      middleware: [limitSignIns, checkRepeatKey],
      request: { body: jsonBody(RecoveryRequest) },
    }),
    async (c) => {
      const recovered = await recover(c, c.req.valid("json"));
      return recovered.ok ? c.json(recovered.value, 200) : sendRefusal(c, recovered.error);
    },
  );

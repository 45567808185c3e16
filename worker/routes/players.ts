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
import { type Key, makeGroupedKey, makeKey, newId, newSecret, parseKey } from "../codes.ts";
import type { AppEnv } from "../env.ts";
import { limitSignIns } from "../http/guards.ts";
import { asCaller, callerKey, callPlayer, keepToken } from "../http/identity.ts";
import { sendRefusal } from "../http/replies.ts";
import { jsonBody, makeRouter, publicRoute } from "../http/router.ts";
import { withRetries } from "../objects.ts";
import { NOT_SIGNED_IN, UNKNOWN_CODE } from "../player/door.ts";

/** A device on the point of changing players. */
interface Switch {
  code: Key;
  player: PlayerCard;
  current: { key: Key; card: PlayerCard } | null;
}

function signIn(c: Context<AppEnv>, key: Key): Identity {
  keepToken(c, key);
  return { playerId: key.id, token: makeKey(key) };
}

async function lookUp(c: Context<AppEnv>, text: string): Promise<Result<Switch>> {
  const code = parseKey(text);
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
): Promise<Result<Recovered["previous"]>> {
  if (!current?.card.hasProgress) return ok(null);
  const { key, card } = current;
  if (!confirmed)
    return refuse("has-progress", `This device has its own progress, as ${card.name}. Confirm to switch.`);
  const code = { id: key.id, secret: newSecret() };
  const added = await callPlayer(c.env, key, (stub, secret) => stub.addRecoveryCode(secret, code.secret));
  return added.ok ? ok({ name: card.name, code: makeGroupedKey(code) }) : added;
}

async function recover(c: Context<AppEnv>, request: RecoveryRequest): Promise<Result<Recovered>> {
  const found = await lookUp(c, request.code);
  if (!found.ok) return found;
  const previous = await leave(c, found.value, request.confirm ?? false);
  if (!previous.ok) return previous;
  const key = { id: found.value.code.id, secret: newSecret() };
  const added = await callPlayer(c.env, found.value.code, (stub, secret) => stub.recover(secret, key.secret));
  return added.ok ? ok({ ...signIn(c, key), previous: previous.value }) : added;
}

export const playerRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "post",
      path: "/players",
      ...publicRoute("Make a new player, and set their cookie", Identity),
      middleware: limitSignIns,
      request: { body: { ...jsonBody(NewPlayerRequest), required: false } },
    }),
    async (c) => {
      const key = { id: newId(), secret: newSecret() };
      const made = await withRetries<Result<null>>(() =>
        c.env.PLAYER.getByName(key.id).create(key, c.req.valid("json").bot ?? false),
      );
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
        ? c.json({ playerId: null }, 200)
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
      middleware: limitSignIns,
      request: { body: jsonBody(RecoveryRequest) },
    }),
    async (c) => {
      const recovered = await recover(c, c.req.valid("json"));
      return recovered.ok ? c.json(recovered.value, 200) : sendRefusal(c, recovered.error);
    },
  );

import type { ObjectKind, RewindRequest, Rewound } from "../../shared/api/control.ts";
import { parseIsoDate } from "../../shared/core/calendar.ts";
import { parseInstant } from "../../shared/core/instant.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { ID_PATTERN } from "../codes.ts";
import { dayOf } from "../day/day.ts";
import type { Env } from "../env.ts";
import { mayExist } from "../host.ts";
import type { Moment } from "../storage/rewind.ts";
import { logged } from "./log.ts";

interface Stub {
  rewindTo(moment: Moment): Promise<Result<string>>;
  restart(): Promise<void>;
}

const NOT_FOUND: Readonly<Record<ObjectKind, Refused>> = {
  player: refuse("player-not-found", "No player has that id."),
  day: refuse("no-such-day", "No Day has that date. They look like 2026-12-25."),
  crew: refuse("crew-not-found", "No crew has that id."),
};

async function find(env: Env, { kind, id }: RewindRequest): Promise<Stub | null> {
  if (kind === "day") {
    return parseIsoDate(id) !== null && (await mayExist(env, "Day", env.DAY.idFromName(id)))
      ? dayOf(env, id)
      : null;
  }
  const [objects, className] =
    kind === "crew" ? ([env.CREW, "Crew"] as const) : ([env.PLAYER, "Player"] as const);
  return ID_PATTERN.test(id) && (await mayExist(env, className, objects.idFromName(id)))
    ? objects.getByName(id)
    : null;
}

/** Puts one object back as it was. It is never tried twice, since a second try would give the wrong way back. */
export function rewind(env: Env, request: RewindRequest): Promise<Result<Rewound>> {
  const { kind, id, reason, at = "", bookmark = "" } = request;
  const work = async (): Promise<Result<Rewound>> => {
    const object = await find(env, request);
    if (!object) return NOT_FOUND[kind];
    const undo = await object.rewindTo(parseInstant(at) ?? bookmark);
    if (!undo.ok) return undo;
    // The call always fails, which is how an object says that it has stopped.
    await object.restart().catch(() => {});
    return ok({ undoBookmark: undo.value });
  };
  const subject = `${kind} ${id}, to ${at || bookmark}`;
  return logged(env, { act: "rewind", subject, reason }, work, ({ undoBookmark }) => undoBookmark);
}

import { useCallback, useEffect, useState } from "preact/hooks";
import { dayNumber, makeIsoDate } from "../../../shared/core/calendar.ts";
import { api, ask } from "./client.ts";
import { useOnReturn } from "./on-return.ts";

/** The date on the wall where the player is. */
export function localDate(epochMs: number): string {
  const moment = new Date(epochMs);
  return makeIsoDate(
    dayNumber({ year: moment.getFullYear(), month: moment.getMonth() + 1, day: moment.getDate() }),
  );
}

/** The server's clock, since a device's may be wrong. */
export async function serverNow(): Promise<number> {
  const health = await ask(api.health.$get, {});
  return health.ok ? health.value.now : Date.now();
}

/** Today's puzzle date, or null until known. It moves on when the player returns, never under their thumb. */
export function useToday(): string | null {
  const [today, setToday] = useState<string | null>(null);
  const check = useCallback(() => void serverNow().then((now) => setToday(localDate(now))), []);
  useEffect(check, []);
  useOnReturn(check);
  return today;
}

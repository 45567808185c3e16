import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockTime } from "../../../shared/rigging/preview/clock.ts";
import { api, linkTo } from "../../base/api/client.ts";
import { localDate, serverNow } from "../../base/api/today.ts";
import { LinkButton } from "../../base/ui/button.tsx";

/** To the next midnight on the wall, which a clock change puts 23 or 25 hours after the last. */
function timeToMidnight(nowMs: number): string {
  const now = new Date(nowMs);
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const seconds = Math.ceil((midnight.getTime() - nowMs) / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** The server's time, each second. The device's clock only measures how long it has been since asking. */
function useServerClock(): number | null {
  const [nowMs, setNowMs] = useState<number | null>(null);
  useEffect(() => {
    const aheadMs = serverNow().then((now) => now - Date.now());
    const tick = async (): Promise<void> => setNowMs((await aheadMs) + Date.now());
    const timer = setInterval(tick, 1000);
    void tick();
    return () => clearInterval(timer);
  }, []);
  return nowMs;
}

/** The hour at which somebody is playing is likely to suit them tomorrow too. */
export function Reminder(): VNode {
  const query = { hour: new Date().getHours() };
  return (
    <a class="reminder small" href={linkTo(api["reminder.ics"].$path({ query }))} download>
      Add a daily reminder to your calendar, for {clockTime(query.hour)}
    </a>
  );
}

/** Counts down to the next daily, and offers it once the date that was `played` is behind the player. */
export function Countdown({ played, isCallout }: { played: string; isCallout?: boolean }): VNode | null {
  const nowMs = useServerClock();
  if (nowMs === null) return null;
  const today = localDate(nowMs);
  if (today > played && isCallout) return <LinkButton href={`/c/${today}`}>Play today's Callout</LinkButton>;
  if (today > played) return <LinkButton href={`/d/${today}`}>Play today's week</LinkButton>;
  return (
    <div class="card">
      <p class="spread">
        <span class="eyebrow">Next daily in</span>{" "}
        <span class="display countdown" role="timer">
          {timeToMidnight(nowMs)}
        </span>
      </p>
      <Reminder />
    </div>
  );
}

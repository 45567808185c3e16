import "./opening.css";
import type { VNode } from "preact";
import hints from "../../../content/help/hints.json" with { type: "json" };
import { numberedTitle } from "../../../shared/core/calendar.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import { api, useApi } from "../../base/api/client.ts";
import { Hint } from "../../base/ui/hint.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { isCallout } from "./title.ts";

// The home page is a Callout's poster, which has no use for the postcards.
const WeekStrip = lazy(
  async () => (await import("./week-strip.tsx")).WeekStrip,
  () => <div class="strip-to-come" />,
);

/** What a poster leads with: the title, and then all of a week's nights, or a Callout's track. */
export function Opening({ view }: { view: WeekView }): VNode {
  const [track] = isCallout(view) ? (view.stereo?.playing ?? []) : [];
  return (
    <>
      {view.title && (
        <section class="week-opening" aria-label={track ? "Tonight" : "This week"}>
          <p class="display">{numberedTitle(view.title, view.date)}</p>
          {view.occasion && <p class="small">{view.occasion.premise}</p>}
          {track ? (
            <p class="small">
              {hints.callout} <b class="warn">On the stereo: {track.name}.</b> {track.blurb}
            </p>
          ) : (
            <>
              <WeekStrip view={view} />
              <p class="small week-catch">
                <b class="warn">{view.catch.name}.</b> {view.catch.blurb}
              </p>
            </>
          )}
        </section>
      )}
      {!track && <Hint id="premise">{hints.premise}</Hint>}
    </>
  );
}

/** Beneath a Callout's button. */
export function WeekLink({ date }: { date: string }): VNode {
  const day = useApi(api.days[":date"].$get, { param: { date } }, { settled: true }).result;
  const title = day?.ok && day.value.title;
  return (
    <a class="week-link" href={`/d/${date}`}>
      Or play the week{title && `: ${title}`}
    </a>
  );
}

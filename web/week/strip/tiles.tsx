import "./tiles.css";
import type { VNode } from "preact";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import type { NightCard } from "../../../shared/rigging/schema/job.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { SiteThumb } from "../../night/yard/site-thumb.tsx";
import { resultsIn, takingsOf } from "./results.ts";

/** Stroked, 24 units square. */
const THREATS: Record<NightCard["threat"], string> = {
  sun: "M12 8a4 4 0 10.01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  rain: "M12 3c-9 11-6 18 0 18s9-7 0-18z",
  hail: "M7 13a4 4 0 111-8 5 5 0 019 2 3 3 0 010 6zM7 18h.1M12 21h.1M13 17h.1M18 19h.1",
  ice: "M12 2v20M3 7l18 10M3 17L21 7",
  dust: "M3 8h11a3 3 0 10-3-3M3 13h16a3 3 0 11-3 3M3 18h8",
};

export function ThreatIcon({ threat }: Pick<NightCard, "threat">): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={THREATS[threat]} />
    </svg>
  );
}

export function Picture({ card }: { card: NightCard }): VNode {
  return (
    <span class="strip-picture">
      <SiteThumb site={card.site} storm={card.storm} />
    </span>
  );
}

export interface StripProps {
  view: WeekView;
  /** While a storm plays, the strip must not give away how it ends. */
  suspense?: boolean | undefined;
}

interface TilesProps extends StripProps {
  /** The night whose card is open. */
  picked?: number;
  onPick: (night: number) => void;
}

export function Tiles({ view, suspense, picked, onPick }: TilesProps): VNode {
  const results = resultsIn(view, suspense);
  return (
    <ol class="strip plain" aria-label="The week's nights">
      {view.strip?.map((card) => {
        const day = WEEKDAYS[card.night - 1] ?? "";
        const result = results.find(({ night }) => night === card.night);
        const isTonight = card.night === view.day + 1 && view.phase !== "done";
        return (
          <li key={card.night} aria-current={isTonight ? "date" : undefined}>
            <button
              type="button"
              class={result && (result.won ? "won" : "lost")}
              aria-pressed={picked === undefined ? undefined : picked === card.night}
              onClick={() => onPick(card.night)}
            >
              <Picture card={card} />
              <b class={view.saleDay === card.night - 1 ? "strip-day sale" : "strip-day"}>
                <span>
                  {day.slice(0, 3)}
                  <span class="unseen">
                    {day.slice(3)}, {card.siteName},
                  </span>
                </span>{" "}
                <ThreatIcon threat={card.threat} />
              </b>{" "}
              {result ? (
                <b class="strip-result">
                  <span class="unseen">{result.won ? "won" : "lost"}, </span>
                  <Icon name={result.won ? "tick" : "close"} />
                  {dollars(takingsOf(result))}
                </b>
              ) : (
                <span class="strip-storm">{card.title}</span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

import "./strip.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import type { NightCard } from "../../../shared/rigging/schema/job.ts";
import type { NightResult } from "../../../shared/rigging/schema/night.ts";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { signed } from "../../base/ui/words.ts";
import { SiteThumb } from "../../night/yard/site-thumb.tsx";
import { ExtraTags } from "./extra-tags.tsx";
import { lostThePot, resultsIn, squallsOf, takingsOf } from "./results.ts";
import { weekTitle } from "./title.ts";

/** Stroked, 24 units square. */
const THREATS: Record<NightCard["threat"], string> = {
  sun: "M12 8a4 4 0 10.01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  rain: "M12 3c-9 11-6 18 0 18s9-7 0-18z",
  hail: "M7 13a4 4 0 111-8 5 5 0 019 2 3 3 0 010 6zM7 18h.1M12 21h.1M13 17h.1M18 19h.1",
  ice: "M12 2v20M3 7l18 10M3 17L21 7",
  dust: "M3 8h11a3 3 0 10-3-3M3 13h16a3 3 0 11-3 3M3 18h8",
};

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

function ThreatIcon({ threat }: Pick<NightCard, "threat">): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={THREATS[threat]} />
    </svg>
  );
}

function Picture({ card }: { card: NightCard }): VNode {
  return (
    <span class="strip-picture">
      <SiteThumb site={card.site} storm={card.storm} />
    </span>
  );
}

function outcomeOf(result: NightResult): string {
  const squalls = squallsOf(result);
  const overtime = lostThePot(result)
    ? ` Squall ${squalls + 1} took the pot.`
    : squalls > 0 && ` Banked after ${counted(squalls, "squall")}.`;
  return `${result.won ? "Won" : "Lost"}, ${signed(takingsOf(result))}.${overtime || ""}`;
}

interface StripProps {
  view: WeekView;
  /** While a storm plays, the strip must not give away how it ends. */
  suspense?: boolean | undefined;
}

interface TilesProps extends StripProps {
  /** The night whose card is open. */
  picked?: number;
  onPick: (night: number) => void;
}

function Tiles({ view, suspense, picked, onPick }: TilesProps): VNode {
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

function NightAhead({ card, result }: { card: NightCard; result: NightResult | undefined }): VNode {
  const from = COMPASS[Math.round(card.fromDeg / 45) % COMPASS.length];
  return (
    <section class="strip-card card" aria-live="polite">
      <Picture key={card.night} card={card} />
      <p>
        <b class="display">{card.siteName}</b> {card.twist}
      </p>
      <p>
        <b class="display">
          <ThreatIcon threat={card.threat} /> {card.title}
        </b>{" "}
        {card.idea}{" "}
        <span class="soft">
          Gusts to {Math.round(card.ratedGustMs)} m/s from the {from}.
        </span>
      </p>
      <ExtraTags label="Extras" extras={card.extras} saved={result?.story?.extras} />
      {result ? (
        <b class={result.won ? "good" : "bad"}>{outcomeOf(result)}</b>
      ) : (
        card.hasTurn && (
          <b class="warn">
            <Icon name="warning" /> Something changes partway through.
          </b>
        )
      )}
    </section>
  );
}

interface WeekSheetProps extends StripProps {
  /** The night that it opens at. */
  night: number;
  onClose: () => void;
}

/** The week at a glance, and any one night of it in full. */
export function WeekSheet({ view, suspense, night, onClose }: WeekSheetProps): VNode {
  const [picked, setPicked] = useState(night);
  const card = view.strip?.find((card) => card.night === picked);
  const result = resultsIn(view, suspense).find((result) => result.night === picked);
  return (
    <Dialog title={weekTitle(view.title ?? "The week", view.date)} onClose={onClose}>
      {card && <NightAhead card={card} result={result} />}
      <Tiles view={view} suspense={suspense} picked={picked} onPick={setPicked} />
      <p class="small">
        <b>The catch: {view.catch.name}.</b> {view.catch.blurb}
        {view.saleDay !== null && view.onlyNight === null && (
          <b> Red Ticket Day is {WEEKDAYS[view.saleDay]}.</b>
        )}
      </p>
    </Dialog>
  );
}

/** Every night of a Standard week as a small picture, which opens to that night's card. */
export function WeekStrip({ view, suspense }: StripProps): VNode | null {
  const [night, setNight] = useState<number | null>(null);
  if (!view.strip) return null;
  return (
    <>
      <Tiles view={view} suspense={suspense} onPick={setNight} />
      {night !== null && (
        <WeekSheet view={view} suspense={suspense} night={night} onClose={() => setNight(null)} />
      )}
    </>
  );
}

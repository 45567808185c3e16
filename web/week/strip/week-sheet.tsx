import "./week-sheet.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { numberedTitle, WEEKDAYS } from "../../../shared/core/calendar.ts";
import { counted } from "../../../shared/core/words.ts";
import type { NightCard } from "../../../shared/rigging/schema/job.ts";
import type { NightResult } from "../../../shared/rigging/schema/night.ts";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { signed } from "../../base/ui/words.ts";
import { ExtraTags } from "./extra-tags.tsx";
import { lostThePot, resultsIn, squallsOf, takingsOf } from "./results.ts";
import { Picture, type StripProps, ThreatIcon, Tiles } from "./tiles.tsx";

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

function outcomeOf(result: NightResult): string {
  const squalls = squallsOf(result);
  const overtime = lostThePot(result)
    ? ` Squall ${squalls + 1} took the pot.`
    : squalls > 0 && ` Banked after ${counted(squalls, "squall")}.`;
  return `${result.won ? "Won" : "Lost"}, ${signed(takingsOf(result))}.${overtime || ""}`;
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

export interface WeekSheetProps extends StripProps {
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
    <Dialog title={numberedTitle(view.title ?? "The week", view.date)} onClose={onClose}>
      {card && <NightAhead card={card} result={result} />}
      <Tiles view={view} suspense={suspense} picked={picked} onPick={setPicked} />
      {view.occasion && <p class="small">{view.occasion.premise}</p>}
      <p class="small">
        <b>The catch: {view.catch.name}.</b> {view.catch.blurb}
        {view.saleDay !== null && view.onlyNight === null && (
          <b> Red Ticket Day is {WEEKDAYS[view.saleDay]}.</b>
        )}
      </p>
    </Dialog>
  );
}

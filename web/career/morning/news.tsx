import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import ports from "../../../content/fleet/ports.json" with { type: "json" };
import { dayOfHour, longDate } from "../../../shared/core/calendar.ts";
import { byId, sumBy } from "../../../shared/core/lists.ts";
import { capitalised, counted, dollars, fill, listed } from "../../../shared/core/words.ts";
import type { Landing } from "../../../shared/fleet/schema/state.ts";
import type { WindowNews } from "../../../shared/fleet/schema/view.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { signed } from "../../base/ui/words.ts";
import { Sleeve } from "../../digging/sleeve/sleeve.tsx";
import { Postcard } from "./postcard.tsx";
import { SealedCrate } from "./sealed-crate.tsx";

type News = CareerView["overnight"];

const LANDINGS_LISTED = 2;

interface OvernightProps {
  view: CareerView;
  title: string;
  windows?: WindowNews[];
}

/** What came in while the player slept: auction results, ships, sealed crates and word of the planets. */
export function Overnight({ view, title, windows = [] }: OvernightProps): VNode | null {
  const { auction, landings, unsealed, spent = 0 } = view.overnight;
  if (auction.length + landings.length + unsealed.length + windows.length + spent === 0) return null;
  return (
    <section class="career-overnight card stack">
      <h2 class="eyebrow">{title}</h2>
      {auction.map((result) => (
        <Lot key={result.find.id} {...result} />
      ))}
      {landings.length > 0 && <Landings landings={landings} />}
      {spent > 0 && <p class="small soft">{fill(lines.orders.spent, { cost: dollars(spent) })}</p>}
      {unsealed.length > 0 && <SealedCrate finds={unsealed} tracks={view.season?.stereo.unsealed ?? []} />}
      {windows.map(({ portId, shipName, opens, hour }) => (
        <p key={`${portId} ${opens}`} class={opens ? "small good" : "small warn"}>
          <Icon name="clock" />{" "}
          {fill(lines.windows[opens ? "opens" : "shuts"], {
            port: byId(ports, portId).spokenName,
            ship: shipName,
            date: longDate(dayOfHour(hour)),
          })}
        </p>
      ))}
      <Postcard view={view} />
    </section>
  );
}

function Lot({ find, lot }: News["auction"][number]): VNode {
  return (
    <div class="career-lot">
      <Sleeve record={find.record} />
      <div class="small">
        <h3>
          {lot.biddingWar ? "Bidding war" : "Sold at auction"}{" "}
          <span class="good">{signed(lot.proceeds)}</span>
        </h3>
        <p>{lot.report}</p>
        <p class="soft">
          Hammer {dollars(lot.hammer)}, less {dollars(lot.commission)} commission.
          {find.day !== null && ` You paid ${dollars(find.paid)}.`}
        </p>
      </div>
    </div>
  );
}

function portName({ portId }: Landing): string {
  return byId(ports, portId).spokenName;
}

function extrasOf({ discovery, crate, fittingsWorth }: Landing): string {
  return listed([
    ...(discovery ? ["a new port on the map"] : []),
    ...(crate ? ["a sealed crate aboard"] : []),
    ...(fittingsWorth > 0 ? [`${dollars(fittingsWorth)} in fittings for the next float`] : []),
  ]);
}

/** A big fleet's routine landings share one line, so that they do not bury the day. */
function Landings({ landings }: Pick<News, "landings">): VNode {
  const routine = landings.filter((landing) => !extrasOf(landing));
  const pooled = routine.length > LANDINGS_LISTED ? routine : [];
  return (
    <Rows>
      {landings
        .filter((landing) => !pooled.includes(landing))
        .map((landing) => (
          <Row
            key={`${landing.shipName} ${landing.hour}`}
            label={`${landing.shipName} reached ${portName(landing)}`}
            note={extrasOf(landing) && `With ${extrasOf(landing)}`}
            value={landing.pay > 0 ? signed(landing.pay) : ""}
            tone="good"
          />
        ))}
      {pooled.length > 0 && (
        <Row
          label={`${counted(pooled.length, "ship")} landed`}
          note={capitalised(listed([...new Set(pooled.map(portName))]))}
          value={signed(sumBy(pooled, ({ pay }) => pay))}
          tone="good"
        />
      )}
    </Rows>
  );
}

export function NamedStorm({ view: { namedStorm, weekNumber, season } }: { view: CareerView }): VNode | null {
  if (!namedStorm) return null;
  const { name, blurb, week } = namedStorm;
  return (
    <section class="career-warning night small">
      <h2>
        <Icon name="bolt" /> {name}
      </h2>
      <p>
        <b class="warn">{week === weekNumber ? lines.stormThisWeek : fill(lines.stormAhead, { week })}</b>{" "}
        {blurb} {season && lines.stormPrize}
      </p>
    </section>
  );
}

import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import ports from "../../../content/fleet/ports.json" with { type: "json" };
import { byId, sumBy } from "../../../shared/core/lists.ts";
import { capitalised, counted, dollars, fill, listed } from "../../../shared/core/words.ts";
import type { Landing } from "../../../shared/fleet/schema/state.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { Find } from "../../../shared/sale/schema/record.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { signed } from "../../base/ui/words.ts";
import { Sleeve } from "../../digging/sleeve/sleeve.tsx";

type News = CareerView["overnight"];

const LANDINGS_LISTED = 2;

/** What came in while the player slept: auction results, ships and sealed crates. */
export function Overnight({ view, title }: { view: CareerView; title: string }): VNode | null {
  const { auction, landings, unsealed } = view.overnight;
  if (auction.length + landings.length + unsealed.length === 0) return null;
  return (
    <section class="career-overnight card stack">
      <h2 class="eyebrow">{title}</h2>
      {auction.map((result) => (
        <Lot key={result.find.id} {...result} />
      ))}
      {landings.length > 0 && <Landings landings={landings} />}
      {unsealed.length > 0 && <Unsealed finds={unsealed} />}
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

function Unsealed({ finds }: { finds: Find[] }): VNode {
  return (
    <div class="stack">
      <h3>Unsealed: {counted(finds.length, "off-world pressing")}</h3>
      <ul class="career-unsealed plain">
        {finds.map(({ id, record, worth }, place) => (
          <li key={id} class="small" style={{ "--place": place }}>
            <Sleeve record={record} />
            worth {dollars(worth)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function NamedStorm({ view: { namedStorm, weekNumber } }: { view: CareerView }): VNode | null {
  if (!namedStorm) return null;
  const { name, blurb, week } = namedStorm;
  return (
    <section class="career-warning night small">
      <h2>
        <Icon name="bolt" /> {name}
      </h2>
      <p>
        <b class="warn">{week === weekNumber ? lines.stormThisWeek : fill(lines.stormAhead, { week })}</b>{" "}
        {blurb}
      </p>
    </section>
  );
}

import type { VNode } from "preact";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { dollars, listed } from "../../../shared/core/words.ts";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import type { FreshFind } from "../../../shared/sale/schema/record.ts";
import type { Docket } from "../../../shared/sale/schema/view.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { Tape } from "../../base/ui/tape.tsx";
import { signed } from "../../base/ui/words.ts";
import "./crate.css";
import { Sleeve, Sticker } from "../sleeve/sleeve.tsx";
import { Starred } from "./bag.tsx";
import type { MarketProps } from "./place.ts";

export function DocketScreen({ view, stereo, send, docket }: MarketProps & { docket: Docket }): VNode {
  const finds = view.bag.finds.filter(({ day }) => day === view.day);
  const gain = docket.worth - docket.spent;
  return (
    <>
      <Sheet edge="red">
        <div>
          <p class="eyebrow">
            {view.town} · {WEEKDAYS[view.day]}
          </p>
          <h1 tabIndex={-1}>The docket</h1>
          <p>{docket.remark}</p>
        </div>
        {finds.length > 0 && <Haul finds={finds} />}
        {stereo && stereo.playing.length > 0 && <InTheVan tracks={stereo.playing} />}
        <Rows>
          {view.isSale && (
            <>
              <Row
                label="Red tickets bought"
                note={`${docket.ticketsLeft} left in the crates you opened`}
                value={`${docket.ticketsBought}`}
              />
              <Row label="Saved" value={docket.saved} />
            </>
          )}
          <Row
            label="Gems found"
            note={`${docket.gemsMissed.length} flipped past`}
            value={`${docket.gemsFound}`}
          />
          <Row label="Spent" value={docket.spent} />
          <Row label="Worth" note="With the want list. It adds to your score." value={docket.worth} />
          <Row total label="On the day" tone={gain < 0 ? "bad" : "good"} value={signed(gain)} />
        </Rows>
        {docket.shopsMissed.length > 0 && <p class="soft">Never reached: {listed(docket.shopsMissed)}.</p>}
        {docket.gemsMissed.length > 0 && (
          <>
            <h2>You had it in your hands</h2>
            <Haul finds={docket.gemsMissed} />
          </>
        )}
      </Sheet>
      <ActionBar>
        <Button kind="primary" onClick={() => send({ type: "next" })}>
          {view.rigCost === null ? "Carry on" : "On to tonight's job"}
        </Button>
      </ActionBar>
    </>
  );
}

/** A track earns its money at night, so the docket's sums leave it out. */
function InTheVan({ tracks }: { tracks: Track[] }): VNode {
  return (
    <ul class="plain small" aria-label="Playing in the van">
      {tracks.map(({ id, genre, name, blurb }) => (
        <li key={id}>
          <Tape genre={genre} /> <b>{name}.</b> {blurb}
        </li>
      ))}
    </ul>
  );
}

/** Records laid out with what they cost and what they are worth. */
function Haul({ finds }: { finds: FreshFind[] }): VNode {
  return (
    <ul class="sale-spread plain">
      {finds.map(({ id, record, paid, ticket, worth, gem }) => (
        <li key={id}>
          <span class="sale-priced">
            <Sleeve record={record} />
            <Sticker price={paid} ticket={ticket} />
            {gem && <Starred>Gem</Starred>}
          </span>
          <small>worth {dollars(worth)}</small>
        </li>
      ))}
    </ul>
  );
}

import type { VNode } from "preact";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { Contract, PortView } from "../../../shared/fleet/schema/view.ts";
import { toast } from "../../base/ui/announce.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { play } from "../../base/ui/sound.ts";
import { content, type FleetProps, portOf, when } from "./catalogue.ts";
import { KindTag, Offer } from "./notes.tsx";
import { Planet } from "./stars-and-planets.tsx";

function BoardRow({ contract, hour }: { contract: Contract; hour: number }): VNode {
  const { cargo, kind, tonnes, to, dueAtHour, inKind, pay } = contract;
  const due = dueAtHour === null ? "" : `, due ${when(dueAtHour, hour)}`;
  const label = (
    <>
      {cargo} <KindTag kind={kind} />
    </>
  );
  return (
    <Row label={label} note={`${tonnes} t to ${portOf(to).spokenName}${due}`} value={inKind?.what ?? pay} />
  );
}

function KnownPort({ view, send, port }: FleetProps & { port: PortView }): VNode {
  const { blurb, rangeFactor, name, shortName } = portOf(port.id);
  const openHq = async (): Promise<void> => {
    if (!(await send({ type: "open-hq", portId: port.id }))) return;
    play("cash");
    toast(`${name}: your name is on the door.`);
  };
  return (
    <>
      <p class="small soft">{blurb}</p>
      {rangeFactor > 1 && (
        <p class="small">Ships fly {Math.round((rangeFactor - 1) * 100)}% further from here.</p>
      )}
      {port.id !== content.fleet.start.homeId && !port.landed && (
        <p class="small">Land a ship here and the workshop will stock its import.</p>
      )}
      <details class="fleet-board">
        <summary>{counted(port.board.length, "load")} on the board</summary>
        <Rows>
          {port.board.map((contract) => (
            <BoardRow key={contract.id} contract={contract} hour={view.hour} />
          ))}
        </Rows>
      </details>
      {port.hqOffer && (
        <Offer
          label={`${shortName} HQ · ${dollars(port.hqOffer.price)}`}
          blocked={port.hqOffer.blocked}
          onTake={openHq}
        >
          <small class="soft">New ships can be delivered to an HQ.</small>
        </Offer>
      )}
    </>
  );
}

function UnknownPort({ port }: { port: PortView }): VNode {
  return (
    <>
      <p class="small soft">Ports open in order, each by a first-contact contract.</p>
      <h3 class="eyebrow">Could get there today</h3>
      <ul class="plain small fleet-reach">
        {port.approaches.map(({ from, text }) => (
          <li key={from}>{text}</li>
        ))}
      </ul>
    </>
  );
}

function standing({ known, hq }: PortView): string {
  if (hq) return "Your HQ";
  return known ? "Open for trade" : "Undiscovered";
}

export function Ports({ view, send }: FleetProps): VNode {
  return (
    <ul class="plain fleet-entries" aria-label="Ports">
      {view.ports.map((port) => (
        <li key={port.id} class="card fleet-entry">
          <div class="fleet-port-title">
            <svg viewBox="-14 -14 28 28" aria-hidden="true">
              <Planet id={port.id} radius={10} sunward={{ x: -1, y: -0.6 }} />
            </svg>
            <div>
              <h2>{portOf(port.id).name}</h2>
              <p class="eyebrow">{standing(port)}</p>
            </div>
          </div>
          {port.known ? <KnownPort view={view} send={send} port={port} /> : <UnknownPort port={port} />}
        </li>
      ))}
    </ul>
  );
}

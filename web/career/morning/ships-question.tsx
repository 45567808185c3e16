import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import ports from "../../../content/fleet/ports.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { counted, dollars, fill } from "../../../shared/core/words.ts";
import type { FleetView, Question } from "../../../shared/fleet/schema/view.ts";
import { Button } from "../../base/ui/button.tsx";
import { play } from "../../base/ui/sound.ts";
import type { CareerProps } from "../frame/career-frame.tsx";

type Load = Question["offer"];

function inWords({ contract, trip }: Load, { hour }: FleetView): string {
  const { cargo, kind, inKind } = contract;
  const pay = inKind
    ? fill(lines.question[inKind.what], { worth: dollars(inKind.worth) })
    : `${dollars(trip.profit)} clear`;
  const days = counted(Math.ceil((trip.arrivesAtHour - hour) / 24), "day");
  const opens = kind === "first-contact" ? ` ${lines.question.opens}` : "";
  return `${cargo} to ${byId(ports, trip.to).spokenName}: ${pay}, in ${days}.${opens}`;
}

/** The one load that the fleet will not take without asking. Left alone, it takes the usual. */
export function ShipsQuestion({ view: { fleet }, send }: CareerProps): VNode | null {
  if (!fleet.question) return null;
  const { shipId, offer, usual } = fleet.question;
  const contractId = offer.contract.id;
  const take = async (): Promise<void> => {
    if (await send({ type: "dispatch", shipId, contractId })) play("stamp");
  };
  return (
    <section class="morning-question card stack">
      <h2>{byId(fleet.ships, shipId).name} is on the radio</h2>
      <p class="small">
        <b>{inWords(offer, fleet)}</b>{" "}
        {usual ? `Or the usual? ${inWords(usual, fleet)}` : lines.question.orWait}
      </p>
      <div class="career-pair">
        <Button onClick={() => send({ type: "decline-load", contractId })}>
          {usual ? "The usual" : "Leave it"}
        </Button>
        <Button onClick={take}>Take the job</Button>
      </div>
    </section>
  );
}

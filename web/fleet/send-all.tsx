import type { VNode } from "preact";
import { byId, sumBy } from "../../shared/core/lists.ts";
import { counted, dollars, listed } from "../../shared/core/words.ts";
import type { FleetView } from "../../shared/fleet/schema/view.ts";
import type { Send } from "../api/send.ts";
import { announce } from "../ui/announce.tsx";
import { Button } from "../ui/button.tsx";
import { play } from "../ui/sound.ts";
import { signed } from "../ui/words.ts";

interface SendAllProps {
  view: FleetView;
  send: Send<{ type: "dispatch-all" }>;
  kind?: "primary" | "plain";
}

/** The part of the routine's pay that will never reach savings: "$30 in fittings". */
function payInKind({ ships, ports }: FleetView): string {
  const pay = ships.flatMap(
    ({ portId, pick }) => byId(ports, portId).board.find(({ id }) => id === pick)?.inKind ?? [],
  );
  return listed(
    [...new Set(pay.map(({ what }) => what))].map((kind) => {
      const worth = sumBy(pay, (part) => (part.what === kind ? part.worth : 0));
      return `${dollars(worth)} in ${kind === "crate" ? "records" : "fittings"}`;
    }),
  );
}

/** The whole of a routine day at the fleet. It needs none of the fleet's content, so any screen can show it. */
export function SendAll({ view, send, kind = "plain" }: SendAllProps): VNode {
  const { routine } = view;
  const inKind = payInKind(view);
  const ships = counted(routine.ships, "ship");
  const sendAll = async (): Promise<void> => {
    if (!(await send({ type: "dispatch-all" }))) return;
    play("stamp");
    announce(`${ships} sent, on ${dollars(routine.fuel)} of fuel.`);
  };
  return (
    <Button kind={kind} onClick={sendAll}>
      Send {ships} · {signed(routine.profit)}
      {inKind && <small> counting {inKind}, not cash</small>}
    </Button>
  );
}

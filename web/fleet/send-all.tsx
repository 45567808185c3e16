import type { VNode } from "preact";
import { counted, dollars } from "../../shared/core/words.ts";
import type { FleetView } from "../../shared/schema/fleet/index.ts";
import type { Send } from "../api/send.ts";
import { announce } from "../ui/announce.tsx";
import { Button } from "../ui/button.tsx";
import { play } from "../ui/sound.ts";

interface SendAllProps {
  routine: FleetView["routine"];
  send: Send<{ type: "dispatch-all" }>;
  kind?: "primary" | "plain";
}

/** The whole of a routine day at the fleet. It needs none of the fleet's content or styles, so any screen can show it. */
export function SendAll({ routine, send, kind = "plain" }: SendAllProps): VNode {
  const ships = counted(routine.ships, "ship");
  const sendAll = async (): Promise<void> => {
    if (!(await send({ type: "dispatch-all" }))) return;
    play("stamp");
    announce(`${ships} sent, on ${dollars(routine.fuel)} of fuel.`);
  };
  return (
    <Button kind={kind} onClick={sendAll}>
      Send {ships} · +{dollars(routine.profit)}
    </Button>
  );
}

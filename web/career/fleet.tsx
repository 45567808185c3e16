import type { VNode } from "preact";
import lines from "../../content/career/screens.json" with { type: "json" };
import { FleetScreen } from "../fleet/fleet-screen.tsx";
import { BackToWork } from "./back-to-work.tsx";
import type { CareerProps } from "./props.ts";

export function Fleet({ view, send }: CareerProps): VNode {
  const isBeforeFuelMoney = view.depot !== null && view.weekNumber === 1;
  return (
    <>
      {isBeforeFuelMoney && <p class="card">{lines.noFuelYet}</p>}
      <FleetScreen view={view.fleet} send={send} onward={<BackToWork view={view} />} />
    </>
  );
}

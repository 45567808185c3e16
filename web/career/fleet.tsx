import type { VNode } from "preact";
import { FleetScreen } from "../fleet/fleet-screen.tsx";
import { BackToWork } from "./back-to-work.tsx";
import type { CareerProps } from "./props.ts";

export function Fleet({ view, send }: CareerProps): VNode {
  return <FleetScreen view={view.fleet} send={send} onward={<BackToWork view={view} />} />;
}

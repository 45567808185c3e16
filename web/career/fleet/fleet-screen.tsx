import "./fleet.css";
import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { dayOfHour, longDate } from "../../../shared/core/calendar.ts";
import { ActionBar } from "../../base/ui/button.tsx";
import { useEntryState } from "../../base/ui/entry-state.ts";
import { Hint } from "../../base/ui/hint.tsx";
import { Tabs } from "../../base/ui/tabs.tsx";
import { BackToWork, type CareerProps } from "../frame/career-frame.tsx";
import type { FleetProps } from "./catalogue.ts";
import { Market } from "./market.tsx";
import { Ports } from "./ports.tsx";
import { SendAll } from "./send-off.tsx";
import { HasOrders } from "./ship-card.tsx";
import { Ships } from "./ships.tsx";

const TABS = [
  { value: "ships", label: "Ships" },
  { value: "market", label: "Market" },
  { value: "ports", label: "Ports" },
] as const;

interface FleetScreenProps extends FleetProps {
  /** Takes the place of the send button when there is nothing to send: the way back to work. */
  onward?: ComponentChildren;
}

/** Goes directly inside a wide frame. */
export function FleetScreen({ view, send, onward }: FleetScreenProps): VNode {
  const [tab, setTab] = useEntryState<(typeof TABS)[number]["value"]>("fleetTab", "ships");
  const hasOrders = useContext(HasOrders);
  const action =
    !hasOrders && view.routine.ships > 0 ? <SendAll kind="primary" view={view} send={send} /> : onward;
  return (
    <>
      <div class="fleet-title">
        <h1>The fleet</h1>
        <p class="eyebrow">{longDate(dayOfHour(view.hour))}</p>
      </div>
      {hasOrders && <Hint id="standing-orders">{lines.orders.premise}</Hint>}
      <Tabs label="The fleet" tabs={TABS} value={tab} onChange={setTab}>
        {tab === "ships" && <Ships view={view} send={send} />}
        {tab === "market" && <Market view={view} send={send} onBought={() => setTab("ships")} />}
        {tab === "ports" && <Ports view={view} send={send} />}
      </Tabs>
      {tab === "ships" && action && <ActionBar>{action}</ActionBar>}
    </>
  );
}

export function Fleet({ view, send }: CareerProps): VNode {
  const isBeforeFuelMoney = view.depot !== null && view.weekNumber === 1;
  return (
    <>
      {isBeforeFuelMoney && <p class="card">{lines.noFuelYet}</p>}
      <HasOrders.Provider value={view.season !== undefined}>
        <FleetScreen view={view.fleet} send={send} onward={<BackToWork view={view} />} />
      </HasOrders.Provider>
    </>
  );
}

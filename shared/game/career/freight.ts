import { dayOfHour, makeIsoDate } from "../../core/calendar.ts";
import { childSeed } from "../../core/random.ts";
import { ok, type Result } from "../../core/result.ts";
import { advanceFleet, applyFleet } from "../../fleet/apply.ts";
import type { Fleet, FleetAction, FleetEvent } from "../../fleet/schema/state.ts";
import { followOrders } from "../../fleet/standing-orders.ts";
import type { Find } from "../../sale/schema/record.ts";
import { openSealedCrate } from "../../sale/sealed.ts";
import type { Content } from "../content.ts";
import { addFinds, book, type CareerStep, change, hourOf, today } from "./step.ts";

// The fleet's place in a career: its clock, and where its money, fittings and sealed crates go.

export function orderFleet(content: Content, step: CareerStep, action: FleetAction): Result<CareerStep> {
  const { seed, savings, fleet } = step.state;
  const ordered = applyFleet(content, { seed, savings, hour: hourOf(content, step.state) }, fleet, action);
  return ordered.ok ? ok(route(content, step, ordered.value)) : ordered;
}

/** As a day ends. `hour` is that day's, since the career's clock has already moved on. */
export function sendShipsOff(content: Content, step: CareerStep, hour: number): CareerStep {
  const { seed, savings, fleet } = step.state;
  return route(content, step, followOrders(content, { seed, savings, hour }, fleet), dayOfHour(hour));
}

export function landArrivals(content: Content, step: CareerStep): CareerStep {
  const { fleet, overnight } = step.state;
  const moved = advanceFleet(content, fleet, hourOf(content, step.state));
  const landings = moved.fleet.landings.filter((landing) => !fleet.landings.includes(landing));
  return route(content, change(step, { overnight: { ...overnight, landings } }), moved);
}

function route(
  content: Content,
  step: CareerStep,
  moved: { fleet: Fleet; events: FleetEvent[] },
  from: number = today(step.state),
): CareerStep {
  const { fleet, events } = moved;
  let next = change(step, { fleet }, ...events);
  let day = from;
  for (const event of events) {
    // What a ship brings follows its landing, which may be weeks before the next working day.
    if (event.type === "ship-landed") day = dayOfHour(event.hour);
    next = routeEvent(content, next, event, day);
  }
  return next;
}

function routeEvent(content: Content, step: CareerStep, event: FleetEvent, day: number): CareerStep {
  const { seed, voucher, overnight } = step.state;
  if (event.type === "fleet-money") return book(step, event, day);
  if (event.type === "fittings-earned") return change(step, { voucher: voucher + event.worth });
  if (event.type !== "crate-landed") return step;
  const finds = openSealedCrate(content, childSeed(seed, "crate", event.crateId), event.portId).map(
    (find): Find => ({
      ...find,
      origin: "sealed",
      foundOn: makeIsoDate(day),
      status: "kept",
      soldFor: null,
    }),
  );
  const unsealed = [...overnight.unsealed, ...finds];
  return addFinds(change(step, { overnight: { ...overnight, unsealed } }), finds);
}

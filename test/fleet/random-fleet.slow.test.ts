import { expect, test } from "vitest";
import { stream } from "../../shared/core/random.ts";
import { Fleet, FleetAction, FleetEvent, Orders } from "../../shared/fleet/schema/state.ts";
import { FleetView } from "../../shared/fleet/schema/view.ts";
import { fleetMoves } from "../../shared/fleet/view.ts";
import { mornings, Yard } from "./yard.ts";

test("over 100 weeks of random moves, each is legal, savings hold, and the state stays small plain JSON", () => {
  const yard = new Yard({ savings: 20_000 });
  const random = stream("wander");
  const played = new Set();
  for (const hour of mornings(100)) {
    yard.advance(hour);
    yard.savings += 60;
    const { ships, question } = yard.view;
    const moves = [
      ...fleetMoves(yard.view),
      ...ships.map(({ id }) => ({ type: "set-orders", shipId: id, orders: random.pick(Orders.options) })),
      ...(question ? [{ type: "decline-load", contractId: question.offer.contract.id }] : []),
    ];
    if (moves.length === 0) continue;
    const move = FleetAction.parse(random.pick(moves));
    yard.act(move);
    played.add(move.type);
    expect(yard.savings).toBeGreaterThanOrEqual(0);
    expect(JSON.stringify(yard.fleet).length).toBeLessThan(4000);
    if (hour % 11 > 0) continue;
    expect(JSON.parse(JSON.stringify(yard.fleet))).toEqual(Fleet.parse(yard.fleet));
    expect(JSON.parse(JSON.stringify(yard.view))).toEqual(FleetView.parse(yard.view));
  }
  expect(played.size).toBe(FleetAction.options.length);
  expect(yard.events.filter((event) => !FleetEvent.safeParse(event).success)).toEqual([]);
});

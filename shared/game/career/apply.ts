import { actionGuard } from "../../core/action-guard.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { fill } from "../../core/words.ts";
import { FleetAction } from "../../fleet/schema/state.ts";
import type { Find } from "../../sale/schema/record.ts";
import { isCarried } from "../../workshop/loadout.ts";
import { levelOf, withLevel } from "../../workshop/price.ts";
import { checkPurchase } from "../../workshop/purchase.ts";
import type { Content } from "../content.ts";
import type { Action } from "../schema.ts";
import { leaveDepot } from "./depot.ts";
import { orderFleet } from "./freight.ts";
import { CareerAction, type CareerState } from "./schema.ts";
import { consign, sellToKeeper } from "./selling.ts";
import { beginStep, book, type CareerStep, change } from "./step.ts";
import { travel, workWeek } from "./working-week.ts";

const isCareerAction = actionGuard(CareerAction);
const isFleetAction = actionGuard(FleetAction);

export function applyCareer(
  content: Content,
  career: CareerState,
  action: Action,
  finds: readonly Find[],
): Result<CareerStep> {
  const step = beginStep(career);
  if (isFleetAction(action)) return orderFleet(content, step, action);
  if (!isCareerAction(action)) return workWeek(content, step, action);
  switch (action.type) {
    case "start-week":
      return leaveDepot(content, step, action);
    case "buy-level":
      return buyLevel(content, step, action.itemId);
    case "travel":
      return travel(content, step, action.townId);
    case "sell-record":
    case "consign-record": {
      const find = finds.find(({ id }) => id === action.findId);
      if (!find) return refuse("unknown-record", "That record is not in your collection.");
      return action.type === "sell-record" ? sellToKeeper(content, step, find) : consign(content, step, find);
    }
  }
}

function buyLevel(content: Content, step: CareerStep, itemId: string): Result<CareerStep> {
  const { levels: owned, savings, fleet, van } = step.state;
  const purchase = checkPurchase(content, { levels: owned, savings, landedAt: fleet.landedIds }, itemId);
  if (!purchase.ok) return purchase;

  const { item, price } = purchase.value;
  const levels = withLevel(owned, itemId);
  const level = levelOf(levels, itemId);
  // New Kit rides along at once if there is room, so that it need not wait for Monday.
  const packed = isCarried(item) && van.length < content.workshop.vanPlaces ? [...van, itemId] : van;
  const bought = change(step, { levels, van: packed }, { type: "level-bought", itemId, level });
  const note = fill(content.career.lines.levelNote, { name: item.name, level });
  return ok(price === 0 ? bought : book(bought, { kind: "workshop", amount: -price, note }));
}

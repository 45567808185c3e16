import { actionGuard } from "../../core/action-guard.ts";
import type { Memo } from "../../core/memo.ts";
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
import { choosePrize, vanPlacesOf } from "./perks.ts";
import { hasSeasons } from "./progress.ts";
import { CareerAction, type CareerState } from "./schema.ts";
import { joined } from "./seasons.ts";
import { consign, sellToKeeper } from "./selling.ts";
import { startAgain } from "./start-again.ts";
import { beginStep, book, type CareerStep, change } from "./step.ts";
import { eject, loadRecord, loadTape } from "./stereo.ts";
import { travel, workWeek } from "./working-week.ts";

const isCareerAction = actionGuard(CareerAction);
const isFleetAction = actionGuard(FleetAction);

export function applyCareer(
  content: Content,
  career: CareerState,
  action: Action,
  finds: readonly Find[],
  memo?: Memo,
): Result<CareerStep> {
  const step = beginStep(joined(content, career));
  if (isFleetAction(action)) return orderFleet(content, step, action);
  if (!isCareerAction(action)) return workWeek(content, step, action, memo);
  switch (action.type) {
    case "start-week":
      return leaveDepot(content, step, action);
    case "buy-level":
      return buyLevel(content, step, action.itemId);
    case "travel":
      return travel(content, step, action.townId);
    case "sell-record":
      return withFind(finds, action, (find) => sellToKeeper(content, step, find));
    case "consign-record":
      return withFind(finds, action, (find) => consign(content, step, find));
  }
  if (!hasSeasons(content))
    return refuse("no-seasons", "This week was dealt before there were seasons. Finish it first.");
  switch (action.type) {
    case "load-record":
      return withFind(finds, action, (find) => loadRecord(content, step, find, action.replaces));
    case "load-tape":
      return loadTape(content, step, action.track, action.replaces);
    case "eject":
      return eject(step, action.track);
    case "choose-prize":
      return choosePrize(content, step, action.prizeId);
    case "start-again":
      return startAgain(content, step, action);
  }
}

function withFind(
  finds: readonly Find[],
  { findId }: { findId: string },
  use: (find: Find) => Result<CareerStep>,
): Result<CareerStep> {
  const find = finds.find(({ id }) => id === findId);
  return find ? use(find) : refuse("unknown-record", "That record is not in your collection.");
}

function buyLevel(content: Content, step: CareerStep, itemId: string): Result<CareerStep> {
  const { levels: owned, savings, fleet, van } = step.state;
  const purchase = checkPurchase(content, { levels: owned, savings, landedAt: fleet.landedIds }, itemId);
  if (!purchase.ok) return purchase;

  const { item, price } = purchase.value;
  const levels = withLevel(owned, itemId);
  const level = levelOf(levels, itemId);
  // New Kit rides along at once if there is room, so that it need not wait for Monday.
  const packed = isCarried(item) && van.length < vanPlacesOf(content, step.state) ? [...van, itemId] : van;
  const bought = change(step, { levels, van: packed }, { type: "level-bought", itemId, level });
  const note = fill(content.career.lines.levelNote, { name: item.name, level });
  return ok(price === 0 ? bought : book(bought, { kind: "workshop", amount: -price, note }));
}
